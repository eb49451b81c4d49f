"""Unfinished matches, saved as their deals and moves. Each has a key of its own, so tabs don't collide."""

from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from alkort.bots import LEVELS
from alkort.match import Match
from alkort.rules import Rules
from alkort.storage.checked import among, checked
from alkort.storage.store import Format, Store
from alkort.table.clock import Clock
from alkort.table.seating import Player, SeatedMatch


class Save(NamedTuple):
    seated: SeatedMatch
    saved_at: int


class _StoredPlayer(NamedTuple):
    name: str
    level: Annotated[str, LEVELS] | None


class _StoredMatch(NamedTuple):
    id: str
    players: tuple[_StoredPlayer, ...]
    assisted: bool
    reveal: str
    opening_seven: bool
    target: int
    seed: str
    dealer: int
    decks: tuple[str, ...]
    moves: tuple[str, ...]
    looks: int = 0
    """Version 1 has none."""


def encode_seated(seated: SeatedMatch) -> dict[str, Any]:
    match = seated.match
    decks = [played.deck for played in match.rounds] + list(match.decks[len(match.rounds) :])
    return {
        "id": seated.id,
        "players": [{"name": player.name, "level": player.level} for player in seated.players],
        "assisted": seated.assisted,
        "looks": seated.looks,
        "reveal": match.rules.reveal,
        "opening_seven": match.rules.opening_seven,
        "target": match.target,
        "seed": match.seed,
        "dealer": match.rounds[0].dealer,
        "decks": [" ".join(deck) for deck in decks],
        "moves": [" ".join(played.moves) for played in match.rounds],
    }


def decode_seated(document: dict[str, Any]) -> SeatedMatch:
    """Replays every move, so a match that comes back is a legal one."""
    saved = checked(_StoredMatch, document)
    players = tuple(Player(*player) for player in saved.players)
    if all(player.level for player in players):
        raise ValueError("the seats must hold a person")
    if not 0 < len(saved.moves) <= len(saved.decks):
        raise ValueError("every round needs a deck")
    rules, decks = Rules(len(players), saved.reveal, saved.opening_seven), map(str.split, saved.decks)
    match = Match.start(rules, saved.target, saved.seed, dealer=saved.dealer, decks=decks)
    looks = among(range(len(players) + 1), saved.looks)
    return SeatedMatch(saved.id, match.replayed(map(str.split, saved.moves)), players, saved.assisted, looks)


SAVE = Format[Save](
    name="match",
    version=2,
    encode=lambda save: {"saved_at": save.saved_at, **encode_seated(save.seated)},
    decode=lambda saved: Save(decode_seated(saved), checked(int, saved["saved_at"])),
    merge=lambda *copies: max(copies, key=lambda save: (save.seated.progress, save.saved_at)),
)


def key_of(seated: SeatedMatch) -> str:
    return f"{SAVE.name}.{seated.id}"


class Saves:
    """The saved matches, as one tab sees them."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._held: Save | None = None

    def unfinished(self, preferred_id: str | None = None) -> SeatedMatch | None:
        """The match with that id if it is saved, else the one played last."""
        saves = [save for key in self._store.keys(SAVE.name + ".") if (save := self._read(key))]
        saves.sort(key=lambda save: (save.seated.id == preferred_id, save.saved_at))
        return saves[-1].seated if saves else None

    def find(self, match_id: str) -> SeatedMatch | None:
        save = self._read(f"{SAVE.name}.{match_id}")
        return save.seated if save else None

    def take_up(self, seated: SeatedMatch) -> None:
        """Begin to play a match here, over whatever is saved of it now."""
        self._held = self._read(key_of(seated))
        self.save(seated)

    def save(self, seated: SeatedMatch) -> bool:
        """Save the match taken up. Returns False, and writes nothing, if another tab has saved it since."""
        stored = self._read(key_of(seated))
        if stored and stored != self._held:
            return False
        if not stored or stored.seated != seated:
            self._held = Save(seated, int(self._clock.now()))
            self._store.write(SAVE, self._held, key_of(seated))
        return True

    def discard(self, seated: SeatedMatch) -> None:
        self._store.remove(key_of(seated))

    def _read(self, key: str) -> Save | None:
        """The key is what tells saves apart, whatever the document says."""
        save, match_id = self._store.read(SAVE, key), key.removeprefix(SAVE.name + ".")
        return save and save._replace(seated=replace(save.seated, id=match_id))
