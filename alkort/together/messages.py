"""A guest's call and the host's reply. Each tells a whole state, so the next makes up for a lost one."""

import json
from enum import Enum
from typing import Annotated, Any, NamedTuple, TypeAlias

from alkort.bots import LEVELS
from alkort.match import TARGETS
from alkort.round import Round
from alkort.rules import Rules
from alkort.storage.checked import among, as_json, checked
from alkort.storage.skill import round_in, text_of
from alkort.storage.store import is_too_deep
from alkort.table.pacing import PACES
from alkort.table.scene import Phase, Scene
from alkort.table.seating import MAX_NAME_LENGTH, Player
from alkort.together.scenes import is_possible
from alkort.words.cutting import cut

Fields: TypeAlias = dict[str, Any]

VERSION = 3
"""Every version's letters are JSON objects with a "version", so that any two can tell which is the older."""
MAX_LENGTH = 4096

READY = "ready"
LEAVE = "leave"
REACTIONS = ("hello", "good-luck", "well-played", "thanks", "good-game")

Reaction: TypeAlias = Annotated[str, ("", *REACTIONS)]

_MALFORMED = ValueError, TypeError, LookupError, AttributeError


class Presence(Enum):
    FREE = "free"
    BOT = "bot"
    HERE = "here"
    AWAY = "away"
    STOOD_IN_FOR = "stood-in-for"


class Obstacle(Enum):
    """What keeps a device from the table."""

    FORBIDDEN = "forbidden"
    OFFLINE = "offline"
    NO_RELAY = "no-relay"
    REFUSED = "refused"
    WRONG_CLOCK = "wrong-clock"
    NO_HOST = "no-host"
    OLD_HERE = "old-here"
    OLD_HOST = "old-host"
    OTHER_TAB = "other-tab"
    ASKED = "asked"
    FULL = "full"
    REMOVED = "removed"
    CLOSED = "closed"


SEATLESS = Obstacle.ASKED, Obstacle.FULL, Obstacle.REMOVED, Obstacle.CLOSED
"""What a host may tell a guest in place of an update."""


class Letter(NamedTuple):
    """A message, with what the courier needs to know of it."""

    sitting: str
    """New each time that the sender opens its line."""
    number: int
    """Goes up with each new message, so that one which has been overtaken is dropped."""
    heard: int
    """The number of the latest that the sender has had in return."""
    is_last: bool
    message: Fields


class OtherVersion(NamedTuple):
    is_newer: bool


class Seat(NamedTuple):
    player: Player
    presence: Presence
    is_ready: bool = False
    reaction: Reaction = ""
    """The latest."""
    reaction_count: int = 0


class Call(NamedTuple):
    token: str
    name: str
    move: str = ""
    """A move of the game, READY or LEAVE."""
    turn: str = ""
    """The `Update.turn` that the move is meant for."""
    match_id: str = ""
    rounds_held: int = 0
    """How many of that match's finished rounds the guest has."""
    reaction: Reaction = ""
    reaction_count: int = 0


class Update(NamedTuple):
    """The table as one seat may know it."""

    seat: int
    seats: tuple[Seat, ...]
    rules: Rules
    target: Annotated[int, TARGETS]
    match_id: str
    pace: Annotated[str, tuple(PACES)]
    allows_hints: bool
    was_played_for: bool
    scene: Scene | None
    """None before the first deal."""

    @property
    def turn(self) -> str:
        """Names a position, in which a seat decides once at most. Unlike a count, it outlasts a reload."""
        if not (scene := self.scene):
            return ""
        stage = "exchange" if scene.view.exchanging else len(scene.view.plays)
        return f"{self.match_id}.{scene.round_index}.{stage}"

    def with_trick_cleared(self) -> "Update | None":
        """What follows a finished trick in mid-round. A guest works it out, which saves an event a trick."""
        if not (scene := self.scene) or scene.phase is not Phase.TRICK_SHOWN or scene.view.to_move is None:
            return None
        phase = Phase.YOUR_TURN if scene.view.to_move == self.seat else Phase.WAITING
        return self._replace(scene=scene._replace(phase=phase))


class Reply(NamedTuple):
    content: Update | Obstacle
    finished: tuple[int, Annotated[Round, round_in]] | None = None
    """The first finished round that the guest lacks, with its index. Only then are its cards no secret."""


def tidy_name(name: str) -> str:
    """Without what cannot be seen, or would turn the text around it. What joins an emoji stays."""
    visible = (letter for letter in " ".join(name.split()) if letter.isprintable() or _is_of_emoji(letter))
    return cut("".join(visible), MAX_NAME_LENGTH).strip(" \u200d")


def _is_of_emoji(letter: str) -> bool:
    return letter == "\u200d" or "\U000e0020" <= letter <= "\U000e007f"


def write_letter(letter: Letter) -> str:
    return as_json({"version": VERSION, **letter._asdict()})


def read_letter(text: str) -> Letter | OtherVersion | None:
    """None, here as below, for anything that is malformed."""
    if len(text) > MAX_LENGTH or is_too_deep(text):
        return None
    try:
        fields = json.loads(text)
        if (version := checked(int, fields["version"])) != VERSION:
            return OtherVersion(version > VERSION)
        return checked(Letter, fields)
    except _MALFORMED:
        return None


def decode_call(fields: Fields) -> Call | None:
    try:
        call = checked(Call, fields)
    except _MALFORMED:
        return None
    is_sound = len(call.token) == 32 and call.rounds_held >= 0
    return call._replace(name=tidy_name(call.name)) if is_sound else None


def encode_reply(reply: Reply) -> Fields:
    content, finished = reply
    if isinstance(content, Update) and content.scene:  # The seats have the players already.
        content = content._replace(scene=content.scene._replace(players=()))
    return {"content": content, "finished": finished and (finished[0], text_of(finished[1]))}


def decode_reply(fields: Fields) -> Reply | None:
    """The host is a peer like any other, so what it sends is checked before it is drawn."""
    try:
        content, finished = checked(Reply, fields)
        if isinstance(content, Obstacle):
            return Reply(among(SEATLESS, content))
        update = _checked_update(content)
        is_scored = not finished or (
            update.scene
            and finished[1].rules == update.rules
            and finished[1].result == dict(enumerate(update.scene.results))[finished[0]]
        )
        return Reply(update, finished) if is_scored else None
    except _MALFORMED:
        return None


def _checked_update(update: Update) -> Update:
    own, rules, match_id = among(range(update.rules.players), update.seat), update.rules, update.match_id
    players = tuple(
        Player(tidy_name(taken.player.name), among((None, *LEVELS), taken.player.level), remote=seat != own)
        for seat, taken in zip(range(rules.players), update.seats, strict=True)
    )
    if players[own].level or not (match_id.isascii() and match_id.isalnum() and len(match_id) <= 32):
        raise ValueError("an update is for a person, and names its match")
    scene = update.scene and update.scene._replace(players=players, target=update.target, assisted=False)
    if scene and not (scene.view.rules == rules and scene.view.seat == own and is_possible(scene)):
        raise ValueError("no table makes such a scene")
    seats = tuple(taken._replace(player=player) for taken, player in zip(update.seats, players, strict=True))
    return update._replace(seats=seats, scene=scene)
