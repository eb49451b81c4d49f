"""What stands in the way of a table, with what to try, and how each seat is doing."""

from alkort.together.messages import Presence, Refusal
from alkort.together.participant import Obstacle
from alkort.words import N_, _

_RELOAD = N_("Reload this page. If that does not help, close the game’s tabs and open it again.")
_ASK_AGAIN = N_("Ask the host for a new link.")

_EXPLANATIONS: dict[Obstacle | Refusal, tuple[str, str]] = {
    Obstacle.FORBIDDEN: (
        N_("This page is not allowed to connect"),
        N_("Open the game in a tab of its own, at an https address, in a browser that allows WebRTC."),
    ),
    Obstacle.OFFLINE: (
        N_("You seem to be offline"),
        N_("No relay can be reached. Check your connection, and the game will try again by itself."),
    ),
    Obstacle.NO_RELAY: (
        N_("No relay can be reached"),
        N_("Devices find each other through relays, and this network may block them. Try another one."),
    ),
    Obstacle.NO_ROUTE: (
        N_("Your networks can’t connect"),
        N_("Another device answered, but there is no way through to it. Try the same Wi-Fi as the host."),
    ),
    Obstacle.NO_HOST: (
        N_("The host is not there"),
        N_("Ask them to open the game and keep it on their screen. This device keeps trying."),
    ),
    Obstacle.OLD_HERE: (N_("Your friend has a newer Alkort"), _RELOAD),
    Obstacle.OLD_HOST: (N_("The host has an older Alkort"), N_("Ask them to reload their page.")),
    Obstacle.OTHER_TAB: (N_("Another tab has taken over"), N_("Only one tab at a time can run your table.")),
    Refusal.FULL: (N_("The table is full"), N_("Ask the host to free a seat, and then try again.")),
    Refusal.BEGUN: (N_("The match has begun, and the table is full"), _ASK_AGAIN),
    Refusal.REMOVED: (N_("The host has removed you from the table"), _ASK_AGAIN),
    Refusal.CLOSED: (N_("The host has closed the table"), _ASK_AGAIN),
}
_PRESENCES = {
    Presence.FREE: N_("A bot, if nobody joins"),
    Presence.BOT: N_("Bot"),
    Presence.HERE: N_("Here"),
    Presence.AWAY: N_("Away"),
    Presence.STOOD_IN_FOR: N_("Away, with a bot standing in"),
}


def explanation(obstacle: Obstacle | Refusal) -> tuple[str, str]:
    headline, advice = _EXPLANATIONS[obstacle]
    return _(headline), _(advice)


def presence_line(presence: Presence) -> str:
    return _(_PRESENCES[presence])
