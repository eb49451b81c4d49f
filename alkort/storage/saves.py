"""Unfinished matches, saved as their deals and moves. Each has a key of its own, so tabs don't collide."""

from dataclasses import replace
from typing import Any, NamedTuple

from alkort.bots import LEVELS
from alkort.match import Match
from alkort.rules import Rules
from alkort.storage.store import Format, Store, expect
from alkort.table.clock import Clock
from alkort.table.seating import Player, SeatedMatch


class Save(NamedTuple):
    seated: SeatedMatch
    saved_at: int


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


def decode_seated(saved: dict[str, Any]) -> SeatedMatch:
    """Replays every move, so a match that comes back is a legal one."""
    players = tuple(Player(expect(player["name"], str), player["level"]) for player in saved["players"])
    levels = {player.level for player in players}
    if None not in levels or not levels <= {None, *LEVELS}:
        raise ValueError("the seats must hold a person, and bots of known levels")
    match = Match.start(
        Rules(len(players), saved["reveal"], saved["opening_seven"]),
        saved["target"],
        expect(saved["seed"], str),
        dealer=expect(saved["dealer"], int),
        decks=[deck.split() for deck in saved["decks"]],
    )
    if not 0 < len(expect(saved["moves"], list)) <= len(match.decks):
        raise ValueError("every round needs a deck")
    match = match.replayed(moves.split() for moves in saved["moves"])
    looks = range(len(players) + 1).index(saved.get("looks", 0))  # Version 1 has none.
    return SeatedMatch(expect(saved["id"], str), match, players, expect(saved["assisted"], bool), looks)


SAVE = Format[Save](
    name="match",
    version=2,
    encode=lambda save: {"saved_at": save.saved_at, **encode_seated(save.seated)},
    decode=lambda saved: Save(decode_seated(saved), expect(saved["saved_at"], int)),
    merge=lambda *copies: max(copies, key=lambda save: (save.seated.progress, save.saved_at)),
)


def key_of(seated: SeatedMatch) -> str:
    return f"{SAVE.name}.{seated.id}"


class Saves:
    """The saved matches, as one tab sees them."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._parsed: dict[str, tuple[str | None, Save]] = {}  # Reading a long match means replaying it.
        self._held: tuple[str | None, SeatedMatch] | None = None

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
        key = key_of(seated)
        text = self._store.text(key)
        self._held = text, seated
        if text is None or key not in self._parsed or self._parsed[key][1].seated is not seated:
            self._write(seated)

    def save(self, seated: SeatedMatch) -> bool:
        """Save the match taken up. Returns False, and writes nothing, if another tab has saved it since."""
        assert self._held is not None
        last_text, last_seated = self._held
        text = self._store.text(key_of(seated))
        if text not in (None, last_text):
            return False
        if text is None or seated is not last_seated:
            self._write(seated)
        return True

    def discard(self, seated: SeatedMatch) -> None:
        self._store.remove(key_of(seated))
        self._parsed.pop(key_of(seated), None)

    def _write(self, seated: SeatedMatch) -> None:
        save = Save(seated, int(self._clock.now()))
        text = SAVE.dumps(save)
        self._store.put_text(key_of(seated), text)
        self._parsed[key_of(seated)] = text, save
        self._held = text, seated

    def _read(self, key: str) -> Save | None:
        text = self._store.text(key)
        if key not in self._parsed or self._parsed[key][0] != text:
            if (save := self._store.read(SAVE, key)) is None:
                return None
            # The key is what tells saves apart, whatever the document says.
            seated = replace(save.seated, id=key.removeprefix(SAVE.name + "."))
            self._parsed[key] = text, save._replace(seated=seated)
        return self._parsed[key][1]
