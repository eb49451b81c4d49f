/* A round of Alkort by kinds of card: the compiled twin of alkort/bots/position.py,
 * sensible.py and features.py. tests/bots/test_tools.py holds the two together. */
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>
#include <stdint.h>

enum { ACE = 6, JACK, SIX, LOW_EIGHT, SEVEN, TWO, THREE, PLAIN, KING, QUEEN, KINDS };
enum { RUBBISH = TWO, GRADES = RUBBISH + 1 }; /* a grade is a kind, with all rubbish as one */
enum { PACK = 44, HAND = 9, SEATS = 4, MAX_PLAYS = SEATS * HAND };
enum { REVEAL_TABLE, REVEAL_PARTNER, REVEAL_NONE };

/* The inputs that describe one seat. */
enum {
    LED = 0,
    HEADED = LED + GRADES,
    DUCKED = HEADED + GRADES,
    DUCKED_LAST = DUCKED + GRADES,
    LEFT_TO_PARTNER = DUCKED_LAST + GRADES,
    THREW = LEFT_TO_PARTNER + GRADES,
    EXCHANGED = THREW + RUBBISH,
    HOLDS_SHOWN = EXCHANGED + 1,
    SPENT_SHOWN = HOLDS_SHOWN + GRADES,
    SHOWN_SUIT = SPENT_SHOWN + GRADES,
    THREAT = SHOWN_SUIT + 4,
    HEADS_TRICK = THREAT + SEVEN + 1,
    SEAT_INPUTS
};

/* The inputs that describe the mover's hand and the table; the seats follow them. */
enum {
    IN_HAND = 0,
    LIVE_TOP = IN_HAND + PACK,
    LIVE_COUNT = LIVE_TOP + ACE,
    TO_BEAT = LIVE_COUNT + 5 * (PLAIN - ACE),
    ON_LEAD = TO_BEAT + 3 * KINDS,
    TRICKS_WON = ON_LEAD + 1,
    TRICK_NUMBER = TRICKS_WON + 36,
    SURE_WINNERS = TRICK_NUMBER + HAND,
    REVEAL_RULE = SURE_WINNERS + 6,
    FIRST_SEAT = REVEAL_RULE + 3,
    MAX_INPUTS = FIRST_SEAT + SEATS * SEAT_INPUTS,
    MAX_ACTIVE = 160
};

/* Cards are numbered 0 to 43 by kind, and within a kind in the order of showing. */
extern const int FIRST_CARD[KINDS + 1];

/* A round as it stands when play begins. */
typedef struct {
    int players, reveal, opening_seven, leader;
    int exchanged[SEATS];
    int laid_down[KINDS]; /* the exchangers' old hands */
    int cards[SEATS][HAND];
} Deal;

typedef struct {
    int8_t players, reveal, opening_seven;
    int8_t hands[SEATS][KINDS];
    int8_t unplayed[KINDS];
    int8_t shown[SEATS], shown_suit[SEATS], holds_shown[SEATS];
    uint16_t may_hold[SEATS][SEATS]; /* [observer][seat], a bit for each ranked kind */
    int8_t marks[SEATS][2 * HAND + 1], mark_count[SEATS];
    int8_t mover, in_trick, best, best_seat, tricks[2];
    int8_t result; /* side 0's net points, or 0 while the round goes on */
} Position;

uint64_t next_random(uint64_t *state);
int random_below(uint64_t *state, int bound);

int kind_of(int card);
void deal_at_random(Deal *deal, uint64_t *random);
void start(Position *now, const Deal *deal);
void play(Position *now, int kind);
bool heads(int kind, int best);
int danger_ahead(const Position *now);

/* Each of these fills its array and returns how many it wrote. */
int legal_kinds(const Position *now, int *kinds);
int sensible_kinds(const Position *now, int *kinds);
int active_inputs(const Position *now, int *inputs);

#endif
