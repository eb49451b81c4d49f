"""A puzzle in words: its aim, why a card is wrong, and why the answer is right."""

from alkort.cards import Card, by_strength
from alkort.coach.contrasts import contrasts
from alkort.coach.deduction import may_hold
from alkort.coach.puzzles.puzzle import SOLVER, Puzzle
from alkort.scoring import tricks_by_side
from alkort.view import View
from alkort.words import _, ngettext
from alkort.words.cards import label
from alkort.words.play import points


def path_of(puzzle: Puzzle, view: View) -> str:
    return " ".join(play.card for play in view.plays[len(puzzle.before.split()) :])


def reply(puzzle: Puzzle, view: View) -> Card:
    return puzzle.replies[path_of(puzzle, view)]


def key_card(puzzle: Puzzle, view: View) -> Card:
    """A right card for the solver to play now."""
    wrong = puzzle.choices.get(path_of(puzzle, view), {})
    return next(card for card in view.legal_moves() if card not in wrong)


def aim(view: View) -> str:
    ours, theirs = tricks_by_side(view.trick_winners)
    if not theirs:
        return _("You have won every trick so far. Score as much as you can.")
    if not ours:
        return _("They have won every trick so far. Break the run as soon as you can.")
    return _("Tricks stand {ours}–{theirs}. Find the right card to win the round.").format(
        ours=ours, theirs=theirs
    )


def candidates(view: View, seat: int) -> tuple[Card, ...]:
    return by_strength(may_hold(view, seat)) if view.hand_size(seat) else ()


def clue(view: View, seat: int) -> str:
    """What introduces the seat's `candidates`."""
    shown = view.shown[seat]
    if not view.hand_size(seat):
        return _("No cards left.")
    if shown is None:
        line = _("Has {cards} left, from among these:")
    elif seat in view.still_shown:
        line = _("Showed {card}, and still holds it. Has {cards} left, from among these:")
    else:
        line = _("Showed {card}, so had nothing higher. Has {cards} left, from among these:")
    count = view.hand_size(seat)
    return line.format(
        card=shown and label(shown),
        cards=ngettext("{count} card", "{count} cards", count).format(count=count),
    )


def objection(puzzle: Puzzle, view: View, card: Card) -> str | None:
    """Why `card` is wrong here, without giving the right one away."""
    percent = puzzle.choices.get(path_of(puzzle, view), {}).get(card)
    if percent is None:
        return None
    if percent == 100:
        return _("Not {card}: another card does better. Try again.").format(card=label(card))
    line = _(
        "Not {card}: another card does better in {percent}% of possible deals, and never worse. Try again."
    )
    return line.format(card=label(card), percent=percent)


def explanation(puzzle: Puzzle) -> str:
    """What the answer does that the tempting card does not, what goes wrong otherwise, and what is proved."""
    start = puzzle.start
    view = start.view(SOLVER)
    key, tempting = key_card(puzzle, view), puzzle.tempting
    result = start.after_all(puzzle.refutation.split()).result
    assert result is not None
    if result.side == SOLVER:
        otherwise = _("Had you played {other}, you would have scored only {points}.")
    else:
        otherwise = _("Had you played {other}, they would have scored {points}.")
    proved = _("However the hidden cards lie, no card does better than {card}.")
    names = {"card": label(key), "other": label(tempting), "points": points(result.points)}
    why = (contrast.sentence for contrast in contrasts(view, key, tempting))
    return " ".join([*why, otherwise.format(**names), proved.format(**names)])
