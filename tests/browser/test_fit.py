"""No text is cut off or lies over other text, on any screen, in either language, however small the window."""

import pytest
from playwright.sync_api import expect

from alkort.app.shell.routes import ROUTES, own_match
from alkort.table.seating import Player
from tests.browser.looks import EMBED_SIZES, SIZES, layout_faults
from tests.browser.tables import change_table, go, sit_down
from tests.positions import ALSO_HOPELESS, HOPELESS, SURE_OF_ONE, mukur_given_away, seated_with

HANDS = {0: "KD 9H JS 8H 7S 7D", 1: "AS", 2: "QS", 3: "7H"}
FRIENDS = tuple(Player(name) for name in ("Aðalheiður Þorbjörg", "Guðmundur Sigurðsson", "Bo", "Al"))
SMALL = [(320, 480), (667, 331), (1024, 768)]
LARGE_PRINT = [(360, 640), (1024, 768)]

PLAYED = own_match("test")
PLACES = {
    "panel": [("options",), ("settings",), ("rules",)],
    "lesson": [("sevens",)],
    "puzzle": [("106c4dad",)],
    "review": [(PLAYED, 0)],
    "replay": [(PLAYED, 3)],
    "practice": [(PLAYED, 0, 9, "")],
    "link": [("match",)],
    "question": [("question",)],
    "challenge": [("challenge",)],
    "comparison": [(PLAYED, PLAYED)],
    "daily-deals": [(1,)],
    # The table has a test of its own, and the lobby needs a relay.
    **dict.fromkeys(("match", "carry-on", "last-table", "hosting", "invitation"), ()),
}
"""Arguments for the routes that need more than a match."""


def faults_in_each_look(page, sizes):
    """Icelandic has the longer words, so it is tried at more sizes, and in large print."""

    def faults(choice, value, sizes):
        page.evaluate("([choice, value]) => alkort.choose(choice, value)", [choice, value])
        found = layout_faults(page, sizes, may_scroll=value == "large")
        return [f"{value} {size}: {'; '.join(each)}" for size, each in found.items()]

    found = faults("lang", "is", sizes) + faults("size", "large", LARGE_PRINT) + faults("size", "normal", ())
    return found + faults("lang", "en", sizes[:2])


def report(found):
    return "\n".join(f"{where}, {fault}" for where, faults in found.items() for fault in faults)


def test_every_screen_fits(game, page):
    sit_down(game, mukur_given_away(target=5))
    game.play_round()
    found = {}
    for name, route in ROUTES.items():
        for arguments in PLACES.get(name, [(PLAYED,) if route.reads_match else ()]):
            assert route.takes(arguments), f"PLACES needs arguments for {name}"
            go(game, (name, *arguments))
            found[name, *arguments] = faults_in_each_look(page, SMALL)
    assert not any(found.values()), report(found)


def test_the_table_fits_from_the_exchange_to_the_result(game, page):
    found = {}

    def look(moment, sizes=((280, 480), (320, 480), (480, 320), (667, 331), (390, 844))):
        page.wait_for_selector(".round-verdict[aria-busy]", state="detached")
        found[moment] = faults_in_each_look(page, sizes)

    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=20))
    look("first trick", SIZES + EMBED_SIZES)
    for _trick in range(2):
        game.move(game.legal_moves()[-1])
    assert layout_faults(page, [(360, 640)]) == {}
    game.play_round()
    look("round over")
    change_table(game, mukur_given_away(target=5))
    game.play_round()
    look("match lost", SIZES + EMBED_SIZES)
    change_table(game, seated_with({0: "KD 2H 4C 8S 9H 9D AS 7S 7H"}, target=1))
    game.play_round(lambda moves: moves[0])
    look("match won")
    change_table(game, seated_with(SURE_OF_ONE, "QS AS 2S 9D 7S 3S 7H 4S 9H 9S", players=2))
    page.wait_for_selector('[data-action="finish"]')
    look("settled")
    for players, moves, dealer in ((2, "keep:7H", 0), (4, "", 3)):
        change_table(
            game, seated_with({0: HOPELESS, 1: ALSO_HOPELESS}, moves, dealer=dealer, players=players)
        )
        game.wait_for("your-turn")
        look(f"exchange of {players}")
        game.move("keep:7S")
        look(f"exchanged by {players}")
    change_table(game, seated_with(HANDS, "AS QS 7H", FRIENDS, dealer=0))
    look("curtain")
    game.press("reveal")
    look("friends", SMALL)
    for glance in ("score-sheet", "ranking"):
        page.set_viewport_size({"width": 360, "height": 640})
        game.press(glance)
        page.wait_for_selector("dialog[open]")
        look(glance, SMALL[:1])
        page.go_back()
    assert not any(found.values()), report(found)


def test_the_browsers_own_font_size_is_followed_and_loses_nothing(game, page):
    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=20))
    session, widths = page.context.new_cdp_session(page), {}
    for pixels in (16, 24, 32):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        assert layout_faults(page, [(390, 844), (1280, 800), (1024, 768)], may_scroll=pixels > 16) == {}
        widths[pixels] = page.locator(".trick .card").first.bounding_box()["width"]
    expect(page.locator(".detail")).to_have_css("font-size", "26px")
    assert widths[24] >= widths[16]


@pytest.mark.parametrize("lang", ["en", "is"])
def test_the_menu_fits_and_an_embeds_does_not_scroll(game, page, lang):
    game.open(embed=1, lang=lang)
    assert layout_faults(page, EMBED_SIZES) == {}
    page.route("**/*.wasm", lambda route: None)
    game.visit(lang=lang)
    assert layout_faults(page, SMALL, may_scroll=True) == {}


def test_the_check_sees_text_that_is_cut_off_or_covered(page):
    page.set_content(
        """<p style="width: 3em; overflow: hidden; white-space: nowrap">Guðmundur</p>
        <button style="width: 2em; white-space: nowrap">Share it</button>
        <p>One<b style="margin-left: -1em">Two</b></p><p style="font-size: 9px">Tiny</p>"""
    )
    assert layout_faults(page, [(320, 480)])[320, 480] == [
        "“Guðmundur” does not fit in p",
        "“Share it” does not fit in button",
        "“Tiny” is only 9 px",
        "“One” overlaps “Two”",
    ]
