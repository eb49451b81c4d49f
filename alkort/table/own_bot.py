"""A bot that somebody wrote, and added to their site with `--bot FILE`.

It sits under its file's name, which is all that tells it from the cast. Its level is that of the house bot
that can stand in for it, so that a save, a link or a record opens on a site without the file.
"""

from dataclasses import replace
from itertools import starmap

from alkort.rules import side_of
from alkort.table.cast import CAST, cast_for
from alkort.table.seating import MAX_NAME_LENGTH, Player, SeatedMatch
from alkort.words.cutting import cut

STAND_IN_LEVEL = "expert"

_CAST_NAMES = {character.name for character in CAST}


def is_own_bot(player: Player) -> bool:
    return player.level is not None and player.name not in _CAST_NAMES


def has_own_bot(seated: SeatedMatch) -> bool:
    """Such a match says nothing of a player's skill, so the rating and the ladder leave it out."""
    return any(map(is_own_bot, seated.players))


def name_for(file_stem: str) -> str:
    name = cut(file_stem, MAX_NAME_LENGTH)
    return f"{name}.py" if name in _CAST_NAMES else name


def with_own_bot(seated: SeatedMatch, name: str, role: str) -> SeatedMatch:
    """With that bot for the house bots who are the people's "opponents", or for their "partner"."""
    sides = set(map(side_of, seated.people))
    players = (
        Player(name, STAND_IN_LEVEL)
        if player.level and role == ("partner" if side_of(seat) in sides else "opponents")
        else player
        for seat, player in enumerate(seated.players)
    )
    return replace(seated, players=tuple(players))


def with_stand_ins(seated: SeatedMatch) -> SeatedMatch:
    """Each is called "Jón (mybot)" or the like: it is plain who plays, and the match still does not count."""

    def stand_in(seat: int, player: Player) -> Player:
        name = f"{cast_for(seat, STAND_IN_LEVEL).name} ({cut(player.name, MAX_NAME_LENGTH // 2)})"
        return Player(name, STAND_IN_LEVEL) if is_own_bot(player) else player

    return replace(seated, players=tuple(starmap(stand_in, enumerate(seated.players))))


def has_stand_in(player: Player) -> bool:
    return player.name.partition(" (")[0] in _CAST_NAMES
