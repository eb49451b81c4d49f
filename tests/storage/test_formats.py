import json
from pathlib import Path

import pytest

from alkort.storage.backup import FORMATS
from alkort.storage.daily import ATTEMPT, DAILY
from alkort.storage.progress import PUZZLES, TUTORIAL, Mark
from alkort.storage.store import Unreadable

FIXTURES = Path(__file__).parent.parent / "fixtures"


def fixture_text(form):
    name = "save" if form.name == "match" else form.name
    (path,) = (path for path in FIXTURES.rglob("*.json") if path.stem in (f"{name}-1", f"{name}-v1"))
    return path.read_text("utf-8")


def first_release(form):
    return form.loads(fixture_text(form))


def test_the_first_releases_documents_still_open():
    assert first_release(TUTORIAL) == {"ranking", "sevens"}
    assert first_release(PUZZLES) == {"0a1b2c3d": Mark.FIRST_TRY, "4e5f6a7b": Mark.MISSED}
    assert first_release(DAILY)[20812].margins == (0, -2, 4, 2, 0)
    attempt = first_release(ATTEMPT)
    assert (len(attempt.points), len(attempt.match.round.moves), attempt.pars) == (1, 2, (1, -1))


@pytest.mark.parametrize("form", FORMATS.values(), ids=lambda form: form.name)
def test_a_document_round_trips_and_merges_with_itself_unchanged(form):
    value = first_release(form)
    assert form.loads(form.dumps(value)) == form.merge(value, value) == value


@pytest.mark.parametrize(
    ("form", "other"),
    [
        (TUTORIAL, {"done": ["runs"]}),
        (PUZZLES, {"marks": {"0a1b2c3d": 1, "ffffffff": 1}}),
        (DAILY, {"days": [[20811, 5, [1], [1] * 5, [1] * 5]]}),
    ],
)
def test_an_import_loses_nothing_and_a_second_one_changes_nothing(form, other):
    stored, imported = first_release(form), form.decode(other)
    merged = form.merge(stored, imported)
    assert set(merged) == {*stored, *imported}
    assert form.merge(merged, imported) == form.merge(imported, stored) == merged


@pytest.mark.parametrize(
    ("form", "damage"),
    [
        (TUTORIAL, {"done": "ranking"}),
        (PUZZLES, {"marks": {"0a1b2c3d": 7}}),
        (DAILY, {"days": [[20812, 1, [1], [1], [1]]]}),
        (DAILY, {"days": [[20812, 1, [1], ["1"] * 5, [1] * 5]]}),
        (ATTEMPT, {"moves": ["KD KD"]}),
        (ATTEMPT, {"moves": ["", ""]}),
        (ATTEMPT, {"pars": [1] * 6}),
    ],
)
def test_a_damaged_document_is_refused(form, damage):
    with pytest.raises(Unreadable):
        form.loads(json.dumps(json.loads(fixture_text(form)) | damage))
