/* Self-play by regularised policy gradient, with a critic that sees every hand.
 * docs/develop/training.md explains the method. */
#include <math.h>
#include <string.h>

#include "sparring.h"
#include "model.h"

typedef struct {
    Model policy, critic;
    uint64_t random;
    int players, steps;
} Learner;

/* One choice between several kinds. Values are net points for the side that chooses. */
typedef struct {
    Pass policy, critic;
    int kinds[KINDS], count, taken, sign;
    float chances[KINDS], habits[KINDS], chance_taken, value;
} Choice;

enum { BATCH_ROUNDS = 192 };
static const float TRACE = 0.9f;      /* how far a surprise is passed back through the round */
static const float HABIT = 0.012f;    /* points by which the more natural of two moves is preferred */
static const float EXPLORING = 0.04f; /* how often a sensible move is picked blindly */
static const float BLUNDERING = 0.004f; /* and how often any legal one, as people do */

static float uniform(uint64_t *random) { return (next_random(random) >> 40) / 16777216.0f; }

int learner_size(void) { return sizeof(Learner); }

void learner_init(Learner *learner, int players, uint64_t seed) {
    learner->random = seed;
    learner->players = players;
    learner->steps = 0;
    model_init(&learner->policy, &learner->random);
    model_init(&learner->critic, &learner->random);
}

/* The critic is told each other seat's hand, but for its idle rubbish, and its style if it has one. */
static void add_secrets(const Position *now, const int *styles, Pass *pass) {
    for (int ahead = 1; ahead < now->players; ahead++) {
        int seat = (now->mover + ahead) % now->players;
        int base = MAX_INPUTS + (ahead - 1) * (PACK + KINDS), strongest = QUEEN;
        const int8_t *hand = now->hands[seat];
        if (styles[seat] != NO_STYLE) pass->inputs[pass->input_count++] = base + FIRST_CARD[PLAIN] + styles[seat];
        for (int kind = THREE; kind >= 0; kind--) {
            for (int i = 0; i < hand[kind]; i++) pass->inputs[pass->input_count++] = base + FIRST_CARD[kind] + i;
            if (hand[kind]) strongest = kind;
        }
        pass->inputs[pass->input_count++] = base + PACK + strongest;
    }
}

static void weigh_up(const Learner *learner, const Position *now, const int *styles, Choice *choice) {
    Pass *policy = &choice->policy, *critic = &choice->critic;
    critic->input_count = policy->input_count = active_inputs(now, policy->inputs);
    memcpy(critic->inputs, policy->inputs, policy->input_count * sizeof(int));
    add_secrets(now, styles, critic);
    model_forward(&learner->policy, policy);
    model_forward(&learner->critic, critic);

    float top = -1e9f, total = 0;
    for (int i = 0; i < choice->count; i++) top = fmaxf(top, policy->outputs[choice->kinds[i]]);
    for (int i = 0; i < choice->count; i++)
        total += choice->chances[i] = expf(fmaxf(policy->outputs[choice->kinds[i]] - top, -30));
    choice->value = 0;
    for (int i = 0; i < choice->count; i++) {
        choice->chances[i] /= total;
        choice->value += choice->chances[i] * critic->outputs[choice->kinds[i]];
        choice->habits[i] = now->in_trick ? -HABIT * i : HABIT * (choice->kinds[i] == SEVEN);
    }
    choice->sign = now->mover % 2 ? -1 : 1;
}

static int pick(Choice *choice, uint64_t *random) {
    float left = uniform(random);
    for (int i = 0; i < choice->count && left >= 0; i++) {
        choice->taken = i;
        choice->chance_taken = (1 - EXPLORING) * choice->chances[i] + EXPLORING / choice->count;
        left -= choice->chance_taken;
    }
    return choice->kinds[choice->taken];
}

