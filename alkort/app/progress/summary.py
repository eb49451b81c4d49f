"""What the menu remembers. It is stored ready for static/js/menu/progress.js, which runs before Python."""

from alkort.app.daily.days import calendar_on
from alkort.app.ladder.rungs import next_level, note_matched, rungs
from alkort.app.shell.app import App
from alkort.coach.skill.mistakes import due
from alkort.coach.skill.standing import standing
from alkort.rules import PLAYER_COUNTS
from alkort.steps import Steps
from alkort.storage.progress import SUMMARY
from alkort.storage.statistics import STATISTICS
from alkort.storage.store import Store
from alkort.words.dates import DAY_MS, day_at

_DAYS = 3
"""Today, tomorrow, and the day after, from which on nothing changes until the player comes back."""


def summing_up(app: App) -> Steps[None]:
    store, now = app.store, app.clock.now()
    if not (store.held(STATISTICS).recent or calendar_on(store).days):
        return
    yield
    note_matched(store)
    yield
    summary = {
        "day": day_at(now),
        "days": [_on_day(store, now + ahead * DAY_MS) for ahead in range(_DAYS)],
        "tables": {str(players): _at_table(store, players) for players in PLAYER_COUNTS},
    }
    if summary != store.read(SUMMARY):
        store.write(SUMMARY, summary)
    app.page.show_progress(SUMMARY.dumps(summary))


def _on_day(store: Store, at: float) -> dict[str, int]:
    calendar, day = calendar_on(store), day_at(at)
    return {"played": day in calendar.days, "streak": calendar.streak(day), "due": len(due(store, at))}


def _at_table(store: Store, players: int) -> dict[str, object]:
    ladder, rated = rungs(store, players), standing(store, players)
    stars = sum(sum(rung.marks) for rung in ladder)
    return {"next": next_level(ladder), "stars": stars, "rating": rated and rated.rating}
