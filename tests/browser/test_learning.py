"""The tutorial, the puzzles and the daily challenge, on the built site."""

import time

import pytest
from playwright.sync_api import expect

from alkort.coach.puzzles.puzzle import book
from alkort.coach.tutorial.lessons import LESSONS
from alkort.storage.daily import DAILY, DEALS, DayResult
from alkort.words.dates import DAY_MS
from tests.browser.looks import axe_violations, layout_faults
from tests.browser.panels import check_looks, top_panel
from tests.browser.tables import fill_storage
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
    page.add_init_script(
        f"""window.daysAhead = 0;
        const Real = Date, now = () => Real.now() + {round(shift)} + daysAhead * {DAY_MS};
        Date = class extends Real {{
          static now = now;
          constructor(...given) {{ super(...(given.length ? given : [now()])); }}
        }};"""
    )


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
    page.select_option('.puzzles [name="players"]', "4")
    expect(page.locator(".puzzle-grid button")).to_have_count(sum(each.players == 4 for each in book()))
    page.locator('[data-action="next-puzzle"]').press("Enter")
    game.wait_for("your-turn")
    assert game.hand() == list(puzzle.start.hands[0])

    page.click(f'[data-move="{puzzle.tempting}"]')
    expect(page.locator(".status")).to_contain_text("Reyndu aftur")
    assert layout_faults(page, SMALL_AND_LARGE) == {}
    game.press("clues")
    expect(page.locator("dialog[open] [data-side]")).to_have_count(3)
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
    expect(page.locator(f'.review .middle [data-face="{puzzle.tempting}"]')).to_be_visible()
    expect(page.locator("[data-review]")).to_have_count(0)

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


def test_the_menu_remembers_before_python_and_it_and_the_daily_follow_the_date(game, page):
    results = {
        day: DayResult(day * DAY_MS + DAY_MS // 2, (1,), (1,) * DEALS, (0,) * DEALS) for day in (DAY - 1, DAY)
    }
    set_day(page, DAY)
    fill_storage(game, **{DAILY.name: DAILY.dumps(results)})
    game.open()
    progress = page.locator("[data-progress]")
    expect(progress).to_contain_text("Daily streak 2 ✓")
    expect(progress).to_contain_text("Hrafn")
    assert axe_violations(page) == []

    page.click('[data-progress] [data-open="daily"]')
    expect(page.locator(".daily h3")).to_have_text("5 points above par")
    assert axe_violations(page) == []
    page.evaluate("() => { daysAhead = 1; dispatchEvent(new Event('focus')); }")
    expect(page.locator('[data-action="play-daily"]')).to_have_text("Play deal 1 of 5")
    page.go_back()
    expect(progress.locator('[data-open="daily"]')).to_have_text("Daily streak 2")
    page.click('[data-open="ladder"]')
    expect(page.locator('[data-action="rung-novice"]')).to_be_focused()
    assert axe_violations(page) == []

    page.route("**/*.wasm", lambda _route: None)  # Python never comes.
    page.add_init_script("daysAhead = 2")
    game.visit()
    expect(progress.locator('[data-open="daily"]')).to_have_text("Daily streak 0")
    assert game.state == "loading"
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.as_shipped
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
    embed.page.get_by_text("Show the text").first.click()
    expect(embed.page.locator("textarea:visible")).to_have_value(f"{site}?lesson=sevens")


def test_a_challenge_is_copied_with_one_press_and_its_cards_are_played_and_compared(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    game = Driver(page, site)
    game.start(players=2, seed="challenge", target=1)
    hand = game.hand()
    game.play_round()
    page.wait_for_function("alkort.late.isWhole")
    game.press("challenge")
    expect(page.locator(".notice")).to_contain_text("Copied")
    fragment = page.evaluate("navigator.clipboard.readText()").partition("#")[2]

    page.evaluate("(fragment) => location.hash = fragment", fragment)
    game.wait_for("your-turn")
    assert (game.hand(), fragment in page.url) == (hand, True)
    game.play_round()
    game.press("result")
    expect(top_panel(page, "Same cards, compared")).to_contain_text("Level on points")
    check_looks(page)
