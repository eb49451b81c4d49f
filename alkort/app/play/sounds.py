"""What a change at the table sounds like."""

from alkort.app.shell.app import Note
from alkort.rules import side_of
from alkort.table.narration.names import is_good_news
from alkort.table.narration.status import moment
from alkort.table.scene import Phase, Scene


def _tune(*pitches: float, step: float = 0.11, length: float = 0.45) -> tuple[Note, ...]:
    return tuple(Note(step * beat, pitch, length, 0.05) for beat, pitch in enumerate(pitches, start=1))


CARD = (Note(0, 190, 0.07, 0.16), Note(0, 760, 0.025, 0.03))
DEAL = tuple(Note(0.24 * packet, 230, 0.06, 0.1) for packet in range(3))
TRICK_WON, TRICK_LOST = _tune(587, 880), _tune(392, 294)
FANFARE, LAMENT = _tune(587, 740, 880, 1175, length=0.8), _tune(440, 349, 294, step=0.2, length=0.8)


def notes_for(before: Scene | None, scene: Scene, pace: str) -> tuple[Note, ...]:
    if scene.phase is Phase.MATCH_OVER:
        return FANFARE if is_good_news(scene.players, scene.results[-1].side) else LAMENT
    if pace == "instant":  # A trick's sounds would all fall together.
        return CARD if before and before.phase is Phase.YOUR_TURN else ()
    if scene.phase is Phase.DEALING:
        return DEAL
    if scene.phase is Phase.TRICK_SHOWN:
        won, lost = (FANFARE, LAMENT) if moment(scene) else (TRICK_WON, TRICK_LOST)
        return CARD + (won if is_good_news(scene.players, side_of(scene.trick.head.seat)) else lost)
    return CARD if before and len(scene.view.plays) > len(before.view.plays) else ()
