"""Finds puzzles in the bots' own rounds, and sorts them by theme and difficulty."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from alkort import bots
from alkort.cards import KIND, Card
from alkort.coach.puzzles.puzzle import SOLVER, Difficulty, Puzzle, Theme
from alkort.coach.puzzles.solving import key_card
from alkort.coach.reasons import Ground, reason_for
from alkort.match import seeded_deck
from alkort.randomness import SeededRandom, derive_seed
from alkort.round import Round
from alkort.rules import PLAYER_COUNTS, Rules
from alkort.scoring import tricks_by_side
from alkort.storage.checked import as_json
from alkort.view import View
from tools.coach.puzzles.placings import TooManyPlacings, near_placings
from tools.coach.puzzles.proof import (
    MAX_CARDS,
    NotAPuzzle,
    Proof,
    open_values,
    prove,
    refutation,
    sole_key,
    wrong_cards,
)

PLAYER = "expert"
# A puzzle is as hard as these find it.
TRIERS = ("novice", "club")
TRIES = 4

ALIKE = 3
"""How many puzzles to prove that have the same idea, as many cards, and the same place in the trick."""

# Each idea that can explain a puzzle: its theme, and how far it goes against a beginner's first instinct.
IDEAS = {
    Ground.LEAD_SEVEN: (Theme.SEVENS, 0),
    Ground.TAKE_FOR_SEVEN: (Theme.SEVENS, 1),
    Ground.THROW_AND_KEEP_SEVEN: (Theme.SEVENS, 2),
    Ground.THROW_SEVEN: (Theme.SEVENS, 2),
    Ground.LEAD_SURE: (Theme.LEADS, 0),
    Ground.LEAD_BEST_CHANCE: (Theme.LEADS, 0),
    Ground.LEAD_RANKED: (Theme.LEADS, 2),
    Ground.LEAD_SAFE_RUBBISH: (Theme.LEADS, 2),
    Ground.LEAD_LOW: (Theme.LEADS, 3),
    Ground.LEAD_TO_DRAW: (Theme.LEADS, 3),
    Ground.TAKE: (Theme.THRIFT, 0),
    Ground.TAKE_ROUND: (Theme.THRIFT, 0),
    Ground.TAKE_CHEAPLY: (Theme.THRIFT, 1),
    Ground.TAKE_COURT: (Theme.THRIFT, 1),
    Ground.CONTEST_CHEAPLY: (Theme.THRIFT, 1),
    Ground.CONTEST_HIGH: (Theme.THRIFT, 3),
    Ground.TAKE_TO_BREAK: (Theme.RUNS, 1),
    Ground.THROW_WEAKEST: (Theme.DISCARDS, 0),
    Ground.THROW_COURT: (Theme.DISCARDS, 0),
    Ground.DUCK: (Theme.DISCARDS, 4),
    Ground.LEAVE_SURE: (Theme.PARTNER, 0),
    Ground.LEAVE: (Theme.PARTNER, 2),
    Ground.LEAVE_TO_SHOWN: (Theme.PARTNER, 2),
    Ground.LEAVE_TO_PARTNER: (Theme.PARTNER, 2),
    Ground.LEAD_TO_PARTNER: (Theme.PARTNER, 2),
    Ground.OVERTAKE_TO_GUARD: (Theme.PARTNER, 2),
    Ground.OVERTAKE_FOR_SEVEN: (Theme.PARTNER, 3),
    Ground.OVERTAKE_FOR_LEAD: (Theme.PARTNER, 4),
}


def endings(players: int, seed: str) -> Iterator[tuple[Round, ...]]:
    """The last decisions of one round after another, with the seats turned so that the solver moves."""
    rules = Rules(players)
    for index in count():
        current = Round.deal(rules, seeded_deck(f"{seed} {players}", index))
        if current.exchanging:
            continue
        found = []
        while (seat := current.to_move) is not None:
            if 1 < len(current.hands[seat]) <= MAX_CARDS[players]:
                dealer = (current.dealer - seat + SOLVER) % players
                found.append(Round.deal(rules, current.deck, dealer).after_all(current.moves))
            current = current.after(
                bots.choose(current.view(seat), PLAYER, derive_seed(seed, index, len(current.moves)))
            )
        yield tuple(found)


def likely_key(start: Round) -> Card | None:
    """The right card, if quick tests that every puzzle passes leave one. It must also be worth finding."""
    values = open_values(start)
    best = max(values.values())
    winners = {KIND[card] for card, value in values.items() if value == best}
    view = start.view(SOLVER)
    if len(winners) > 1 or len(set(values.values())) == 1 or best == -1:
        return None
    try:
        key = sole_key(view, wrong_cards(view, near_placings(start, view)))
    except NotAPuzzle:
        return None
    return key if reason_for(view, key).ground in IDEAS else None


def puzzle_from(start: Round, key: Card, proof: Proof) -> Puzzle:
    view = start.view(SOLVER)
    wrong = proof.choices[""]
    tried = [bots.choose(view, level, seed) for level in TRIERS for seed in range(TRIES)]
    tempting = max(wrong, key=lambda card: (tried.count(card), -wrong[card]))
    theme, surprise = IDEAS[reason_for(view, key).ground]
    running = _in_a_run(view)
    # In a run, everyone's instinct is to play their best card.
    obvious = running and KIND[key] is KIND[view.hand[0]]
    hardness = (
        (0 if obvious else surprise)
        + len({KIND[card] for card in view.hand}) / 2
        + 2 * sum(card in wrong for card in tried) / len(tried)
        + (len(proof.choices) > 1)
        + (start.rules.players == 4) / 2
    )
    return Puzzle(
        id=f"{SeededRandom(derive_seed(start.dealer, *start.deck, *start.moves)).below(16**8):08x}",
        theme=Theme.RUNS if running else theme,
        difficulty=list(Difficulty)[(hardness >= 3.5) + (hardness >= 5.5)],
        players=start.rules.players,
        dealer=start.dealer,
        deck=" ".join(start.deck),
        before=" ".join(start.moves),
        refutation=refutation(start, tempting),
        **proof._asdict(),
    )


def line_of(puzzle: Puzzle) -> str:
    """As the book holds it."""
    return as_json(puzzle._asdict() | {"theme": puzzle.theme.name, "difficulty": puzzle.difficulty.name})


def puzzles_in(players: int, rounds: int, seed: str) -> Iterator[Puzzle]:
    """At most one from a round. Proofs are costly, so a position like several before it is passed over."""
    proved: Counter[tuple[Ground, int, int, bool]] = Counter()
    for starts in islice(endings(players, seed), rounds):
        for start in starts:
            if (key := likely_key(start)) is None:
                continue
            view = start.view(SOLVER)
            sort = (reason_for(view, key).ground, len(view.hand), len(view.trick.plays), _in_a_run(view))
            if proved[sort] < ALIKE:
                with suppress(NotAPuzzle, TooManyPlacings):
                    yield puzzle_from(start, key, prove(start))
                    proved[sort] += 1
                    break


def varied(found: list[Puzzle], wanted: int) -> list[Puzzle]:
    """Take, again and again, the puzzle least like those already taken. Larger hands are favoured."""
    traits, cards = {}, {}
    for puzzle in found:
        view = puzzle.start.view(SOLVER)
        idea = reason_for(view, key_card(puzzle, view)).ground
        traits[puzzle.id] = (puzzle.difficulty, puzzle.theme, puzzle.players, idea, (idea, puzzle.difficulty))
        cards[puzzle.id] = len(view.hand)
    seen: Counter[object] = Counter()
    left = list(found)
    taken: list[Puzzle] = []
    while left and len(taken) < wanted:
        fresh = min(
            left, key=lambda puzzle: sum(seen[trait] for trait in traits[puzzle.id]) - 3 * cards[puzzle.id]
        )
        left.remove(fresh)
        taken.append(fresh)
        seen.update(traits[fresh.id])
    order = list(Difficulty)
    return sorted(taken, key=lambda puzzle: (order.index(puzzle.difficulty), puzzle.id))


def mine(rounds: int, wanted: int, seed: str) -> list[Puzzle]:
    """The book, from the easiest."""
    return varied(
        [puzzle for players in PLAYER_COUNTS for puzzle in puzzles_in(players, rounds, seed)], wanted
    )


def _in_a_run(view: View) -> bool:
    return not all(tricks_by_side(view.trick_winners))
