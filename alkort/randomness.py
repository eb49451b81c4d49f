"""Seeded randomness that is the same on every Python and in every release, unlike the `random` module's."""

import os
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")

_SPAN = 1 << 64
_MASK = _SPAN - 1


def fresh_seed() -> str:
    return os.urandom(12).hex()


def derive_seed(*labels: str | int) -> int:
    """A 64-bit seed for one purpose. The hash is one-way, so it tells nothing of the labels' other seeds."""
    text = "".join(f"{len(name)}:{name}" for name in map(str, labels))
    return int.from_bytes(sha256(text.encode("utf-8", "surrogatepass")).digest()[:8], "big")


class SeededRandom:
    """The SplitMix64 generator.

    >>> SeededRandom(1).shuffled("abcd") == SeededRandom(1).shuffled("abcd")
    True
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def bits(self) -> int:
        """The next 64 bits."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return mixed ^ mixed >> 31

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, each as likely as the next. `bound` is at most 2**64."""
        if not 0 < bound <= _SPAN:
            raise ValueError(f"bound must be from 1 to 2**64, not {bound}")
        fair_span = _SPAN - _SPAN % bound
        while (drawn := self.bits()) >= fair_span:
            pass
        return drawn % bound

    def shuffled(self, items: Iterable[Item]) -> tuple[Item, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
