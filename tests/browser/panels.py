"""Finds, checks and closes the panel that is on top."""

from playwright.sync_api import expect

from tests.browser.looks import axe_violations

SPILLS = """() => [...document.querySelectorAll("dialog[open] :is(.panel-body, button, th, td, dt)")]
  .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML.slice(0, 80))"""


def top_panel(page, title):
    """Waits for it. A panel opens a task after its button or key, and Playwright's keys wait for nothing."""
    panel = page.locator("dialog[open]").last
    expect(panel.locator("h2")).to_have_text(title)
    return panel


def check_looks(page):
    """Sound for axe-core in both themes, and nothing spills sideways in the smallest embed."""
    size = page.viewport_size
    page.set_viewport_size({"width": 280, "height": 480})
    spills = page.evaluate(SPILLS)
    assert not spills, spills
    page.set_viewport_size(size)
    assert not (violations := axe_violations(page)), violations


def close_panel(page):
    count = page.locator("dialog[open]").count()
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(count - 1)
