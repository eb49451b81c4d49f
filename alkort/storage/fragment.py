"""What every link has around its body: a purpose, a version, a length and a checksum.

It is all letters, digits and hyphens. The length tells a link that was cut short from one with a full stop
after it.
"""

import re
from enum import Enum
from zlib import crc32

from alkort.cards import PACK
from alkort.record.text import INVISIBLE
from alkort.words import N_

VERSION = 1
LETTER = dict(zip(PACK, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqr", strict=True))
CARD = {letter: card for card, letter in LETTER.items()}

_MENDED = str.maketrans(
    {**dict.fromkeys(INVISIBLE + ">"), **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")}
)


class Purpose(Enum):
    ROUND = "round"
    MATCH = "match"
    CARRY = "carry"
    """A match in progress, on its way from an embed to a tab of its own."""
    QUESTION = "question"
    CHALLENGE = "challenge"
    """A match whose cards a friend is to play, and so must not see first."""


class Flaw(Enum):
    """The first sentence is the cause, and the second what a player can do."""

    CUT_SHORT = N_("This link has been cut short. Ask for it again, or for the record as a file.")
    ALTERED = N_("This link has been changed on its way here. Ask for it again, or for the record as a file.")
    NEWER = N_("This link is from a newer Alkort. Reload the page while online, then open the link again.")


class BadLink(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def sealed(purpose: Purpose, body: str) -> str:
    """What follows the # in the address."""
    return f"{purpose.value}-{VERSION}-{len(body)}-{_check(purpose, body)}-{body}"


def unsealed(fragment: str) -> tuple[Purpose, str]:
    """Raises `BadLink`."""
    # An escape that is left has been escaped twice. The link stops there, though nothing was cut off.
    short = Flaw.ALTERED if re.search("%[0-9A-F]{2}", mended_text(fragment)) else Flaw.CUT_SHORT
    match _intact(fragment).split("-", 4):
        case [_, version, _, *_] if version.isdecimal() and version.strip("0") and version != str(VERSION):
            raise BadLink(Flaw.NEWER)
        case [name, version, length, check, rest]:
            purpose = next((purpose for purpose in Purpose if purpose.value == name), None)
            if not (purpose and version == str(VERSION) and re.fullmatch("[0-9]{1,6}", length)):
                raise BadLink(Flaw.ALTERED)
        case _:
            raise BadLink(short)
    body = rest[: int(length)]
    if len(body) < int(length):
        raise BadLink(short)
    if check != _check(purpose, body):
        raise BadLink(Flaw.ALTERED)
    return purpose, body


def link_in(text: str) -> str | None:
    """The fragment of the first link in a pasted message."""
    names, mended = "|".join(purpose.value for purpose in Purpose), mended_text(text)
    start = re.search(rf"(?<=#)(?:{names})-\d|(?:{names})-\d+-\d+-[0-9a-f]{{8}}-", mended, re.IGNORECASE)
    return _intact(mended[start.start() :]) if start else None


def mended_text(text: str) -> str:
    """Without the escapes, line breaks, quote marks and invisible signs that mail and chat add."""
    from urllib.parse import unquote  # It is slow to load, and the first round's end only writes a link.

    return "".join(re.sub(r"=\r?\n|&gt;", "", unquote(text)).translate(_MENDED).split())


def _intact(fragment: str) -> str:
    """Up to the first sign that no link holds."""
    return re.split("[^A-Za-z0-9-]", mended_text(fragment).removeprefix("#"), maxsplit=1)[0]


def _check(purpose: Purpose, body: str) -> str:
    return f"{crc32((purpose.value + body).encode()):08x}"
