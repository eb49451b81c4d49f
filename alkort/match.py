"""Rounds played until one side reaches the target."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from alkort.cards import PACK, Card
from alkort.moves import Move
from alkort.randomness import SeededRandom, derive_seed, fresh_seed
from alkort.round import Round, checked_deck
from alkort.rules import Rules, check_rules
from alkort.scoring import score_of
from alkort.view import View

TARGETS = range(1, 100)
QUICK_TARGET = 5
FULL_TARGET = 10
MAX_SEED_LENGTH = 64


def seeded_deck(seed: str, round_index: int) -> tuple[Card, ...]:
    """The deck of a match's round, counted from 0. A fair shuffle needs no cut."""
    return SeededRandom(derive_seed("deck", seed, round_index)).shuffled(PACK)


@dataclass(frozen=True, slots=True)
class Match:
    """Make one with `Match.start`.

    >>> match = Match.start(Rules(players=2), target=1, seed="þorri")
    >>> while match.winner is None:
    ...     match = match.after(match.round.legal_moves()[0])
    >>> match.score[match.winner] >= 1
    True
    """

    target: int
    seed: str
    rounds: tuple[Round, ...]
    """Every round dealt so far. Only the last can be unfinished."""
    decks: tuple[tuple[Card, ...], ...] = ()
    """Decks fixed beforehand for the first rounds. The seed deals the others."""

    @classmethod
    def start(
        cls,
        rules: Rules,
        target: int = QUICK_TARGET,
        seed: str | None = None,
        *,
        dealer: int | None = None,
        decks: Iterable[Iterable[Card]] = (),
    ) -> "Match":
        """Deal the first round. Unless they are given, the seed is fresh and the dealer is drawn by lot."""
        check_rules(rules)
        if type(target) is not int or target not in TARGETS:
            raise ValueError(f"target must be from 1 to 99, not {target!r}")
        if seed is None:
            seed = fresh_seed()
        elif not isinstance(seed, str) or len(seed) > MAX_SEED_LENGTH:
            raise ValueError(f"seed must be text of up to {MAX_SEED_LENGTH} characters, not {seed!r}")
        if dealer is None:
            dealer = SeededRandom(derive_seed("dealer", seed)).below(rules.players)
        return cls(target, seed, (), tuple(map(checked_deck, decks)))._dealt(rules, dealer)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def score(self) -> tuple[int, int]:
        return self.score_after(len(self.rounds))

    def score_after(self, round_count: int) -> tuple[int, int]:
        return score_of(played.result for played in self.rounds[:round_count])

    def net_points(self, side: int) -> tuple[int, ...]:
        """Of each finished round."""
        return tuple(played.result.net(side) for played in self.rounds if played.result)

    @property
    def winner(self) -> int | None:
        """The side that has reached the target, if one has."""
        return next((side for side, points in enumerate(self.score) if points >= self.target), None)

    def view(self, seat: int) -> View:
        even, odd = self.score_after(len(self.rounds) - 1)
        return replace(self.round.view(seat), needs=(self.target - even, self.target - odd))

    def after(self, move: Move) -> "Match":
        return self.with_round(self.round.after(move))

    def replayed(self, moves: Iterable[Iterable[Move]]) -> "Match":
        """The match after these moves, given round by round from the current one."""
        match = self
        for index, made in enumerate(moves):
            match = match.next_round() if index else match
            match = match.with_round(match.round.after_all(made))
        return match

    def with_round(self, current: Round) -> "Match":
        """The match with its current round at an earlier or later point."""
        return replace(self, rounds=(*self.rounds[:-1], current))

    def next_round(self) -> "Match":
        if self.round.result is None:
            raise ValueError("the round is not over")
        if self.winner is not None:
            raise ValueError("the match is over")
        return self._dealt(self.rules, self.rules.left_of(self.round.dealer))

    def _dealt(self, rules: Rules, dealer: int) -> "Match":
        index = len(self.rounds)
        deck = self.decks[index] if index < len(self.decks) else seeded_deck(self.seed, index)
        return replace(self, rounds=(*self.rounds, Round.deal(rules, deck, dealer)))
