"""A round's verdict in words: how the cards lay, how they were played, and the moment that cost most."""

from collections.abc import Sequence

from alkort.moves import PASS, Move, card_of, is_play
from alkort.rules import side_of
from alkort.storage.skill import Moment
from alkort.table.narration.names import about, is_you, seat_name
from alkort.table.seating import Player
from alkort.words import _, ngettext
from alkort.words.cards import label

EVEN_DEAL = 600
"""In thousandths of a point, either way."""


def how_cards_lay(players: Sequence[Player], seat: int, worth: int) -> str:
    """`worth` is to that seat's side."""
    if abs(worth) < EVEN_DEAL:
        return _("An even deal.")
    if is_you(players, seat):
        return _("The cards were with you.") if worth > 0 else _("The cards were against you.")
    side = side_of(seat + (worth < 0))
    one, *partner = (seat_name(players, each) for each in range(side, len(players), 2))
    if partner:
        return _("{one} and {other} had the better cards.").format(one=one, other=partner[0])
    return _("{name} had the better cards.").format(name=one)


def how_played(players: Sequence[Player], seat: int, mistakes: int) -> str:
    if not mistakes:
        return about(players, seat, _("Well played: no mistakes."), _("{name} made no mistakes."))
    to_you = ngettext("You made {count} mistake.", "You made {count} mistakes.", mistakes)
    of_another = ngettext("{name} made {count} mistake.", "{name} made {count} mistakes.", mistakes)
    return about(players, seat, to_you, of_another, count=mistakes)


def move_name(move: Move) -> str:
    if move == PASS:
        return _("no exchange")
    return label(move) if is_play(move) else _("keeping {card}").format(card=label(card_of(move)))


def when(moment: Moment) -> str:
    return _("Trick {number}").format(number=moment.trick) if moment.trick else _("The exchange")


def what_was_better(players: Sequence[Player], seat: int, moment: Moment) -> str:
    if moment.trick:
        to_you = _("{when}: you played {played}, but {better} was better")
        of_another = _("{when}: {name} played {played}, but {better} was better")
    else:
        to_you = of_another = _("{when}: {better} was better than {played}")
    moves = {"played": move_name(moment.played), "better": move_name(moment.better)}
    return about(players, seat, to_you, of_another, when=when(moment), **moves)
