"""What the network is told: the inputs that are on, numbered. All are as the mover sees them."""

from alkort.bots.kinds import ACE, COPIES, FIRST_PLACE, GRADE, GRADES, KIND_OF, KINDS, PLAIN, SEVEN
from alkort.bots.position import MARKS, Position
from alkort.cards import PACK
from alkort.rules import HAND_SIZE, REVEALS

# The mover's hand and the table.
IN_HAND = 0
LIVE_TOP = IN_HAND + len(PACK)
LIVE_COUNT = LIVE_TOP + ACE
TO_BEAT = LIVE_COUNT + 5 * (PLAIN - ACE)
ON_LEAD = TO_BEAT + 3 * KINDS
TRICKS_WON = ON_LEAD + 1
TRICK_NUMBER = TRICKS_WON + 6 * 6
SURE_WINNERS = TRICK_NUMBER + HAND_SIZE
REVEAL_RULE = SURE_WINNERS + 6
FIRST_SEAT = REVEAL_RULE + len(REVEALS)

# Then a block for each seat, clockwise from the mover: its marks, and these.
HOLDS_SHOWN = MARKS
SPENT_SHOWN = HOLDS_SHOWN + GRADES
SHOWN_SUIT = SPENT_SHOWN + GRADES
THREAT = SHOWN_SUIT + 4
HEADS_TRICK = THREAT + SEVEN + 1
SEAT_INPUTS = HEADS_TRICK + 1

_HELD = tuple(
    tuple(tuple(range(IN_HAND + first, IN_HAND + first + held)) for held in range(copies + 1))
    for first, copies in zip(FIRST_PLACE, COPIES, strict=True)
)
_NONE_LIVE = tuple(
    LIVE_TOP + kind - 1 if kind < ACE else LIVE_COUNT + 5 * (kind - ACE) for kind in range(PLAIN)
)
_SUIT = {
    card: SHOWN_SUIT + place - FIRST_PLACE[KIND_OF[card]]
    for place, card in enumerate(PACK)
    if ACE <= KIND_OF[card] < SEVEN
}


def active_inputs(position: Position) -> list[int]:
    """A mark that a seat has earned twice is listed twice."""
    mover, unplayed = position.mover, position.unplayed
    hand, outlook = position.hands[mover], position.outlooks[mover]
    ours, theirs = position.tricks[mover % 2], position.tricks[1 - mover % 2]
    threats = [position.threat(ahead) for ahead in range(1, position.players)]
    sure_winners = sum(hand[: min(threats[0], threats[-1], SEVEN - 1) + 1])
    inputs = [
        TO_BEAT + (position.in_trick - 1) * KINDS + position.best if position.in_trick else ON_LEAD,
        TRICKS_WON + 6 * min(ours, 5) + min(theirs, 5),
        TRICK_NUMBER + ours + theirs,
        SURE_WINNERS + min(sure_winners, 5),
        REVEAL_RULE + REVEALS.index(position.rules.reveal),
    ]
    for kind, held in enumerate(hand):
        if held:
            inputs += _HELD[kind][held]
        if unplayed[kind] > held and kind < PLAIN and kind in outlook.in_play:
            inputs.append(_NONE_LIVE[kind] + unplayed[kind] - held)
    for ahead, shown in enumerate(outlook.shown):
        seat, block = (mover + ahead) % position.players, FIRST_SEAT + ahead * SEAT_INPUTS
        for mark in position.marks[seat]:
            inputs.append(block + mark)
        if shown:
            grade = GRADE[KIND_OF[shown]]
            inputs.append(block + grade + (SPENT_SHOWN if position.spent[seat] >> grade & 1 else HOLDS_SHOWN))
            if shown in _SUIT:
                inputs.append(block + _SUIT[shown])
        if ahead:
            inputs.append(block + THREAT + threats[ahead - 1])
        if position.in_trick and seat == position.best_seat:
            inputs.append(block + HEADS_TRICK)
    return inputs
