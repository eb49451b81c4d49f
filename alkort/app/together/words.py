"""What stands in the way of a table, with what to try, and what else is said at one."""

from alkort.together.messages import Obstacle, Update
from alkort.words import N_, _
from alkort.words.levels import player_count
from alkort.words.play import points

_EXPLANATIONS = {
    Obstacle.FORBIDDEN: (N_("This page is not allowed to connect"), N_("Open the game in a tab of its own.")),
    Obstacle.OFFLINE: (N_("You seem to be offline"), N_("Check your connection. The game keeps trying.")),
    Obstacle.NO_RELAY: (
        N_("No relay can be reached"),
        N_("Devices talk through relays, and this network may block them. Try another one."),
    ),
    Obstacle.REFUSED: (
        N_("The relays turn this device away"),
        N_("They are public servers, and may be busy. The game keeps trying."),
    ),
    Obstacle.WRONG_CLOCK: (
        N_("This device’s clock is wrong"),
        N_("Set the right date and time, and wait a moment."),
    ),
    Obstacle.NO_HOST: (
        N_("Waiting for the host"),
        N_("They may be in another app. You can stay here: all goes on when they are back."),
    ),
    Obstacle.OLD_HERE: (
        N_("Your friend has a newer Alkort"),
        N_("Reload this page. If that does not help, close the game’s tabs and open it again."),
    ),
    Obstacle.OLD_HOST: (N_("The host has an older Alkort"), N_("Ask them to reload their page.")),
    Obstacle.OTHER_TAB: (N_("Another tab has taken over"), N_("Only one tab at a time can run your table.")),
    Obstacle.ASKED: (N_("You have asked for a seat"), N_("Wait here until the host gives you one.")),
    Obstacle.FULL: (
        N_("The table is full"),
        N_("The host can see that you are waiting, and can free a seat."),
    ),
    Obstacle.REMOVED: (N_("The host has no seat for you"), N_("You can come back only if they let you.")),
    Obstacle.CLOSED: (N_("The host has closed the table"), N_("Ask the host for a new link.")),
}


def explanation(obstacle: Obstacle) -> tuple[str, str]:
    headline, advice = _EXPLANATIONS[obstacle]
    return _(headline), _(advice)


def asking(name: str) -> str:
    return _("{name} asks for a seat.").format(name=name) if name else _("Somebody asks for a seat.")


def terms(update: Update) -> str:
    rules, shown = update.rules, _("Highest cards are shown only to a partner.")
    lines = [
        _("{players}, to {points}.").format(players=player_count(rules.players), points=points(update.target))
    ]
    if rules.reveal != "table":
        lines.append(shown if rules.shows(0, 2) else _("No cards are shown."))
    if rules.opening_seven:
        lines.append(_("A seven may open the round."))
    if update.allows_hints:
        lines.append(_("Hints are allowed."))
    return " ".join(lines)
