"""The rating, for two players or for four, as a part of another screen."""

from alkort.app.shell.screen import Screen, Values
from alkort.coach.skill.standing import FIRM_ROUNDS, RATINGS, Standing, standing
from alkort.scoring import POINT
from alkort.storage.skill import GRADES
from alkort.words import _, ngettext
from alkort.words.levels import LEVEL_NAMES, table_sizes
from alkort.words.numbers import decimal

_LOWEST, _HIGHEST = 400, 2200
"""The ends of the scale."""
_LEAST_COURSE = 5


def rating_values(screen: Screen) -> Values:
    """For rating.html."""
    app = screen.app
    latest = next((grade.players for grade in app.store.held(GRADES) if grade.counts), None)
    players = int(screen.picked.get("players") or latest or app.page.choices["players"])
    rated, waiting = standing(app.store, players), app.judging.waiting
    line = ngettext("{count} round is still being judged.", "{count} rounds are still being judged.", waiting)
    return {
        "players": screen.picker("players", _("Players"), table_sizes(), players),
        "rated": _rated(rated) if rated else None,
        "marks": [
            {"name": _(LEVEL_NAMES[level]), "rating": rating, "at": f"{_place(rating):.1%}"}
            for level, rating in RATINGS.items()
        ],
        "at": f"{_place(rated.rating):.1%}" if rated else "",
        "course": _course(rated) if rated else "",
        "waiting": line.format(count=waiting) if waiting else "",
    }


def _rated(rated: Standing) -> Values:
    loss, margin, rounds = rated.skill
    basis = ngettext("From {count} round.", "From your last {count} rounds.", rounds).format(count=rounds)
    if rated.is_provisional:
        basis += " " + _("It will firm up as you play.")
    if rounds >= FIRM_ROUNDS:
        meaning = _("You give away {loss} points a round, give or take {margin}.")
    else:
        meaning = _("So far you give away {loss} points a round.")
    return {
        "number": rated.rating,
        "among_bots": _among_bots(rated.rating),
        "basis": basis,
        "meaning": meaning.format(
            loss=decimal(round(POINT * max(loss, 0))), margin=decimal(round(POINT * margin))
        ),
    }


def _among_bots(rating: int) -> str:
    reached = [_(LEVEL_NAMES[level]) for level, mark in RATINGS.items() if mark <= rating]
    ahead = [_(LEVEL_NAMES[level]) for level, mark in RATINGS.items() if mark > rating]
    if not reached:
        return _("On the way to {level}").format(level=ahead[0])
    if not ahead:
        return _("Level with {level}").format(level=reached[-1])
    return _("Between {lower} and {higher}").format(lower=reached[-1], higher=ahead[0])


def _course(rated: Standing) -> str:
    """The rating after each round, as the points of a line."""
    if (rounds := len(rated.losses)) < _LEAST_COURSE:
        return ""
    places = (_place(rated.rating_after(played)) for played in range(rounds + 1))
    return " ".join(f"{100 * at / rounds:.1f},{100 - 100 * place:.1f}" for at, place in enumerate(places))


def _place(rating: int) -> float:
    return max(0, rating - _LOWEST) / (_HIGHEST - _LOWEST)
