/* A round of Alkort by kinds of card. It mirrors position.py, sensible.py and features.py. */
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>

#include "lanes.h"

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
enum { NO_CARD = PACK };
extern const uint8_t FIRST_CARD[KINDS + 1], KIND_OF[PACK];

typedef uint64_t Cards; /* a bit for each card */
typedef unsigned Kinds; /* a bit for each kind */
typedef Bytes Counts;   /* a number for each kind */

static const Cards WHOLE_PACK = ((Cards)1 << PACK) - 1, SEVENS = (Cards)15 << 21;

static inline Cards only(int card) { return (Cards)1 << card; }
static inline int size_of(Cards cards) { return __builtin_popcountll(cards); }
static inline int first_of(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards hand) { return first_of(hand & ~SEVENS); }
static inline int best_to_keep(Cards hand) { return first_of(hand & SEVENS ? hand & SEVENS : hand); }
static inline bool may_exchange(Cards hand) { return first_of(hand) >= FIRST_CARD[LOW_EIGHT]; }

typedef struct {
    uint8_t players, reveal, opening_seven;
} Rules;

/* A round as it stands when play begins. */
typedef struct {
    Rules rules;
    uint8_t leader;
    Cards hands[SEATS];
    Cards laid_down[SEATS]; /* the old hand of a seat that has exchanged */
} Deal;

/* What the shown cards tell one seat. Seats are counted clockwise from it. */
typedef struct {
    uint8_t shown[SEATS];     /* NO_CARD where it saw none */
    uint16_t may_hold[SEATS]; /* the ranked kinds that each can have been dealt */
} Outlook;

typedef struct {
    Counts hands[SEATS]; /* a hand that has not been guessed counts down from zero as it is played */
    Counts unplayed;
    Outlook outlooks[SEATS];
    uint64_t marks_hash;
    uint8_t marks[SEATS][2 * HAND + 1], mark_count[SEATS];
    uint16_t spent[SEATS]; /* a bit for each grade that the seat has played */
    Rules rules;
    int8_t mover, in_trick, best, best_seat, tricks[2];
    int8_t result; /* side 0's net points, or 0 while the round goes on */
} Position;

/* SplitMix64, as in randomness.py. */
static inline uint64_t scrambled(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static inline uint64_t next_random(uint64_t *state) { return scrambled(*state += 0x9E3779B97F4A7C15u); }

Counts counted(Cards cards);
void start(Position *now, const Deal *deal);
/* Set the outlooks, given the card that each seat shows. */
void show(Position *now, const uint8_t *shown);
void play(Position *now, int kind);
bool heads(int kind, int best);
int danger_ahead(const Position *now);

/* Each of these fills its array and returns how many it wrote. */
int legal_kinds(const Position *now, int *kinds);
int sensible_kinds(const Position *now, int *kinds);
int active_inputs(const Position *now, int *inputs);

/* A hash of all that the sensible kinds and the active inputs depend on. */
uint64_t situation(const Position *now);

#endif
