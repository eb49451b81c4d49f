"""Why a trick was won, why a move is refused, and how a round's points came about."""

from alkort.cards import KIND, Kind, by_strength, is_seven, strength
from alkort.moves import Violation
from alkort.rules import HAND_SIZE
from alkort.scoring import Result, Win
from alkort.trick import Reason, Trick
from alkort.words import N_, _, ngettext
from alkort.words.cards import label

_REFUSALS = {
    Violation.UNKNOWN_MOVE: N_("That is not a move in Alkort."),
    Violation.ROUND_OVER: N_("The round is over."),
    Violation.EXCHANGE_PENDING: N_("First choose whether to exchange."),
    Violation.NO_EXCHANGE: N_("No exchange is on offer."),
    Violation.NOT_IN_HAND: N_("That card is not in your hand."),
    Violation.OPENING_SEVEN: N_("A seven can’t open the round. It may be led once a trick has been won."),
}


def refusal(violation: Violation) -> str:
    return _(_REFUSALS[violation])


def why_won(trick: Trick) -> str:
    """One plain line on why the head of the trick is winning it."""
    head = trick.head.card
    others = by_strength(card for card in trick.cards if card != head)
    wasted_seven = any(map(is_seven, others))
    match trick.reason:
        case Reason.LED_SEVEN:
            line = _("A led seven can’t be beaten.")
        case Reason.TAKES_KING:
            line = _("A 2 takes a led rubbish king.")
        case Reason.TAKES_QUEEN:
            line = _("A 2 or a 3 takes a led queen.")
        case Reason.FIRST_OF_EQUALS:
            line = _("{card} and {other} are equal, so the first one played wins.")
        case Reason.LED_UNBEATEN if wasted_seven:
            line = _("A seven counts only when led, so the lead wins.")
        case Reason.LED_UNBEATEN:
            line = _("It’s all rubbish, so the card that was led wins.")
        case Reason.STRONGEST if KIND[head] is Kind.OLD_MAN:
            line = _("{card} is no. 1, the strongest card of all.")
        case Reason.STRONGEST if others and strength(others[0]):
            line = _("{card} is no. {place} in the ranking, above {other} at no. {other_place}.")
        case Reason.STRONGEST if wasted_seven:
            line = _("{card} is no. {place} in the ranking. A seven counts only when led.")
        case Reason.STRONGEST:
            line = _("{card} is no. {place} in the ranking, and beats any rubbish.")
    other = others[0] if others else head
    return line.format(
        card=label(head), place=strength(head), other=label(other), other_place=strength(other)
    )


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def figures(score: tuple[int, int]) -> str:
    """Side 0 stands first, as it does in the table's bar."""
    return f"{score[0]}–{score[1]}"


def tricks(count: int) -> str:
    return ngettext("{count} trick", "{count} tricks", count).format(count=count)


def win_name(result: Result) -> str:
    return {Win.PLAIN: _("Five tricks"), Win.MUKUR: _("Múkur"), Win.STROKA: _("Stroka")}[result.win]


def win_in_words(result: Result) -> str:
    """The name, with what it means."""
    if result.win is Win.PLAIN:
        return win_name(result)
    return _("{name}: {count} in a row").format(name=win_name(result), count=result.points)


def how_scored(result: Result) -> str:
    if result.win is Win.PLAIN:
        return _("First to five tricks, but not the first five in a row: 1 point.")
    if result.win is Win.MUKUR:
        return _("Múkur: the first five tricks in a row, for 5 points.")
    if result.points == HAND_SIZE:
        return _("Stroka: all nine tricks, for 9 points.")
    return _("Stroka: the first {count} tricks in a row, for {count} points.").format(count=result.points)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
