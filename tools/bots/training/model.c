#include "model.h"

#include <math.h>
#include <string.h>

/* Weights and activations stay within what a byte holds in 64ths, so rounding them loses little. */
static const float MAX_WEIGHT = 127.0f / 64, MAX_ACTIVATION = 255.0f / 64;
static const float BETA1 = 0.9f, BETA2 = 0.995f, DECAY = 0.01f;

/* Eight floats, which the compiler keeps in one register. */
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
enum { BLOCK = 64, BLOCK_LANES = BLOCK / 8 };
_Static_assert(WIDE % BLOCK == 0 && (int)NARROW == (int)BLOCK, "layers are made of whole blocks");

static float clamp(float value, float low, float high) { return fminf(fmaxf(value, low), high); }

static void scatter(float *values, int count, float spread, uint64_t *random) {
    for (int i = 0; i < count; i++) values[i] = spread * (random_below(random, 2001) / 1000.0f - 1);
}

void model_init(Model *model, uint64_t *random) {
    memset(model, 0, sizeof *model);
    scatter((float *)model->weights.first, MODEL_INPUTS * WIDE, 0.1f, random);
    scatter((float *)model->weights.second, WIDE * NARROW, 0.17f, random);
    scatter((float *)model->weights.third, NARROW * KINDS, 0.05f, random);
}

void model_forward(const Model *model, Pass *pass) {
    const Weights *weights = &model->weights;
    Lanes sum[BLOCK_LANES];
    for (int block = 0; block < WIDE; block += BLOCK) {
        memcpy(sum, weights->first[MODEL_INPUTS] + block, sizeof sum);
        for (int i = 0; i < pass->input_count; i++) {
            const Lanes *row = (const Lanes *)(weights->first[pass->inputs[i]] + block);
            for (int j = 0; j < BLOCK_LANES; j++) sum[j] += row[j];
        }
        memcpy(pass->wide + block, sum, sizeof sum);
    }
    for (int unit = 0; unit < WIDE; unit++) pass->wide[unit] = clamp(pass->wide[unit], 0, MAX_ACTIVATION);
    int lit = 0;
    for (int unit = 0; unit < WIDE; unit++) {
        pass->lit[lit] = unit;
        lit += pass->wide[unit] > 0;
    }
    pass->lit_count = lit;

    memcpy(sum, weights->second[WIDE], sizeof sum);
    for (int i = 0; i < lit; i++) {
        const Lanes *row = (const Lanes *)weights->second[pass->lit[i]];
        for (int j = 0; j < BLOCK_LANES; j++) sum[j] += pass->wide[pass->lit[i]] * row[j];
    }
    memcpy(pass->narrow, sum, sizeof sum);
    for (int unit = 0; unit < NARROW; unit++)
        pass->narrow[unit] = clamp(pass->narrow[unit], 0, MAX_ACTIVATION);

    Lanes outputs[KINDS / 8];
    memcpy(outputs, weights->third[NARROW], sizeof outputs);
    for (int unit = 0; unit < NARROW; unit++)
        for (int j = 0; j < KINDS / 8; j++)
            outputs[j] += pass->narrow[unit] * ((const Lanes *)weights->third[unit])[j];
    memcpy(pass->outputs, outputs, sizeof outputs);
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    for (int j = 0; j < count / 8; j++) ((Lanes *)to)[j] += scale * ((const Lanes *)from)[j];
}

static inline float dot(const float *a, const float *b, int count) {
    Lanes sum = {0};
    for (int j = 0; j < count / 8; j++) sum += ((const Lanes *)a)[j] * ((const Lanes *)b)[j];
    return sum[0] + sum[1] + sum[2] + sum[3] + sum[4] + sum[5] + sum[6] + sum[7];
}

/* Add to the gradient, given how much a rise in each output is wanted. */
void model_backward(Model *model, const Pass *pass, const float *slopes) {
    Weights *gradient = &model->gradient;
    float narrow[NARROW] = {0}, wide[WIDE] = {0};
    add_scaled(gradient->third[NARROW], slopes, 1, KINDS);
    for (int unit = 0; unit < NARROW; unit++) {
        if (pass->narrow[unit] <= 0) continue;
        add_scaled(gradient->third[unit], slopes, pass->narrow[unit], KINDS);
        if (pass->narrow[unit] < MAX_ACTIVATION) narrow[unit] = dot(model->weights.third[unit], slopes, KINDS);
    }
    add_scaled(gradient->second[WIDE], narrow, 1, NARROW);
    for (int i = 0; i < pass->lit_count; i++) {
        int unit = pass->lit[i];
        add_scaled(gradient->second[unit], narrow, pass->wide[unit], NARROW);
        if (pass->wide[unit] < MAX_ACTIVATION) wide[unit] = dot(model->weights.second[unit], narrow, NARROW);
    }
    add_scaled(gradient->first[MODEL_INPUTS], wide, 1, WIDE);
    for (int i = 0; i < pass->input_count; i++) add_scaled(gradient->first[pass->inputs[i]], wide, 1, WIDE);
}

/* One step of AdamW up the gradient, which is then cleared. Steps count from 1. */
void model_update(Model *model, float rate, int step) {
    float *weights = (float *)&model->weights, *gradient = (float *)&model->gradient;
    float *mean = (float *)&model->mean, *variance = (float *)&model->variance;
    float stride = rate * sqrtf(1 - powf(BETA2, step)) / (1 - powf(BETA1, step));
    for (unsigned i = 0; i < sizeof(Weights) / sizeof(float); i++) {
        /* The tiny terms keep idle weights out of the slow subnormal range. */
        mean[i] = BETA1 * mean[i] + (1 - BETA1) * gradient[i] + 1e-20f;
        variance[i] = BETA2 * variance[i] + (1 - BETA2) * gradient[i] * gradient[i] + 1e-20f;
        float moved = weights[i] * (1 - rate * DECAY) + stride * mean[i] / (sqrtf(variance[i]) + 1e-3f);
        weights[i] = clamp(moved, -MAX_WEIGHT, MAX_WEIGHT);
        gradient[i] = 0;
    }
}
