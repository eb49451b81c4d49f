"""What the player's data goes through: full storage, other devices, embeds and pasted text."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from alkort import record
from alkort.app.progress.intake import MAX_BYTES
from alkort.app.shell import sources
from alkort.app.shell.visit import Arrival
from alkort.storage import statistics
from alkort.storage.statistics import STATISTICS
from tests.app.visitor import Visitor
from tests.fakes import FakeStorage, store_on
from tests.record.matches import seated_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD, LINK, QUESTION, EXPORT = (
    (FIXTURES / name).read_text("utf-8").strip()
    for name in ("record-1.txt", "link-1.txt", "question-1.txt", "export-1.json")
)


def totals(player):
    """As they are saved, whatever waits in memory."""
    return store_on(player.storage)[0].held(STATISTICS).against_bots()


def export_of(player):
    return player.drawn.widgets["offer.part"][0].written()


def give(player, data):
    """As a file, on the page of one's own games."""
    if player.places[-1:] != ["games"]:
        player.open("games")
    return player.do(player.drawn.widgets["files.choose"][0], data)


def test_the_warning_lasts_while_storage_is_full_and_every_round_counts_once_there_is_room():
    player = Visitor(storage := FakeStorage(), players=2, seed="full", target=30).start()
    storage.full = True
    player.play_round().press("continue").move()
    assert (player.page.warning, player.page.notices) == ("Storage is full: progress isn’t being saved.", [])
    storage.full = False
    assert (player.move().page.warning, totals(player).rounds) == ("", 1)
    assert totals(player.play_round()).rounds == 2


def test_a_match_finished_elsewhere_is_no_longer_offered_after_an_import():
    phone, laptop = Visitor(players=2, seed="two", target=1).start().move().back(), Visitor()

    def send(sender, receiver):
        give(receiver, export_of(sender.open("games"))).back()
        sender.back()

    send(phone, laptop)
    laptop.do(laptop.visit.resume).play_match().back()
    assert phone.visit.unfinished()
    send(laptop, phone)
    assert (phone.visit.unfinished(), totals(phone).matches) == (None, 1)


def test_a_carried_match_brings_its_rounds_and_its_link_does_not_revive_it():
    embed = Visitor(embed=1, players=2, seed="out", target=10).start().play_round().press("continue").move()
    assert embed.press("menu").press("games").top.values()["totals"].rounds == 1
    address = embed.back().press("menu").press("carry-on").top.values()["offer"].text
    arrival = Arrival(fragment=address.partition("#")[2])
    tab = Visitor(arrival=arrival)
    assert (totals(tab).rounds, tab.scene.view) == (1, embed.scene.view)
    ending, counted = tab.play_match().activity.sheet()[:2], totals(tab)

    again = Visitor(tab.storage, arrival=arrival)
    assert (again.activity.sheet()[:2], again.page.notices) == (
        ending,
        ["This match has been played to its end."],
    )
    assert (totals(again), again.visit.unfinished()) == (counted, None)


@pytest.mark.parametrize(
    "message", (FIXTURES / "as-sent/links.txt").read_text("utf-8").split("\n\n"), ids=range(4)
)
def test_a_pasted_message_opens_the_link_in_it(message):
    player = Visitor().open("games").enter("pasted", message).press("take-text")
    assert [side.figure for side in player.top.values()["sides"]] == [0, 6]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (f"\ufeff{RECORD}\nPlay it: https://example.org/#{LINK}", "overview"),
        (f"#alkort what would you play? https://example.org/#{QUESTION}", "question"),
        (f"#{QUESTION}", "question"),
        (f"#{LINK}", "link"),
        ("Try https://example.org/?lesson=sevens.", "lesson"),
        ('<iframe src="https://example.org/?embed=1&amp;open=puzzles">', "puzzles"),
        (f"Hi,\n\n{EXPORT}\n\nLove, Ari", "games"),
    ],
    ids=range(7),
)
def test_each_kind_of_text_goes_where_it_belongs(text, place):
    player = give(Visitor(), text.encode())
    assert (player.places[-1], totals(player).matches) == (place, 2 if place == "games" else 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n" + b"[" * 99, "not UTF-8 text"),
        (RECORD.encode("utf-16-le"), "not UTF-8 text"),
        (bytes(MAX_BYTES + 1), "over 20 MB"),
        (None, "could not be read"),
        (" ", "nothing here to read"),
        ("#alkort is fun", "no record, link or export"),
        ("[" * 10_000, "no record, link or export"),
        ('{"version":1,"documents":{}}', "no record, link or export"),
        (EXPORT[:-50], "damaged or cut short"),
        (RECORD.replace("Seat 0: 8H", "Seat 0: <b>"), "Line 10: '<B>' is not a card"),
    ],
    ids=range(10),
)
def test_anything_else_is_refused_for_its_true_cause(data, cause):
    player = give(Visitor(), data)
    assert (cause in player.drawn.text, player.places, player.storage.items) == (True, ["games"], {})


def test_the_totals_follow_an_import_and_the_export_follows_another_tab():
    player = Visitor().open("games")
    offer = player.drawn.widgets["offer.part"][0]
    assert "1 of 2" in give(player, EXPORT).drawn.text
    statistics.note_round(store_on(player.storage)[0], seated_of(record.read(RECORD), id="other tab"))
    assert totals(give(Visitor(), offer.written())).matches == 3


def test_what_was_set_aside_can_be_saved_tried_again_and_deleted():
    player = Visitor(FakeStorage({"alkort.aside.1.match.lost": "<b>"})).open("games").press("look")
    assert export_of(player) == "<b>"
    assert "still can’t read it" in player.press("restore").page.notices[0]
    assert "look" not in player.press("delete").press("confirm").drawn.buttons
    assert (player.places, player.storage.items) == (["games"], {})


def test_ones_own_record_reopens_as_us_against_the_level_that_was_played():
    player = Visitor(target=1, level="novice", seed="mine").start().play_match().press("menu").press("share")
    reopened = give(Visitor(), player.drawn.widgets["offer.part"][1].written()).drawn.text
    assert all(words in reopened for words in ("Us", "Them", "Opponents: Novice"))


def test_a_record_that_names_nobody_says_who_takes_the_other_seats():
    assert "Level: Expert" in give(Visitor(), RECORD).drawn.text


def test_a_series_of_deals_is_not_shared_as_a_match_to_99():
    series, player = seated_of(replace(record.read(RECORD), target=99)), Visitor()
    drawn = player.do(player.visit.nav.open, ("share", sources.own(series))).drawn
    text = drawn.widgets["offer.part"][1].written()
    assert ("All the deals played" in drawn.text, "Target: none" in text) == (True, True)
    assert record.read(text).rounds == series.match.rounds


def test_a_class_is_given_one_deal():
    teacher = Visitor().open("about").open("embed").enter("seed", True).enter("target", "1")
    frame, link, _picture = (offer.text for offer in teacher.drawn.widgets["offer.part"])
    asked = dict(parse_qsl(urlsplit(link).query))
    assert (f"seed={asked['seed']}" in frame, asked["target"]) == (True, "1")
    assert Visitor(**asked).start().scene.view == Visitor(**asked).start().scene.view
