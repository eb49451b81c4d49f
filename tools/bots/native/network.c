#include "network.h"

#include <string.h>

enum { ONE = 64, FADE_STEPS = 128 };

static int16_t clamp_to_byte(int value) { return value < 0 ? 0 : value > 255 ? 255 : value; }

/* Kept out of line, since the compiler turns these loops into vector code only when it sees them alone. */
__attribute__((noinline)) static void add_row(int16_t *restrict sums, const int8_t *restrict row) {
    for (int unit = 0; unit < WIDE; unit++) sums[unit] += row[unit];
}

__attribute__((noinline)) static void add_multiple(int *restrict sums, const int8_t *restrict row, int16_t level) {
    for (int unit = 0; unit < NARROW; unit++) sums[unit] += (int16_t)(level * row[unit]);
}

/* Only the outputs for `kinds` are worked out. */
static void evaluate(const Network *network, const Position *now, const int *kinds, int count, int *outputs) {
    int inputs[MAX_ACTIVE], active = active_inputs(now, inputs);
    int16_t wide[WIDE] = {0};
    add_row(wide, network->first[MAX_INPUTS]);
    for (int i = 0; i < active; i++) add_row(wide, network->first[inputs[i]]);

    int lit[WIDE], lit_count = 0, narrow[NARROW] = {0};
    for (int unit = 0; unit < WIDE; unit++) {
        lit[lit_count] = unit;
        lit_count += wide[unit] > 0;
    }
    add_multiple(narrow, network->second[WIDE], ONE);
    for (int i = 0; i < lit_count; i++) add_multiple(narrow, network->second[lit[i]], clamp_to_byte(wide[lit[i]]));
    for (int unit = 0; unit < NARROW; unit++) narrow[unit] = clamp_to_byte(narrow[unit] >> 6);

    for (int i = 0; i < count; i++) {
        int sum = ONE * network->third[NARROW][kinds[i]];
        for (int unit = 0; unit < NARROW; unit++) sum += narrow[unit] * network->third[unit][kinds[i]];
        outputs[i] = sum;
    }
}

static int FADE[FADE_STEPS];

__attribute__((constructor)) static void fill_fade(void) {
    FADE[0] = CERTAIN;
    for (int step = 1; step < FADE_STEPS; step++) FADE[step] = FADE[step - 1] * 962 >> 10;
}

void preferences(const Network *network, const Position *now, const int *kinds, int count, int *preferred) {
    int outputs[KINDS], top = INT32_MIN;
    evaluate(network, now, kinds, count, outputs);
    for (int i = 0; i < count; i++)
        if (outputs[i] > top) top = outputs[i];
    for (int i = 0; i < count; i++) {
        int step = (top - outputs[i]) >> 8;
        preferred[i] = step < FADE_STEPS ? FADE[step] : 0;
    }
}

static const int MIX_FLOOR[5] = {0, 0, 32, 0, 4095};

int expert_kind(const Network *network, const Position *now, int roll) {
    int kinds[KINDS], preferred[KINDS], count = sensible_kinds(now, kinds), total = 0;
    if (count == 1) return kinds[0];
    preferences(network, now, kinds, count, preferred);
    for (int i = 0; i < count; i++) {
        preferred[i] = preferred[i] > MIX_FLOOR[now->players] ? preferred[i] - MIX_FLOOR[now->players] : 0;
        total += preferred[i];
    }
    int i = 0;
    for (int left = roll * total >> 8; left >= preferred[i]; i++) left -= preferred[i];
    return kinds[i];
}
