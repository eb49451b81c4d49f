"""Puts a browser at a chosen table, by way of a saved match."""

import json

from alkort.storage.saves import SAVE, Save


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


def saved_match(page):
    texts = page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('alkort.match.'))")
    ((_key, text),) = texts
    return SAVE.loads(text).seated


def saved_round(page):
    return saved_match(page).match.round


def stored(page):
    return page.evaluate("({ ...localStorage })")
