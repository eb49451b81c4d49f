"""What can truly be said for a move, from the mover's own view."""

from enum import Enum
from typing import NamedTuple

from alkort.cards import KIND, Card, Kind, is_rubbish, is_seven, strength
from alkort.coach.deduction import (
    goes_on,
    partner_heads,
    partner_may_beat,
    partners_card_over,
    partners_sure_card,
    plainest,
    seven_for_later,
    threats_to,
)
from alkort.moves import PASS, Move, card_of
from alkort.rules import side_of
from alkort.scoring import result_of, tricks_by_side
from alkort.trick import beats
from alkort.view import View
from alkort.words import N_, _
from alkort.words.cards import label

RUN_WORTH_BREAKING = 2


class Ground(Enum):
    """{card} is the move's own card, {other} a second one, and {threat} one that an opponent may hold."""

    EXCHANGE_WITH_SEVEN = N_("Exchange, and keep {card}: this hand is weak, but a led seven can’t be beaten.")
    EXCHANGE = N_("Exchange, and keep {card}: nothing in this hand beats a low eight.")
    STAY_FOR_SEVENS = N_("Keep this hand: with {card} and {other}, an exchange would cost you a seven.")
    STAY = N_("Keep this hand, with {card} as its best card: an exchange would show it to everyone.")
    NO_CHOICE = N_("Play {card}: you have no other kind of card to choose.")

    LEAD_SEVEN = N_("Lead {card}: a led seven can’t be beaten, and it is worthless once you must follow.")
    LEAD_SURE = N_("Lead {card}: no opponent can hold a card that beats it.")
    LEAD_TO_PARTNER = N_("Lead {card}: your partner still holds {other}, which no opponent can beat.")
    LEAD_BEST_CHANCE = N_("Lead {card}: losing this trick ends the round, and you have nothing stronger.")
    LEAD_TO_DRAW = N_("Lead {card}: to take it, they must spend a stronger card, such as the {other} shown.")
    LEAD_RANKED = N_("Lead {card}: it either wins or draws out a stronger card.")
    LEAD_SAFE_RUBBISH = N_("Lead {card}: only a ranked card takes it, while a mere 2 would take {other}.")
    LEAD_LOW = N_("Lead {card}: it is only rubbish, and it saves {other} for a later trick.")
    LEAD_RUBBISH = N_("Lead {card}: you hold no ranked card, and led rubbish wins if nobody beats it.")
    LEAD_AND_HOPE = N_("Lead {card}: even rubbish wins if nobody beats it.")

    TAKE_COURT = N_("Play {card}: it beats the led {other}, so you spend no ranked card.")
    TAKE_ROUND = N_("Play {card}: it is sure to take the trick, and that wins the round.")
    TAKE_FOR_SEVEN = N_("Play {card}: no opponent can beat it, and with the lead you can cash {other}.")
    TAKE_TO_BREAK = N_("Play {card}: it is sure to take the trick, and that breaks their run.")
    TAKE_CHEAPLY = N_("Play {card}: it is your cheapest sure winner, and it saves {other}.")
    TAKE = N_("Play {card}: it beats {other}, and no opponent can take the trick back.")
    CONTEST_CHEAPLY = N_("Play {card}: it is your cheapest card that beats {other}.")
    CONTEST_HIGH = N_("Play {card}: an opponent may hold {threat}, which beats {other} but not {card}.")
    BEAT = N_("Play {card}: it beats {other}.")

    OVERTAKE_FOR_SEVEN = N_("Overtake your partner with {card}: you need the lead to cash {other}.")
    OVERTAKE_TO_GUARD = N_("Play {card}: your partner’s {other} could lose to {threat}, and {card} can’t.")
    OVERTAKE_FOR_LEAD = N_("Overtake your partner’s {other} with {card}: if it holds, you lead next.")

    LEAVE_SURE = N_("Throw {card}: your partner’s {other} is already sure of the trick.")
    LEAVE = N_("Throw {card}: your partner’s {other} is winning so far.")
    LEAVE_TO_SHOWN = N_("Throw {card}: your partner is still to play, and can beat the trick with {other}.")
    LEAVE_TO_PARTNER = N_("Throw {card}, and leave the trick to your partner, who is still to play.")
    GIVE_UP = N_("Throw {card}, and let them have the round’s last trick.")
    DUCK = N_("Throw {card} and hold back: beating the trick would cost you {other}.")
    THROW_SEVEN = N_(
        "Throw {card}: you can’t beat this trick, and unlike {other} a seven can’t win the lead."
    )
    THROW_AND_KEEP_SEVEN = N_(
        "Throw {card}: you can’t beat this trick, and {other} wins if you get to lead it."
    )
    THROW_COURT = N_(
        "Throw {card}: nothing of yours beats {other}, and kings and queens are the worst rubbish."
    )
    THROW_WEAKEST = N_("Throw {card}: nothing of yours beats {other}, so keep your stronger cards.")
    THROW_LAST = N_("Throw {card}: nothing of yours beats {other}, and this trick ends the round.")
    THROW = N_("Throw {card}: nothing of yours beats {other}.")


class Advice(NamedTuple):
    ground: Ground
    card: Card
    other: Card | None = None
    threat: Card | None = None

    @property
    def sentence(self) -> str:
        cards = {"card": self.card, "other": self.other, "threat": self.threat}
        return _(self.ground.value).format_map({name: label(card) for name, card in cards.items() if card})


