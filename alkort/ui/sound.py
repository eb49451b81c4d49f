"""Soft sounds, made by the browser's oscillators so that there is nothing to download."""

from typing import Any, NamedTuple

from pyscript import window

from alkort.rules import side_of
from alkort.table.narration.names import our_side
from alkort.table.narration.status import moment
from alkort.table.scene import Phase, Scene
from alkort.ui import page


class Note(NamedTuple):
    start: float
    pitch: float
    length: float
    volume: float


def _tune(*pitches: float, step: float = 0.11, length: float = 0.45) -> tuple[Note, ...]:
    return tuple(Note(step * beat, pitch, length, 0.05) for beat, pitch in enumerate(pitches, start=1))


CARD = (Note(0, 190, 0.07, 0.16), Note(0, 760, 0.025, 0.03))
DEAL = tuple(Note(0.24 * packet, 230, 0.06, 0.1) for packet in range(3))
TRICK_WON, TRICK_LOST = _tune(587, 880), _tune(392, 294)
FANFARE, LAMENT = _tune(587, 740, 880, 1175, length=0.8), _tune(440, 349, 294, step=0.2, length=0.8)


class Sound:
    def __init__(self) -> None:
        self._audio: Any = None

    def wake(self) -> None:
        """Browsers allow sound only after a press."""
        activation = getattr(window.navigator, "userActivation", None)
        if not page.is_on("sound") or (activation and not activation.hasBeenActive):
            return
        if self._audio is None and hasattr(window, "AudioContext"):
            self._audio = window.AudioContext.new()
        elif self._audio is not None and self._audio.state == "suspended":
            self._audio.resume()

    def accompany(self, before: Scene | None, scene: Scene) -> None:
        if self._audio is not None and page.is_on("sound") and self._audio.state == "running":
            for note in _notes(before, scene):
                self._sound(note)

    def _sound(self, note: Note) -> None:
        start = self._audio.currentTime + note.start
        tone, envelope = self._audio.createOscillator(), self._audio.createGain()
        tone.frequency.value = note.pitch
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(note.volume, start + 0.005)
        envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.length)
        tone.connect(envelope).connect(self._audio.destination)
        tone.start(start)
        tone.stop(start + note.length)


def _notes(before: Scene | None, scene: Scene) -> tuple[Note, ...]:
    def is_good_news(side: int) -> bool:
        return our_side(scene.players) in (None, side)

    if scene.phase is Phase.MATCH_OVER:
        return FANFARE if is_good_news(scene.results[-1].side) else LAMENT
    if page.choice("pace") == "instant":  # A trick's sounds would all fall together.
        return CARD if before and before.phase is Phase.YOUR_TURN else ()
    if scene.phase is Phase.DEALING:
        return DEAL
    if scene.phase is Phase.TRICK_SHOWN:
        won, lost = (FANFARE, LAMENT) if moment(scene) else (TRICK_WON, TRICK_LOST)
        return CARD + (won if is_good_news(side_of(scene.trick.head.seat)) else lost)
    return CARD if before and len(scene.view.plays) > len(before.view.plays) else ()
