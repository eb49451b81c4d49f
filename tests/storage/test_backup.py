import json
import re
import textwrap
from pathlib import Path

import pytest

import alkort
from alkort import Match, Rules
from alkort.steps import finish
from alkort.storage import backup, statistics, tally
from alkort.storage.backup import FORMATS, BadExport, ExportFlaw
from alkort.storage.saves import Saves
from alkort.storage.settings import SETTINGS, remember
from alkort.storage.statistics import STATISTICS
from tests.fakes import FakeClock, FakeStorage, store_on
from tests.record.matches import played, seated_of

EXPORT = (Path(__file__).parents[1] / "fixtures" / "export-1.json").read_text()


def take_in(storage, data=EXPORT):
    return finish(backup.importing(store_on(storage)[0], data))


def test_an_export_of_version_1_restores_everything():
    take_in(storage := FakeStorage())
    store, troubles = store_on(storage)
    assert len(Saves(store, FakeClock()).unfinished().match.round.moves) == 6
    assert store.read(SETTINGS) == {"pace": "fast"}
    assert store.held(STATISTICS).against_bots().matches == 2
    assert tally.load(store)[0].score == (1, 7)
    assert store.text("aside.1.match.lost") == '{"version":1,"id":"lo'
    assert troubles == []


def test_what_is_imported_exports_the_same_again():
    take_in(first := FakeStorage({"another.site": "not ours"}))
    exported = backup.export(store_on(first)[0])
    take_in(second := FakeStorage({"another.site": "not ours"}), exported)
    assert first.items == second.items
    assert "not ours" not in exported


def test_importing_twice_changes_nothing_more():
    storage = FakeStorage({"alkort.aside.1.match.lost": "another damaged save"})
    first = take_in(storage)
    once = dict(storage.items)
    second = take_in(storage)
    assert storage.items == once
    assert (len(first.changed), len(first.set_aside), second.changed, second.set_aside) == (4, 1, [], [])
    assert once["alkort.aside.1.match.lost"] == "another damaged save"
    assert once["alkort.aside.2.match.lost"] == '{"version":1,"id":"lo'


def test_an_import_keeps_what_was_there():
    store, _ = store_on(storage := FakeStorage())
    mine = seated_of(played(Match.start(Rules(2)), 3), id="mine")
    Saves(store, FakeClock(now=9e12)).take_up(mine)
    remember(store, {"theme": "dark"})
    take_in(storage)
    assert Saves(store, FakeClock()).unfinished().match.rounds == mine.match.rounds
    assert len(store.keys("match.")) == 2
    assert store.read(SETTINGS) == {"theme": "dark", "pace": "fast"}


def test_documents_of_a_newer_release_are_kept_untouched():
    later = {"alkort.settings": '{"version":2}', "alkort.league": "new", "alkort.medals": "theirs"}
    storage = FakeStorage({"alkort.medals": "mine"})
    take_in(storage, backup.export(store_on(FakeStorage(later))[0]))
    assert storage.items == {
        "alkort.aside.1.settings": '{"version":2}',
        "alkort.league": "new",
        "alkort.medals": "mine",
        "alkort.aside.1.medals": "theirs",
    }


def test_full_storage_is_reported_and_the_import_lasts_for_the_visit():
    store, troubles = store_on(storage := FakeStorage())
    storage.full = True
    finish(backup.importing(store, EXPORT))
    assert (len(troubles), store.lasts, store.read(SETTINGS)) == (1, False, {"pace": "fast"})


@pytest.mark.parametrize(
    "message",
    [
        f"\r\n{EXPORT}\r\n",
        f'Sæl {{amma}},\n\nhere is "my data: {EXPORT.strip()}\n-- \nAri :-[ }}',
        f"Thanks!\n> Hi\n> {EXPORT}> > {EXPORT}",
        json.dumps(json.loads(EXPORT), indent=2, sort_keys=True),
    ],
    ids=["blank lines", "greeting and signature", "quoted twice", "formatted"],
)
def test_an_export_imports_from_whatever_stands_around_it(message):
    assert backup.is_export(message)
    take_in(clean := FakeStorage())
    take_in(storage := FakeStorage(), message)
    assert storage.items == clean.items


@pytest.mark.parametrize(
    ("data", "flaw"),
    [
        (EXPORT[:-50], ExportFlaw.DAMAGED),
        (EXPORT[:-50] + "\n\nAri", ExportFlaw.DAMAGED),
        ('{"version":1,"kind":"Alkort data","documents":{"settings":1}}', ExportFlaw.DAMAGED),
        (textwrap.fill(EXPORT, 72), ExportFlaw.WRAPPED),
        ('{"version":2,"kind":"Alkort data"}', ExportFlaw.NEWER),
    ],
    ids=range(5),
)
def test_an_export_that_is_not_sound_is_refused_and_changes_nothing(data, flaw):
    storage = FakeStorage()
    with pytest.raises(BadExport) as raised:
        take_in(storage, data)
    assert (raised.value.flaw, storage.items) == (flaw, {})


def test_what_was_set_aside_is_restored_once_it_can_be_read():
    aside = {"alkort.aside.1.settings": SETTINGS.dumps({"pace": "slow"}), "alkort.aside.2.settings": "{"}
    store, _ = store_on(FakeStorage(aside))
    assert [backup.restore(store, key) for key in store.keys("aside.")] == [True, False]
    assert (store.read(SETTINGS), store.keys("aside.")) == ({"pace": "slow"}, ["aside.2.settings"])


def test_an_import_knows_how_to_merge_every_format_in_the_package():
    sources = (path.read_text("utf-8") for path in Path(alkort.__file__).parent.rglob("*.py"))
    defined = {
        name
        for text in sources
        for name in re.findall(r'= (?:Format\[.*\]|of_one_field)\(\s*(?:name=)?"(.+?)"', text)
    }
    assert defined - {"export", "tab", "unsaved"} == set(FORMATS)


def test_an_import_never_winds_a_match_back_or_revives_a_finished_one():
    start = Match.start(Rules(2), 1, "copies")
    theirs, ours = store_on(FakeStorage())[0], store_on(storage := FakeStorage())[0]
    Saves(theirs, FakeClock(now=2)).take_up(seated_of(played(start, 1)))
    (saves := Saves(ours, FakeClock(now=1))).take_up(seated_of(played(start, 6)))
    take_in(storage, backup.export(theirs))
    assert saves.unfinished().progress == (1, 6)

    statistics.note_round(ours, finished := seated_of(played(start)))
    saves.discard(finished)
    take_in(storage, backup.export(theirs))
    assert saves.unfinished() is None
