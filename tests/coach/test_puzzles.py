from collections import Counter
from dataclasses import replace
from itertools import combinations, islice

import pytest

from alkort import PACK, Round, Rules
from alkort.cards import KIND, by_strength, highest
from alkort.coach.puzzles import solving
from alkort.coach.puzzles.progress import next_unsolved, note_missed, note_solved
from alkort.coach.puzzles.puzzle import SOLVER, Difficulty, Theme, book, read_puzzle
from alkort.match import seeded_deck
from alkort.randomness import SeededRandom
from alkort.rules import side_of
from alkort.storage.progress import PUZZLES, Mark
from alkort.words.cards import label
from tests.fakes import FakeStorage, store_on
from tools.coach.puzzles.mining import line_of, puzzles_in
from tools.coach.puzzles.placings import TooManyPlacings, placing_of, placings
from tools.coach.puzzles.proof import MAX_CARDS, NotAPuzzle, check, prove
from tools.coach.puzzles.search import Search


def minimax(current, side):
    """The slow and obvious search, on the real engine."""
    if current.result:
        return current.points[side] - current.points[1 - side]
    values = [minimax(current.after(card), side) for card in current.legal_moves()]
    return max(values) if side_of(current.to_move) == side else min(values)


def every_deal(current):
    """Each way to deal the hidden cards in which every hand's highest card is still the one it showed."""
    view = current.view(current.to_move)
    played = [[play.card for play in view.plays if play.seat == seat] for seat in range(len(current.hands))]

    def deals(hands, left):
        if (seat := len(hands)) == len(current.hands):
            yield replace(current, hands=hands)
        elif seat == view.seat:
            yield from deals((*hands, view.hand), left)
        else:
            for hand in combinations(left, len(current.hands[seat])):
                if highest([*hand, *played[seat]]) == current.shown[seat]:
                    yield from deals((*hands, by_strength(hand)), [card for card in left if card not in hand])

    return list(
        deals((), [card for card in PACK if card not in (*view.hand, *(play.card for play in view.plays))])
    )


def random_endings(players, moves):
    chance = SeededRandom(players)
    for index in range(200):
        current = Round.deal(Rules(players), seeded_deck("endings", index))
        while not current.exchanging and not current.result and len(current.moves) < moves:
            current = current.after(chance.shuffled(current.legal_moves())[0])
        if len(current.moves) == moves and not current.result:
            yield current


def endings_of(puzzle, current):
    """Every end that the right cards lead to."""
    if current.result:
        return [current]
    view = current.view(current.to_move)
    if current.to_move != SOLVER:
        return endings_of(puzzle, current.after(solving.reply(puzzle, view)))
    cards = [card for card in current.legal_moves() if not solving.objection(puzzle, view, card)]
    assert solving.key_card(puzzle, view) in cards
    return [end for card in cards for end in endings_of(puzzle, current.after(card))]


def smallest():
    for_two = (puzzle for puzzle in book() if puzzle.players == 2)
    return min(for_two, key=lambda puzzle: (-len(puzzle.before), puzzle.deals))


@pytest.mark.parametrize(("players", "moves"), [(2, 12), (2, 13), (4, 31)])
def test_placings_are_exactly_the_deals_that_fit_the_view(players, moves):
    for current in islice(random_endings(players, moves), 4):
        found = Counter()
        for placing, ways in placings(current.view(current.to_move), 10**6).items():
            kinds = iter(placing)
            found[bytes(kind for hand in current.hands for kind in sorted(islice(kinds, len(hand))))] += ways
        assert found == Counter(map(placing_of, every_deal(current)))


@pytest.mark.parametrize(("players", "moves"), [(2, 10), (2, 11), (4, 26), (4, 28)])
def test_searching_all_placings_at_once_agrees_with_minimax_in_each(players, moves):
    chance = SeededRandom(moves)
    for current in islice(random_endings(players, moves), 3):
        seat, deals = current.to_move, []
        others = [card for hand in current.hands if hand is not current.hands[seat] for card in hand]
        for _ in range(5):
            hidden = iter(chance.shuffled([*others, *current.stock]))
            hands = [
                hand if hand is current.hands[seat] else tuple(islice(hidden, len(hand)))
                for hand in current.hands
            ]
            deals.append(replace(current, hands=tuple(hands)))
        search = Search(current.view(seat), list(map(placing_of, deals)))
        for bit, deal in enumerate(deals):
            for card in current.legal_moves():
                value = max(goal for goal in search.goals if search.reaches(card, goal) >> bit & 1)
                assert value == minimax(deal.after(card), side_of(seat))


