"""The player's results."""

from collections.abc import Generator
from typing import TYPE_CHECKING

from alkort.bots import LEVELS
from alkort.rules import PLAYER_COUNTS
from alkort.storage import statistics
from alkort.storage.statistics import TOGETHER, Ledger, Recent, Statistics
from alkort.table.clock import Task
from alkort.ui import dom
from alkort.ui.dom import Element
from alkort.ui.extras.keeping import keeping_note
from alkort.ui.extras.rows import add_rows, on_row, row_element
from alkort.ui.panel import Panel
from alkort.words import _, ngettext
from alkort.words.dates import day
from alkort.words.levels import LEVEL_NAMES

if TYPE_CHECKING:
    from alkort.ui.app import App

TREND_WINDOW = 10
_FIRST_LISTED = 5


def open_statistics(app: "App") -> None:
    kept = statistics.load(app.store)
    content = dom.template(__file__, "statistics.html")
    for unwanted in dom.find_all(content, ".nothing-yet" if kept.recent else ".counted"):
        unwanted.remove()
    panel = Panel(_("Statistics"), wide=bool(kept.recent))

    def filling() -> Generator[None, None, None]:
        if kept.recent:
            _show_totals(content, kept)
            yield
            _show_levels(content, kept.by_table())
            yield
            _show_trend(content, kept.trend(TREND_WINDOW))
            yield
        if panel.dialog.open:
            panel.body.append(content)
            if kept.recent:
                panel.body.append(keeping_note(app, panel.listeners, offer_export=True))
                _list_recent(app, panel, content, kept.recent)

    Task(app.clock, filling())


def _show_totals(content: Element, kept: Statistics) -> None:
    totals = kept.against_bots()
    tiles = {
        "matches": (_percent(totals.matches_won, totals.matches), _of(totals.matches_won, totals.matches)),
        "rounds": (_percent(totals.rounds_won, totals.rounds), _of(totals.rounds_won, totals.rounds)),
        "streak": (kept.streak.current, _("best: {count}").format(count=kept.streak.best)),
    }
    for name, (figure, detail) in tiles.items():
        dom.fill(dom.find(content, f'[data-tile="{name}"]'), {"b": figure, "small": detail})
    for cell in dom.find_all(content, "[data-total]"):
        cell.textContent = getattr(totals, cell.dataset.total)
    if count := totals.matches_assisted:
        assisted = ngettext("{count} match used hints or undo.", "{count} matches used hints or undo.", count)
        dom.fill(content, {".assisted": assisted.format(count=count)})


def _show_levels(content: Element, tables: Ledger) -> None:
    for players in PLAYER_COUNTS:
        if not (levels := [level for level in (*LEVELS, TOGETHER) if (players, level) in tables]):
            continue
        table = dom.stamp(content, "table")
        dom.fill(table, {".players": _players(players)})
        for level in levels:
            totals, row = tables[players, level], dom.stamp(content, "level")
            dom.fill(row, {"th": _opponents(level)})
            shares = (totals.matches_won, totals.matches), (totals.rounds_won, totals.rounds)
            for cell, (won, played) in zip(dom.find_all(row, "td"), shares, strict=True):
                cell.textContent = _of(won, played)
                cell.style.setProperty("--share", f"{100 * won // max(played, 1)}%")
            dom.find(table, "tbody").append(row)
        dom.find(content, ".by-level").append(table)


def _show_trend(content: Element, trend: list[int]) -> None:
    chart = dom.find(content, ".trend")
    chart.hidden = len(trend) < 2
    if not trend:
        dom.fill(content, {".trend-told": _("Review a round after playing it, and your trend starts here.")})
        return
    told = _("Lately {now} a round, in the rounds that you reviewed. Lower is better.")
    dom.fill(content, {".trend-told": told.format(now=_decimal(trend[-1]))})
    if len(trend) > 1:
        top = max(*trend, 100)
        line = " ".join(
            f"{100 * index / (len(trend) - 1):.1f},{100 - 100 * lost / top:.1f}"
            for index, lost in enumerate(trend)
        )
        dom.find(chart, "polyline").setAttribute("points", line)
        dom.find(chart, "polygon").setAttribute("points", f"0,100 {line} 100,100")
        dom.fill(chart, {".top": _decimal(top)})
        summary = _("Points lost a round, from {first} at first to {now} lately")
        label = summary.format(first=_decimal(trend[0]), now=_decimal(trend[-1]))
        dom.find(chart, "svg").setAttribute("aria-label", label)


def _list_recent(app: "App", panel: Panel, content: Element, matches: tuple[Recent, ...]) -> None:
    holder, more = dom.find(content, ".rows"), dom.find(content, '[data-action="more"]')

    def row(index: int, match: Recent) -> Element:
        title = f"{_outcome(match)} · {_opponents(match.level)}"
        details = f"{_players(match.players)} · {day(match.at)}"
        winner = int(match.theirs > match.ours) if match.over else None
        element = row_element("open-match", title, details, f"{match.ours}–{match.theirs}", winner)
        element.hidden = index >= _FIRST_LISTED and not more.hidden
        return element

    def show_all() -> None:
        rest = dom.find_all(holder, "li[hidden]")
        for element in rest:
            element.hidden = False
        if rest:
            dom.focus(dom.find(rest[0], "button"))
        more.hidden = True

    more.hidden = len(matches) <= _FIRST_LISTED
    panel.actions({"more": show_all})
    on_row(
        panel.listeners,
        holder,
        "open-match",
        lambda index: Task(app.clock, _opening(app, matches[index])),
    )
    add_rows(app.clock, holder, (row(*each) for each in enumerate(matches)))


def _opening(app: "App", match: Recent) -> Generator[None, None, None]:
    from alkort.ui.extras.links import read_or_explain
    from alkort.ui.extras.overview import open_overview

    yield
    if link := (yield from read_or_explain(match.link)):
        yield
        open_overview(app, day(match.at), link.seated, link.bots_version)


def _outcome(match: Recent) -> str:
    if not match.over:
        return _("Unfinished")
    if match.level == TOGETHER:
        return _("Finished")
    return _("Won") if match.ours > match.theirs else _("Lost")


def _opponents(level: str) -> str:
    return _("In company") if level == TOGETHER else _(LEVEL_NAMES[level])


def _players(count: int) -> str:
    return _("Two players") if count == 2 else _("Four players")


def _of(won: int, played: int) -> str:
    return _("{won} of {played}").format(won=won, played=played)


def _percent(won: int, played: int) -> str:
    return f"{(200 * won + played) // (2 * played)}%" if played else "–"


def _decimal(thousandths: int) -> str:
    whole, hundredths = divmod((thousandths + 5) // 10, 100)
    return _("{whole}.{hundredths}").format(whole=whole, hundredths=f"{hundredths:02}")
