"""Who the bots are: two opponents for each level, and a partner."""

from enum import Enum
from typing import NamedTuple

from alkort.words import N_


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    GLAD = "glad"
    SAD = "sad"
    SHOCKED = "shocked"


class Character(NamedTuple):
    name: str
    portrait: str
    cheer: str
    groan: str


KARI = Character("Kári", "kari", N_("Like the wind!"), N_("Brr."))
EMBLA = Character("Embla", "embla", N_("What a team!"), N_("Chin up!"))
OPPONENTS = {
    "novice": (
        Character("Hrafn", "hrafn", N_("Did I do that?"), N_("Oops!")),
        Character("Sóley", "soley", N_("Hooray!"), N_("Oh no!")),
    ),
    "club": (
        Character("Bjarni", "bjarni", N_("Into the fold!"), N_("Well, well.")),
        Character("Gunna", "gunna", N_("What a catch!"), N_("Rough seas!")),
    ),
    "expert": (
        Character("Jón", "jon", N_("Amen to that."), N_("Heavens!")),
        Character("Ásdís", "asdis", N_("Top marks."), N_("Tut, tut.")),
    ),
    "master": (
        Character("Loftur", "loftur", N_("As foretold."), N_("Sorcery!")),
        Character("Grýla", "gryla", N_("Into my sack!"), N_("Grrr!")),
    ),
}
CAST = (KARI, EMBLA, *(one for pair in OPPONENTS.values() for one in pair))
FIRST_CAST = (KARI, OPPONENTS["novice"][0], EMBLA, OPPONENTS["novice"][1])
"""By seat: those whom the lessons name, and whom a link means where it names no bot."""


def opponents_at(level: str, players: int) -> tuple[Character, ...]:
    return OPPONENTS[level][: players // 2]


def cast_for(seat: int, level: str) -> Character:
    """Who takes a seat in a new match."""
    return OPPONENTS[level][seat // 2] if seat % 2 else (KARI, EMBLA)[seat // 2]
