"""A round by kinds of card, changed in place: what the bots reason about, and fast enough to play out.

A position can hold a guess at the hidden hands, but is always made from a view.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from alkort.bots.kinds import ACE, COPIES, GRADE, GRADES, KIND_OF, KINDS, RUBBISH, SEVEN, TAKERS
from alkort.cards import Card, highest
from alkort.rules import HAND_SIZE, Rules
from alkort.scoring import TRICKS_TO_WIN
from alkort.view import View

# What a seat has been seen to do. Each but the last is followed by a mark for every grade.
LED = 0
HEADED = LED + GRADES
DUCKED = HEADED + GRADES
DUCKED_LAST = DUCKED + GRADES
LEFT_TO_PARTNER = DUCKED_LAST + GRADES
THREW = LEFT_TO_PARTNER + GRADES
EXCHANGED = THREW + RUBBISH
MARKS = EXCHANGED + 1

Hands = Mapping[int, tuple[Card, ...]]
"""By seat, the nine cards that it held at the opening lead."""


class Outlook:
    """What the shown cards tell one seat. Seats are counted clockwise from it."""

    __slots__ = ("in_play", "may_hold", "shown")

    def __init__(self, shown: tuple[Card | None, ...]) -> None:
        self.shown = shown
        kinds = [KIND_OF[card] if card else None for card in shown]
        placed = {kind for kind in kinds if kind is not None and kind < ACE}
        self.may_hold = tuple(
            tuple(kind for kind in range(own or 0, SEVEN) if kind == own or kind not in placed)
            for own in kinds
        )
        """For each seat, the ranked kinds that it can have been dealt, strongest first."""
        self.in_play = frozenset(range(SEVEN, KINDS)).union(*self.may_hold[1:])
        """The kinds that some other seat can have been dealt."""


_outlook = lru_cache(maxsize=512)(Outlook)


@lru_cache(maxsize=512)
def _outlooks(rules: Rules, shown: tuple[Card | None, ...]) -> tuple[Outlook, ...]:
    return tuple(
        _outlook(tuple(shown[seat] if rules.shows(seat, own) else None for seat in rules.clockwise_from(own)))
        for own in range(rules.players)
    )


def _counted(cards: Iterable[Card]) -> list[int]:
    counts = [0] * KINDS
    for card in cards:
        counts[KIND_OF[card]] += 1
    return counts


@dataclass(slots=True)
class Position:
    rules: Rules
    players: int
    shown: tuple[Card | None, ...]
    outlooks: tuple[Outlook, ...]
    hands: list[list[int]]
    """By seat and kind. A hand that has not been guessed counts down from zero as it is played."""
    unplayed: list[int]
    marks: list[tuple[int, ...]]
    spent: list[int]
    """By seat, a bit for each grade that it has played."""
    mover: int
    tricks: list[int]
    in_trick: int = 0
    best: int = 0
    best_seat: int = 0
    result: int = 0
    """Side 0's net points, or 0 while the round goes on."""

    @classmethod
    def opening(cls, view: View) -> "Position":
        """The position at the opening lead, with only the viewer's hand in it."""
        rules, seats = view.rules, range(view.rules.players)
        own = (*view.hand, *(play.card for play in view.plays if play.seat == view.seat))
        laid_down = _counted(card for exchange in view.exchanges for card in exchange.hand)
        exchangers = [exchange.seat for exchange in view.exchanges]
        return cls(
            rules=rules,
            players=rules.players,
            shown=view.shown,
            outlooks=_outlooks(rules, view.shown),
            hands=[_counted(own if seat == view.seat else ()) for seat in seats],
            unplayed=[copies - gone for copies, gone in zip(COPIES, laid_down, strict=True)],
            marks=[(EXCHANGED,) if seat in exchangers else () for seat in seats],
            spent=[0] * rules.players,
            mover=rules.left_of(view.dealer),
            tricks=[0, 0],
        )

    @classmethod
    def seen_from(cls, view: View) -> "Position":
        """The present position, with only the viewer's hand in it."""
        position = cls.opening(view)
        for play in view.plays:
            position.play(KIND_OF[play.card])
        return position

    def copy(self) -> "Position":
        hands, unplayed = [hand.copy() for hand in self.hands], self.unplayed.copy()
        marks, spent, tricks = self.marks.copy(), self.spent.copy(), self.tricks.copy()
        return replace(self, hands=hands, unplayed=unplayed, marks=marks, spent=spent, tricks=tricks)

    def supposing(self, hands: Hands) -> "Position":
        """A copy in which these other seats began with these cards."""
        other = self.copy()
        for seat, cards in hands.items():
            hand = other.hands[seat]
            for card in cards:
                hand[KIND_OF[card]] += 1
        if self.rules.reveal == "partner":
            other.shown = tuple(
                highest(hands[seat]) if seat in hands else card for seat, card in enumerate(self.shown)
            )
            other.outlooks = _outlooks(self.rules, other.shown)
        return other

    def after(self, kind: int) -> "Position":
        other = self.copy()
        other.play(kind)
        return other

    def play(self, kind: int) -> None:
        seat = self.mover
        last = self.in_trick == self.players - 1
        self.hands[seat][kind] -= 1
        self.unplayed[kind] -= 1
        self.spent[seat] |= 1 << GRADE[kind]
        if not self.in_trick or kind in TAKERS[self.best]:
            self.marks[seat] += ((HEADED if self.in_trick else LED) + GRADE[kind],)
            self.best, self.best_seat = kind, seat
        else:
            how = LEFT_TO_PARTNER if self.partner_heads() else DUCKED_LAST if last else DUCKED
            duck = how + GRADE[self.best]
            self.marks[seat] += (duck, THREW + kind) if kind < RUBBISH else (duck,)
        if last:
            self._finish_trick()
        else:
            self.in_trick += 1
            self.mover = (seat + 1) % self.players

    def _finish_trick(self) -> None:
        side = self.best_seat % 2
        self.tricks[side] += 1
        self.mover, self.in_trick = self.best_seat, 0
        won, lost, sign = self.tricks[side], self.tricks[1 - side], -1 if side else 1
        if lost >= TRICKS_TO_WIN:
            self.result = -sign * lost
        elif won == HAND_SIZE:
            self.result = sign * won
        elif won == TRICKS_TO_WIN and lost:
            self.result = sign

    def partner_heads(self) -> bool:
        return (self.best_seat - self.mover) % 2 == 0

    def seven_is_barred(self) -> bool:
        return not (self.in_trick or self.rules.opening_seven or any(self.tricks))

    def legal_kinds(self) -> list[int]:
        barred = SEVEN if self.seven_is_barred() else None
        return [kind for kind, held in enumerate(self.hands[self.mover]) if held and kind != barred]

    def threat(self, ahead: int) -> int:
        """The strongest kind that the mover must fear from the seat `ahead` places on; SEVEN if none."""
        hand, unplayed = self.hands[self.mover], self.unplayed
        for kind in self.outlooks[self.mover].may_hold[ahead]:
            if unplayed[kind] > hand[kind]:
                return kind
        return SEVEN

    def opposing_threat(self) -> int:
        return min(self.threat(1), self.threat(-1))

    def danger(self) -> int:
        """The weakest kind that no opponent still to play to this trick can beat."""
        if not self.in_trick:
            return self.opposing_threat()
        return KINDS if self.in_trick == self.players - 1 else self.threat(1)
