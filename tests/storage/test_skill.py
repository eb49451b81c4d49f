import json
from functools import reduce
from itertools import permutations
from pathlib import Path

import pytest

from alkort.storage.mistakes import KEPT_MISTAKES, MISTAKES
from alkort.storage.skill import (
    GRADES,
    KEPT_COUNTED,
    KEPT_UNGRADED,
    UNGRADED,
    note_grade,
    note_ungraded,
    ungraded_keys,
)
from alkort.storage.store import Unreadable
from tests.fakes import FakeStorage, store_on


def fixture(form):
    return json.loads((Path(__file__).parents[1] / "fixtures" / f"{form.name}-1.json").read_text("utf-8"))


def merged_in_any_order(form, copies):
    (merged,) = {reduce(form.merge, order) for order in permutations(copies)}
    assert all(form.merge(merged, copy) == merged for copy in copies)
    return merged


def test_grades_merge_to_the_same_bounded_list_in_any_order():
    grade = GRADES.decode(fixture(GRADES))[0]._replace(players=4, counts=True)
    copies = [
        tuple(grade._replace(at=at + shift, id=f"{at}-0") for at in range(start, start + 150))
        for start, shift in ((0, 0), (100, 7), (140, 0))
    ]
    old_for_two = grade._replace(at=0, id="two", players=2)
    merged = merged_in_any_order(GRADES, [*copies, (old_for_two,)])
    assert len({grade.id for grade in merged}) == len(merged) == KEPT_COUNTED + 1
    assert (merged[0].at, merged[-1]) == (289, old_for_two)


def test_an_older_export_does_not_bring_back_a_mistake_that_was_put_right():
    (made,) = MISTAKES.decode(fixture(MISTAKES))
    solved, missed = made._replace(solved=True, seen_at=made.at + 1), made._replace(seen_at=made.at + 2)
    older = tuple(made._replace(at=at, id=str(at)) for at in range(100))
    merged = merged_in_any_order(MISTAKES, [(made,), (solved,), (missed,), older])
    assert (merged[0], len(merged)) == (solved, KEPT_MISTAKES)


def test_a_round_waits_once_and_not_after_it_is_graded():
    (store, _), ended = store_on(FakeStorage()), UNGRADED.decode(fixture(UNGRADED))
    note_ungraded(store, ended)
    note_ungraded(store, ended._replace(at=ended.at + 1))
    assert ungraded_keys(store) == [ended.key]
    store.remove(ended.key)
    note_grade(store, GRADES.decode(fixture(GRADES))[0]._replace(id=ended.id))
    note_ungraded(store, ended)
    assert ungraded_keys(store) == []


def test_the_rounds_that_wait_are_bounded():
    (store, _), ended = store_on(FakeStorage()), UNGRADED.decode(fixture(UNGRADED))
    for at in range(KEPT_UNGRADED):
        store.put_text(f"ungraded.{at:013}-other", "")
    note_ungraded(store, ended)
    keys = ungraded_keys(store)
    assert (len(keys), keys[0], keys[-1]) == (KEPT_UNGRADED, "ungraded.0000000000001-other", ended.key)


@pytest.mark.parametrize(
    ("form", "damage"),
    [
        (GRADES, {"rounds": [[1, "a-b", 3, "club", True, 0, 0, 1000]]}),
        (GRADES, {"rounds": [[1, "a-b", 4, "club", True, 0, 10**400, 1000]]}),
        (GRADES, {"rounds": [[1, "a-b", 4, "club", True, 0, 0.5, 1000]]}),
        (UNGRADED, {"seat": 4}),
        (UNGRADED, {"round": "4 table 0 0/KD/"}),
        (UNGRADED, {"at": -1}),
        (MISTAKES, {"mistakes": [[1, "a-b", False, 1, "", "KD", [], 500]]}),
    ],
)
def test_a_damaged_document_is_refused(form, damage):
    with pytest.raises(Unreadable):
        form.loads(json.dumps(fixture(form) | damage))
