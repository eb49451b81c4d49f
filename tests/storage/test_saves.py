import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alkort import Match, Rules
from alkort.storage.saves import SAVE, Saves
from alkort.storage.settings import CHOICES, SETTINGS, asks_for_another, new_match, remember
from alkort.storage.store import Trouble, Unreadable
from alkort.storage.tab import Tab
from alkort.table.seating import Player, SeatedMatch, against_bots
from tests.fakes import FakeClock, FakeStorage, store_on

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVE_1 = (FIXTURES / "save-v1.json").read_text("utf-8")
DEFAULTS = {name: choice.default for name, choice in CHOICES.items()}


def fresh(id="one"):
    return SeatedMatch(id, Match.start(Rules(), 10, id), against_bots(4, "club"))


def moved(seated):
    return replace(seated, match=seated.match.after(seated.match.round.legal_moves()[0]))


def tab(storage):
    store, troubles = store_on(storage)
    return Saves(store, FakeClock(tick_ms=1)), troubles


def test_a_version_1_save_opens_whole():
    seated = SAVE.loads(SAVE_1).seated
    assert seated.players[:2] == (Player("Þóra <b>"), Player("Hrafn", "club"))
    assert (seated.match.rules, seated.match.target) == (Rules(4, "partner", True), 30)
    assert (seated.match.score, len(seated.match.round.moves), seated.assisted) == ((2, 0), 6, True)


def test_a_tab_s_place_of_version_1_opens_and_changes_are_kept():
    storage = FakeStorage({"alkort.tab": (FIXTURES / "tab-1.json").read_text("utf-8")})
    assert Tab(storage).state == ("0a1b", ("daily",), (), "")
    Tab(storage).note(screen=())
    assert Tab(storage).state == ("0a1b", (), (), "")


def test_version_1_settings_open_whole():
    stored = SETTINGS.loads((FIXTURES / "settings-v1.json").read_text("utf-8"))
    assert stored == {"level": "club", "lang": "is", "aids": "0", "seat2": "person", "name2": "Þóra"}


def test_a_new_tab_resumes_after_the_very_last_move():
    storage = FakeStorage()
    saves, seated = tab(storage)[0], fresh()
    saves.take_up(seated)
    for _ in range(9):
        saves.save(seated := moved(seated))
        assert tab(storage)[0].unfinished().match.rounds == seated.match.rounds


def test_a_tab_does_not_write_over_another_tabs_progress():
    storage = FakeStorage()
    first, second = tab(storage)[0], tab(storage)[0]
    first.take_up(fresh())
    second.take_up(stale := second.unfinished())
    assert first.save(moved(moved(fresh())))
    assert len(second.unfinished().match.round.moves) == 2
    assert not second.save(moved(stale))
    assert len(tab(storage)[0].unfinished().match.round.moves) == 2


def test_two_tabs_keep_two_matches_and_each_resumes_its_own():
    storage = FakeStorage()
    for id in ("one", "two"):
        tab(storage)[0].take_up(fresh(id))
    assert [tab(storage)[0].unfinished(id).id for id in ("one", "two")] == ["one", "two"]


def test_a_match_given_up_in_one_tab_is_saved_again_by_the_tab_that_plays_it():
    storage = FakeStorage()
    playing, seated = tab(storage)[0], fresh()
    playing.take_up(seated)
    tab(storage)[0].discard(seated)
    assert playing.save(seated)
    assert tab(storage)[0].unfinished().id == seated.id


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        (SAVE_1[:200], Trouble.DAMAGED),
        ("[]", Trouble.DAMAGED),
        ("[" * 100_000, Trouble.DAMAGED),
        (json.dumps(json.loads(SAVE_1) | {"moves": ["KD KD"]}), Trouble.DAMAGED),
        (json.dumps(json.loads(SAVE_1) | {"version": SAVE.version + 1}), Trouble.NEWER),
    ],
    ids=["cut short", "no object", "too deep", "illegal moves", "newer"],
)
def test_a_save_that_cannot_be_read_is_set_aside_untouched(text, trouble):
    storage = FakeStorage({"alkort.match.x": text, "alkort.aside.1.match.x": "earlier"})
    saves, troubles = tab(storage)
    assert (saves.unfinished(), troubles) == (None, [trouble])
    assert storage.items == {"alkort.aside.1.match.x": "earlier", "alkort.aside.2.match.x": text}


