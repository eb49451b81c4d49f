"""Records, links, statistics, stored data and the score keeper, on the built site."""

from pathlib import Path

from playwright.sync_api import expect

from alkort import record
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from tests.browser.panels import check_looks, close_panel, top_panel
from tests.browser.tables import fill_storage, saved_match, sit_down, stored
from tests.positions import seated_with
from tests.record.matches import seated_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = (FIXTURES / "record-1.txt").read_text("utf-8")
MATCH = record.read(RECORD)
MARKUP = "<img src=x> & {name}"
WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text("utf-8")


def test_a_record_is_pasted_or_opened_then_watched_copied_and_downloaded(game, page, tmp_path):
    page.context.grant_permissions(["clipboard-read"])
    game.open()
    page.click('[data-open="games"]')
    panel = top_panel(page, "Your games")
    panel.locator(".pasting summary").click()
    panel.get_by_label("Or paste the text").fill(RECORD.replace("Seat 0: 8H", "Seat 0: <b>"))
    game.press("take-text")
    expect(panel.get_by_role("alert")).to_have_text("Line 10: '<B>' is not a card of the 44-card pack.")
    check_looks(page)

    def choose(content):
        panel.locator("[type=file]").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": content}
        )

    panel.get_by_label("Or paste the text").fill(RECORD[: RECORD.index("Exchange")])
    game.press("take-text")
    top_panel(page, "A recorded match").get_by_role("button", name="Unfinished").click()
    top_panel(page, "Review")
    close_panel(page)
    close_panel(page)

    (huge := tmp_path / "film.mp4").write_bytes(bytes(21_000_000))
    panel.locator("[type=file]").set_input_files(huge)
    expect(panel.get_by_role("alert")).to_contain_text("over 20 MB")
    choose(("Jólaspil\r\n" + RECORD.lower()).encode("utf-8-sig"))
    overview = top_panel(page, "A recorded match")
    expect(overview.locator(".tiles b")).to_have_text(["0", "6"])
    expect(overview.locator('[data-action="watch"]')).to_have_count(2)
    check_looks(page)

    overview.get_by_role("button", name="Round 2").click()
    expect(top_panel(page, "Review").locator('[data-face="KD"]').first).to_be_visible()
    close_panel(page)

    game.press("share")
    share = top_panel(page, "Share")
    assert record.read(downloaded(page, share.get_by_role("button", name="Save the record"))) == MATCH
    share.get_by_label("What to share").select_option(index=2)
    share.locator('[data-offer="record"] summary').click()
    share.locator('[data-offer="record"]').get_by_role("button", name="Copy").click()
    expect(share.get_by_text("Copied.")).to_be_visible()
    assert record.read(page.evaluate("navigator.clipboard.readText()")).rounds == MATCH.rounds[1:]
    check_looks(page)


def test_an_export_is_dropped_on_the_page_counted_at_once_and_downloaded_again(game, page):
    fill_storage(game, **{"aside.1.match.marked": MARKUP})
    game.open()
    page.click('[data-open="games"]')
    panel = top_panel(page, "Your games")
    expect(panel).to_contain_text("A browser may clear them")
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "data.json"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    for outcome in ("Imported. 1 item", "already here"):
        page.evaluate(drop, (FIXTURES / "export-1.json").read_text("utf-8"))
        expect(panel.get_by_role("alert")).to_contain_text(outcome)
    expect(panel.locator(".tiles small").first).to_have_text("1 of 2")
    assert MARKUP in downloaded(page, panel.get_by_role("button", name="Export your data"))
    check_looks(page)

    panel.locator('[data-action="look"]').last.click()
    aside = top_panel(page, "A saved match")
    aside.locator("summary").click()
    expect(aside.get_by_role("textbox")).to_have_value(MARKUP)
    close_panel(page)
    panel.get_by_role("button", name="Lost · Club").click()
    expect(top_panel(page, "Your match").locator(".tiles > div")).to_have_text(
        ["Us 0", "Them 6"], use_inner_text=True
    )


def test_the_score_keeper_counts_undoes_and_survives_a_reload_in_icelandic(game, page):
    page.add_init_script(WAKE_LOCKS)
    game.open(lang="is")
    page.click('[data-open="tally"]')
    panel = top_panel(page, "Stigablokk")
    page.wait_for_function("locks.some((lock) => !lock.released)")
    panel.get_by_label("Nöfn í liði 1").fill(MARKUP)
    panel.get_by_role("button", name=f"+5 Múkur: {MARKUP}").dblclick()
    panel.get_by_role("button", name="+9 Stroka: Þau").click()
    expect(panel.locator(".total")).to_have_text(["5", "9"])
    panel.get_by_role("button", name="+1 Fimm slagir: Þau").press("Enter")
    expect(panel.get_by_role("status")).to_contain_text("Sigurvegarar: Þau")
    expect(panel.get_by_role("button", name="+1 Fimm slagir: Þau")).to_be_focused()
    check_looks(page)
    panel.locator('[data-action="undo-round"]').dblclick()
    game.press("new-tally")
    expect(panel.locator(".total")).to_have_text(["0", "0"])

    page.reload()
    game.press("earlier")
    game.press("reopen")
    expect(page.locator(".tally .total")).to_have_text(["5", "9"])
    expect(page.get_by_label("Nöfn í liði 1")).to_have_value(MARKUP)
    page.click('.tally [data-panel="rules"]')
    expect(page.locator("#rules")).to_be_visible()
    close_panel(page)
    close_panel(page)
    page.wait_for_function("locks.length && locks.every((lock) => lock.released)")


def test_a_match_in_play_shares_no_hidden_card_and_outlasts_one_that_is_carried_in(game, page):
    sit_down(game, seated_of(MATCH.with_round(MATCH.round.rewound(3))))
    game.wait_for("your-turn")
    game.press("menu")
    game.press("share")
    shared = record.read(downloaded(page, top_panel(page, "Share").locator('[data-action="download"]')))
    assert (shared.rounds, shared.seed) == (MATCH.rounds[:1], "")
    assert saved_match(page).match.seed == "Þorri"

    own = stored(page)["alkort.match.one"]
    carried = fragment_of(Link(Purpose.CARRY, seated_with({}, players=2), "1"))
    page.evaluate("(fragment) => location.hash = fragment", carried)
    top_panel(page, "Carry on with the embedded match?").get_by_role("button", name="Carry on").click()
    page.wait_for_function("'alkort.match.test' in localStorage")
    assert stored(page)["alkort.match.one"] == own
