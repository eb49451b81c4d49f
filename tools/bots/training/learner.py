"""A handle on the C learner, whose whole state is one block of memory."""

import ctypes
import struct
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from alkort.bots.features import FIRST_SEAT, SEAT_INPUTS
from alkort.bots.kinds import KINDS
from alkort.bots.network import FORMAT_VERSION, HEADER, MAGIC
from tools.bots.training.native import library
from tools.cache import save

WIDE, NARROW = 192, 64
BATCHES_PER_LESSON = 100
ROUNDS_PER_LESSON = 192 * BATCHES_PER_LESSON
LAST_RATE = 2e-5

_CHECKPOINT_VERSION = 1
_CHECKPOINT = struct.Struct("<4sHI")
"""A magic, the version and the lessons done. The learner's memory follows."""


class Course(NamedTuple):
    """The learning rate falls in a straight line, and the temperature, in points, by a constant factor."""

    lessons: int
    first_rate: float
    first_temperature: float
    last_temperature: float
    sparring: int = 0
    """The percentage of rounds that sparring players join, after the first quarter of the course."""


class Report(NamedTuple):
    critic_error: float
    entropy: float


def input_count(players: int) -> int:
    return FIRST_SEAT + players * SEAT_INPUTS


class Learner:
    def __init__(self, players: int, seed: int) -> None:
        self.players = players
        self.lessons_done = 0
        layers = input_count(players), WIDE, NARROW, KINDS
        self._header = HEADER.pack(MAGIC, FORMAT_VERSION, *layers)
        self._size = sum((sources + 1) * units for sources, units in pairwise(layers))
        self._memory = ctypes.create_string_buffer(library().learner_size())
        library().learner_init(self._memory, players, ctypes.c_uint64(seed))

    def study(self, course: Course, rival: bytes | None = None) -> Iterator[Report]:
        """Take the rest of a course, against itself or against the expert with the weights `rival`."""
        network = rival and self._rows(rival)
        cooling = course.last_temperature / course.first_temperature
        while self.lessons_done < course.lessons:
            progress = self.lessons_done / course.lessons
            rate = ctypes.c_float(course.first_rate * (1 - progress) + LAST_RATE)
            temperature = ctypes.c_float(course.first_temperature * cooling**progress)
            totals = (ctypes.c_float * 3)()
            sparring = course.sparring if 4 * self.lessons_done >= course.lessons else 0
            library().learner_train(
                self._memory, network, sparring, BATCHES_PER_LESSON, rate, temperature, totals
            )
            self.lessons_done += 1
            choices, squared_error, entropy = totals
            yield Report(squared_error / choices, entropy / choices)

    def weights(self) -> bytes:
        """The policy, rounded to bytes, as a weights file."""
        rows = ctypes.create_string_buffer(self._size)
        library().learner_export(self._memory, rows)
        return self._header + rows.raw

    def adopt(self, weights: bytes) -> None:
        """Take a weights file as the policy."""
        library().learner_import(self._memory, self._rows(weights))

    def _rows(self, weights: bytes) -> bytes:
        if not weights.startswith(self._header) or len(weights) != HEADER.size + self._size:
            raise ValueError(f"these are not weights for {self.players} players in the learner's shape")
        return weights[HEADER.size :]

    def save(self, path: Path) -> None:
        save(path, _CHECKPOINT.pack(b"ALKC", _CHECKPOINT_VERSION, self.lessons_done) + self._memory.raw)

    def restore(self, path: Path) -> None:
        data = path.read_bytes()
        whole = len(data) == _CHECKPOINT.size + len(self._memory)
        if not whole or _CHECKPOINT.unpack_from(data)[:2] != (b"ALKC", _CHECKPOINT_VERSION):
            raise ValueError(f"{path} is not a checkpoint of this learner: delete it to start afresh")
        self.lessons_done = _CHECKPOINT.unpack_from(data)[2]
        self._memory.raw = data[_CHECKPOINT.size :]
