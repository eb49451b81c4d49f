"""Whole matches, and what a press at the table does."""

from itertools import count

from playwright.sync_api import expect

from alkort import PACK, Match, Rules
from alkort.cards import by_strength
from alkort.table.seating import Player
from tests.browser.tables import saved_match, saved_round, sit_down
from tests.positions import seated_with

RUNAWAY = {0: "KD 2H 4C 8S 9H 9D AS 7S QS", 1: "JS QH QD QC KS KH KC 3S 3H"}


def seed_offering_the_exchange():
    seeds = (f"exchange {number}" for number in count())
    return next(seed for seed in seeds if Match.start(Rules(), seed=seed).round.to_ask == (0,))


def cards_in_the_page(page):
    """Every card that any attribute at the table names, the ranking ladder apart."""
    values = page.eval_on_selector_all(
        ".table *:not(.ladder *)", "all => all.flatMap(one => [...one.attributes].map(({ value }) => value))"
    )
    return {value.removeprefix("keep:") for value in values} & set(PACK)


def test_a_match_is_played_from_an_exchange_to_the_winner_and_a_rematch(game, page):
    seed = seed_offering_the_exchange()
    dealt = Match.start(Rules(), seed=seed).round
    assert game.start(seed=seed, target=2, level="club") == "your-turn"
    assert sorted(game.legal_moves()) == sorted(dealt.legal_moves())

    game.move(keep := dealt.legal_moves()[0])
    assert tuple(game.hand()) == dealt.after(keep).hands[0]
    laid_out = page.eval_on_selector_all(".exchanges [data-card]", "all => all.map(one => one.dataset.card)")
    assert tuple(laid_out) == by_strength(dealt.hands[0])

    rounds = 1
    while game.play_round() == "round-over":
        assert game.scores() == saved_match(page).match.score
        expect(page.locator(".sheet")).to_contain_text("point")
        game.next_round()
        rounds += 1
    assert max(game.scores()) >= 2 > min(game.scores())
    page.click('[data-action="score-sheet"]')
    expect(page.locator(".figures tbody tr")).to_have_count(rounds)
    page.keyboard.press("Escape")

    game.press("rematch")
    game.wait_for("your-turn")
    assert game.scores() == (0, 0)
    assert saved_match(page).match.seed != seed


def test_the_page_names_no_card_that_the_player_has_not_seen(game, page):
    state = game.start(seed="hidden", reveal="partner", level="novice")
    while state == "your-turn":
        view = saved_round(page).view(0)
        assert cards_in_the_page(page) <= {*view.hand, *view.shown, *(play.card for play in view.plays)}
        assert set(game.cards()) >= {*view.hand, *view.trick.cards}
        state = game.move(game.legal_moves()[0])


def test_a_refused_card_says_why_a_hint_marks_one_and_a_double_click_or_a_drag_plays_one(game, page):
    sit_down(game, seated_with(RUNAWAY))
    game.wait_for("your-turn")
    page.click('[data-move="7S"]', force=True)
    expect(page.locator(".status")).to_contain_text("A seven can’t open the round")

    # The bots have answered before the second click, and another card lies under the pointer.
    page.hover('[data-move="KD"]', position={"x": 50, "y": 60})
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        expect(page.locator('[data-move="KD"]')).to_have_count(0)
        game.wait_for("your-turn")
    assert len(game.hand()) == 8
    assert page.locator(".held:hover").count() == 1

    game.press("undo")
    game.press("hint")
    expect(page.locator(".held.marked")).to_have_count(1)
    assert len(game.hand()) == 9

    box = page.locator('[data-move="9H"]').bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for rise, cards_left in ((20, 9), (90, 8)):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - rise)
        page.mouse.up()
        assert len(game.hand()) == cards_left


def test_a_trick_lingers_until_it_is_clicked_away_and_one_switch_turns_the_aids_off(game, page):
    page.set_viewport_size({"width": 1024, "height": 768})
    sit_down(game, seated_with({0: "KD 4C", 1: "AS", 2: "JS", 3: "KS"}, "AS JS KS", dealer=0), pace="slow")
    expect(page.locator(".slot.head [data-card]")).to_have_attribute("data-card", "AS")
    expect(page.locator(".wins").first).to_have_accessible_name(
        "king of diamonds, strength 1 beats the trick"
    )

    # Stopping the page's timers keeps a slow machine from missing the pause.
    page.evaluate("window.realTimeout = setTimeout; window.setTimeout = () => 0; 0")
    page.click('[data-move="4C"]')
    expect(page.locator(".side-ladder .gone")).to_have_count(3)
    assert game.state == "waiting"
    page.click(".felt")
    assert (game.state, len(game.hand())) == ("your-turn", 8)
    page.evaluate("window.setTimeout = realTimeout; 0")

    aids = page.locator(".table :is(.badge, .side-ladder):visible")
    assert aids.count() > 10
    page.keyboard.press("?")
    page.uncheck('[data-choice="aids"]')
    page.keyboard.press("Escape")
    expect(aids).to_have_count(0)
    expect(page.locator(".run")).to_be_disabled()


def test_friends_share_a_device_behind_a_curtain(game, page):
    name = "<img src=x> {0}"
    sit_down(game, seated_with({}, seats=(Player(), Player(name)), players=2, reveal="none"))
    curtain, curtains = page.locator('[data-action="reveal"]'), []
    for _turn in range(5):
        curtain.wait_for()
        moves = saved_round(page).moves
        assert cards_in_the_page(page) <= set(moves)
        assert "Your hand" not in page.text_content("#announcer")
        curtains.append(page.inner_text(".sheet"))
        page.keyboard.press("Enter")  # One too many, from the person before.
        curtain.press("Enter")
        page.keyboard.press("Enter")  # And one too many from this one.
        assert (game.state, saved_round(page).moves) == ("your-turn", moves)
        page.keyboard.press("h")
        page.locator(f'[data-move="{game.legal_moves()[-1]}"]').press("Enter")
        page.keyboard.press("Enter")
    assert any(text.startswith(f"{name} is next") and "Since your last turn" in text for text in curtains)
    assert page.locator("img").count() == 0
