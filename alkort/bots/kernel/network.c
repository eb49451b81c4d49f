#include "network.h"

enum { FRACTION_BITS = 6, FADE_STEPS = 128 };
enum { AT_ONCE = 8 }; /* vectors of sums: as many as are sure to stay in registers */

static uint16_t FADE[FADE_STEPS];

static const int8_t *load_paired(int16_t *to, const int8_t *rows, int sources, int units) {
    for (int source = 0; source <= sources; source++)
        for (int unit = 0; unit < units; unit++) to[(source / 2 * units + unit) * 2 + source % 2] = *rows++;
    return rows;
}

void load_network(Network *network, int players, const int8_t *weights) {
    network->inputs = input_count(players);
    int first_size = (network->inputs + 1) * WIDE;
    __builtin_memcpy(network->first, weights, first_size);
    weights = load_paired((int16_t *)network->second, weights + first_size, WIDE, NARROW);
    load_paired((int16_t *)network->third, weights, NARROW, KINDS);
    FADE[0] = CERTAIN;
    for (int step = 1; step < FADE_STEPS; step++) FADE[step] = FADE[step - 1] * 962 >> 10;
}

static void first_layer(const Network *network, const int *inputs, int count, Shorts *levels) {
    for (int block = 0; block < WIDE / 8; block += AT_ONCE) {
        Shorts sums[AT_ONCE] = {0};
        for (int i = 0; i < count; i++) {
            const int8_t *row = network->first[inputs[i]] + 8 * block;
            for (int j = 0; j < AT_ONCE; j++) sums[j] += widened(row + 8 * j);
        }
        for (int j = 0; j < AT_ONCE; j++) levels[block + j] = clamped_to_byte(sums[j]);
    }
}

/* The levels of two units, side by side as a row of a later layer expects them. */
typedef uint32_t Pair __attribute__((may_alias));
static const Pair BIAS = 1 << FRACTION_BITS;

static Ints weighed(Pair levels, const int16_t *weights) { return dot_pairs((Shorts)((Ints){0} + (int)levels), *(Shorts *)weights); }

/* Most of the wide units are at zero, and cost nothing. */
static void second_layer(const Network *network, const Pair *wide, Shorts *levels) {
    int lit[WIDE / 2 + 1], count = 0;
    for (int pair = 0; pair <= WIDE / 2; pair++) {
        lit[count] = pair;
        count += wide[pair] != 0;
    }
    for (int block = 0; block < NARROW / 4; block += AT_ONCE) {
        Ints sums[AT_ONCE] = {0};
        for (int i = 0; i < count; i++) {
            const int16_t *row = network->second[lit[i]][4 * block];
            for (int j = 0; j < AT_ONCE; j++) sums[j] += weighed(wide[lit[i]], row + 8 * j);
        }
        for (int j = 0; j < AT_ONCE; j += 2)
            levels[(block + j) / 2] = clamped_to_byte(narrowed(sums[j] >> FRACTION_BITS, sums[j + 1] >> FRACTION_BITS));
    }
}

static void third_layer(const Network *network, const Pair *narrow, Ints *outputs) {
    Ints sums[KINDS / 4] = {0};
    for (int pair = 0; pair <= NARROW / 2; pair++)
        for (int j = 0; j < KINDS / 4; j++) sums[j] += weighed(narrow[pair], network->third[pair][4 * j]);
    for (int j = 0; j < KINDS / 4; j++) outputs[j] = sums[j];
}

static void evaluate(const Network *network, const Position *now, int *outputs) {
    int inputs[MAX_ACTIVE], count = active_inputs(now, inputs);
    Pair wide[WIDE / 2 + 1], narrow[NARROW / 2 + 1];
    inputs[count++] = network->inputs;
    wide[WIDE / 2] = narrow[NARROW / 2] = BIAS;
    first_layer(network, inputs, count, (Shorts *)wide);
    second_layer(network, wide, (Shorts *)narrow);
    third_layer(network, narrow, (Ints *)outputs);
}

const uint16_t *preferences(Network *network, const Position *now, const int *kinds, int count) {
    uint64_t hash = situation(now);
    Memory *memory = &network->memories[hash % REMEMBERED];
    if (memory->situation == hash) return memory->preferred;
    int outputs[KINDS], top = INT32_MIN;
    evaluate(network, now, outputs);
    for (int i = 0; i < count; i++)
        if (outputs[kinds[i]] > top) top = outputs[kinds[i]];
    for (int i = 0; i < count; i++) {
        int step = (top - outputs[kinds[i]]) >> 8;
        memory->preferred[i] = FADE[step < FADE_STEPS ? step : FADE_STEPS - 1];
    }
    memory->situation = hash;
    return memory->preferred;
}

int expert_kind(Network *network, const Position *now, int roll) {
    int kinds[KINDS], count = sensible_kinds(now, kinds);
    if (count == 1) return kinds[0];
    const uint16_t *preferred = preferences(network, now, kinds, count);
    int floor = now->rules.players == 2 ? 32 : CERTAIN - 1, shares[KINDS], total = 0;
    for (int i = 0; i < count; i++) total += shares[i] = preferred[i] > floor ? preferred[i] - floor : 0;
    int i = 0;
    for (int left = roll * total >> 8; left >= shares[i]; i++) left -= shares[i];
    return kinds[i];
}
