"""How the bots take what happens. They are given nothing here that anyone at the table has not seen."""

from typing import NamedTuple

from alkort.cards import is_top
from alkort.rules import side_of
from alkort.scoring import TRICKS_TO_WIN, opening_run
from alkort.table.cast import Mood
from alkort.table.scene import Phase, Scene
from alkort.table.seating import character_of
from alkort.trick import Reason, Trick
from alkort.words import _

WORRYING_RUN = 3


class Reaction(NamedTuple):
    mood: Mood = Mood.CALM
    quip: str = ""


class _Stir(NamedTuple):
    """Something that pleases one side, and how the other side takes it."""

    pleased: int
    dismay: Mood
    speakers: tuple[int, ...] = ()
    """The first bot among these seats says something."""


def reactions(scene: Scene) -> tuple[Reaction, ...]:
    """By seat."""
    seats, stir = range(len(scene.players)), _stir(scene)
    if stir is None:
        thinking = None if scene.view.exchanging or scene.trick_finished else scene.view.to_move
        return tuple(Reaction(Mood.THINKING if seat == thinking else Mood.CALM) for seat in seats)
    speaker = next((seat for seat in stir.speakers if scene.players[seat].level), None)

    def reaction(seat: int) -> Reaction:
        is_pleased = side_of(seat) == stir.pleased
        mood, character = Mood.GLAD if is_pleased else stir.dismay, character_of(scene.players[seat], seat)
        if character and seat == speaker:
            return Reaction(mood, _(character.cheer if is_pleased else character.groan))
        return Reaction(mood)

    return tuple(map(reaction, seats))


def _stir(scene: Scene) -> _Stir | None:
    if scene.over:
        return _Stir(scene.results[-1].side, Mood.SAD)
    if scene.phase is not Phase.TRICK_SHOWN:
        return None
    winners, taker = scene.view.trick_winners, scene.trick.head.seat
    run, side = opening_run(winners), side_of(taker)
    next_seat = scene.view.rules.left_of(taker)
    if run == len(winners) >= TRICKS_TO_WIN:
        return _Stir(side, Mood.SHOCKED, (taker, next_seat))
    if WORRYING_RUN <= run == len(winners) - 1 < TRICKS_TO_WIN:  # Broken before it paid.
        return _Stir(side, Mood.SAD, (taker, next_seat))
    if (victim := _robbed(scene.trick)) is not None:
        return _Stir(side, Mood.SHOCKED, (victim, taker))
    return _Stir(side, Mood.SAD) if run == len(winners) >= WORRYING_RUN else None


def _robbed(trick: Trick) -> int | None:
    """The seat that lost a led king or queen, or one of the six top cards, to the other side."""
    lost = [play for play in trick.plays if side_of(play.seat) != side_of(trick.head.seat)]
    if trick.reason in (Reason.TAKES_KING, Reason.TAKES_QUEEN) and trick.plays[0] in lost:
        return trick.plays[0].seat
    return next((play.seat for play in lost if is_top(play.card)), None)
