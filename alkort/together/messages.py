"""The two messages. Each tells a whole state, so any may be lost or repeated, and the next one mends it.

A guest calls whenever its player acts, and every few seconds. The host answers each call with an update, and
sends one unasked whenever what that seat may know has changed.
"""

import json
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from alkort.bots import LEVELS
from alkort.match import TARGETS
from alkort.round import Round
from alkort.rules import Rules
from alkort.storage.store import expect, is_too_deep
from alkort.storage.together import is_secret
from alkort.table.scene import Scene
from alkort.table.seating import MAX_NAME_LENGTH, Player
from alkort.together.scenes import among, decode_scene, encode_scene

Message = TypeVar("Message")

VERSION = 1
"""Every version's messages are JSON objects with a "version", so that any two can tell which is the older."""
MAX_LENGTH = 4096

READY = "ready"
LEAVE = "leave"


class Presence(Enum):
    FREE = "free"
    BOT = "bot"
    HERE = "here"
    AWAY = "away"
    STOOD_IN_FOR = "stood-in-for"


class Refusal(Enum):
    FULL = "full"
    BEGUN = "begun"
    REMOVED = "removed"
    CLOSED = "closed"


class Seat(NamedTuple):
    player: Player
    presence: Presence
    is_ready: bool = False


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


class Update(NamedTuple):
    """The table as one seat may know it."""

    seat: int
    seats: tuple[Seat, ...]
    rules: Rules
    target: int
    match_id: str
    scene: Scene | None
    """None before the first deal."""

    @property
    def turn(self) -> str:
        """Names a position, in which a seat decides once at most. Unlike a count, it outlasts a reload."""
        if not (scene := self.scene):
            return ""
        stage = "exchange" if scene.view.exchanging else len(scene.view.plays)
        return f"{self.match_id}.{scene.round_index}.{stage}"


class Answer(NamedTuple):
    number: int
    """Goes up with each answer, so that one which has been overtaken is dropped."""
    content: Update | Refusal
    finished: tuple[int, Round] | None = None
    """The first finished round that the guest lacks, with its index. Only then are its cards no secret."""


class OtherVersion(NamedTuple):
    is_newer: bool


def tidy_name(name: str) -> str:
    """Without what cannot be seen, or would turn the text around it. The joiner of emoji stays."""
    visible = (letter for letter in " ".join(name.split()) if letter.isprintable() or letter == "\u200d")
    return "".join(visible)[:MAX_NAME_LENGTH].strip(" \u200d")


def write_version() -> str:
    return _write({})


def write_call(call: Call) -> str:
    return _write(call._asdict())


def read_call(text: str) -> Call | OtherVersion | None:
    return _read(text, _decode_call)


def write_answer(answer: Answer) -> str:
    number, update, finished = answer
    if isinstance(update, Refusal):
        return _write({"number": number, "refusal": update.value})
    fields = {
        "number": number,
        "seat": update.seat,
        "seats": [(*seat.player[:2], seat.presence.value, seat.is_ready) for seat in update.seats],
        "reveal": update.rules.reveal,
        "opening_seven": update.rules.opening_seven,
        "target": update.target,
        "match_id": update.match_id,
        "scene": update.scene and encode_scene(update.scene),
        "finished": finished and (finished[0], finished[1].dealer, finished[1].deck, finished[1].moves),
    }
    return _write(fields)


def read_answer(text: str) -> Answer | OtherVersion | None:
    return _read(text, _decode_answer)


def _write(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def _read(text: str, decode: Callable[[dict[str, Any]], Message]) -> Message | OtherVersion | None:
    """None for anything that is not such a message."""
    if len(text) > MAX_LENGTH or is_too_deep(text):
        return None
    try:
        fields = json.loads(text)
        version = expect(fields["version"], int)
        return decode(fields) if version == VERSION else OtherVersion(version > VERSION)
    except (ValueError, TypeError, LookupError):
        return None


def _decode_call(fields: dict[str, Any]) -> Call:
    call = Call._make(expect(fields[name], kind) for name, kind in Call.__annotations__.items())
    if not is_secret(call.token) or call.rounds_held < 0:
        raise ValueError("a call needs a token, and a count")
    return call._replace(name=tidy_name(call.name))


def _decode_answer(fields: dict[str, Any]) -> Answer:
    number = expect(fields["number"], int)
    if "refusal" in fields:
        return Answer(number, Refusal(fields["refusal"]))
    rules = Rules(len(fields["seats"]), fields["reveal"], fields["opening_seven"])
    own, target = among(fields["seat"], range(rules.players)), among(fields["target"], TARGETS)
    seats = tuple(
        Seat(
            Player(tidy_name(expect(name, str)), among(level, (None, *LEVELS)), remote=seat != own),
            Presence(presence),
            expect(is_ready, bool),
        )
        for seat, (name, level, presence, is_ready) in enumerate(fields["seats"])
    )
    match_id = expect(fields["match_id"], str)
    if seats[own].player.level or not (match_id.isascii() and match_id.isalnum() and len(match_id) <= 32):
        raise ValueError("an update is for a person, and names its match")
    players = tuple(seat.player for seat in seats)
    scene = None if fields["scene"] is None else decode_scene(fields["scene"], rules, own, players, target)
    update = Update(own, seats, rules, target, match_id, scene)
    if fields["finished"] is None:
        return Answer(number, update)
    index, dealer, deck, moves = fields["finished"]
    played = Round.deal(rules, deck, dealer).after_all(moves)
    if not scene or played.result != scene.results[among(index, range(len(scene.results)))]:
        raise ValueError("the round is not one of those scored")
    return Answer(number, update, (index, played))
