"""What seats and sides are called. A name is only ever a subject, since Icelandic would decline it."""

from collections.abc import Sequence

from alkort.rules import side_of
from alkort.table.seating import Player
from alkort.words import _
from alkort.words.cutting import first_sign

_SHORT_NAME = 10


def is_you(players: Sequence[Player], seat: int) -> bool:
    """Whether the seat holds the only person at this device."""
    return _people(players) == [seat]


def seat_name(players: Sequence[Player], seat: int) -> str:
    """Namesakes are told apart by their seats' numbers."""
    names = [_given_name(players, each) for each in range(len(players))]
    while len({name.casefold() for name in names}) < len(names):
        folded = [name.casefold() for name in names]
        names = [
            f"{name} {at + 1}" if folded.count(folded[at]) > 1 else name for at, name in enumerate(names)
        ]
    return names[seat]


def our_side(players: Sequence[Player]) -> int | None:
    """The side that all the people here are on, unless they oppose each other."""
    sides = {side_of(seat) for seat in _people(players)}
    return sides.pop() if len(sides) == 1 else None


def is_good_news(players: Sequence[Player], side: int) -> bool:
    """Whether anyone here is glad to see that side do well."""
    return our_side(players) in (None, side)


def side_name(players: Sequence[Player], side: int) -> str:
    if len(players) == 2:
        return seat_name(players, side)
    if our_side(players) is not None:
        return _("Us") if side == our_side(players) else _("Them")
    return _("{one} and {other}").format(one=seat_name(players, side), other=seat_name(players, side + 2))


def initial(players: Sequence[Player], seat: int) -> str:
    """What stands for a face, beside the name. A person who gave no name has the seat's number."""
    is_named = players[seat].name or is_you(players, seat)
    return first_sign(_given_name(players, seat)).upper() if is_named else str(seat + 1)


def first_name(players: Sequence[Player], seat: int) -> str:
    """For places with little room: a long name's first word, unless another name begins with it too."""
    name = seat_name(players, seat)
    if len(name) <= _SHORT_NAME:
        return name
    firsts = [seat_name(players, each).strip().partition(" ")[0] for each in range(len(players))]
    return (
        firsts[seat] if [first.casefold() for first in firsts].count(firsts[seat].casefold()) == 1 else name
    )


def first_names(players: Sequence[Player], side: int) -> tuple[str, ...]:
    """What a side is called where there is little room: one word, or the two people's first names."""
    if len(players) == 4 and our_side(players) is not None:
        return (side_name(players, side),)
    return tuple(first_name(players, seat) for seat in range(side, len(players), 2))


def about(players: Sequence[Player], seat: int, to_you: str, of_another: str, **fields: object) -> str:
    """One of two sentences, by whether the seat is spoken to or of. The second names it as {name}."""
    return (to_you if is_you(players, seat) else of_another).format(name=seat_name(players, seat), **fields)


def _given_name(players: Sequence[Player], seat: int) -> str:
    if players[seat].name:
        return players[seat].name
    return _("You") if is_you(players, seat) else _("Player {number}").format(number=seat + 1)


def _people(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.level is None and not player.remote]
