"""All that each sentence claims, as a question to the oracle."""

from collections.abc import Callable

from alkort.cards import KIND, PACK, Card, highest, is_rubbish, is_seven, is_top, may_exchange, strength
from alkort.coach.contrasts import Merit
from alkort.coach.reasons import Ground
from alkort.moves import PASS
from alkort.trick import beats
from tools.coach.claims.oracle import Oracle

Claim = Callable[[Oracle, Card, Card, Card], object]


def _throws(o: Oracle, other: Card) -> bool:
    return o.theirs and not o.takers and other == o.head


def _only_beats(o: Oracle, threat: Card, beaten: Card, unbeaten: Card) -> bool:
    return threat in o.beaters(beaten) and not beats(threat, unbeaten)


def _cheapest(card: Card, among: list[Card]) -> bool:
    return card in among and KIND[card] == max(KIND[held] for held in among)


# Of the card, the other card and the threat.
GROUNDS: dict[Ground, Claim] = {
    Ground.EXCHANGE_WITH_SEVEN: lambda o, c, x, t: may_exchange(o.hand) and is_seven(c),
    Ground.EXCHANGE: lambda o, c, x, t: not any(beats(held, "8H") for held in o.hand),
    Ground.STAY_FOR_SEVENS: lambda o, c, x, t: c != x and x in o.hand and is_seven(c) and is_seven(x),
    Ground.STAY: lambda o, c, x, t: is_seven(c) or c == highest(o.hand),
    Ground.NO_CHOICE: lambda o, c, x, t: {KIND[card] for card in o.view.legal_moves()} == {KIND[c]},
    Ground.LEAD_SEVEN: lambda o, c, x, t: is_seven(c),
    Ground.LEAD_SURE: lambda o, c, x, t: o.holds(c),
    Ground.LEAD_TO_PARTNER: lambda o, c, x, t: o.partner_has(x) and not o.beaters(x) and o.sure(c),
    Ground.LEAD_BEST_CHANCE: lambda o, c, x, t: (
        o.ending(False) and not any(is_seven(held) or beats(held, c) for held in o.hand)
    ),
    Ground.LEAD_TO_DRAW: lambda o, c, x, t: (
        strength(c) and x in o.view.shown and x in o.beaters(c) and not o.ending(False)
    ),
    Ground.LEAD_RANKED: lambda o, c, x, t: strength(c),
    Ground.LEAD_SAFE_RUBBISH: lambda o, c, x, t: (
        x in o.hand
        and all(strength(card) for card in PACK if beats(card, c))
        and any(card[0] == "2" and is_rubbish(card) for card in o.beaters(x))
    ),
    Ground.LEAD_LOW: lambda o, c, x, t: is_rubbish(c) and o.saves(c, x),
    Ground.LEAD_RUBBISH: lambda o, c, x, t: is_rubbish(c) and not any(map(strength, o.hand)),
    Ground.LEAD_AND_HOPE: lambda o, c, x, t: is_rubbish(c),
    Ground.TAKE_COURT: lambda o, c, x, t: (
        o.heads(c) and is_rubbish(c) and x == o.head == o.view.trick.cards[0]
    ),
    Ground.TAKE_ROUND: lambda o, c, x, t: o.holds(c) and o.ends_as(True),
    Ground.TAKE_FOR_SEVEN: lambda o, c, x, t: o.holds(c) and o.cashes(x),
    Ground.TAKE_TO_BREAK: lambda o, c, x, t: o.holds(c) and o.sides == {False},
    Ground.TAKE_CHEAPLY: lambda o, c, x, t: _cheapest(c, [*filter(o.holds, o.hand)]) and o.saves(c, x),
    Ground.TAKE: lambda o, c, x, t: o.holds(c) and x == o.head,
    Ground.CONTEST_CHEAPLY: lambda o, c, x, t: _cheapest(c, o.takers) and x == o.head,
    Ground.CONTEST_HIGH: lambda o, c, x, t: o.heads(c) and x in o.takers and _only_beats(o, t, x, c),
    Ground.BEAT: lambda o, c, x, t: o.heads(c) and x == o.head,
    Ground.OVERTAKE_FOR_SEVEN: lambda o, c, x, t: o.ours and o.heads(c) and o.cashes(x),
    Ground.OVERTAKE_TO_GUARD: lambda o, c, x, t: (
        o.ours and o.heads(c) and x == o.head and _only_beats(o, t, x, c)
    ),
    Ground.OVERTAKE_FOR_LEAD: lambda o, c, x, t: o.ours and o.heads(c) and x == o.head and not o.ending(True),
    Ground.LEAVE_SURE: lambda o, c, x, t: o.ours and not o.heads(c) and x == o.head and o.sure(c),
    Ground.LEAVE: lambda o, c, x, t: o.ours and not o.heads(c) and x == o.head,
    Ground.LEAVE_TO_SHOWN: lambda o, c, x, t: not o.heads(c) and o.partner_has(x) and beats(x, o.head),
    Ground.LEAVE_TO_PARTNER: lambda o, c, x, t: o.theirs and not o.heads(c) and not o.lost(c),
    Ground.GIVE_UP: lambda o, c, x, t: o.lost(c) and o.ending(False),
    Ground.DUCK: lambda o, c, x, t: (
        o.theirs and not o.heads(c) and _cheapest(x, o.takers) and not o.ending(False)
    ),
    Ground.THROW_SEVEN: lambda o, c, x, t: (
        _throws(o, o.head) and is_seven(c) and o.saves(c, x) and not o.ending(False, True)
    ),
    Ground.THROW_AND_KEEP_SEVEN: lambda o, c, x, t: _throws(o, o.head) and o.may_lead(c, x),
    Ground.THROW_COURT: lambda o, c, x, t: _throws(o, x) and c[0] in "KQ" and not is_top(c),
    Ground.THROW_WEAKEST: lambda o, c, x, t: (
        _throws(o, x)
        and o.saves(c, o.hand[0])
        and not any(beats(c, held) for held in o.hand if strength(held))
    ),
    Ground.THROW_LAST: lambda o, c, x, t: _throws(o, x) and o.lost(c) and o.ending(False),
    Ground.THROW: lambda o, c, x, t: _throws(o, x),
}

