#include "network.h"

#include <string.h>

enum { ONE = 64, FADE_STEPS = 128 };

static int clamp_to_byte(int value) { return value < 0 ? 0 : value > 255 ? 255 : value; }

/* Add `levels` times the rows of `weights` to the `units` sums, skipping the levels that are zero. */
static inline void add_rows(const int8_t *weights, const int16_t *levels, int rows, int *restrict sums, int units) {
    int lit[WIDE], lit_count = 0;
    for (int row = 0; row < rows; row++) {
        lit[lit_count] = row;
        lit_count += levels[row] > 0;
    }
    for (int unit = 0; unit < units; unit++) sums[unit] = ONE * weights[rows * units + unit];
    for (int i = 0; i < lit_count; i++) {
        const int8_t *row = weights + lit[i] * units;
        int16_t level = levels[lit[i]];
        for (int unit = 0; unit < units; unit++) sums[unit] += (int16_t)(level * row[unit]);
    }
}

static void evaluate(const Network *network, const Position *now, int *outputs) {
    int inputs[MAX_ACTIVE], count = active_inputs(now, inputs), sums[NARROW];
    int16_t wide[WIDE], narrow[NARROW];
    for (int unit = 0; unit < WIDE; unit++) wide[unit] = network->first[MAX_INPUTS][unit];
    for (int i = 0; i < count; i++)
        for (int unit = 0; unit < WIDE; unit++) wide[unit] += network->first[inputs[i]][unit];
    for (int unit = 0; unit < WIDE; unit++) wide[unit] = clamp_to_byte(wide[unit]);
    add_rows((const int8_t *)network->second, wide, WIDE, sums, NARROW);
    for (int unit = 0; unit < NARROW; unit++) narrow[unit] = clamp_to_byte(sums[unit] >> 6);
    add_rows((const int8_t *)network->third, narrow, NARROW, outputs, KINDS);
}

static int FADE[FADE_STEPS];

__attribute__((constructor)) static void fill_fade(void) {
    FADE[0] = CERTAIN;
    for (int step = 1; step < FADE_STEPS; step++) FADE[step] = FADE[step - 1] * 962 >> 10;
}

void likings(const Network *network, const Position *now, const int *kinds, int count, int *liked) {
    int outputs[KINDS], top = INT32_MIN;
    evaluate(network, now, outputs);
    for (int i = 0; i < count; i++)
        if (outputs[kinds[i]] > top) top = outputs[kinds[i]];
    for (int i = 0; i < count; i++) {
        int step = (top - outputs[kinds[i]]) >> 8;
        liked[i] = step < FADE_STEPS ? FADE[step] : 0;
    }
}

int MIX_FLOOR[5] = {0, 0, 400, 0, 4095};

int expert_kind(const Network *network, const Position *now, int luck) {
    int kinds[KINDS], liked[KINDS], count = sensible_kinds(now, kinds), total = 0;
    if (count == 1) return kinds[0];
    likings(network, now, kinds, count, liked);
    for (int i = 0; i < count; i++) {
        liked[i] = liked[i] > MIX_FLOOR[now->players] ? liked[i] - MIX_FLOOR[now->players] : 0;
        total += liked[i];
    }
    int i = 0;
    for (int left = luck * total >> 8; left >= liked[i]; i++) left -= liked[i];
    return kinds[i];
}
