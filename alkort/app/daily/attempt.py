"""A day's attempt, which is saved after every move so that it stands through a reload or a second tab."""

from collections.abc import Callable
from dataclasses import replace

from alkort import bots
from alkort.app.shell.app import App
from alkort.match import Match
from alkort.round import Round
from alkort.steps import Steps
from alkort.storage.daily import DEALS, PLAYERS, RULES, SEAT, Attempt, attempt_on, match_of, note_attempt
from alkort.storage.store import Store
from alkort.table.table import bot_seed
from alkort.words.dates import Day


def taken_up(store: Store, day: Day, now: float) -> Attempt:
    """The day's attempt, begun now if there is none."""
    attempt = attempt_on(store, day) or Attempt(day, int(now), (bots.VERSION,), match_of(day))
    if bots.VERSION not in attempt.bots and not attempt.result:
        # The deals still to play meet the new bots, so their pars must too.
        attempt = attempt._replace(
            bots=(*attempt.bots, bots.VERSION), pars=attempt.pars[: len(attempt.points)]
        )
    note_attempt(store, attempt)
    return attempt


def save(store: Store, attempt: Attempt, match: Match) -> bool:
    """Returns False, and keeps what is stored, if another tab has played on from there."""
    stored = attempt_on(store, attempt.day) or attempt
    played = stored._replace(match=match)
    if played.continues(stored) and match != stored.match:
        note_attempt(store, played)
    return played.continues(stored)


def working_out_pars(app: App, day: Day, on_par: Callable[[], None]) -> Steps[None]:
    while (attempt := attempt_on(app.store, day)) and (deal := len(attempt.pars)) < DEALS:
        points = yield from par(app, day, deal)
        if (attempt := attempt_on(app.store, day)) and len(attempt.pars) == deal:
            note_attempt(app.store, attempt._replace(pars=(*attempt.pars, points)))
        on_par()


def par(app: App, day: Day, deal: int) -> Steps[int]:
    """What the player would net by following every hint, among the same bots with the same luck."""
    match = match_of(day)
    for deck in match.decks[1 : deal + 1]:
        yield
        match = replace(
            match, rounds=(*match.rounds, Round.deal(RULES, deck, RULES.left_of(match.round.dealer)))
        )
    while (seat := match.round.to_move) is not None:
        yield
        view = match.view(seat)
        if level := PLAYERS[seat].level:
            match = match.after((yield from bots.think(view, level, bot_seed(match, view))))
        else:
            match = match.after((yield from app.judging.appraising(view)).best)
    return match.net_points(SEAT)[-1]
