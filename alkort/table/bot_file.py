"""Runs a Python file with `choose(view)`, in the arena and in the browser alike, and says what went wrong."""

import random
import sys
from collections.abc import Callable
from traceback import walk_tb
from types import FrameType, ModuleType
from typing import TypeVar

from alkort.moves import Move
from alkort.table.bot_fault import BotFault, Mishap
from alkort.view import View

Answer = TypeVar("Answer")


class BotFile:
    """Making one runs the file. Whatever the file does wrong, then or later, raises `BotFault`."""

    def __init__(self, path: str, source: str) -> None:
        self._path = path
        # A dataclass looks its module up by name.
        module = sys.modules[f"<{path}>"] = ModuleType(f"<{path}>")
        random.seed(0)
        self._blaming(lambda: exec(compile(source, path, "exec", dont_inherit=True), vars(module)))
        if not callable(getattr(module, "choose", None)):
            raise BotFault(Mishap.NO_CHOOSE, path)
        self._choose: Callable[[View], object] = module.choose

    def move(self, view: View, seed: int) -> Move:
        answer, legal = self._ask(view, seed), view.legal_moves()
        if isinstance(answer, str) and answer in legal:
            return legal[legal.index(answer)]
        line = self._line_of_return(view, seed)
        raise BotFault(Mishap.ILLEGAL_MOVE, self._path, line, repr(answer), " ".join(legal))

    def _ask(self, view: View, seed: int) -> object:
        random.seed(seed)
        return self._blaming(lambda: self._choose(view), self._first_line)

    def _first_line(self) -> int:
        code = getattr(self._choose, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self._path else 0

    def _line_of_return(self, view: View, seed: int) -> int:
        """Watching every call would be slow, so the one that went wrong is made again."""
        lines = [self._first_line()]

        def note(frame: FrameType, event: str, _value: object) -> None:
            if event == "return" and frame.f_code.co_filename == self._path:
                lines.append(frame.f_lineno)

        sys.setprofile(note)
        try:
            answer = self._ask(view, seed)
        finally:
            sys.setprofile(None)
        return lines[0] if isinstance(answer, str) and answer in view.legal_moves() else lines[-1]

    def _blaming(self, work: Callable[[], Answer], failing_that: Callable[[], int] = int) -> Answer:
        try:
            return work()
        except BaseException as error:
            line = self._line_of(error) or failing_that()
            # The browser interrupts a bot whose time is up.
            if isinstance(error, KeyboardInterrupt):
                raise BotFault(Mishap.TOO_SLOW, self._path, line) from None
            message = error.msg if isinstance(error, SyntaxError) else str(error)
            what = f"{type(error).__name__}: {message}".removesuffix(": ")
            raise BotFault(Mishap.RAISED, self._path, line, what) from None

    def _line_of(self, error: BaseException) -> int:
        """The last that ran in the file."""
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return error.lineno or 0
        lines = [
            line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == self._path
        ]
        return lines[-1] if lines else 0
