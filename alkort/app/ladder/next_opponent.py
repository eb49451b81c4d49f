"""What a won match leads to: the next rung's opponent, or the top of the ladder."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.menu import play
from alkort.app.shell.screen import Action, Part, Sheet
from alkort.bots import LEVELS
from alkort.storage import settings
from alkort.table.cast import Mood, opponents_at
from alkort.table.seating import SeatedMatch
from alkort.words import N_, _
from alkort.words.levels import LEVEL_NAMES

# By the level that has just been beaten: what the next says, or the last for themselves.
_LINES = {
    "novice": N_("“I count cards as I count sheep. Sit down.”"),
    "club": N_("“Pride comes before a múkur, my child.”"),
    "expert": N_("“I have seen how our match ends. Come.”"),
    "master": N_("“This I did not foresee. The table is yours.”"),
}


def after_a_win(app: App, sheet: Sheet, seated: SeatedMatch) -> Sheet:
    """The result of a match that one person has won against our own bots."""
    beaten = str(seated.players[seated.match.rules.left_of(seated.people[0])].level)
    is_top = beaten == LEVELS[-1]
    level = beaten if is_top else LEVELS[LEVELS.index(beaten) + 1]
    opponents, mood = opponents_at(level, len(seated.players)), Mood.SHOCKED if is_top else Mood.GLAD
    meeting = {
        "faces": [{"portrait": one.portrait, "mood": mood.value} for one in opponents],
        "who": f"{opponents[0].name} · {_(LEVEL_NAMES[level])}",
        "line": _(_LINES[beaten]),
    }
    sheet = sheet._replace(parts=(*sheet.parts, Part("ladder/next_opponent", meeting)))
    if is_top:
        ladder = Action("ladder", _("See the ladder"), partial(app.nav.open, ("ladder",)))
        return sheet._replace(title=_("You are champion of the table!"), actions=(ladder, *sheet.actions))

    def take_on() -> None:
        app.page.choose("level", level)
        play(app, settings.new_match({**app.page.choices, **settings.terms_of(seated)}))

    onward = Action("next-opponent", _("Take on {name}").format(name=opponents[0].name), take_on)
    return sheet._replace(actions=(onward, *sheet.actions))
