"""The embed panel, the sample post, and the ways out of an embed."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import axe_violations
from tests.browser.panels import check_looks, top_panel
from tests.browser.tables import saved_match, sit_down, stored
from tests.positions import seated_with
from tools.testing.driver import Driver


def text_of(offer):
    offer.get_by_text("Show the text").click()
    expect(offer.get_by_role("textbox")).not_to_be_empty()
    return offer.get_by_role("textbox").input_value()


@pytest.mark.as_shipped
def test_the_panels_code_works_in_a_post_and_its_preview_leaves_the_saved_match_alone(game, page, publish):
    sit_down(game, seated_with({}))
    game.wait_for("your-turn")
    page.wait_for_function("localStorage['alkort.seen']")
    game.press("menu")
    game.press("leave")
    before = stored(page)
    page.click('[data-open="about"]')
    game.press("embed")
    panel = top_panel(page, "Embed this game")
    panel.locator('[name="players"]').select_option("2")
    panel.locator('[name="lang"]').select_option("is")
    preview = panel.frame_locator('iframe[src*="lang=is"]')
    expect(preview.locator('[data-action="start"]')).to_contain_text("Spila")
    expect(preview.locator("body")).to_have_attribute("data-state", "menu")
    check_looks(page)
    assert stored(page).items() >= before.items()  # The judge may have added its appraisal.

    code = [text_of(panel.locator(f'[data-offer="{kind}"]')) for kind in ("frame", "picture")]
    page.set_viewport_size({"width": 320, "height": 900})
    publish("".join(code))
    frame = page.get_by_title("Play Alkort, Iceland’s old card game")
    expect(frame).to_have_attribute("loading", "lazy")
    expect(frame.content_frame.locator('[data-action="start"]')).to_contain_text("Spila")
    assert (frame.bounding_box()["width"], frame.bounding_box()["height"]) == (304, 480)
    page.wait_for_function("document.querySelector('a img').naturalWidth > 0")
    assert page.get_attribute("a", "href").startswith(f"{game.url}?players=2&")


@pytest.mark.as_shipped
def test_the_sample_post_holds_the_game_and_a_picture_link(page, site):
    page.goto(site + "blog-is.html")
    expect(page.frame_locator("iframe").first.locator('[data-action="start"]')).to_be_visible()
    page.locator("a img").scroll_into_view_if_needed()
    page.wait_for_function("document.querySelector('a img').naturalWidth > 0")
    assert axe_violations(page) == []


def embedded_game(page, site, publish, attributes=""):
    address = f"{site}?embed=1&players=2&pace=instant&seed=flutt"
    publish(f'<iframe src="{address}" width="400" height="560" title="Alkort" {attributes}></iframe>')
    embed = Driver(page.locator("iframe").element_handle().content_frame(), site)
    embed.press_play()
    embed.move(embed.legal_moves()[-1])
    return embed


def test_an_embeds_match_carries_on_in_its_own_tab_and_the_link_never_winds_it_back(page, site, publish):
    embed = embedded_game(page, site, publish)
    assert not embed.page.evaluate("isSecureContext")
    hand = embed.hand()
    embed.press("menu")
    embed.press("carry-on")
    address = text_of(embed.page.locator("dialog[open]"))
    assert axe_violations(page) == []
    with page.context.expect_page() as opened:
        embed.press("open-tab")
    tab = Driver(opened.value, site)
    tab.wait_for("your-turn")
    assert tab.hand() == hand

    tab.move(tab.legal_moves()[-1])
    further = saved_match(tab.page)
    tab.page.goto("about:blank")
    tab.page.goto(address)
    tab.wait_for("your-turn")
    assert saved_match(tab.page) == further


def test_a_sandbox_that_blocks_tabs_copying_and_downloads_gets_text_to_select(page, site, publish, watch):
    watch.allow(
        "Blocked opening", "Download is disallowed", "Clipboard API has been blocked", "Not allowed to"
    )
    embed = embedded_game(page, site, publish, 'sandbox="allow-scripts"')
    frame = embed.page
    embed.play_round()
    embed.press("menu")
    embed.press("share")
    selected = "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    embed.press("download")
    expect(frame.get_by_text("this page blocks downloads")).to_be_visible()
    assert frame.get_by_label("Save the record").evaluate(selected).startswith("Alkort record 1\n")
    embed.press("copy")
    expect(frame.get_by_text("Copied.")).to_be_visible()
    frame.evaluate("document.execCommand = () => false; 0")  # As a stricter browser would answer.
    embed.press("send")
    expect(frame.get_by_text("Copying is blocked here")).to_be_visible()
    assert frame.get_by_label("Share the link").evaluate(selected).startswith(f"{site}#match-1-")

    page.keyboard.press("Escape")
    embed.press("carry-on")
    embed.press("open-tab")
    assert len(page.context.pages) == 1
    assert "#carry-1-" in text_of(frame.locator("dialog[open]"))
