import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alkort import Match, Rules
from alkort.table.saves import SAVE, Saves
from alkort.table.settings import CHOICES, SETTINGS, asks_for_another, new_sitting, remember
from alkort.table.shelf import Trouble, Unreadable
from alkort.table.sitting import Player, Sitting, against_bots
from alkort.table.tab import Tab
from tests.fakes import FakeClock, FakeStorage, shelf_on

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVE_1 = (FIXTURES / "save-v1.json").read_text("utf-8")
DEFAULTS = {name: choice.default for name, choice in CHOICES.items()}


def fresh(id="one"):
    return Sitting(id, Match.start(Rules(), 10, id), against_bots(4, "club"))


def moved(sitting):
    return replace(sitting, match=sitting.match.after(sitting.match.round.legal_moves()[0]))


def tab(storage):
    shelf, troubles = shelf_on(storage)
    return Saves(shelf, FakeClock(tick_ms=1)), troubles


def test_a_version_1_save_opens_whole():
    sitting = SAVE.loads(SAVE_1).sitting
    assert sitting.players[:2] == (Player("Þóra <b>"), Player("Hrafn", "club"))
    assert (sitting.match.rules, sitting.match.target) == (Rules(4, "partner", True), 30)
    assert (sitting.match.score, len(sitting.match.round.moves), sitting.assisted) == ((2, 0), 6, True)


def test_a_tab_s_place_of_version_1_opens_and_changes_are_kept():
    storage = FakeStorage({"alkort.tab": (FIXTURES / "tab-1.json").read_text("utf-8")})
    assert Tab(storage).place == ("0a1b", ("daily",))
    Tab(storage).note_screen(())
    assert Tab(storage).place == ("0a1b", ())


def test_version_1_settings_open_whole():
    stored = SETTINGS.loads((FIXTURES / "settings-v1.json").read_text("utf-8"))
    assert stored == {"level": "club", "lang": "is", "aids": "0", "seat2": "person", "name2": "Þóra"}


def test_a_new_tab_resumes_after_the_very_last_move():
    storage = FakeStorage()
    saves, sitting = tab(storage)[0], fresh()
    saves.take_up(sitting)
    for _ in range(9):
        saves.keep(sitting := moved(sitting))
        assert tab(storage)[0].unfinished().match.rounds == sitting.match.rounds


def test_a_tab_does_not_write_over_another_tabs_progress():
    storage = FakeStorage()
    first, second = tab(storage)[0], tab(storage)[0]
    first.take_up(fresh())
    second.take_up(stale := second.unfinished())
    assert first.keep(moved(moved(fresh())))
    assert len(second.unfinished().match.round.moves) == 2
    assert not second.keep(moved(stale))
    assert len(tab(storage)[0].unfinished().match.round.moves) == 2


def test_two_tabs_keep_two_matches_and_each_resumes_its_own():
    storage = FakeStorage()
    for id in ("one", "two"):
        tab(storage)[0].take_up(fresh(id))
    assert [tab(storage)[0].unfinished(id).id for id in ("one", "two")] == ["one", "two"]


def test_a_match_given_up_in_one_tab_is_saved_again_by_the_tab_that_plays_it():
    storage = FakeStorage()
    playing, sitting = tab(storage)[0], fresh()
    playing.take_up(sitting)
    tab(storage)[0].discard(sitting)
    assert playing.keep(sitting)
    assert tab(storage)[0].unfinished().id == sitting.id


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        (SAVE_1[:200], Trouble.DAMAGED),
        ("[]", Trouble.DAMAGED),
        ("[" * 100_000, Trouble.DAMAGED),
        (json.dumps(json.loads(SAVE_1) | {"moves": ["KD KD"]}), Trouble.DAMAGED),
        (json.dumps(json.loads(SAVE_1) | {"version": 2}), Trouble.NEWER),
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
        sitting = SAVE.loads(json.dumps(json.loads(SAVE_1) | {field: value})).sitting
    except Unreadable:
        return
    assert sitting.match.view(sitting.people[0]).seat == sitting.people[0]


@pytest.mark.parametrize("trouble", [Trouble.DENIED, Trouble.FULL])
def test_play_goes_on_from_memory_and_the_player_is_told_once(trouble):
    storage = FakeStorage()
    storage.full = True
    saves, troubles = tab(storage if trouble is Trouble.FULL else None)
    saves.take_up(fresh())
    assert saves.keep(latest := moved(fresh()))
    assert (saves.unfinished(), troubles) == (latest, [trouble])


def test_choices_are_remembered_but_not_a_seed():
    shelf, _ = shelf_on(FakeStorage())
    remember(shelf, {"level": "club", "seed": "x"})
    remember(shelf, {"theme": "dark"})
    assert shelf.read(SETTINGS) == {"level": "club", "theme": "dark"}


@pytest.mark.parametrize(
    ("choices", "levels"),
    [
        ({}, [None, "novice", "expert", "novice"]),
        ({"level": "master"}, [None, "master", "master", "master"]),
        ({"partner": "club"}, [None, "novice", "club", "novice"]),
        ({"seat2": "person"}, [None, "novice", None, "novice"]),
        ({"seat1": "person"}, [None, None, "expert", "expert"]),
        ({"players": "2", "seat2": "person"}, [None, "novice"]),
    ],
)
def test_a_persons_bot_partner_is_an_expert_or_better_unless_chosen(choices, levels):
    assert [player.level for player in new_sitting(DEFAULTS | choices).players] == levels


def test_an_address_asks_for_another_match_only_by_a_parameter_that_differs():
    assert not asks_for_another({"players": "4", "level": "club", "seed": "one", "theme": "dark"}, fresh())
    for other in ({"players": "2"}, {"level": "novice"}, {"seed": "two"}, {"opening_seven": "1"}):
        assert asks_for_another(other, fresh())


def test_a_document_with_no_room_to_move_is_not_written_over_until_its_copy_is_deleted():
    newer = json.dumps({"version": 2, "values": "x" * 200})
    storage = FakeStorage({"alkort.settings": newer})
    storage.quota = 300
    shelf, _ = shelf_on(storage)
    remember(shelf, {"pace": "fast"})
    assert (storage.items, shelf.read(SETTINGS)) == ({"alkort.settings": newer}, {"pace": "fast"})
    shelf.remove("aside.1.settings")
    remember(shelf, {"lang": "is"})
    assert SETTINGS.loads(storage.items["alkort.settings"]) == {"pace": "fast", "lang": "is"}


def test_a_tab_that_could_not_save_still_gives_way_to_one_that_did():
    storage = FakeStorage()
    first, second, sitting = tab(storage)[0], tab(storage)[0], fresh()
    first.take_up(sitting)
    storage.full = True
    assert first.keep(moved(sitting))
    storage.full = False
    second.take_up(second.unfinished())
    assert second.keep(further := moved(moved(moved(sitting))))
    assert not first.keep(moved(moved(sitting)))
    assert tab(storage)[0].unfinished().progress == further.progress
