"""Puts a browser at a chosen table, by way of a saved match."""

import json

from alkort import Match, Rules
from alkort.storage.saves import SAVE, Save
from alkort.table.seating import SeatedMatch, against_bots
from tests.positions import deck_for


def seated_with(hands, moves="", seats=None, dealer=None, target=5, **rules):
    """Seat 0 leads, unless another dealer is given."""
    rules = Rules(**rules)
    dealer = rules.players - 1 if dealer is None else dealer
    match = Match.start(rules, target, "table", dealer=dealer, decks=[deck_for(hands, rules.players, dealer)])
    match = match.with_round(match.round.after_all(moves.split()))
    return SeatedMatch("test", match, seats or against_bots(rules.players, "club", "club"))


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
