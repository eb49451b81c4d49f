"""What the bots' levels and the tables are called."""

from alkort.rules import PLAYER_COUNTS
from alkort.words import N_, _

LEVEL_NAMES = {"novice": N_("Novice"), "club": N_("Club"), "expert": N_("Expert"), "master": N_("Master")}
LEVEL_LINES = {
    "novice": N_("Knows the rules and little more. Start here."),
    "club": N_("Counts cards and follows sound rules of thumb."),
    "expert": N_("Taught itself over millions of rounds."),
    "master": N_("Reads your play, thinks ahead and plays for the match."),
}


def player_count(count: int) -> str:
    return _("Two players") if count == 2 else _("Four players")


def table_sizes() -> dict[int, str]:
    return {count: player_count(count) for count in PLAYER_COUNTS}
