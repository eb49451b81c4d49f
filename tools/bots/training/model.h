/* A three-layer network in floating point, with its gradient and Adam's state. */
#ifndef MODEL_H
#define MODEL_H

#include "network.h"

enum { MODEL_INPUTS = MAX_INPUTS + (SEATS - 1) * (PACK + KINDS) };

static inline int random_below(uint64_t *state, int bound) { return (next_random(state) >> 32) * bound >> 32; }

/* Each layer's last row is its bias. */
typedef struct {
    float first[MODEL_INPUTS + 1][WIDE], second[WIDE + 1][NARROW], third[NARROW + 1][KINDS];
} Weights;

typedef struct {
    Weights weights, gradient, mean, variance;
} Model;

/* What one evaluation leaves behind for the backward pass. */
typedef struct {
    int inputs[MAX_ACTIVE], input_count;
    int lit[WIDE], lit_count; /* the first layer's units that are above zero */
    float wide[WIDE], narrow[NARROW], outputs[KINDS];
} Pass;

void model_init(Model *model, uint64_t *random);
void model_forward(const Model *model, Pass *pass);
void model_backward(Model *model, const Pass *pass, const float *slopes);
void model_update(Model *model, float rate, int step);

#endif
