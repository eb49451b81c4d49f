"""What one move does that another does not, from the mover's own view.

Swap the two moves, and every sentence here turns false.
"""

from collections.abc import Iterator
from enum import Enum
from itertools import islice
from typing import NamedTuple

from alkort.cards import KIND, Card, is_seven, strength
from alkort.coach.deduction import (
    goes_on,
    may_hold,
    partner_heads,
    partner_may_beat,
    partners_sure_card,
    plainest,
    seven_for_later,
    threats_to,
)
from alkort.moves import PASS, Move, card_of
from alkort.rules import side_of
from alkort.scoring import tricks_by_side
from alkort.trick import beats
from alkort.view import View
from alkort.words import N_, _
from alkort.words.cards import label


class Merit(Enum):
    """{better} and {worse} are the two moves' cards, and {other} a third that the sentence is about."""

    EXCHANGES = N_("The exchange brings eight new cards to a hand in which nothing beats a low eight.")
    KEEPS_SEVENS = N_("Without the exchange you keep all your sevens, and with it only one at most.")
    KEEPS_SEVEN = N_("{better} wins every trick that it leads, and {worse} does not.")
    KEEPS_RANKED = N_("{better} is a ranked card, and {worse} is only rubbish.")

    TAKES = N_("{better} is sure to take the trick, while {worse} doesn’t beat their {other}.")
    BEATS = N_("{better} beats their {other}, and {worse} doesn’t.")
    LEADS_SEVEN = N_("A led {better} can’t be beaten, but an opponent may beat {worse}.")
    OUTRANKS_SHOWN = N_("The {other} that they showed beats {worse}, but not {better}.")
    SURE = N_("No opponent can beat {better}, but one may hold {other}, which beats {worse}.")
    SAFER = N_("An opponent may hold {other}, which beats {worse} but not {better}.")
    GUARDS = N_("{better} shuts out {other}, which could beat your partner’s card, and {worse} doesn’t.")

    WINS_ROUND = N_("{better} makes sure of the round, and {worse} does not.")
    BREAKS_RUN = N_("They have won every trick, and {better} is sure to end that run, unlike {worse}.")
    KEEPS_RUN = N_("You have won every trick, and {better} is sure to keep that run alive, unlike {worse}.")
    STAYS_IN = N_("{worse} loses the round at once, and {better} need not.")
    FIGHTS_RUN = N_("They have won every trick: {worse} lets the run go on, and {better} may end it.")
    FIGHTS_FOR_RUN = N_("You have won every trick: {worse} ends the run, and {better} may keep it alive.")
    LEAD_FOR_SEVEN = N_("{better} wins you the lead, so that you can cash a seven, and {worse} does not.")
    LEAD_FROM_PARTNER = N_("{better} wins you the next lead, while {worse} leaves it to your partner.")

    CASHES_SEVEN = N_("Use the lead for {better}, which wins only when led: {worse} can also win later on.")
    SAVES_SEVEN = N_("{better} saves {worse}, which is worthless here, but unbeatable if you get to lead it.")
    TRUSTS_PARTNER = N_(
        "Your partner’s {other} is sure of the trick, so {better} will do, and saves {worse}."
    )
    LEAVES_TO_SHOWN = N_("{better} saves {worse}, and your partner can still take the trick with {other}.")
    BANKS_ON_PARTNER = N_(
        "{better} leaves the trick to your partner, and if that works you still have {worse}."
    )
    AS_SURE = N_("{better} is just as sure of the trick, and saves the stronger {worse}.")
    AS_GOOD = N_("The same cards can beat both, so {better} does as much, and saves the stronger {worse}.")
    RISKS_LESS = N_("{better} saves the stronger {worse}, which could fall to the {other} that they showed.")
    THROWS_WEAKER = N_("Neither card beats {other}, and {better} saves the stronger {worse}.")
    THROWS_SEVEN = N_(
        "Neither card beats {other}, and {better} saves {worse}, which can win without the lead."
    )
    SAVES_WINNER = N_("{better} saves {worse}, which outranks all that they can hold, for a later trick.")


class Contrast(NamedTuple):
    merit: Merit
    better: Move
    worse: Move
    other: Card | None = None

    @property
    def sentence(self) -> str:
        moves = {"better": self.better, "worse": self.worse, "other": self.other or PASS}
        labels = {name: label(card_of(move)) for name, move in moves.items() if move != PASS}
        return _(self.merit.value).format_map(labels)


class _Effect(NamedTuple):
    """What a card does to the trick."""

    card: Card
    heads: bool
    ours: bool
    """Whether the side then heads the trick."""
    threats: frozenset[Card]
    """What could beat the card that then heads it."""
    sure: bool
    lost: bool

    @classmethod
    def of(cls, view: View, card: Card) -> "_Effect":
        head = view.trick.after(view.seat, card).head
        ours, threats = side_of(head.seat) == side_of(view.seat), threats_to(view, head.card)
        sure = (ours and not threats) or bool(partners_sure_card(view, head.card))
        return cls(
            card, head.card == card, ours, threats, sure, not (ours or partner_may_beat(view, head.card))
        )