# Of the better move's card (or "pass"), the worse one's and the other card.
MERITS: dict[Merit, Claim] = {
    Merit.EXCHANGES: lambda o, b, w, x: b != PASS == w and not any(beats(held, "8H") for held in o.hand),
    Merit.KEEPS_SEVENS: lambda o, b, w, x: b == PASS != w and sum(map(is_seven, o.hand)) > 1,
    Merit.KEEPS_SEVEN: lambda o, b, w, x: is_seven(b) and not is_seven(w),
    Merit.KEEPS_RANKED: lambda o, b, w, x: strength(b) and is_rubbish(w),
    Merit.TAKES: lambda o, b, w, x: o.theirs and x == o.head and o.holds(b) and not o.heads(w),
    Merit.BEATS: lambda o, b, w, x: o.theirs and x == o.head and o.heads(b) and not o.heads(w),
    Merit.OUTRANKS_SHOWN: lambda o, b, w, x: o.heads(b) and x in o.view.shown and _only_beats(o, x, w, b),
    Merit.SURE: lambda o, b, w, x: o.holds(b) and x in o.beaters(w),
    Merit.SAFER: lambda o, b, w, x: o.heads(b) and _only_beats(o, x, w, b),
    Merit.GUARDS: lambda o, b, w, x: (
        o.ours and o.heads(b) and not o.heads(w) and _only_beats(o, x, o.head, b)
    ),
    Merit.WINS_ROUND: lambda o, b, w, x: o.ends_as(True) and o.sure(b) and not o.sure(w),
    Merit.BREAKS_RUN: lambda o, b, w, x: o.sides == {False} and o.sure(b) and not o.sure(w),
    Merit.KEEPS_RUN: lambda o, b, w, x: o.sides == {True} and o.sure(b) and not o.sure(w),
    Merit.STAYS_IN: lambda o, b, w, x: o.ends_as(False) and o.lost(w) and not o.lost(b),
    Merit.FIGHTS_RUN: lambda o, b, w, x: o.sides == {False} and o.lost(w) and not o.lost(b),
    Merit.FIGHTS_FOR_RUN: lambda o, b, w, x: o.sides == {True} and o.lost(w) and not o.lost(b),
    Merit.LEAD_FOR_SEVEN: lambda o, b, w, x: o.holds(b) and not o.heads(w) and any(map(o.cashes, o.hand)),
    Merit.LEAD_FROM_PARTNER: lambda o, b, w, x: (
        o.holds(b) and not o.heads(w) and o.sure(w) and not o.ending(True)
    ),
    Merit.LEADS_SEVEN: lambda o, b, w, x: not o.head and is_seven(b) and o.beaters(w),
    Merit.BANKS_ON_PARTNER: lambda o, b, w, x: (
        not (o.heads(b) or o.lost(b) or o.ending(True)) and strength(w) and KIND[w] < KIND[b]
    ),
    Merit.CASHES_SEVEN: lambda o, b, w, x: not o.head and is_seven(b) and o.saves(b, w),
    Merit.SAVES_SEVEN: lambda o, b, w, x: o.head and not is_seven(b) and o.may_lead(b, w),
    Merit.TRUSTS_PARTNER: lambda o, b, w, x: o.ours and x == o.head and not o.beaters(x) and o.saves(b, w),
    Merit.LEAVES_TO_SHOWN: lambda o, b, w, x: (
        o.partner_has(x) and beats(x, b if o.heads(b) else o.head) and not o.beaters(x) and o.saves(b, w)
    ),
    Merit.AS_SURE: lambda o, b, w, x: o.holds(b) and o.holds(w) and o.saves(b, w),
    Merit.AS_GOOD: lambda o, b, w, x: o.heads(b) and o.beaters(b) == o.beaters(w) and o.saves(b, w),
    Merit.RISKS_LESS: lambda o, b, w, x: (
        o.heads(w) and x in o.view.shown and x in o.beaters(w) and beats(w, b) and o.saves(b, w)
    ),
    Merit.THROWS_WEAKER: lambda o, b, w, x: x == o.head and not (o.heads(b) or o.heads(w)) and o.saves(b, w),
    Merit.THROWS_SEVEN: lambda o, b, w, x: x == o.head and is_seven(b) and not o.heads(w) and o.saves(b, w),
    Merit.SAVES_WINNER: lambda o, b, w, x: o.saves(b, w) and not o.beaters(w, o.others),
}