def test_a_save_that_cannot_be_moved_aside_for_want_of_room_stays_where_it_is():
    storage = FakeStorage({"alkort.match.x": "damaged"})
    storage.full = True
    saves, troubles = tab(storage)
    assert saves.unfinished() is saves.unfinished() is None
    assert (storage.items, troubles.count(Trouble.DAMAGED)) == ({"alkort.match.x": "damaged"}, 1)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(sorted(json.loads(SAVE_1))),
    st.recursive(st.none() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4),
)
def test_any_value_in_any_field_opens_or_is_refused_with_the_one_error(field, value):
    try:
        seated = SAVE.loads(json.dumps(json.loads(SAVE_1) | {field: value})).seated
    except Unreadable:
        return
    assert seated.match.view(seated.people[0]).seat == seated.people[0]


@pytest.mark.parametrize("trouble", [Trouble.DENIED, Trouble.FULL])
def test_play_goes_on_from_memory_and_the_player_is_told_once(trouble):
    storage = FakeStorage()
    storage.full = True
    saves, troubles = tab(storage if trouble is Trouble.FULL else None)
    saves.take_up(fresh())
    assert saves.save(latest := moved(fresh()))
    assert (saves.unfinished(), troubles) == (latest, [trouble])


def test_choices_are_remembered_but_not_a_seed():
    store, _ = store_on(FakeStorage())
    remember(store, {"level": "club", "seed": "x"})
    remember(store, {"theme": "dark"})
    assert store.read(SETTINGS) == {"level": "club", "theme": "dark"}


@pytest.mark.parametrize(
    ("choices", "levels"),
    [
        ({}, [None, "novice", "expert", "novice"]),
        ({"level": "master"}, [None, "master", "master", "master"]),
        ({"partner": "club"}, [None, "novice", "club", "novice"]),
        ({"friends": [2]}, [None, "novice", None, "novice"]),
        ({"friends": [1]}, [None, None, "expert", "expert"]),
        ({"players": "2"}, [None, "novice"]),
    ],
)
def test_a_persons_bot_partner_is_an_expert_or_better_unless_chosen(choices, levels):
    seated = new_match(DEFAULTS | choices, choices.get("friends", ()))
    assert [player.level for player in seated.players] == levels


def test_an_address_asks_for_another_match_only_by_a_parameter_that_differs():
    assert not asks_for_another({"players": "4", "level": "club", "seed": "one", "theme": "dark"}, fresh())
    for other in ({"players": "2"}, {"level": "novice"}, {"seed": "two"}, {"opening_seven": "1"}):
        assert asks_for_another(other, fresh())


def test_a_document_with_no_room_to_move_is_not_written_over_until_its_copy_is_deleted():
    newer = json.dumps({"version": SETTINGS.version + 1, "values": "x" * 200})
    storage = FakeStorage({"alkort.settings": newer})
    storage.quota = 300
    store, _ = store_on(storage)
    remember(store, {"pace": "fast"})
    assert (storage.items, store.read(SETTINGS)) == ({"alkort.settings": newer}, {"pace": "fast"})
    store.remove("aside.1.settings")
    remember(store, {"lang": "is"})
    assert SETTINGS.loads(storage.items["alkort.settings"]) == {"pace": "fast", "lang": "is"}


def test_a_tab_that_could_not_save_still_gives_way_to_one_that_did():
    storage = FakeStorage()
    first, second, seated = tab(storage)[0], tab(storage)[0], fresh()
    first.take_up(seated)
    storage.full = True
    assert first.save(moved(seated))
    storage.full = False
    second.take_up(second.unfinished())
    assert second.save(further := moved(moved(moved(seated))))
    assert not first.save(moved(moved(seated)))
    assert tab(storage)[0].unfinished().progress == further.progress
