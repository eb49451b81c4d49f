import json
from dataclasses import replace
from pathlib import Path

from alkort import Match, Rules, record
from alkort.steps import finish
from alkort.storage import backup, link, statistics
from alkort.storage.ledger import OWN_BOT, TOGETHER, Totals
from alkort.storage.statistics import STATISTICS, note_round
from alkort.table.seating import Player
from tests.fakes import FakeStorage, store_on
from tests.record.matches import played, seated_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
LOST_BY_MUKUR = record.read((FIXTURES / "record-1.txt").read_bytes())
SHORT_MATCHES = [played(Match.start(Rules(2), 1, str(seed))) for seed in range(9)]
WON, LOST = (next(match for match in SHORT_MATCHES if match.winner == side) for side in (0, 1))


def new_store():
    return store_on(FakeStorage())[0]


def note_match(store, seated):
    for count in range(1, len(seated.match.rounds) + 1):
        note_round(store, replace(seated, match=replace(seated.match, rounds=seated.match.rounds[:count])))


def copy_over(source, target):
    finish(backup.importing(target, backup.export(source)))


def test_a_match_is_counted_by_players_and_level_from_the_persons_side():
    store = new_store()
    note_match(store, replace(seated_of(LOST_BY_MUKUR, level="master"), assisted=True))
    assert store.held(STATISTICS).by_table() == {
        (4, "master"): Totals(matches=1, matches_assisted=1, rounds=2, points_against=6, mukur_suffered=1)
    }


def test_a_stroka_counts_for_the_side_that_made_it():
    rounds = (played(Match.start(Rules(), 1, str(seed))) for seed in range(999))
    stroka = next(match for match in rounds if match.score[0] > 5)
    store = new_store()
    note_round(store, seated_of(stroka))
    totals = store.held(STATISTICS).against_bots()
    assert (totals.stroka_made, totals.stroka_suffered, totals.mukur_made) == (1, 0, 0)
    assert (totals.matches_won, totals.rounds_won, totals.points_for) == (1, 1, stroka.score[0])


def test_a_round_noted_again_after_a_reload_counts_once():
    store = new_store()
    for _ in range(2):
        note_match(store, seated_of(LOST_BY_MUKUR))
    assert store.held(STATISTICS).against_bots()[:4] == (1, 0, 0, 2)


def test_a_finished_match_that_an_old_export_brings_back_is_not_counted_again():
    store = new_store()
    note_match(store, seated_of(LOST))
    note_match(store, seated_of(LOST_BY_MUKUR))
    assert store.held(STATISTICS).against_bots()[:4] == (1, 0, 0, 1)


def test_a_round_in_play_is_not_counted():
    store = new_store()
    note_round(store, seated_of(Match.start(Rules())))
    assert store.keys() == []


def test_a_loss_ends_the_streak_but_not_the_best_even_when_the_clock_stands_still():
    store = new_store()
    for number, match in enumerate([WON, WON, WON, LOST, WON]):
        note_round(store, seated_of(match, id=str(9 - number)), now=lambda: 0)
    kept = store.held(STATISTICS)
    assert (kept.streak.current, kept.streak.best) == (1, 3)
    assert [recent.id for recent in kept.recent] == list("56789")


def test_matches_among_people_are_kept_apart_from_those_against_bots():
    store = new_store()
    note_round(store, replace(seated_of(WON), players=(Player("Anna"), Player("Björn"))))
    kept = store.held(STATISTICS)
    assert (list(kept.by_table()), kept.against_bots(), kept.streak.best) == ([(2, TOGETHER)], Totals(), 0)


def test_a_recent_match_can_be_opened_whole():
    store, seated = new_store(), seated_of(LOST_BY_MUKUR)
    note_match(store, seated)
    (recent,) = store.held(STATISTICS).recent
    assert (recent.ours, recent.theirs, recent.over) == (0, 6, True)
    assert finish(link.reading(recent.link)).seated == seated