def reason_for(view: View, move: Move) -> Advice:
    """The most telling thing that is true of any legal move, good or bad."""
    if view.exchanging:
        return _for_answer(view, move)
    if len({KIND[card] for card in view.legal_moves()}) == 1:
        return Advice(Ground.NO_CHOICE, move)
    if not view.trick.plays:
        return _for_lead(view, move)
    head = view.trick.head
    if beats(move, head.card):
        return _for_overtaking(view, move) if partner_heads(view) else _for_taking(view, move)
    if partner_heads(view):
        return Advice(Ground.LEAVE if threats_to(view, head.card) else Ground.LEAVE_SURE, move, head.card)
    return _for_throwing(view, move)


def _for_answer(view: View, move: Move) -> Advice:
    if move != PASS:
        kept = card_of(move)
        return Advice(Ground.EXCHANGE_WITH_SEVEN if is_seven(kept) else Ground.EXCHANGE, kept)
    sevens = _sevens(view)
    if len(sevens) > 1:
        return Advice(Ground.STAY_FOR_SEVENS, sevens[0], sevens[1])
    return Advice(Ground.STAY, (sevens or view.hand)[0])


def _for_lead(view: View, card: Card) -> Advice:
    if is_seven(card):
        return Advice(Ground.LEAD_SEVEN, card)
    threats = threats_to(view, card)
    if not threats:
        return Advice(Ground.LEAD_SURE, card)
    if partners := partners_sure_card(view, card):
        return Advice(Ground.LEAD_TO_PARTNER, card, partners)
    best, can_lose = view.hand[0], goes_on(view, False)
    if strength(card):
        if not can_lose and KIND[card] is KIND[best] and not _sevens(view):
            return Advice(Ground.LEAD_BEST_CHANCE, card)
        drawn = plainest(view, threats.intersection(view.shown)) if can_lose else None
        return Advice(Ground.LEAD_TO_DRAW if drawn else Ground.LEAD_RANKED, card, drawn)
    if strength(best):
        return Advice(Ground.LEAD_LOW, card, best) if can_lose else Advice(Ground.LEAD_AND_HOPE, card)
    takers = threats_to(view, worst := view.hand[-1]) - threats
    if not _is_court(card) and any(KIND[taker] is Kind.TWO for taker in takers):
        return Advice(Ground.LEAD_SAFE_RUBBISH, card, worst)
    return Advice(Ground.LEAD_RUBBISH, card)


def _for_taking(view: View, card: Card) -> Advice:
    head = view.trick.head.card
    if is_rubbish(card):
        return Advice(Ground.TAKE_COURT, card, head)
    cheaper = [held for held in view.hand if beats(held, head) and KIND[held] > KIND[card]]
    if threats := threats_to(view, card):
        for other in cheaper:
            if threat := plainest(view, threats_to(view, other) - threats):
                return Advice(Ground.CONTEST_HIGH, card, other, threat)
        return Advice(Ground.BEAT if cheaper else Ground.CONTEST_CHEAPLY, card, head)
    side = side_of(view.seat)
    result = result_of((*view.trick_winners, view.seat))
    if result and result.side == side:
        return Advice(Ground.TAKE_ROUND, card)
    if len(view.tricks) >= RUN_WORTH_BREAKING and not tricks_by_side(view.trick_winners)[side]:
        return Advice(Ground.TAKE_TO_BREAK, card)
    if sevens := _sevens(view):
        return Advice(Ground.TAKE_FOR_SEVEN, card, sevens[0])
    if beats(view.hand[0], card) and all(threats_to(view, held) for held in cheaper):
        return Advice(Ground.TAKE_CHEAPLY, card, view.hand[0])
    return Advice(Ground.TAKE, card, head)


def _for_overtaking(view: View, card: Card) -> Advice:
    head = view.trick.head.card
    if threat := plainest(view, threats_to(view, head) - threats_to(view, card)):
        return Advice(Ground.OVERTAKE_TO_GUARD, card, head, threat)
    if not goes_on(view, True):
        return Advice(Ground.BEAT, card, head)
    if sevens := _sevens(view):
        return Advice(Ground.OVERTAKE_FOR_SEVEN, card, sevens[0])
    return Advice(Ground.OVERTAKE_FOR_LEAD, card, head)


def _for_throwing(view: View, card: Card) -> Advice:
    head, best = view.trick.head.card, view.hand[0]
    if partners := partners_card_over(view, head):
        return Advice(Ground.LEAVE_TO_SHOWN, card, partners)
    takers = [held for held in view.hand if beats(held, head)]
    if not goes_on(view, False):
        if partner_may_beat(view, head):
            return Advice(Ground.LEAVE_TO_PARTNER, card)
        return Advice(Ground.GIVE_UP, card) if takers else Advice(Ground.THROW_LAST, card, head)
    if takers:
        return Advice(Ground.DUCK, card, takers[-1])
    if is_seven(card) and strength(best) and goes_on(view, False, True):
        return Advice(Ground.THROW_SEVEN, card, best)
    if not is_seven(card) and (seven := seven_for_later(view, card, won=False)):
        return Advice(Ground.THROW_AND_KEEP_SEVEN, card, seven)
    if _is_court(card):
        return Advice(Ground.THROW_COURT, card, head)
    weakest = is_rubbish(card) or KIND[card] is KIND[view.hand[-1]]
    keeps_more = weakest and strength(best) and beats(best, card)
    return Advice(Ground.THROW_WEAKEST if keeps_more else Ground.THROW, card, head)


def _sevens(view: View) -> list[Card]:
    return [card for card in view.hand if is_seven(card)]


def _is_court(card: Card) -> bool:
    return KIND[card] in (Kind.KING, Kind.QUEEN)
