from pathlib import Path

import pytest

from alkort.scoring import Result
from alkort.storage import tally
from alkort.storage.store import Unreadable
from alkort.storage.tally import TALLIES, Tally
from tests.fakes import FakeStorage, store_on

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = (FIXTURES / "tallies-1.json").read_text(encoding="utf-8")
NEW = Tally("a", 0, ("Við", "Þið"), target=10)


def test_rounds_add_up_until_a_side_reaches_the_target():
    close = NEW.entering(Result(0, 1), 1).entering(Result(1, 9), 1).entering(Result(0, 5), 1)
    assert (close.score, close.winner) == ((6, 9), None)
    over = close.entering(Result(1, 1), 1)
    assert over.winner == 1
    with pytest.raises(ValueError, match="over"):
        over.entering(Result(0, 1), 1)
    assert (over.entering(None, 1).results, over.entering(None, 1).winner) == (close.results, None)


@pytest.mark.parametrize("points", [0, 2, 4, 10])
def test_a_round_is_worth_only_what_the_rules_allow(points):
    with pytest.raises(ValueError, match="can't score"):
        NEW.entering(Result(0, points), 1)


def test_a_lowered_target_goes_to_the_side_that_reached_it_first():
    assert NEW.entering(Result(1, 5), 1).entering(Result(0, 9), 1)._replace(target=5).winner == 1


def test_a_new_match_keeps_the_earlier_ones_unless_they_are_blank():
    store, _ = store_on(FakeStorage())
    for kept in (NEW.entering(Result(0, 1), 1), NEW._replace(id="blank"), NEW._replace(id="b")):
        tally.save(store, kept)
    assert (tally.current(store).id, [kept.id for kept in tally.load(store)]) == ("b", ["a"])


def test_an_import_keeps_every_match_at_its_latest():
    later = NEW.entering(Result(0, 1), 1)._replace(changed_at=7)
    other = NEW._replace(id="b", changed_at=3)
    merged = TALLIES.merge((later,), (other, NEW))
    assert merged == (later, other) == TALLIES.merge(merged, (other, NEW))


def test_tallies_of_version_1_open():
    (kept,) = TALLIES.loads(STORED)
    assert (kept.names, kept.score, kept.target) == (("Amma og Ari", ""), (1, 7), 10)


def test_an_impossible_stored_score_is_damage():
    with pytest.raises(Unreadable):
        TALLIES.loads(STORED.replace("[1,7]", "[1,3]"))


def test_tallies_of_version_2_open():
    (kept,) = TALLIES.loads((FIXTURES / "tallies-2.json").read_text("utf-8"))
    assert (kept.names, kept.score, len(kept.entries)) == (("Amma og Ari", ""), (6, 0), 4)


def test_tallies_of_version_3_open():
    (kept,) = TALLIES.loads((FIXTURES / "tallies-3.json").read_text("utf-8"))
    assert (kept.score, kept.first_dealer) == ((6, 0), 3)


def test_a_match_with_no_room_among_the_earlier_ones_keeps_the_room_that_it_has():
    store, _ = store_on(storage := FakeStorage())
    tally.save(store, NEW.entering(Result(0, 5), 1))
    storage.quota = 2 * len(store.text(tally.OPEN)) - 5
    tally.save(store, NEW._replace(id="b"))
    reloaded, _ = store_on(storage)
    assert (tally.current(reloaded).id, [kept.score for kept in tally.load(reloaded)]) == ("b", [(5, 0)])


def test_a_new_name_neither_moves_the_date_nor_costs_the_other_devices_rounds():
    (here, _), (there, _) = store_on(FakeStorage()), store_on(FakeStorage())
    for store in (here, there):
        tally.save(store, NEW.entering(Result(0, 1), 1))
    tally.save(there, tally.load(there)[0].entering(Result(1, 5), 2))
    tally.save(here, tally.load(here)[0].on_terms(3, names=("Amma", "Afi")))
    assert tally.load(here)[0].changed_at == 1
    (merged,) = TALLIES.merge(tally.load(here), tally.load(there))
    assert (merged.names, merged.score, merged.changed_at) == (("Amma", "Afi"), (1, 5), 2)


def test_a_round_taken_back_stays_so_and_copies_scored_differently_both_stay():
    two = NEW.entering(Result(0, 1), 1).entering(Result(0, 5), 1)
    assert [kept.score for kept in TALLIES.merge((two,), (two.entering(None, 1),))] == [(1, 0)]
    assert {
        kept.score for kept in TALLIES.merge((two.entering(Result(1, 1), 1),), (two.entering(None, 1),))
    } == {
        (6, 1),
        (1, 0),
    }
