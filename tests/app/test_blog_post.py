"""Addresses that lead straight to a lesson, a puzzle or a question, on the site and in an embed."""

from dataclasses import replace
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from alkort.app.learn.decisions import share_question
from alkort.app.shell.visit import Arrival
from alkort.coach.judge import same_choice
from alkort.storage.question import fragment_of, read
from alkort.table.scene import Phase
from alkort.words.cards import label, spoken
from tests.app.visitor import Visitor
from tests.positions import HOPELESS, dealt, seated_with

PUZZLE = "106c4dad"
# They have three tricks and lead 4♦. The next player showed A♣, so J♦ won't end the run, and A♥ will.
QUESTION = replace(read("question-1-40-e0941b88-table-4000-0-0-BCDHMa-BJGA-LGArWkoqXZpli"), needs=(3, 5))
SCREENS = [
    ({"open": "tutorial"}, ["tutorial"]),
    ({"open": "puzzles"}, ["puzzles"]),
    ({"open": "daily"}, ["daily"]),
    ({"lesson": " Sevens."}, ["lesson", "sevens"]),
    (
        {"puzzle": PUZZLE.upper(), "open": "daily"},
        [
            "puzzle",
            PUZZLE,
        ],
    ),
]


def opened(address, storage=None):
    parts = urlsplit(address)
    asked = dict(parse_qsl(parts.query))
    return Visitor(
        storage, arrival=Arrival(fragment=parts.fragment, pressed="start" * ("embed" in asked)), **asked
    )


def saves(player):
    return {key: text for key, text in player.storage.items.items() if key.startswith("alkort.match.")}


@pytest.mark.parametrize("embed", ["0", "1"])
@pytest.mark.parametrize(("asked", "place"), SCREENS)
def test_an_address_leads_straight_to_its_screen_and_leaves_the_saved_match_alone(asked, place, embed):
    before = Visitor.at(seated_with({}))
    saved = saves(before)
    player = Visitor(before.storage, arrival=Arrival(pressed="start" * int(embed)), embed=embed, **asked)
    assert player.page.history == player.reload().page.history == [place]
    assert (saves(player), player.page.notices) == (saved, [])


@pytest.mark.parametrize(("name", "listed"), [("lesson", "lessons"), ("puzzle", "puzzles")])
def test_an_unknown_id_gets_a_notice_and_the_list(name, listed):
    player = Visitor(**{name: "<b>" + "x" * 99})
    assert player.places == [listed]
    assert player.page.notices == [f"There is no {name} “<b>{'x' * 21}…”. Here are all of them."]


def test_play_opens_what_an_embed_holds_again_but_a_match_on_the_site():
    assert Visitor(embed=1, lesson="sevens").back().start().places == ["lesson"]
    player = Visitor(lesson="sevens").back().start()
    assert player.places == player.reload().places == ["match"]


def test_a_lesson_in_one_embed_is_not_where_the_posts_other_embeds_come_back_to():
    match = Visitor(embed=1).start()
    Visitor(match.storage, match.session, embed=1, lesson="sevens")
    assert Visitor(match.storage, match.session, arrival=Arrival(is_revisit=True), embed=1).places == [
        "match"
    ]


@pytest.mark.parametrize(
    "address",
    ["?lesson=sevens", f"?puzzle={PUZZLE}", "?open=daily", "?open=puzzles", f"#{fragment_of(QUESTION)}"],
    ids=["lesson", "puzzle", "daily", "puzzles", "question"],
)
def test_one_press_gives_a_link_and_a_frame_that_lead_to_the_same_screen(address):
    player = opened(address)
    history = player.page.history
    link, code = (offer.written() for offer in player.press("link").drawn.widgets["offer.part"])
    framed = unescape(code.split('"')[1])
    assert (link, "embed=1" in framed) == (player.page.address + address, True)
    assert opened(framed).page.history == history


def test_a_question_shows_the_seats_view_and_tells_how_each_card_compares():
    player = opened(f"#{fragment_of(QUESTION)}")
    assert (player.scene.view, player.scene.phase) == (QUESTION, Phase.YOUR_TURN)
    assert "you need 3 more, and they need 5" in player.activity.status().detail
    player.move("KD")
    assert (player.scene.view, player.activity.sheet()) == (QUESTION, None)

    for card, title in [("JD", "Blunder"), ("AH", "Best move")]:
        assert player.move(card).scene.trick.cards == ("4D", card)
        sheet = player.activity.sheet()
        assert (sheet.title, "ace of hearts is sure to end that run" in spoken(sheet.lines[0]).lower()) == (
            title,
            True,
        )
        assert player.press("try-again").scene.view == QUESTION
    assert (player.reload().scene.view, player.storage.items) == (QUESTION, {})


def test_a_question_names_the_best_move_whichever_is_chosen():
    player = opened(f"#{fragment_of(dealt({}).view(0))}")
    best = player.visit.judging.appraisals.known(player.scene.view).best
    for move in (move for move in player.scene.view.legal_moves() if not same_choice(move, best)):
        assert label(best) in player.move(move).activity.sheet().lines[0]
        player.press("try-again")


def test_the_exchange_can_be_a_question_and_its_sender_can_try_it():
    player, view = Visitor(), dealt({0: HOPELESS}).view(0)
    player.do(share_question, player.visit, view)
    assert player.press("try-it").scene.view == view
    assert player.move("keep:8H").activity.sheet().title in (
        "Best move",
        "No clear loss",
        "Slight loss",
        "Mistake",
        "Blunder",
    )
    assert player.back().drawn.widgets["offer.part"][0].written().endswith(fragment_of(view))


def test_a_question_that_was_cut_short_says_so():
    assert "cut short" in opened(f"#{fragment_of(QUESTION)[:-3]}").top.sheet.lines[0]
