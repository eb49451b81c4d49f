import json

import pytest

from alkort.steps import finish
from alkort.storage import backup
from alkort.storage.backup import BadExport, ExportFlaw
from alkort.storage.progress import TUTORIAL
from alkort.storage.store import MAX_DEPTH, Store, Trouble, is_too_deep
from tests.fakes import FakeStorage, store_on


def test_all_that_waited_is_saved_once_there_is_room_and_the_trouble_lasts_until_then():
    store, reports = store_on(storage := FakeStorage())
    storage.full = True
    store.add(TUTORIAL, frozenset({"sevens"}))
    store.put_text("other", "1")
    assert (store.trouble, reports) == (Trouble.FULL, [Trouble.FULL])
    storage.full = False
    store.put_text("other", "2")
    assert (store.trouble, reports) == (None, [Trouble.FULL, None])
    assert store_on(storage)[0].held(TUTORIAL) == {"sevens"}
    storage.full = True
    store.add(TUTORIAL, frozenset({"runs"}))
    assert reports == [Trouble.FULL, None, Trouble.FULL]


def test_what_waited_is_joined_with_what_another_tab_saved_meanwhile():
    store, _ = store_on(storage := FakeStorage())
    storage.full = True
    store.add(TUTORIAL, frozenset({"sevens"}))
    storage.full = False
    store_on(storage)[0].add(TUTORIAL, frozenset({"runs"}))
    store.flush()
    assert store_on(storage)[0].held(TUTORIAL) == {"runs", "sevens"}


def nested(depth):
    return '{"version":1,"done":[],"kind":"Alkort data","more":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def test_nesting_is_counted_outside_strings_only():
    assert (is_too_deep(nested(MAX_DEPTH)), is_too_deep(nested(MAX_DEPTH + 1))) == (False, True)
    assert not is_too_deep(json.dumps(["\\", '"' + "[" * 99, [[]] * 99]))
    assert is_too_deep(json.dumps(["\\", "]" * 99])[:-1] + "," + "[" * 99)


@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 10_000, 100_000])
def test_deep_json_is_set_aside_or_refused_without_being_parsed(depth, monkeypatch):
    store, reports = store_on(storage := FakeStorage({"alkort.tutorial": nested(depth)}))
    monkeypatch.delattr(json, "loads")
    assert (store.held(TUTORIAL), reports) == (frozenset(), [Trouble.DAMAGED])
    assert storage.items == {"alkort.aside.1.tutorial": nested(depth)}
    with pytest.raises(BadExport) as raised:
        finish(backup.importing(store, nested(depth)))
    assert raised.value.flaw is ExportFlaw.DAMAGED


def test_what_waits_for_room_outlasts_a_reload_of_its_tab():
    storage, session = FakeStorage(), FakeStorage()
    storage.full = True
    Store(storage, print, session).add(TUTORIAL, frozenset({"sevens"}))
    reloaded = Store(storage, print, session)
    assert (reloaded.held(TUTORIAL), reloaded.lasts) == ({"sevens"}, False)
    storage.full = False
    reloaded.flush()
    assert (store_on(storage)[0].held(TUTORIAL), session.items) == ({"sevens"}, {})


def test_a_text_is_parsed_once_and_again_when_another_tab_changes_it():
    (store, _), (other, _) = store_on(storage := FakeStorage()), store_on(storage)
    other.add(TUTORIAL, frozenset({"sevens"}))
    assert store.held(TUTORIAL) is store.held(TUTORIAL)
    other.add(TUTORIAL, frozenset({"runs"}))
    assert store.held(TUTORIAL) == {"sevens", "runs"}
