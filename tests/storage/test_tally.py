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
    close = NEW.after(Result(0, 1)).after(Result(1, 9)).after(Result(0, 5))
    assert (close.score, close.winner) == ((6, 9), None)
    over = close.after(Result(1, 1))
    assert over.winner == 1
    with pytest.raises(ValueError, match="over"):
        over.after(Result(0, 1))
    assert (over.undone().results, over.undone().winner) == (close.results, None)


@pytest.mark.parametrize("points", [0, 2, 4, 10])
def test_a_round_is_worth_only_what_the_rules_allow(points):
    with pytest.raises(ValueError, match="can't score"):
        NEW.after(Result(0, points))


def test_a_lowered_target_goes_to_the_side_that_reached_it_first():
    assert NEW.after(Result(1, 5)).after(Result(0, 9))._replace(target=5).winner == 1


def test_a_new_match_keeps_the_earlier_ones_unless_they_are_blank():
    store, _ = store_on(FakeStorage())
    for kept in (NEW.after(Result(0, 1)), NEW._replace(id="blank"), NEW._replace(id="b")):
        tally.save(store, kept, now_ms=5)
    assert [kept.id for kept in tally.load(store)] == ["b", "a"]


def test_an_import_keeps_every_match_at_its_latest():
    later = NEW.after(Result(0, 1))._replace(changed_at=7)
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


def test_a_new_name_neither_moves_the_date_nor_costs_the_other_devices_rounds():
    (here, _), (there, _) = store_on(FakeStorage()), store_on(FakeStorage())
    for store in (here, there):
        tally.save(store, NEW.after(Result(0, 1)), now_ms=1)
    tally.save(there, tally.load(there)[0].after(Result(1, 5)), now_ms=2)
    tally.save(here, tally.load(here)[0]._replace(names=("Amma", "Afi")), now_ms=3)
    assert tally.load(here)[0].changed_at == 1
    (merged,) = TALLIES.merge(tally.load(here), tally.load(there))
    assert (merged.names, merged.score, merged.changed_at) == (("Amma", "Afi"), (1, 5), 2)


def test_a_round_taken_back_stays_so_and_copies_scored_differently_both_stay():
    two = NEW.after(Result(0, 1)).after(Result(0, 5))
    assert [kept.score for kept in TALLIES.merge((two,), (two.undone(),))] == [(1, 0)]
    assert {kept.score for kept in TALLIES.merge((two.after(Result(1, 1)),), (two.undone(),))} == {
        (6, 1),
        (1, 0),
    }
