"""Finds a record's lines in a text, whatever editors, mail and chat have done to them or put around them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from alkort.cards import KIND
from alkort.record.errors import Cause, RecordError
from alkort.record.occupants import ROLES
from alkort.record.text import INVISIBLE
from alkort.record.writer import HEADING, VERSION
from alkort.steps import Steps

_SUIT_SIGNS = dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True))
_TIDY = str.maketrans({**_SUIT_SIGNS, **dict.fromkeys(INVISIBLE), **dict.fromkeys(',;:"“”„«»`', " ")})

_MARKUP = re.compile(r"\*\*|&nbsp;|&quot;|</?(?:br|p|div|pre|code) ?/?>|=20$", re.MULTILINE)
_MARGIN = re.compile(r"^(?:[ \t>|*_•-]|&gt;)++", re.MULTILINE)
_LABEL = (
    r"\b(?:alkort\s+record\s+\d|round\s+\d+\s*(?:$|dealer)"
    r"|(?:players|reveal|opening\s+seven|target|seed|dealer|stock|exchange|(?:player|seat|trick)\s+\d+):)"
)
_BEFORE_LABEL = re.compile(rf"(?={_LABEL})", re.IGNORECASE)
_SENDER = re.compile(rf"(?:(?!\s#)[^\n]){{1,100}}?[:>\]][\s*_`\"“]*(?={_LABEL})", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"alkort record \d+ +players:", re.IGNORECASE)
_SHAPE = re.compile(
    r"(players|reveal|opening seven|target) \S+|seed\b.*|round \d+|dealer seat \S+"
    r"|\w+ seat \d+ (passes|keeps \w+)|exchange seat .*|(seat \d|trick \d+|stock)( [\dakqjt]\w\w?)+"
    rf"|player \d ({'|'.join(ROLES)})( \S+)?"
)


class Line(NamedTuple):
    number: int
    words: list[str]
    """In lower case, without the comment."""
    text: str
    """As it was written, to quote in an error."""
    last_word: str
    """In its own letter case, since it may be a name."""
    is_chatter: bool
    """Whether it is plainly no line of a record, like a reply or a signature."""

    @property
    def version(self) -> str:
        """What a heading says, and nothing for any other line."""
        is_heading = self.words[-3:-1] == HEADING.lower().split() and self.words[-1].isdecimal()
        return self.words[-1].lstrip("0") if is_heading else ""


def record_in(text: str) -> Steps[list[Line]]:
    """The lines from the record's heading on. A reply may quote the same record again."""
    refusal = RecordError(Cause.EMPTY)
    records: list[list[Line]] = []
    for number, written in _unjoined(_MARGIN.sub("", _MARKUP.sub(" ", text))):
        yield
        if not (line := _line(number, written)).words:
            continue
        if line.version == str(VERSION):
            records.append([])
        elif line.version and len(line.words) == len(HEADING.split()) + 1:
            refusal = RecordError(Cause.NEWER, number, line.version)
        elif refusal.cause is Cause.EMPTY:
            refusal = RecordError(Cause.NO_HEADING, number)
        if records:
            records[-1].append(line)
    if not records:
        raise refusal
    found: dict[str, list[Line]] = {}
    for record in records:
        if content := [" ".join(line.words) for line in record[1:] if not line.is_chatter]:
            found.setdefault(" ".join(content), record)
    first, *others = found.values() or records[-1:]
    if others:
        raise RecordError(Cause.SEVERAL, others[0][0].number)
    return first


def _unjoined(text: str) -> Iterator[tuple[int, str]]:
    """Each line and its number. Where the line breaks were lost, each label begins a line."""
    if not _RUN_TOGETHER.search(text):
        yield from enumerate(text.split("\n"), 1)
        return
    number = 1
    for paragraph in re.split(r"(?<=\n)(?=\n)", text):
        for piece in _BEFORE_LABEL.split(paragraph):
            yield number, " ".join(piece.split())
            number += piece.count("\n")


def _line(number: int, written: str) -> Line:
    written = written.strip()
    # A chat that is copied has a time and a name before each message.
    has_sender = not written.startswith("#") and not _BEFORE_LABEL.match(written) and _SENDER.match(written)
    message = written[has_sender.end() :] if has_sender else written
    content = message.partition("#")[0].rstrip("*_").translate(_TIDY)
    words = content.lower().split()
    cards = sum(word.upper() in KIND for word in words[:20])
    is_ours = cards >= max(2, len(words) - 3) or _SHAPE.fullmatch(" ".join(words[:20]))
    return Line(number, words, written, "".join(content.split()[-1:]), not is_ours)
