"""One measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float
    detail: str = ""

    @property
    def is_met(self) -> bool:
        return self.value <= self.limit

    def __str__(self) -> str:
        amount = f"{self.value:.2f}".rstrip("0").rstrip(".") + f" {self.unit}"
        verdict = f"{'met' if self.is_met else 'MISSED'} (at most {self.limit:g})"
        return f"{self.name:<34} {amount:<16} {verdict:<22} {self.detail}".rstrip()