_Found = Iterator[tuple[Merit, Card | None]]


def contrasts(view: View, better: Move, worse: Move) -> tuple[Contrast, ...]:
    """For two legal moves: what `better` does for the trick, what hangs on it, what it saves. At most two."""
    if view.exchanging:
        found = [*islice(_in_the_exchange(view, better, worse), 1)]
    else:
        good, bad = _Effect.of(view, better), _Effect.of(view, worse)
        parts = (_for_the_trick, _at_stake, _saved)
        found = [first for part in parts for first in islice(part(view, good, bad), 1)]
    return tuple(Contrast(merit, better, worse, other) for merit, other in found[:2])


def _in_the_exchange(view: View, better: Move, worse: Move) -> _Found:
    if better == PASS:
        if worse != PASS and sum(map(is_seven, view.hand)) > 1:
            yield Merit.KEEPS_SEVENS, None
    elif worse == PASS:
        yield Merit.EXCHANGES, None
    elif not is_seven(card_of(worse)):
        if is_seven(card_of(better)):
            yield Merit.KEEPS_SEVEN, None
        if strength(card_of(better)) and not strength(card_of(worse)):
            yield Merit.KEEPS_RANKED, None


def _for_the_trick(view: View, good: _Effect, bad: _Effect) -> _Found:
    if not good.heads:
        return
    if not bad.ours:
        yield Merit.BEATS if good.threats else Merit.TAKES, view.trick.head.card
    elif threat := plainest(view, bad.threats - good.threats):
        if not bad.heads:
            yield Merit.GUARDS, threat
        elif is_seven(good.card):
            yield Merit.LEADS_SEVEN, None
        elif threat in view.shown:
            yield Merit.OUTRANKS_SHOWN, threat
        else:
            yield Merit.SAFER if good.threats else Merit.SURE, threat


def _at_stake(view: View, good: _Effect, bad: _Effect) -> _Found:
    taken, side = tricks_by_side(view.trick_winners), side_of(view.seat)
    our_run, their_run = taken[side] and not taken[1 - side], taken[1 - side] and not taken[side]
    if good.sure and not bad.sure:
        if their_run:
            yield Merit.BREAKS_RUN, None
        if our_run:
            yield Merit.KEEPS_RUN, None
        if not goes_on(view, True):
            yield Merit.WINS_ROUND, None
    if bad.lost and not good.lost:
        if their_run:
            yield Merit.FIGHTS_RUN, None
        if our_run:
            yield Merit.FIGHTS_FOR_RUN, None
        if not goes_on(view, False):
            yield Merit.STAYS_IN, None
    if good.heads and not good.threats and not bad.heads and goes_on(view, True):
        if any(map(is_seven, view.hand)):
            yield Merit.LEAD_FOR_SEVEN, None
        if bad.ours and bad.sure:
            yield Merit.LEAD_FROM_PARTNER, None


def _saved(view: View, good: _Effect, bad: _Effect) -> _Found:
    stronger = strength(bad.card) and KIND[bad.card] < KIND[good.card]
    if not goes_on(view, good.sure):  # Nothing is saved for a trick that never comes.
        if stronger and not (good.heads or good.lost) and goes_on(view, True):
            yield Merit.BANKS_ON_PARTNER, None
        return
    head = view.trick.head.card if view.trick.plays else None
    if is_seven(bad.card):
        if (
            head
            and not good.heads
            and not is_seven(good.card)
            and seven_for_later(view, good.card, good.sure)
        ):
            yield Merit.SAVES_SEVEN, None
        return
    if not stronger:
        return
    if partner_heads(view) and not good.heads and not good.threats:
        yield Merit.TRUSTS_PARTNER, head
    if is_seven(good.card) and not bad.heads:
        yield Merit.THROWS_SEVEN, head
    if is_seven(good.card) and not head:
        yield Merit.CASHES_SEVEN, None
    if good.heads and good.threats == bad.threats:
        yield Merit.AS_GOOD if good.threats else Merit.AS_SURE, None
    if not bad.heads:
        yield Merit.THROWS_WEAKER, head
    if partners := partners_sure_card(view, view.trick.after(view.seat, good.card).head.card):
        yield Merit.LEAVES_TO_SHOWN, partners
    if is_seven(good.card):
        return
    if shown := plainest(view, bad.threats.intersection(view.shown)):
        yield Merit.RISKS_LESS, shown
    opponents = view.rules.clockwise_from(view.seat)[1::2]
    if not any(beats(card, bad.card) for seat in opponents for card in may_hold(view, seat)):
        yield Merit.SAVES_WINNER, None
