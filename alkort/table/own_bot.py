"""A bot that somebody wrote, and added to their site with `--bot FILE`.

It sits under its file's name, which is all that tells it from the cast. Its level is that of the house bot
that can stand in for it, so that a save, a link or a record opens on a site without the file.
"""

from alkort.table.cast import CAST
from alkort.table.seating import Player, SeatedMatch

STAND_IN_LEVEL = "expert"

_CAST_NAMES = {character.name for character in CAST}


def is_own_bot(player: Player) -> bool:
    return player.level is not None and player.name not in _CAST_NAMES


def has_own_bot(seated: SeatedMatch) -> bool:
    """Such a match says nothing of a player's skill, so the rating and the ladder leave it out."""
    return any(map(is_own_bot, seated.players))
