/* The shipped integer network and the expert's choice: the compiled twin of
 * alkort/bots/network.py and expert.py. */
#ifndef NETWORK_H
#define NETWORK_H

#include "game.h"

enum { WIDE = 192, NARROW = 64, CERTAIN = 4096 };

/* Weights in 64ths. Each layer's last row is its bias. */
typedef struct {
    int8_t first[MAX_INPUTS + 1][WIDE], second[WIDE + 1][NARROW], third[NARROW + 1][KINDS];
} Network;

/* How much the network likes each of `kinds`: CERTAIN for its favourite, less for the others. */
void preferences(const Network *network, const Position *now, const int *kinds, int count, int *preferred);

/* The expert's move. `roll`, from 0 to 255, decides between moves that it mixes. */
int expert_kind(const Network *network, const Position *now, int roll);

#endif
