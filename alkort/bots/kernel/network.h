/* The trained network and the expert's choice. It mirrors network.py and expert.py. */
#ifndef NETWORK_H
#define NETWORK_H

#include "game.h"

enum { WIDE = 192, NARROW = 64, CERTAIN = 4096, REMEMBERED = 1 << 14 };

typedef struct {
    uint64_t situation;
    uint16_t preferred[HAND];
} Memory;

/* Weights in 64ths. Each layer's last row is its bias. The later layers have two sources to a row, as `dot_pairs` wants. */
typedef struct {
    int inputs;
    int8_t first[MAX_INPUTS + 1][WIDE] __attribute__((aligned(64)));
    int16_t second[WIDE / 2 + 1][NARROW][2], third[NARROW / 2 + 1][KINDS][2];
    Memory memories[REMEMBERED]; /* the same situations come up in deal after deal */
} Network;

static inline int input_count(int players) { return FIRST_SEAT + players * SEAT_INPUTS; }

/* Fill a network that is all zeros. `weights` is a weights file without its header. */
void load_network(Network *network, int players, const int8_t *weights);

/* How much the network likes each of the sensible `kinds`: CERTAIN for its favourite, less for the others. */
const uint16_t *preferences(Network *network, const Position *now, const int *kinds, int count);

/* The expert's move. `roll`, from 0 to 255, decides between moves that it mixes. */
int expert_kind(Network *network, const Position *now, int roll);

#endif
