/* The master's search: the compiled twin of alkort/bots/knowledge.py, belief.py and master.py. */
#ifndef SEARCH_H
#define SEARCH_H

#include "network.h"

enum { UNSEEN = -1, RESULTS = 2 * HAND + 1, MAX_DEALS = 4096 };

/* A View, with cards as numbers. */
typedef struct {
    int players, reveal, opening_seven, leader, seat;
    int shown[SEATS], exchanged[SEATS], laid_down[SEATS][HAND];
    int held, hand[HAND];
    int play_count, seats[MAX_PLAYS], cards[MAX_PLAYS];
} View;

int expert_choice(const Network *network, const View *view, uint64_t seed);

/* `stakes` holds the worth to the mover of each result, from -9 to 9. */
int master_choice(const Network *network, const View *view, const int *stakes, int effort, uint64_t seed);

/* Adds to `totals` the net points of each of two kinds, over the deals that `appraise` would try. */
void try_pair(const Network *network, const View *view, const int *kinds, int deals, uint64_t seed, int *totals);

#endif
