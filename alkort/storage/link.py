"""A match as the fragment of an address. docs/reference/records.md gives the format."""

import re
from collections.abc import Generator
from typing import NamedTuple

from alkort.cards import PACK
from alkort.match import Match
from alkort.moves import PASS, keep
from alkort.record.deals import left_to_the_seed, next_round_from
from alkort.record.text import escaped, unescaped
from alkort.round import Round
from alkort.rules import Rules
from alkort.storage.fragment import CARD, LETTER, BadLink, Flaw, Purpose, sealed, unsealed
from alkort.table.cast import FIRST_CAST
from alkort.table.seating import MAX_NAME_LENGTH, Player, SeatedMatch
from alkort.words.cutting import cut

_MARK = "X"
_NO_TEXT = "Z"  # Two hyphens in a row are what some editors turn into a dash.
_CODE = {**LETTER, PASS: "0", **{keep(card): "1" + letter for card, letter in LETTER.items()}}
_MOVE = {code: move for move, code in _CODE.items()}
_SEAT_CODE = {None: "p", "novice": "n", "club": "c", "expert": "e", "master": "m"}
_LEVEL = {code: level for level, code in _SEAT_CODE.items()}
_FLAG = {"0": False, "1": True}


class Link(NamedTuple):
    purpose: Purpose
    seated: SeatedMatch
    bots_version: str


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
        *(_seat_field(seat, player) for seat, player in enumerate(seated.players)),
        *map(_round_field, match.rounds),
    ]
    return sealed(link.purpose, "-".join(fields))


def reading(fragment: str) -> Generator[None, None, Link]:
    """Replays the link a round at a time. Raises `BadLink`."""
    purpose, body = unsealed(fragment)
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


def _text_field(text: str) -> str:
    return escaped(text, _MARK) or _NO_TEXT


def _text(field: str) -> str:
    return "" if field == _NO_TEXT else unescaped(field, _MARK)


def _seat_field(seat: int, player: Player) -> str:
    is_implied = player.level and player.name == FIRST_CAST[seat].name
    return _SEAT_CODE[player.level] + ("" if is_implied else escaped(player.name, _MARK))


def _player(seat: int, field: str) -> Player:
    level, name = _LEVEL[field[0]], cut(unescaped(field[1:], _MARK), MAX_NAME_LENGTH)
    return Player(name or FIRST_CAST[seat].name if level else name, level)


def _round_field(played: Round) -> str:
    return "".join(map(_CODE.__getitem__, played.deck + played.moves))


def _deck(field: str) -> list[str]:
    return [CARD[letter] for letter in field[: len(PACK)]]


def _played(match: Match, field: str) -> Match:
    moves = (_MOVE[code] for code in re.findall("1?.", field[len(PACK) :]))
    return match.with_round(match.round.after_all(moves))