@pytest.mark.parametrize("puzzle", book()[::8], ids=lambda puzzle: puzzle.id)
def test_a_sample_of_the_book_is_proved_again(puzzle):
    check(puzzle)


def test_a_puzzles_claims_hold_in_every_deal_by_plain_minimax():
    puzzle = smallest()
    key, deals = solving.key_card(puzzle, puzzle.start.view(SOLVER)), every_deal(puzzle.start)
    assert len(deals) == puzzle.deals
    gaps = [minimax(deal.after(key), SOLVER) - minimax(deal.after(puzzle.tempting), SOLVER) for deal in deals]
    assert min(gaps) >= 0
    assert round(100 * sum(gap > 0 for gap in gaps) / len(gaps)) == puzzle.choices[""][puzzle.tempting]


@pytest.mark.parametrize(
    "change", [{"points": 3}, {"choices": {"": {}}}, {"replies": {"": "KD"}}, {"deals": 1}]
)
def test_the_prover_refuses_a_book_that_was_tampered_with(change):
    with pytest.raises(NotAPuzzle, match="differs"):
        check(smallest()._replace(**change))


def test_the_prover_refuses_what_is_no_small_ending():
    with pytest.raises(NotAPuzzle, match="not an ending"):
        prove(smallest().start.rewound(0))
    with pytest.raises(TooManyPlacings):
        placings(smallest().start.view(SOLVER), 3)


def test_the_miner_finds_puzzles_that_survive_being_written_down():
    (found,) = islice(puzzles_in(2, 500, "test"), 1)
    check(read_puzzle(line_of(found)))


def test_the_book_runs_from_easy_to_hard_over_every_theme_and_both_tables():
    assert len({puzzle.id for puzzle in book()}) == len(book()) >= 60
    difficulties = [list(Difficulty).index(puzzle.difficulty) for puzzle in book()]
    assert difficulties == sorted(difficulties)
    for trait, values in (("theme", Theme), ("difficulty", Difficulty), ("players", (2, 4))):
        counts = Counter(getattr(puzzle, trait) for puzzle in book())
        assert min(counts[value] for value in values) >= 5


def test_every_puzzle_has_one_right_kind_and_plays_out_to_its_points():
    for puzzle in book():
        start = puzzle.start
        view = start.view(SOLVER)
        assert len(view.hand) <= MAX_CARDS[puzzle.players]
        (_kind,) = {KIND[card] for card in view.hand if not solving.objection(puzzle, view, card)}
        assert {end.points[0] - end.points[1] for end in endings_of(puzzle, start)} == {puzzle.points}
        refuted = start.after_all(puzzle.refutation.split())
        assert refuted.points[0] - refuted.points[1] < puzzle.points
        assert label(solving.key_card(puzzle, view)) in solving.explanation(puzzle)
        assert label(puzzle.tempting) in solving.explanation(puzzle)
        for seat in range(1, puzzle.players):
            assert set(start.hands[seat]) <= set(solving.candidates(view, seat))
            assert label(start.shown[seat]) in solving.clue(view, seat)


def test_only_a_puzzle_never_missed_counts_as_solved_at_the_first_try():
    store, _ = store_on(FakeStorage())
    clean, missed, still_open = three = book()[:3]
    note_solved(store, clean)
    for puzzle in three:
        note_missed(store, puzzle)
    for _ in range(2):
        note_solved(store, missed)
    assert store.held(PUZZLES) == {
        clean.id: Mark.FIRST_TRY,
        missed.id: Mark.SOLVED,
        still_open.id: Mark.MISSED,
    }
    assert next_unsolved(store.held(PUZZLES), three, after=still_open) == still_open
    assert next_unsolved(store.held(PUZZLES), three[:2]) is None
