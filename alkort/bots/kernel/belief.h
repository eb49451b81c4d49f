/* Deals that fit a view. It mirrors knowledge.py and belief.py. */
#ifndef BELIEF_H
#define BELIEF_H

#include "network.h"

enum { MOST_DRAWS = 4096, STAGES = SEATS - 1 };

/* A View, as calls.py packs it. */
typedef struct {
    Deal deal; /* of the hands, only the cards that the viewer holds now */
    uint8_t seat, is_exchanging, play_count;
    uint8_t shown[SEATS], plays[MAX_PLAYS];
} View;

typedef struct {
    Cards hands[SEATS]; /* the nine cards of each hidden seat at the opening lead; none for the viewer */
} Guess;

/* The position that the viewer sees, with only its own hand in it. */
void seen_from(const View *view, Position *now);

/* Add to a position the hands of `seats`, which has a bit for each. */
void suppose(Position *now, const View *view, const Guess *guess, unsigned seats);

/* Draw `draws` guesses, and return `count` of them. `fits` gets the mean weight at each stage. */
const Guess *likely_deals(Network *network, const View *view, int count, int draws, uint64_t *random, int64_t *fits);

#endif
