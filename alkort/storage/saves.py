"""Unfinished matches, saved as their deals and moves. Each has a key of its own, so tabs don't collide."""

from dataclasses import replace
from typing import Any, NamedTuple

from alkort.bots import LEVELS
from alkort.match import Match
from alkort.rules import Rules
from alkort.table.clock import Clock
from alkort.table.shelf import Format, Shelf, expect
from alkort.table.sitting import Player, Sitting


class Save(NamedTuple):
    sitting: Sitting
    saved_at: int


def encode_sitting(sitting: Sitting) -> dict[str, Any]:
    match = sitting.match
    decks = [played.deck for played in match.rounds] + list(match.decks[len(match.rounds) :])
    return {
        "id": sitting.id,
        "players": [player._asdict() for player in sitting.players],
        "assisted": sitting.assisted,
        "reveal": match.rules.reveal,
        "opening_seven": match.rules.opening_seven,
        "target": match.target,
        "seed": match.seed,
        "dealer": match.rounds[0].dealer,
        "decks": [" ".join(deck) for deck in decks],
        "moves": [" ".join(played.moves) for played in match.rounds],
    }


def decode_sitting(saved: dict[str, Any]) -> Sitting:
    """Replays every move, so a sitting that comes back is a legal one."""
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
    return Sitting(expect(saved["id"], str), match, players, expect(saved["assisted"], bool))


SAVE = Format[Save](
    name="match",
    version=1,
    encode=lambda save: {"saved_at": save.saved_at, **encode_sitting(save.sitting)},
    decode=lambda saved: Save(decode_sitting(saved), expect(saved["saved_at"], int)),
    merge=lambda *copies: max(copies, key=lambda save: (save.sitting.progress, save.saved_at)),
)


def key_of(sitting: Sitting) -> str:
    return f"{SAVE.name}.{sitting.id}"


class Saves:
    """The saved matches, as one tab sees them."""

    def __init__(self, shelf: Shelf, clock: Clock) -> None:
        self._shelf = shelf
        self._clock = clock
        self._parsed: dict[str, tuple[str | None, Save]] = {}  # Reading a long match means replaying it.
        self._held: tuple[str | None, Sitting] | None = None

    def unfinished(self, preferred_id: str | None = None) -> Sitting | None:
        """The match with that id if it is saved, else the one played last."""
        saves = [save for key in self._shelf.keys(SAVE.name + ".") if (save := self._read(key))]
        saves.sort(key=lambda save: (save.sitting.id == preferred_id, save.saved_at))
        return saves[-1].sitting if saves else None

    def take_up(self, sitting: Sitting) -> None:
        """Begin to play a match here, over whatever is saved of it now."""
        key = key_of(sitting)
        text = self._shelf.text(key)
        self._held = text, sitting
        if text is None or key not in self._parsed or self._parsed[key][1].sitting is not sitting:
            self._write(sitting)

    def keep(self, sitting: Sitting) -> bool:
        """Save the match taken up. Returns False, and writes nothing, if another tab has saved it since."""
        assert self._held is not None
        last_text, last_sitting = self._held
        text = self._shelf.text(key_of(sitting))
        if text not in (None, last_text):
            return False
        if text is None or sitting is not last_sitting:
            self._write(sitting)
        return True

    def discard(self, sitting: Sitting) -> None:
        self._shelf.remove(key_of(sitting))
        self._parsed.pop(key_of(sitting), None)

    def _write(self, sitting: Sitting) -> None:
        save = Save(sitting, int(self._clock.now()))
        text = SAVE.dumps(save)
        self._shelf.put_text(key_of(sitting), text)
        self._parsed[key_of(sitting)] = text, save
        self._held = text, sitting

    def _read(self, key: str) -> Save | None:
        text = self._shelf.text(key)
        if key not in self._parsed or self._parsed[key][0] != text:
            if (save := self._shelf.read(SAVE, key)) is None:
                return None
            # The key is what tells saves apart, whatever the document says.
            sitting = replace(save.sitting, id=key.removeprefix(SAVE.name + "."))
            self._parsed[key] = text, save._replace(sitting=sitting)
        return self._parsed[key][1]