/* Learn from what followed a choice, and return the corrected worth of the position before it. */
static float learn(Learner *learner, const Choice *choice, float outcome, float temperature, float *totals) {
    const float *worths = choice->critic.outputs;
    int taken = choice->kinds[choice->taken];
    float surprise = outcome - worths[taken], slopes[KINDS] = {0}, gains[KINDS], mean = 0;
    slopes[taken] = surprise;
    model_backward(&learner->critic, &choice->critic, slopes);

    for (int i = 0; i < choice->count; i++) {
        float information = -logf(choice->chances[i]);
        gains[i] = worths[choice->kinds[i]] + choice->habits[i] + temperature * information;
        if (i == choice->taken) gains[i] += TRACE * surprise / choice->chance_taken;
        mean += choice->chances[i] * gains[i];
        totals[2] += choice->chances[i] * information;
    }
    for (int i = 0; i < choice->count; i++) slopes[choice->kinds[i]] = choice->chances[i] * (gains[i] - mean);
    model_backward(&learner->policy, &choice->policy, slopes);

    totals[0] += 1;
    totals[1] += surprise * surprise;
    return choice->value + TRACE * fminf(1, choice->chances[choice->taken] / choice->chance_taken) * surprise;
}

static void begin_round(Learner *learner, bool default_rules, Position *now) {
    uint64_t *random = &learner->random;
    int house = default_rules ? 0 : random_below(random, 10);
    Deal deal = {.players = learner->players};
    deal.reveal = house < 7 ? REVEAL_TABLE : house < 9 ? REVEAL_PARTNER : REVEAL_NONE;
    deal.opening_seven = !default_rules && random_below(random, 6) == 0;
    deal.leader = random_below(random, deal.players);
    deal_at_random(&deal, random);
    start(now, &deal);
}

static void practise(Learner *learner, const Network *rival, int sparring, float temperature, float *totals) {
    Choice choices[MAX_PLAYS];
    Position now;
    int made = 0, styles[SEATS];
    begin_round(learner, rival != NULL, &now);
    seat_sparring_players(styles, now.players, sparring, &learner->random);
    while (!now.result) {
        Choice *choice = &choices[made];
        int *kinds = choice->kinds;
        if (rival && now.mover % 2) {
            play(&now, expert_kind(rival, &now, random_below(&learner->random, 256)));
        } else if (styles[now.mover] != NO_STYLE) {
            play(&now, sparring_kind(&now, styles[now.mover], &learner->random));
        } else if (uniform(&learner->random) < BLUNDERING) {
            play(&now, kinds[random_below(&learner->random, legal_kinds(&now, kinds))]);
        } else if ((choice->count = sensible_kinds(&now, kinds)) == 1) {
            play(&now, kinds[0]);
        } else {
            weigh_up(learner, &now, styles, choice);
            play(&now, pick(choice, &learner->random));
            made++;
        }
    }
    float outcome = now.result;
    while (made--) {
        int sign = choices[made].sign;
        outcome = sign * learn(learner, &choices[made], sign * outcome, temperature, totals);
    }
}

/* Practise against `rival`, or if null against itself, with sparring players in `sparring` percent of the
 * rounds. Adds to `totals` the choices made, the critic's squared error and the policy's entropy. */
void learner_train(Learner *learner, const Network *rival, int sparring, int batches, float rate,
                   float temperature, float *totals) {
    while (batches--) {
        for (int round = 0; round < BATCH_ROUNDS; round++) practise(learner, rival, sparring, temperature, totals);
        learner->steps++;
        model_update(&learner->policy, rate, learner->steps);
        model_update(&learner->critic, rate, learner->steps);
    }
}

static void round_off(int8_t *to, const void *from, int count) {
    for (int i = 0; i < count; i++) to[i] = lrintf(64 * ((const float *)from)[i]);
}

void learner_export(const Learner *learner, Network *network) {
    const Weights *weights = &learner->policy.weights;
    round_off((int8_t *)network->first, weights->first, MAX_INPUTS * WIDE);
    round_off(network->first[MAX_INPUTS], weights->first[MODEL_INPUTS], WIDE);
    round_off((int8_t *)network->second, weights->second, sizeof network->second);
    round_off((int8_t *)network->third, weights->third, sizeof network->third);
}

static void spread_out(void *to, const void *from, int count) {
    for (int i = 0; i < count; i++) ((float *)to)[i] = ((const int8_t *)from)[i] / 64.0f;
}

void learner_import(Learner *learner, const Network *network) {
    Weights *weights = &learner->policy.weights;
    spread_out(weights->first, network->first, MAX_INPUTS * WIDE);
    spread_out(weights->first[MODEL_INPUTS], network->first[MAX_INPUTS], WIDE);
    spread_out(weights->second, network->second, sizeof network->second);
    spread_out(weights->third, network->third, sizeof network->third);
}
