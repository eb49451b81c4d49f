"""Puts a browser at a chosen table, by way of a saved match."""

import json
from dataclasses import replace
from itertools import count

from playwright.sync_api import expect

from alkort.storage.saves import SAVE, Save

_numbers = count()


def fill_storage(game, **items):
    """Fill storage from a page of the site that starts no Python."""
    game.go_to("rules.html")
    game.page.evaluate(
        "(items) => Object.assign(localStorage, items)", {f"alkort.{k}": v for k, v in items.items()}
    )


def sit_down(game, seated, settings=None, **parameters):
    """Resume that match. It returns once the table is drawn."""
    remembered = json.dumps({"version": 1, "values": settings or {}})
    fill_storage(game, **{f"match.{seated.id}": SAVE.dumps(Save(seated, 1)), "settings": remembered})
    game.visit(**parameters)
    game.page.wait_for_selector(".table")


def go(game, place):
    """Go to a place by way of the menu, as the browser's history would, and wait until it is drawn."""
    travel = "(places) => alkort.places.goTo(places)"
    game.page.evaluate(travel, [])
    game.page.wait_for_selector("dialog[open], .table", state="detached")
    game.page.evaluate(travel, [place])
    expect(game.page.locator('dialog[open], .table, [data-state="error"]').first, str(place)).to_be_visible()
    assert game.state != "error", place


def change_table(game, seated):
    """Resume another match, which is much quicker than starting Python again."""
    seated = replace(seated, id=f"test{next(_numbers)}")
    save = [f"alkort.match.{seated.id}", SAVE.dumps(Save(seated, 1))]
    game.page.evaluate("(save) => localStorage.setItem(...save)", save)
    go(game, ("match", seated.id))


def saved_match(page):
    texts = page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('alkort.match.'))")
    ((_key, text),) = texts
    return SAVE.loads(text).seated


def saved_round(page):
    return saved_match(page).match.round


def stored(page):
    return page.evaluate("({ ...localStorage })")
