"""A match from a link, a record or the statistics: to watch, or to play again."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.routes import Source, own_match
from alkort.app.shell.screen import Action, Panel, Row, Tile, Values
from alkort.rules import side_of
from alkort.scoring import Result
from alkort.storage.link import Link
from alkort.table.narration.names import side_name
from alkort.table.own_bot import is_own_bot
from alkort.table.seating import SUBSTITUTE_LEVEL, SeatedMatch
from alkort.words import N_, _
from alkort.words.levels import LEVEL_NAMES, player_count
from alkort.words.play import points, win_name


def open_overview(app: App, source: Source, link: Link) -> Panel:
    seated, nav, match = link.seated, app.nav, link.seated.match

    def row(index: int, result: Result | None) -> Row:
        name = _("Round {number}").format(number=index + 1)
        watch = Action("watch", name, partial(nav.open, ("review", source, index)))
        if not result:
            return Row(watch, _("Unfinished"))
        account = f"{side_name(seated.players, result.side)} · {win_name(result)}"
        return Row(watch, account, points(result.points), result.side)

    def values() -> Values:
        return {
            "sides": [Tile(side_name(seated.players, side), match.score[side], side=side) for side in (0, 1)],
            "terms": _terms(seated),
            "has_result": match.rounds[0].result is not None,
            "same_cards": partial(nav.open, ("same-cards", source)),
            "invitation": _invitation(seated),
            "rows": [row(index, played.result) for index, played in enumerate(match.rounds)],
            "share": partial(nav.open, ("share", source)),
        }

    name = N_("Your match") if source == own_match(seated.id) else N_("A recorded match")
    return Panel(app, name, "share/overview", values)


def _terms(seated: SeatedMatch) -> str:
    rules = seated.match.rules
    terms = [player_count(rules.players)]
    if (opponent := seated.players[1 - side_of(seated.own_seat)]).level:
        level = opponent.name if is_own_bot(opponent) else _(LEVEL_NAMES[opponent.level])
        terms.append(_("Opponents: {level}").format(level=level))
    if rules.reveal != "table" or rules.opening_seven:
        terms.append(_("With house rules"))
    if seated.assisted:
        terms.append(_("With hints or undo"))
    return " · ".join(terms)


def _invitation(seated: SeatedMatch) -> str:
    if len(seated.people) == 1:
        return _("and see who does better")
    line = _("Bots take the other people’s seats. Level: {level}")
    return line.format(level=_(LEVEL_NAMES[SUBSTITUTE_LEVEL]))
