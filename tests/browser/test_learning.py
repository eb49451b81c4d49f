"""The tutorial, the puzzles and the daily challenge, on the built site."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from alkort import bots, record
from alkort.app.daily.days import DAY_MS
from alkort.coach.puzzles.puzzle import book
from alkort.coach.tutorial.lessons import LESSONS
from alkort.storage.daily import ATTEMPT, DAILY, DEALS, Attempt, DayResult, key_of, match_of
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from tests.browser.hosts import Host
from tests.browser.looks import axe_violations, layout_faults
from tests.browser.panels import check_looks, top_panel
from tests.browser.tables import fill_storage, sit_down, stored
from tests.positions import seated_with
from tests.record.matches import seated_of
from tools.testing.driver import Driver

DAY = 20513
SMALL_AND_LARGE = [(320, 480), (480, 320), (360, 640), (1280, 800)]


def open_from_menu(game, screen):
    game.wait_for("menu")
    game.page.click(f'[data-open="{screen}"]')


def press_move(game, move):
    game.page.click(f'[data-move="{move}"][aria-disabled="false"]')
    expect(game.page.locator(f'[data-move="{move}"]')).to_have_count(0)


def play_lesson(game, lesson):
    for question in lesson.questions:
        game.wait_for("your-turn")
        press_move(game, next(move for move in game.legal_moves() if move in question.right.split()))
    expect(game.page.locator(".sheet")).to_be_visible()


def set_day(page, day):
    """Time still runs, since work is cut into slices by the clock."""
    shift = (day + 0.5) * DAY_MS - time.time() * 1000
    page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {round(shift)}; }}")


def test_a_lesson_corrects_and_the_tutorial_is_resumed_at_the_next(game, page):
    game.open()
    open_from_menu(game, "tutorial")
    game.wait_for("your-turn")
    page.click('[data-move="KD"]')
    expect(page.locator(".status")).to_contain_text("the jack is enough")
    expect(page.locator(".held.marked")).to_have_attribute("data-move", "JH")
    assert len(game.hand()) == 9
    assert layout_faults(page, SMALL_AND_LARGE) == {}
    play_lesson(game, LESSONS[0])
    assert layout_faults(page, SMALL_AND_LARGE) == {}

    page.go_back()
    open_from_menu(game, "tutorial")
    expect(page.locator(f'[data-action="lesson-{LESSONS[1].id}"]')).to_be_focused()
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator(".heading")).to_contain_text(LESSONS[1].title)


def test_a_puzzle_is_missed_solved_explained_and_remembered_in_icelandic(game, page):
    puzzle = next(puzzle for puzzle in book() if puzzle.players == 4)
    game.open(lang="is")
    open_from_menu(game, "puzzles")
    expect(page.locator(".puzzle-grid button")).to_have_count(len(book()))
    page.check('.puzzles [name="players"][value="4"]')
    expect(page.locator(".puzzle-grid button")).to_have_count(sum(each.players == 4 for each in book()))
    page.locator('[data-action="next-puzzle"]').press("Enter")
    game.wait_for("your-turn")
    assert game.hand() == list(puzzle.start.hands[0])

    page.click(f'[data-move="{puzzle.tempting}"]')
    expect(page.locator(".status")).to_contain_text("Reyndu aftur")
    assert layout_faults(page, SMALL_AND_LARGE) == {}
    game.press("clues")
    expect(page.locator(".clue")).to_have_count(3)
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    answers = []
    while game.wait_for("your-turn", "round-over") == "your-turn":
        game.press("hint")
        answers.append(page.get_attribute(".held.marked", "data-move"))
        game.move(answers[-1])
    expect(page.locator(".sheet")).to_contain_text("Þetta var svarið")
    expect(page.locator(".sheet")).to_contain_text("Hvernig sem huldu spilin liggja")
    assert layout_faults(page, SMALL_AND_LARGE) == {}

    game.press("what-if")
    expect(page.locator(f'.review .laid [data-face="{puzzle.tempting}"]')).to_be_visible()
    expect(page.locator(".review .summary-row")).to_be_hidden()

    page.reload()
    expect(page.locator(".review")).to_be_visible()
    page.evaluate("history.go(-2)")
    tile = page.locator(f'[data-action="puzzle-{puzzle.id}"]')
    assert tile.get_attribute("data-mark") is None
    tile.click()
    for move in answers:
        game.wait_for("your-turn")
        game.move(move)
    page.go_back()
    expect(tile).to_have_attribute("data-mark", "✓")
    assert axe_violations(page) == []


def test_the_daily_attempt_survives_a_reload_and_ends_in_a_result_to_share(game, page):
    match = match_of(DAY)
    for deal in range(DEALS - 1):
        match = match.next_round() if deal else match
        while moves := match.round.legal_moves():
            match = match.after(moves[0])
    attempt = Attempt(DAY, 1, (bots.VERSION,), match, pars=(1,) * DEALS)
    yesterday = {DAY - 1: DayResult(1, (1,), (1,) * DEALS, (1,) * DEALS)}
    set_day(page, DAY)
    fill_storage(game, **{key_of(DAY): ATTEMPT.dumps(attempt), DAILY.name: DAILY.dumps(yesterday)})

    game.open()
    open_from_menu(game, "daily")
    page.get_by_role("button", name="Play deal 5 of 5").click()
    game.wait_for("your-turn")
    expect(page.locator('[data-action="hint"], [data-action="undo"]')).to_have_count(0)
    game.move(game.legal_moves()[0])
    hand = game.hand()
    page.reload()
    game.wait_for("your-turn")
    assert game.hand() == hand
    game.play_round()
    game.press("daily-result")
    page.wait_for_selector('[data-action="share-daily"]:visible')

    expect(page.locator(".daily h3")).to_contain_text("par")
    expect(page.locator(".daily .terms")).to_contain_text(f"bots v{bots.VERSION}")
    expect(page.locator(".daily .streak")).to_have_text("2")
    expect(page.locator('[data-action="play-daily"]')).to_be_hidden()
    assert axe_violations(page) == []
    game.press("share-daily")
    assert page.input_value("dialog[open] textarea").startswith("Alkort daily challenge 2026-03-01\n")
    page.keyboard.press("Escape")
    game.press("review-2")
    expect(page.get_by_role("combobox", name="Round")).to_contain_text("Round 5")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('alkort.match'))") == []


@pytest.fixture
def publish(page, watch, tmp_path):
    """Shows some HTML as a post on somebody else's site."""
    with Host(tmp_path, headers={"Content-Type": "text/html; charset=utf-8"}).running() as host:
        address = host.url.replace("127.0.0.1", "blog.test")
        watch.allow_origin(address)

        def show(html):
            head = '<!doctype html><html lang="en"><title>A post</title><link rel="icon" href="data:,">'
            (tmp_path / "index.html").write_text(head + html, "utf-8")
            page.goto(address)

        yield show