def test_the_stored_size_stops_growing_after_fifty_matches():
    store, sizes = new_store(), []
    for number in range(200):
        note_round(store, seated_of(WON, id=f"{number:024}"))
        sizes.append(len(store.text("statistics")))
    kept = store.held(STATISTICS)
    assert (kept.against_bots().rounds, len(kept.recent)) == (200, 50)
    assert sizes[-1] < sizes[100] + 20 < 30_000


def test_wins_with_no_help_are_counted_and_those_of_earlier_versions_as_far_as_can_be_told():
    store = new_store()
    for number, (match, assisted) in enumerate([(WON, False), (WON, True), (LOST, True), (LOST, False)] * 15):
        note_round(store, replace(seated_of(match, id=str(number)), assisted=assisted))
    assert store.held(STATISTICS).against_bots().matches_won_unaided == 15

    def unaided(won, assisted, recent):
        totals = {"2.club": {"matches": 9, "matches_won": won, "matches_assisted": assisted}}
        kept = in_version_1(ledgers={"a": totals}, recent=recent).held(STATISTICS)
        return kept.by_table()[2, "club"].matches_won_unaided

    listed = [[5, "one", 2, "club", 1, 1, 0, True, False, ""]]
    assert (unaided(3, 1, []), unaided(3, 4, []), unaided(3, 4, listed)) == (2, 0, 1)


def test_a_match_with_somebodys_own_bot_stays_out_of_the_levels():
    store = new_store()
    note_round(store, replace(seated_of(WON), players=(Player(), Player("timid", "expert"))))
    kept = store.held(STATISTICS)
    assert (list(kept.by_table()), kept.against_bots(), kept.streak.best) == ([(2, OWN_BOT)], Totals(), 0)


def test_a_clock_that_was_a_year_ahead_misdates_no_later_match():
    store = new_store()
    for name, second in (("ahead", 32e6), ("later", 5)):
        note_round(store, seated_of(WON, id=name), now=lambda second=second: second)
    kept = store.held(STATISTICS)
    assert (kept.recent[0].id, kept.recent[0].played_at, kept.streak.current) == ("later", 5000, 2)


def test_two_devices_that_swap_exports_again_and_again_agree_and_count_nothing_twice():
    phone, laptop = new_store(), new_store()
    for number in range(3):
        note_round(phone, seated_of(WON, id=f"phone {number}"))
        copy_over(phone, laptop)
        note_round(laptop, seated_of(LOST, id=f"laptop {number}"))
        note_round(phone, seated_of(WON, id=f"phone again {number}"))
        for _ in range(2):
            copy_over(laptop, phone)
            copy_over(phone, laptop)
    assert phone.held(STATISTICS) == laptop.held(STATISTICS)
    assert phone.held(STATISTICS).against_bots()[:2] == (9, 6)
    assert len(phone.held(STATISTICS).recent) == 9


def test_an_old_export_takes_nothing_back():
    store = new_store()
    note_round(store, seated_of(LOST, id="first"))
    old = backup.export(store)
    note_round(store, seated_of(WON, id="second"))
    before = store.held(STATISTICS)
    finish(backup.importing(store, old))
    assert store.held(STATISTICS) == before


def test_what_was_played_after_the_statistics_were_damaged_adds_to_an_earlier_export():
    store = new_store()
    note_match(store, seated_of(LOST_BY_MUKUR))
    old = backup.export(store)
    store.put_text("statistics", store.text("statistics").replace('"rounds":2', '"rounds":"2"'))
    note_round(store, seated_of(WON, id="later"))
    finish(backup.importing(store, old))
    assert store.held(STATISTICS).against_bots().rounds == 3


def test_statistics_of_version_1_open():
    kept = STATISTICS.loads((FIXTURES / "statistics-1.json").read_text())
    assert kept.by_table()[4, "club"].mukur_suffered == 1
    assert (kept.streak.best, len(kept.recent)) == (1, 2)
    assert finish(link.reading(kept.recent[1].link)).seated.match == LOST_BY_MUKUR


