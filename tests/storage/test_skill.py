import json
from functools import reduce
from itertools import permutations
from pathlib import Path

import pytest

from alkort.storage.mistakes import KEPT_MISTAKES, MISTAKES
from alkort.storage.skill import (
    GRADES,
    KEPT_COUNTED,
    KEPT_SEEN,
    NOBODY,
    SEEN,
    UNGRADED,
    note_seen,
    note_ungraded,
)
from alkort.storage.store import Unreadable
from tests.fakes import FakeStorage, store_on


def fixture(form, version=1):
    path = Path(__file__).parents[1] / "fixtures" / f"{form.name}-{version}.json"
    return json.loads(path.read_text("utf-8"))


def merged_in_any_order(form, copies):
    merged, *others = (reduce(form.merge, order) for order in permutations(copies))
    assert all(other == merged for other in others)
    assert all(form.merge(merged, copy) == merged for copy in copies)
    return merged


def test_grades_merge_to_the_same_bounded_list_in_any_order():
    grade = GRADES.decode(fixture(GRADES))[0]._replace(players=4, counts=True)
    copies = [
        tuple(grade._replace(order=at + shift, id=f"{at}-0") for at in range(start, start + 150))
        for start, shift in ((0, 0), (100, 7), (140, 0))
    ]
    old_for_two = grade._replace(order=0, id="two", players=2)
    merged = merged_in_any_order(GRADES, [*copies, (old_for_two,)])
    assert len({grade.id for grade in merged}) == len(merged) == KEPT_COUNTED + 1
    assert (merged[0].order, merged[-1]) == (289, old_for_two)


@pytest.mark.parametrize("form", [GRADES, UNGRADED, MISTAKES], ids=lambda form: form.name)
def test_the_second_version_opens_and_is_what_is_written(form):
    document = fixture(form, version=2)
    assert json.loads(form.dumps(form.loads(json.dumps(document)))) == document


def test_the_first_versions_figures_carry_over():
    (grade,), (mistake,) = GRADES.decode(fixture(GRADES)), MISTAKES.decode(fixture(MISTAKES))
    assert (grade.counts, grade.worth, grade.loss, grade.costliest) == (True, 1000, 3653, None)
    assert (mistake.played, mistake.right, mistake.needs) == ("2D", ("AS", "AH"), None)


def test_an_older_export_does_not_bring_back_a_mistake_that_was_put_right():
    (made,) = MISTAKES.decode(fixture(MISTAKES))
    missed = made._replace(tries=1, seen_at=made.at + 10**10)
    missed_again = made._replace(tries=2, seen_at=made.at + 1)
    assert merged_in_any_order(MISTAKES, [(made,), (missed,), (missed_again,)]) == (missed_again,)
    solved = made._replace(solved=True, tries=1)
    assert merged_in_any_order(MISTAKES, [(made,), (solved,), (missed_again,)]) == (solved,)


def test_an_unsolved_mistake_outlasts_every_solved_one():
    (store, _), (made,) = store_on(FakeStorage()), MISTAKES.decode(fixture(MISTAKES))
    for order in range(KEPT_MISTAKES + 5):
        store.add(MISTAKES, (made._replace(order=order, id=str(order), solved=order > 0),))
    kept = store.held(MISTAKES)
    assert (len(kept), kept[0].id, kept[1].order) == (KEPT_MISTAKES, "0", KEPT_MISTAKES + 4)


def test_a_round_waits_once_and_none_is_dropped_however_many_do():
    (store, _), ended = store_on(FakeStorage()), UNGRADED.decode(fixture(UNGRADED))
    for at in range(300):
        store.put_text(f"ungraded.{at:013}-other", "")
    note_ungraded(store, ended)
    note_ungraded(store, ended._replace(order=ended.order + 1))
    assert store.keys("ungraded.")[300:] == [ended.key]


def test_a_round_that_ends_with_the_clock_put_back_still_comes_last():
    (store, _), ended = store_on(FakeStorage()), UNGRADED.decode(fixture(UNGRADED))
    store.add(GRADES, (grade := GRADES.decode(fixture(GRADES))[0],))
    note_ungraded(store, ended._replace(order=5, at=5))
    waiting = store.read(UNGRADED, *store.keys("ungraded."))
    assert (waiting.order, waiting.at) == (grade.order + 1, 5)


def test_a_deal_that_two_playings_have_seen_is_nobodys_and_the_oldest_are_forgotten():
    assert merged_in_any_order(SEEN, [{"a": "1", "b": "2"}, {"a": "3"}, {"b": "2"}]) == {
        "a": NOBODY,
        "b": "2",
    }
    (store, _), full = store_on(FakeStorage()), {str(number): "1" for number in range(KEPT_SEEN)}
    store.write(SEEN, full)
    note_seen(store, "new", "2")
    assert list(store.held(SEEN)) == [*list(full)[1:], "new"]


@pytest.mark.parametrize(
    ("form", "damage"),
    [
        (GRADES, {"rounds": [[1, "a-b", 3, "club", True, 0, 0, 1000]]}),
        (GRADES, {"rounds": [[1, "a-b", 4, "club", True, 0, 10**400, 1000]]}),
        (GRADES, {"rounds": [[1, "a-b", 4, "club", True, 0, 0.5, 1000]]}),
        (GRADES, {"rounds": [[1, "a-b", 4, "", True, 0, 0, 1000, 1, "m", 1, [500, 1, "KD", "XX"]]]}),
        (UNGRADED, {"seat": 4}),
        (UNGRADED, {"round": "4 table 0 0/KD/"}),
        (UNGRADED, {"at": -1}),
        (MISTAKES, {"mistakes": [[1, "a-b", False, 1, "", "KD", [], 500]]}),
    ],
)
def test_a_damaged_document_is_refused(form, damage):
    with pytest.raises(Unreadable):
        form.loads(json.dumps(fixture(form) | damage))
