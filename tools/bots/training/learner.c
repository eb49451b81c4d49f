/* Self-play by regularised policy gradient, with a critic that sees every hand.
 * docs/develop/training.md explains the method. */
#include <math.h>
#include <string.h>

#include "model.h"
#include "sparring.h"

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
    for (int ahead = 1; ahead < now->rules.players; ahead++) {
        int seat = (now->mover + ahead) % now->rules.players;
        int base = MAX_INPUTS + (ahead - 1) * (PACK + KINDS), strongest = QUEEN;
        Counts hand = now->hands[seat];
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

static Cards hand_of(const int *cards, int count) {
    Cards hand = 0;
    while (count--) hand |= only(cards[count]);
    return hand;
}

/* Fill in the cards of a deal whose rules and leader are set. Whoever may exchange does. */
static void deal_at_random(Deal *deal, uint64_t *random) {
    int pack[PACK] = {0}, players = deal->rules.players, dealt = players * HAND;
    for (int card = 0; card < PACK; card++) {
        int place = random_below(random, card + 1);
        pack[card] = pack[place];
        pack[place] = card;
    }
    for (int turn = 0; turn < players; turn++) {
        int seat = (deal->leader + turn) % players;
        Cards hand = deal->hands[seat] = hand_of(pack + seat * HAND, HAND);
        if (PACK - dealt < HAND - 1 || !may_exchange(hand)) continue;
        deal->laid_down[seat] = hand;
        deal->hands[seat] = only(best_to_keep(hand)) | hand_of(pack + dealt, HAND - 1);
        dealt += HAND - 1;
    }
}

static void begin_round(Learner *learner, bool default_rules, Position *now) {
    uint64_t *random = &learner->random;
    int house = default_rules ? 0 : random_below(random, 10);
    Deal deal = {.rules.players = learner->players};
    deal.rules.reveal = house < 7 ? REVEAL_TABLE : house < 9 ? REVEAL_PARTNER : REVEAL_NONE;
    deal.rules.opening_seven = !default_rules && random_below(random, 6) == 0;
    deal.leader = random_below(random, learner->players);
    deal_at_random(&deal, random);
    start(now, &deal);
}

static void practise(Learner *learner, Network *rival, int sparring, float temperature, float *totals) {
    Choice choices[MAX_PLAYS];
    Position now;
    int made = 0, styles[SEATS];
    begin_round(learner, rival != NULL, &now);
    seat_sparring_players(styles, now.rules.players, sparring, &learner->random);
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

/* Practise against the expert with `rival_weights`, or if null against itself, with sparring players in `sparring`
 * percent of the rounds. Adds to `totals` the choices made, the critic's squared error and the policy's entropy. */
void learner_train(Learner *learner, const int8_t *rival_weights, int sparring, int batches, float rate,
                   float temperature, float *totals) {
    static Network network;
    Network *rival = rival_weights ? memset(&network, 0, sizeof network) : NULL;
    if (rival) load_network(rival, learner->players, rival_weights);
    while (batches--) {
        for (int round = 0; round < BATCH_ROUNDS; round++) practise(learner, rival, sparring, temperature, totals);
        learner->steps++;
        model_update(&learner->policy, rate, learner->steps);
        model_update(&learner->critic, rate, learner->steps);
    }
}

/* The policy's weights, in the order of a weights file. */
typedef struct {
    float *first;
    int count;
} Stretch;

enum { STRETCHES = 4 };

static Stretch stretch(Learner *learner, int number) {
    Weights *weights = &learner->policy.weights;
    return (Stretch[STRETCHES]){
        {(float *)weights->first, input_count(learner->players) * WIDE},
        {weights->first[MODEL_INPUTS], WIDE},
        {(float *)weights->second, (WIDE + 1) * NARROW},
        {(float *)weights->third, (NARROW + 1) * KINDS},
    }[number];
}

void learner_export(Learner *learner, int8_t *file) {
    for (int number = 0; number < STRETCHES; number++) {
        Stretch weights = stretch(learner, number);
        for (int i = 0; i < weights.count; i++) *file++ = lrintf(64 * weights.first[i]);
    }
}

void learner_import(Learner *learner, const int8_t *file) {
    for (int number = 0; number < STRETCHES; number++) {
        Stretch weights = stretch(learner, number);
        for (int i = 0; i < weights.count; i++) weights.first[i] = *file++ / 64.0f;
    }
}
