"""What can truly be said for a move, from the mover's own view. Hints, the review and puzzles all say it."""

from enum import Enum
from typing import NamedTuple

from alkort.cards import KIND, Card, Kind, is_rubbish, is_seven, strength
from alkort.coach.deduction import still_to_play, threats_to
from alkort.moves import PASS, Move, card_of
from alkort.rules import side_of
from alkort.scoring import result_of, tricks_by_side
from alkort.trick import beats
from alkort.view import View
from alkort.words import N_, _
from alkort.words.cards import label

RUN_WORTH_BREAKING = 2


class Ground(Enum):
    """{card} is the move's own card, and {other} a second one that the sentence is about."""

    EXCHANGE_WITH_SEVEN = N_("Exchange, and keep {card}: this hand is weak, but a led seven can’t be beaten.")
    EXCHANGE = N_("Exchange, and keep {card}: nothing in this hand beats a low eight.")
    STAY_FOR_SEVENS = N_("Keep this hand: with {card} and {other}, an exchange would cost you a seven.")
    STAY = N_("Keep this hand, with {card} as its best card: an exchange would show it to everyone.")
    NO_CHOICE = N_("Play {card}: you have no other kind of card to choose.")

    LEAD_SEVEN = N_("Lead {card}: a led seven can’t be beaten, and it is worthless once you must follow.")
    LEAD_SURE = N_("Lead {card}: no opponent can hold a card that beats it.")
    LEAD_TO_PARTNER = N_("Lead {card}: your partner still holds {other}, which no opponent can beat.")
    LEAD_TO_DRAW = N_("Lead {card}: to take it, they must spend a stronger card, such as the {other} shown.")
    LEAD_RANKED = N_("Lead {card}: it either wins or draws out a stronger card.")
    LEAD_SAFE_RUBBISH = N_("Lead {card}: only a ranked card takes it, while a mere 2 would take {other}.")
    LEAD_LOW = N_("Lead {card}: it is only rubbish, and it saves {other} for a later trick.")
    LEAD_RUBBISH = N_("Lead {card}: you hold no ranked card, and led rubbish wins if nobody beats it.")

    TAKE_COURT = N_("Play {card}: it beats the led {other}, so you spend no ranked card.")
    TAKE_ROUND = N_("Play {card}: it is sure to take the trick, and that wins the round.")
    TAKE_FOR_SEVEN = N_("Play {card}: no opponent can beat it, and with the lead you can cash {other}.")
    TAKE_TO_BREAK = N_("Play {card}: it is sure to take the trick, and that breaks their run.")
    TAKE_CHEAPLY = N_("Play {card}: it is your cheapest sure winner, and it saves {other}.")
    TAKE = N_("Play {card}: it beats {other}, and no opponent can take the trick back.")
    CONTEST_CHEAPLY = N_("Play {card}: it is your cheapest card that beats {other}.")
    CONTEST_HIGH = N_("Play {card}: it is harder to beat than {other}, with an opponent still to play.")

    OVERTAKE_FOR_SEVEN = N_("Overtake your partner with {card}: you need the lead to cash {other}.")
    OVERTAKE_TO_GUARD = N_("Play {card}: your partner’s {other} might not hold, and yours is harder to beat.")
    OVERTAKE_FOR_LEAD = N_("Overtake your partner’s {other} with {card}, so that you lead to the next trick.")

    LEAVE_SURE = N_("Throw {card}: your partner’s {other} is already sure of the trick.")
    LEAVE = N_("Throw {card}: your partner’s {other} is winning so far.")
    LEAVE_TO_SHOWN = N_("Throw {card}: your partner is still to play, and can beat the trick with {other}.")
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
    THROW = N_("Throw {card}: nothing of yours beats {other}.")


class Advice(NamedTuple):
    ground: Ground
    card: Card
    other: Card | None = None

    @property
    def sentence(self) -> str:
        return _(self.ground.value).format(card=label(self.card), other=label(self.other or self.card))


def reason_for(view: View, move: Move) -> Advice:
    """The most telling thing that is true of any legal move, good or bad."""
    if view.exchanging:
        return _for_answer(view, move)
    if len({KIND[card] for card in view.legal_moves()}) == 1:
        return Advice(Ground.NO_CHOICE, move)
    if not view.trick.plays:
        return _for_lead(view, move)
    head = view.trick.head
    partner_heads = side_of(head.seat) == side_of(view.seat)
    if beats(move, head.card):
        return _for_overtaking(view, move) if partner_heads else _for_taking(view, move)
    if partner_heads:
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
    if (partners := _partners_card_over(view, card)) and not threats_to(view, partners):
        return Advice(Ground.LEAD_TO_PARTNER, card, partners)
    if strength(card):
        drawn = next((shown for shown in view.shown if shown in threats), None)
        return Advice(Ground.LEAD_TO_DRAW if drawn else Ground.LEAD_RANKED, card, drawn)
    if strength(best := view.hand[0]):
        return Advice(Ground.LEAD_LOW, card, best)
    if is_court(worst := view.hand[-1]) and not is_court(card):
        return Advice(Ground.LEAD_SAFE_RUBBISH, card, worst)
    return Advice(Ground.LEAD_RUBBISH, card)


def _for_taking(view: View, card: Card) -> Advice:
    head = view.trick.head.card
    if is_rubbish(card):
        return Advice(Ground.TAKE_COURT, card, head)
    cheaper = [held for held in view.hand if beats(held, head) and KIND[held] > KIND[card]]
    if threats_to(view, card):
        if cheaper:
            return Advice(Ground.CONTEST_HIGH, card, cheaper[0])
        return Advice(Ground.CONTEST_CHEAPLY, card, head)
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
    if threats_to(view, card) < threats_to(view, head):
        return Advice(Ground.OVERTAKE_TO_GUARD, card, head)
    if sevens := _sevens(view):
        return Advice(Ground.OVERTAKE_FOR_SEVEN, card, sevens[0])
    return Advice(Ground.OVERTAKE_FOR_LEAD, card, head)


def _for_throwing(view: View, card: Card) -> Advice:
    head = view.trick.head.card
    if partners := _partners_card_over(view, head):
        return Advice(Ground.LEAVE_TO_SHOWN, card, partners)
    if takers := [held for held in view.hand if beats(held, head)]:
        return Advice(Ground.DUCK, card, takers[-1])
    if is_seven(card) and strength(view.hand[0]):
        return Advice(Ground.THROW_SEVEN, card, view.hand[0])
    if not is_seven(card) and (sevens := _sevens(view)):
        return Advice(Ground.THROW_AND_KEEP_SEVEN, card, sevens[0])
    if is_court(card):
        return Advice(Ground.THROW_COURT, card, head)
    weakest = is_rubbish(card) or KIND[card] is KIND[view.hand[-1]]
    return Advice(Ground.THROW_WEAKEST if weakest and beats(view.hand[0], card) else Ground.THROW, card, head)


def _partners_card_over(view: View, head: Card) -> Card | None:
    """The shown card of a partner who is still to play, if it beats `head`."""
    for seat in still_to_play(view):
        if side_of(seat) == side_of(view.seat) and (shown := view.still_shown.get(seat)):
            return shown if strength(shown) and beats(shown, head) else None
    return None


def _sevens(view: View) -> list[Card]:
    return [card for card in view.hand if is_seven(card)]


def is_court(card: Card) -> bool:
    return KIND[card] in (Kind.KING, Kind.QUEEN)
