"""Soft sounds, made by the browser's oscillators so that there is nothing to download."""

from collections.abc import Sequence

from pyscript import document, window

from alkort.app.sounds import Note


class Speaker:
    def __init__(self) -> None:
        self._audio = audio = window.AudioContext.new()
        # Safari stops the sound for a call or a locked screen, and only a press may start it again.
        for press in ("click", "keydown"):
            document.addEventListener(press, audio.resume.bind(audio))

    @staticmethod
    def is_allowed() -> bool:
        """Browsers allow sound only after a press."""
        return hasattr(window, "AudioContext") and window.alkort.isTouched()

    def play(self, notes: Sequence[Note]) -> None:
        audio = self._audio
        for note in notes if audio.state == "running" else ():
            start = audio.currentTime + note.start
            tone, envelope = audio.createOscillator(), audio.createGain()
            tone.frequency.value = note.pitch
            envelope.gain.setValueAtTime(0, start)
            envelope.gain.linearRampToValueAtTime(note.volume, start + 0.005)
            envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.length)
            tone.connect(envelope).connect(audio.destination)
            tone.start(start)
            tone.stop(start + note.length)
