"""Ends a worker process whose bot never returns, and leaves word of where it was.

`faulthandler` does the ending. Unlike a signal or a thread, it works on every system and inside any loop.
"""

import faulthandler
import mmap
import os
import re
import time
from pathlib import Path

from alkort.round import Round
from alkort.rules import Rules
from alkort.table.bot_fault import BotFault, Mishap

_NOTE_SIZE = 512
_GRACE_S = 0.25
"""Winding the timer starts a thread, which is too slow to do for every move."""


class _Watchdog:
    def __init__(self, folder: Path, limit: float) -> None:
        self._limit = limit
        self._wound_at = 0.0
        self._stack = (folder / f"{os.getpid()}.stack").open("w")
        with (folder / f"{os.getpid()}.position").open("w+b") as file:
            file.truncate(_NOTE_SIZE)
            self._position = mmap.mmap(file.fileno(), _NOTE_SIZE)

    def note(self, position: Round | None) -> None:
        words = (str(position.dealer), *position.deck, *position.moves) if position else ()
        self._position[:] = " ".join(words).encode().ljust(_NOTE_SIZE)
        if (now := time.monotonic()) > self._wound_at + _GRACE_S:
            self._wound_at = now
            faulthandler.dump_traceback_later(self._limit + _GRACE_S, file=self._stack, exit=True)

    def rest(self) -> None:
        self._wound_at = 0.0
        faulthandler.cancel_dump_traceback_later()


_on_duty: list[_Watchdog] = []


def start(folder: Path, limit: float) -> None:
    _on_duty.append(_Watchdog(folder, limit))


def note(position: Round | None = None) -> None:
    """A bot is about to move in this position, or to be loaded. Its time starts now."""
    for watchdog in _on_duty:
        watchdog.note(position)


def rest() -> None:
    for watchdog in _on_duty:
        watchdog.rest()


def fault_in(folder: Path, paths: list[str], rules: Rules) -> BotFault | None:
    """What an ended worker left behind, if it was in one of these files."""
    by_name = {path.encode("ascii", "backslashreplace").decode(): path for path in paths}
    for stack in folder.glob("*.stack"):
        for name, line in re.findall(r'File "(.*)", line (\d+)', stack.read_text("ascii")):
            if name in by_name:
                position = _position(stack.with_suffix(".position").read_text("ascii").split(), rules)
                return BotFault(Mishap.TOO_SLOW, by_name[name], int(line), position=position)
    return None


def _position(words: list[str], rules: Rules) -> Round | None:
    return Round.deal(rules, words[1:45], int(words[0])).after_all(words[45:]) if words else None
