"""The ways to a match."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.screen import Action
from alkort.coach.teaching_deals import welcomed
from alkort.storage import settings
from alkort.table.narration.names import side_name
from alkort.table.own_bot import with_own_bot
from alkort.table.seating import SeatedMatch
from alkort.words import _


def play(app: App, seated: SeatedMatch) -> None:
    """Go to the table with a match, new or resumed."""
    if app.nav.is_bound_for("match"):  # A second tap would leave the first one's match among the saves.
        return
    app.saves.take_up(seated)
    app.nav.go(("match", seated.id))


def play_new(app: App, seated: SeatedMatch | None = None) -> None:
    """Play this new match, or one as the menu describes it. The player is asked before one is given up."""
    if app.nav.is_bound_for("match"):  # A second tap would ask to give up the first one's match.
        return
    saved = app.unfinished()

    def begin() -> None:
        if saved:
            app.saves.discard(saved)
        play(app, seated or _as_chosen(app))

    if saved:
        question = _("Your unfinished match will be given up: {score}.").format(score=score_line(saved))
        app.nav.ask(_("Start a new match?"), question, _("Start anew"), begin)
    else:
        begin()


def way_to_a_match(app: App) -> Action:
    if saved := app.unfinished():
        return Action("play", _("Back to your match"), partial(play, app, saved))
    return Action("play", _("Play a match"), partial(play_new, app))


def _as_chosen(app: App) -> SeatedMatch:
    choices = app.page.choices
    seated = with_own_bot(settings.new_match(choices), choices["bot_name"], choices["bot"])
    if not choices["seed"]:
        return welcomed(app.store, seated)
    app.page.choose("seed", "")  # A seed fixes one match, not the next.
    return seated


def score_line(saved: SeatedMatch) -> str:
    scores = enumerate(saved.match.score)
    return ", ".join(f"{side_name(saved.players, side)} {points}" for side, points in scores)
