"""A match as the fragment of an address. docs/records.md gives the format.

It is all letters, digits and hyphens, which no chat app alters. A length up front tells a link that was cut
short from one with a full stop after it.
"""

import re
from collections.abc import Generator
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from alkort.cards import PACK
from alkort.match import Match
from alkort.moves import PASS, keep
from alkort.record.deals import left_to_the_seed, next_round_from
from alkort.record.text import escaped, unescaped
from alkort.round import Round
from alkort.rules import Rules
from alkort.table.seating import MAX_NAME_LENGTH, Player, SeatedMatch, bot

VERSION = 1
_MARK = "X"
_NO_TEXT = "Z"  # Two hyphens in a row are what some editors turn into a dash.
_LETTER = dict(zip(PACK, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqr", strict=True))
_CARD = {letter: card for card, letter in _LETTER.items()}
_CODE = {**_LETTER, PASS: "0", **{keep(card): "1" + letter for card, letter in _LETTER.items()}}
_MOVE = {code: move for move, code in _CODE.items()}
_SEAT_CODE = {None: "p", "novice": "n", "club": "c", "expert": "e", "master": "m"}
_LEVEL = {code: level for level, code in _SEAT_CODE.items()}
_FLAG = {"0": False, "1": True}


class Purpose(Enum):
    ROUND = "round"
    MATCH = "match"
    CARRY = "carry"
    """A match in progress, on its way from an embed to a tab of its own."""


class Link(NamedTuple):
    purpose: Purpose
    seated: SeatedMatch
    bots_version: str


class Flaw(Enum):
    CUT_SHORT = auto()
    ALTERED = auto()
    NEWER = auto()


class BadLink(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def fragment_of(link: Link) -> str:
    """What follows the # in the address."""
    seated = link.seated
    match, rules = seated.match, seated.match.rules
    fields = [
        _text_field(link.bots_version),
        _text_field(seated.id),
        _text_field(match.seed),
        rules.reveal,
        str(match.target),
        f"{rules.players}{match.rounds[0].dealer}{rules.opening_seven:d}{seated.assisted:d}",
        *map(_seat_field, seated.players),
        *map(_round_field, match.rounds),
    ]
    body = "-".join(fields)
    return f"{link.purpose.value}-{VERSION}-{len(body)}-{_check(link.purpose, body)}-{body}"


def is_link(fragment: str) -> bool:
    """Whether a fragment is meant as a link, however little of it is left. Others are not ours to judge."""
    start = _intact(fragment).partition("-")[0].lower()
    return bool(start) and any(purpose.value.startswith(start) for purpose in Purpose)


def reading(fragment: str) -> Generator[None, None, Link]:
    """Replays the link a round at a time. Raises `BadLink`."""
    purpose, body = _checked_body(_intact(fragment))
    try:
        bots_version, match_id, seed, reveal, target, terms, *rest = body.split("-")
        count, dealer, opening_seven, assisted = list(terms)
        rules = Rules(int(count), reveal, _FLAG[opening_seven])
        players = tuple(_player(seat, rest[seat]) for seat in range(rules.players))
        if all(player.level for player in players):
            raise ValueError("a person must sit at the table")
        first, *others = rest[rules.players :]
        seed = _text(seed)
        match = _played(
            Match.start(rules, int(target), seed, dealer=int(dealer), decks=[_deck(first)]), first
        )
        for field in others:
            yield
            match = _played(next_round_from(match, _deck(field)), field)
        seated = SeatedMatch(_text(match_id), left_to_the_seed(match), players, _FLAG[assisted])
        return Link(purpose, seated, _text(bots_version))
    except (ValueError, LookupError) as fault:
        raise BadLink(Flaw.ALTERED) from fault


def _intact(fragment: str) -> str:
    """Up to the first sign that no link holds, but for the breaks that mail puts into long lines."""
    joined = re.sub(r"\s|%20|%0[ADad]", "", fragment.removeprefix("#"))
    return re.split("[^A-Za-z0-9-]", joined, maxsplit=1)[0]


def _checked_body(fragment: str) -> tuple[Purpose, str]:
    match fragment.split("-", 4):
        case [_, version, _, *_] if version.isdecimal() and version.strip("0") and version != str(VERSION):
            raise BadLink(Flaw.NEWER)
        case [name, version, length, check, rest]:
            purpose = next((purpose for purpose in Purpose if purpose.value == name), None)
            if not (purpose and version == str(VERSION) and re.fullmatch("[0-9]{1,6}", length)):
                raise BadLink(Flaw.ALTERED)
        case _:
            raise BadLink(Flaw.CUT_SHORT)
    body = rest[: int(length)]
    if len(body) < int(length):
        raise BadLink(Flaw.CUT_SHORT)
    if check != _check(purpose, body):
        raise BadLink(Flaw.ALTERED)
    return purpose, body


def _check(purpose: Purpose, body: str) -> str:
    return f"{crc32((purpose.value + body).encode()):08x}"


def _text_field(text: str) -> str:
    return escaped(text, _MARK) or _NO_TEXT


def _text(field: str) -> str:
    return "" if field == _NO_TEXT else unescaped(field, _MARK)


def _seat_field(player: Player) -> str:
    return _SEAT_CODE[player.level] + ("" if player.level else escaped(player.name, _MARK))


def _player(seat: int, field: str) -> Player:
    level = _LEVEL[field[0]]
    return bot(seat, level) if level else Player(unescaped(field[1:], _MARK)[:MAX_NAME_LENGTH])


def _round_field(played: Round) -> str:
    return "".join(map(_CODE.__getitem__, played.deck + played.moves))


def _deck(field: str) -> list[str]:
    return [_CARD[letter] for letter in field[: len(PACK)]]


def _played(match: Match, field: str) -> Match:
    moves = (_MOVE[code] for code in re.findall("1?.", field[len(PACK) :]))
    return match.with_round(match.round.after_all(moves))