@pytest.mark.searches
def test_the_sample_posts_embeds_say_what_they_hold_and_its_question_is_answered(page, new_host):
    host = new_host()
    page.goto(host.url + "blog.html")
    expect(page.frame_locator("iframe").first.locator("body")).to_have_attribute("data-state", "menu")
    page.evaluate("localStorage.setItem('alkort.match.x', 'left alone')")
    lesson, question = (page.locator("iframe").nth(index) for index in (1, 2))
    for frame, words in ((lesson, "A lesson"), (question, "What would you play?")):
        frame.evaluate("frame => { frame.scrollIntoView(); frame.contentWindow.location.reload(); }")
        expect(frame.content_frame.locator(".held-words b:visible")).to_have_text(words)
        expect(frame.content_frame.locator("body")).to_have_attribute("data-state", "menu")
    assert not [path for path in host.sent if path.endswith((".wasm", ".bin"))]
    page.evaluate("localStorage.clear()")

    Driver(question.element_handle().content_frame()).press_play()
    question.content_frame.locator('[data-move="JD"]').click()
    expect(question.content_frame.locator(".sheet")).to_contain_text("is sure to end that run")


def test_a_sandboxed_frame_opens_a_lesson_and_gives_its_link(page, site, publish):
    address = f"{site}?embed=1&lesson=sevens"
    publish(
        f'<iframe src="{address}" width="280" height="480" title="Alkort" sandbox="allow-scripts"></iframe>'
    )
    embed = Driver(page.locator("iframe").element_handle().content_frame(), site)
    embed.press_play()
    expect(embed.page.locator(".heading")).to_contain_text("Sevens")
    embed.press("link")
    expect(embed.page.get_by_label("Link", exact=True)).to_have_value(f"{site}?lesson=sevens")


FIXTURES = Path(__file__).parents[1] / "fixtures"


RECORD = (FIXTURES / "record-1.txt").read_text("utf-8")


MATCH = record.read(RECORD)


def test_a_links_cards_are_played_and_compared_without_touching_the_saved_match(game, page):
    sit_down(game, seated_with({}))
    game.wait_for("your-turn")
    before = stored(page)
    fragment = fragment_of(Link(Purpose.MATCH, seated_of(MATCH, id=""), "0"))

    page.evaluate("(fragment) => location.hash = fragment", fragment[:-9])
    expect(top_panel(page, "This link won’t open")).to_contain_text("cut short")

    page.goto("about:blank")
    page.goto(f"{game.url}?pace=instant#{fragment}).")
    expect(top_panel(page, "A shared match")).to_contain_text("The sender and Embla")
    assert fragment in page.url
    game.press("same-cards")
    own_moves = iter(
        ["pass", *(card for current in MATCH.rounds for seat, card in current.view(0).plays if seat == 0)]
    )
    game.play_round(lambda _legal: next(own_moves))
    game.next_round()
    game.move(next(own_moves))
    page.reload()
    game.play_round(lambda _legal: next(own_moves))
    expect(page.locator("#stage")).to_contain_text("The bots have changed since")
    game.press("compare")
    comparison = top_panel(page, "Same cards, compared")
    expect(comparison).to_contain_text("Level with the original")
    expect(comparison.locator("td")).to_have_text(["−1", "−1", "−5", "−5", "−6", "−6"])
    check_looks(page)
    assert stored(page) == before
    assert "#" not in page.url
