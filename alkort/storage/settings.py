"""Every choice that the menu, the settings panel and the address offer. The build gives the page this list.

Values are text, as in an address. The page checks them against the list, and holds the ones in force.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from alkort.bots import LEVELS
from alkort.match import MAX_SEED_LENGTH, QUICK_TARGET, TARGETS, Match
from alkort.randomness import fresh_seed
from alkort.rules import PLAYER_COUNTS, REVEALS, Rules, side_of
from alkort.storage.store import Store, of_one_field
from alkort.table.pacing import PACES
from alkort.table.seating import MAX_NAME_LENGTH, Player, SeatedMatch, bot
from alkort.words import LANGUAGES

Values: TypeAlias = Mapping[str, str]

PREVIEW_NAME = "alkort-preview"
"""In a frame of this name, the page leaves the player's own match and settings alone."""


class Choice(NamedTuple):
    default: str
    allowed: tuple[str, ...] = ()
    """Empty for free text."""
    max_length: int = 0
    in_address: bool = False
    remembered: bool = True

    @property
    def pattern(self) -> str:
        """The one statement of what is allowed. Python and JavaScript read it alike."""
        return "|".join(self.allowed) or f".{{0,{self.max_length}}}"

    def allows(self, value: str) -> bool:
        return bool(re.fullmatch(self.pattern, value, re.DOTALL))


def _one_of(*allowed: object, in_address: bool = False) -> Choice:
    return Choice(str(allowed[0]), tuple(map(str, allowed)), in_address=in_address)


CHOICES = {
    "players": _one_of(*PLAYER_COUNTS, in_address=True),
    "level": _one_of(*LEVELS, in_address=True),
    "target": Choice(str(QUICK_TARGET), tuple(map(str, TARGETS)), in_address=True),
    "reveal": _one_of(*REVEALS, in_address=True),
    "opening_seven": _one_of(0, 1, in_address=True),
    "seed": Choice("", max_length=MAX_SEED_LENGTH, in_address=True, remembered=False),
    # Only a site that was given a bot of its own sets these.
    "bot": Choice("none", ("none", "opponents", "partner"), remembered=False),
    "bot_name": Choice("", max_length=MAX_NAME_LENGTH, remembered=False),
    "partner": _one_of("auto", *LEVELS),
    **{f"name{seat}": Choice("", max_length=MAX_NAME_LENGTH) for seat in range(4)},
    # The page swaps this default for the browser's language.
    "lang": _one_of(*LANGUAGES, in_address=True),
    "theme": _one_of("auto", "light", "dark", in_address=True),
    "size": _one_of("normal", "large", in_address=True),
    "pace": _one_of(*PACES, in_address=True),
    "embed": Choice("0", ("0", "1"), in_address=True, remembered=False),
    "open": Choice("", ("", "tutorial", "puzzles", "daily"), in_address=True, remembered=False),
    # Any text will do as an id here, so that an unknown one can lead to the list.
    **dict.fromkeys(("lesson", "puzzle"), Choice("", max_length=2000, in_address=True, remembered=False)),
    "aids": _one_of(1, 0),
    "luck": _one_of(1, 0),
    "sound": _one_of(1, 0),
    "hints": _one_of(0, 1),
    "reactions": _one_of(1, 0),
    "one_tap": _one_of(0, 1),
    "shortcuts": _one_of(1, 0),
}


SETTINGS = of_one_field("settings", "values", dict[str, str], lambda stored, imported: stored | imported)


def remember(store: Store, changed: Values) -> None:
    """Store what the player chose by hand. What an address chose lasts for that visit only."""
    stored = store.held(SETTINGS)
    wanted = stored | {name: value for name, value in changed.items() if CHOICES[name].remembered}
    if wanted != stored:
        store.write(SETTINGS, wanted)


def new_match(values: Values, friends: Collection[int] = ()) -> SeatedMatch:
    """`friends` are the seats, besides the first, that people take at this device."""
    rules = Rules(int(values["players"]), values["reveal"], values["opening_seven"] == "1")
    level, partner = values["level"], values["partner"]
    if partner == "auto":
        partner = max(level, "expert", key=LEVELS.index)
    people = 0, *friends

    def player(seat: int) -> Player:
        if seat in people:
            return Player(values[f"name{seat}"].strip())
        return bot(seat, partner if side_of(seat) in map(side_of, people) else level)

    match = Match.start(rules, int(values["target"]), values["seed"] or None)
    return SeatedMatch(fresh_seed(), match, tuple(map(player, range(rules.players))))


def terms_of(seated: SeatedMatch) -> Values:
    """The choices that give one person a new match with the same rules and target."""
    rules = seated.match.rules
    return {
        "players": str(rules.players),
        "target": str(seated.match.target),
        "reveal": rules.reveal,
        "opening_seven": str(int(rules.opening_seven)),
        "seed": "",
    }


def asks_for_another(asked: Values, seated: SeatedMatch) -> bool:
    """Whether an address's parameters describe a match other than this one."""
    level = next((player.level for player in seated.players[1::2] if player.level), None)
    facts = {**terms_of(seated), "level": level, "seed": seated.match.seed}
    return any(facts.get(name) not in (None, value) for name, value in asked.items())


def rematch(seated: SeatedMatch) -> SeatedMatch:
    """The same players, rules and target, with fresh deals."""
    return SeatedMatch(fresh_seed(), Match.start(seated.match.rules, seated.match.target), seated.players)
