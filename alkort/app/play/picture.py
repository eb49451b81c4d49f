"""What the table shows of a scene, as values for its templates."""

from collections.abc import Iterable

from alkort.app.shell.screen import Sheet, Values
from alkort.cards import Card
from alkort.rules import side_of
from alkort.table.narration.names import seat_name
from alkort.table.scene import Scene
from alkort.trick import Play


def cards_played(scene: Scene) -> list[Card]:
    return [play.card for play in scene.view.plays]


def named_plays(scene: Scene, plays: Iterable[Play]) -> list[Values]:
    """For play.html: each card over its player's name, and ringed if it took a trick."""
    heads = [trick.head for trick in scene.view.tricks]
    return [
        {
            "card": play.card,
            "name": seat_name(scene.players, play.seat),
            "side": side_of(play.seat),
            "is_head": play in heads,
        }
        for play in plays
    ]


def sheet(scene: Scene, told: Sheet) -> Values:
    actions = [{"action": each, "look": None if at else "primary"} for at, each in enumerate(told.actions)]
    return told._asdict() | {"plays": named_plays(scene, told.plays), "actions": actions}
