"""The choices that players make before a deal, and where they sit."""

from dataclasses import dataclass

PLAYER_COUNTS = (4, 2)
REVEALS = ("table", "partner", "none")
HAND_SIZE = 9
DRAW_SIZE = HAND_SIZE - 1


def side_of(seat: int) -> int:
    return seat % 2


@dataclass(frozen=True, slots=True)
class Rules:
    players: int = 4
    reveal: str = "table"
    opening_seven: bool = False

    def __post_init__(self) -> None:
        if type(self.players) is not int or self.players not in PLAYER_COUNTS:
            raise ValueError(f"players must be 2 or 4, not {self.players!r}")
        if self.reveal not in REVEALS:
            raise ValueError(f"reveal must be 'table', 'partner' or 'none', not {self.reveal!r}")
        if not isinstance(self.opening_seven, bool):
            raise ValueError(f"opening_seven must be True or False, not {self.opening_seven!r}")

    def check_seat(self, seat: int, role: str = "seat") -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(f"{role} must be from 0 to {self.players - 1}, not {seat!r}")

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        return tuple((seat + step) % self.players for step in range(self.players))

    def shows(self, owner: int, watcher: int) -> bool:
        """Whether `watcher` sees the highest card of `owner` shown. Owners see it when anyone else does."""
        if self.reveal == "partner":
            return self.players == 4 and side_of(owner) == side_of(watcher)
        return self.reveal == "table"


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {rules!r}")
