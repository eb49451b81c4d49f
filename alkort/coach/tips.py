"""Each rule in one line, for the moment when it first matters."""

from alkort.cards import is_seven
from alkort.rules import side_of
from alkort.scoring import TRICKS_TO_WIN, opening_run
from alkort.trick import Reason
from alkort.view import View
from alkort.words import _


def tips_for(view: View) -> dict[str, str]:
    """Those that matter now, by name, the most pressing first. The names are stored."""
    winners, tips = view.trick_winners, {}
    run = len(winners) if opening_run(winners) == len(winners) else 0
    is_ours = bool(run) and side_of(winners[0]) == side_of(view.seat)
    reasons = {trick.reason for trick in (*view.tricks[-1:], view.trick) if trick.plays}
    may_lead_seven = not view.trick.plays and any(map(is_seven, view.legal_moves()))

    if run == TRICKS_TO_WIN - 1 and is_ours:
        tips["our stake"] = _("One more trick and you score 5, or more if the run goes on.")
    elif run == TRICKS_TO_WIN - 1:
        tips["their stake"] = _("One more and they score 5, or more if their run goes on.")
    if Reason.TAKES_KING in reasons:
        tips["king"] = _("A captured king! Kings are rubbish, bar no. 1, and any 2 takes one that is led.")
    if Reason.LED_SEVEN in reasons or may_lead_seven:
        tips["seven"] = _("A seven always wins when it is led, and never when it follows.")
    if len(winners) < 3:
        tips["trick"] = _("A trick is one card from each player. Five tricks win the round.")
    if 2 <= run < TRICKS_TO_WIN:
        tips["run"] = _("A run! Taking the first five tricks is a múkur, worth 5 points instead of 1.")
    if view.still_shown.keys() - {view.seat}:
        tips["shown"] = _("The card beside a player is their highest. They showed it, and still hold it.")
    return tips
