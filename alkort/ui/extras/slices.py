"""Work that shows its own result."""

from collections.abc import Generator

from alkort.table.clock import Clock, Task


def in_slices(clock: Clock, steps: Generator[None, None, None]) -> Task[None]:
    return Task(clock, steps, lambda _outcome: None)
