"""What the bots' levels are called."""

from alkort.words import N_

LEVEL_NAMES = {"novice": N_("Novice"), "club": N_("Club"), "expert": N_("Expert"), "master": N_("Master")}
LEVEL_LINES = {
    "novice": N_("Knows the rules and little more. Start here."),
    "club": N_("Counts cards and follows sound rules of thumb."),
    "expert": N_("Taught itself over millions of rounds."),
    "master": N_("Reads your play, thinks ahead and plays for the match."),
}