def test_play_on_top_of_an_old_export_is_not_lost_to_a_newer_one():
    store, exports = new_store(), []
    for number in range(3):
        note_round(store, seated_of(WON, id=str(number)))
        exports.append(backup.export(store))
    store.remove("statistics")
    finish(backup.importing(store, exports[0]))
    note_round(store, seated_of(WON, id="meanwhile"))
    finish(backup.importing(store, exports[-1]))
    assert store.held(STATISTICS).against_bots().matches == 4


def test_a_match_carried_out_of_an_embed_counts_whole_in_its_new_tab_and_only_once():
    embed, own_tab, whole = new_store(), new_store(), seated_of(LOST_BY_MUKUR)
    carried = replace(whole, match=whole.match.with_round(whole.match.round.rewound(3)))
    for store in (embed, own_tab):
        note_round(store, carried)
        assert store.held(STATISTICS).against_bots().rounds == 1
    note_round(own_tab, whole)
    copy_over(embed, own_tab)
    assert own_tab.held(STATISTICS).against_bots()[:4] == (1, 0, 0, 2)


def test_streaks_on_two_devices_join_in_the_order_of_play():
    phone, laptop = new_store(), new_store()
    for second, store in enumerate([phone, phone, phone, laptop], 1):
        note_round(store, seated_of(WON, id=str(second)), now=lambda second=second: second)
    copy_over(laptop, phone)
    assert phone.held(STATISTICS).streak[1:] == (4, 4)


def test_a_streak_outlasts_the_list_of_recent_matches():
    store = new_store()
    for number, match in enumerate([WON] * 60 + [LOST] + [WON] * 55):
        note_round(store, seated_of(match, id=str(number)))
    assert store.held(STATISTICS).streak[1:] == (55, 60)


def in_version_1(**changes):
    store = new_store()
    store.put_text(
        "statistics", json.dumps(json.loads((FIXTURES / "statistics-1.json").read_text()) | changes)
    )
    store.put_text("ledger", '{"version":1,"name":"f8f74912a6da97728e516400","rounds":3}')
    return store


def test_a_match_begun_under_version_1_has_each_round_counted_once():
    store = in_version_1(recent=[[5, "one", 4, "club", 1, 0, 1, False, False, ""]])
    old = backup.export(store)
    note_match(store, seated_of(LOST_BY_MUKUR))
    finish(backup.importing(store, old))
    totals = store.held(STATISTICS).by_table()[4, "club"]
    assert (totals.matches, totals.rounds, totals.points_against) == (1 + 1, 2 + 1, 6 + 5)


def test_a_streak_of_version_1_goes_on_even_if_it_is_longer_than_the_list():
    recent = [[100 - number, str(number), 2, "club", 1, 1, 0, True, False, ""] for number in range(50)]
    store = in_version_1(recent=recent, streak={"at": 100, "current": 70, "best": 80})
    assert store.held(STATISTICS).streak[1:] == (70, 80)
    note_round(store, seated_of(WON, id="next"))
    assert store.held(STATISTICS).streak[1:] == (71, 80)


def test_statistics_of_version_2_open():
    kept = STATISTICS.loads((FIXTURES / "statistics-2.json").read_text())
    assert kept.against_bots()[:4] == (3, 2, 0, 4)
    assert (kept.streak[1:], kept.travelled, kept.is_over("three")) == ((2, 2), {"three"}, True)


def test_statistics_of_version_3_open():
    kept = STATISTICS.loads((FIXTURES / "statistics-3.json").read_text())
    assert (kept.against_bots().matches_won_unaided, kept.by_table()[2, OWN_BOT].matches) == (2, 1)


def test_the_own_ledger_of_version_1_opens():
    assert statistics.OWN_LEDGER.loads((FIXTURES / "ledger-1.json").read_text()) == ("f8f74912a6da9772", 3)
