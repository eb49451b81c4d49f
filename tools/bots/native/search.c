#include "search.h"

#include <math.h>
#include <string.h>

enum { SLIP = 24, CARELESS = CERTAIN / 8, CULL_EVERY = 8, HABIT = 4 };

typedef uint64_t Cards; /* a bit for each card */

static Cards bit(int card) { return (Cards)1 << card; }
static int size_of(Cards cards) { return __builtin_popcountll(cards); }
static int highest(Cards cards) { return __builtin_ctzll(cards); }
static const Cards SEVENS = (Cards)15 << 21, WHOLE_PACK = ((Cards)1 << PACK) - 1;

static Cards nth(Cards cards, int place) {
    while (place--) cards &= cards - 1;
    return cards & -cards;
}

/* Knowledge */

typedef struct {
    Cards known[SEATS], allowed[SEATS], keepable[SEATS], unseen;
    int order[SEATS]; /* the other seats, the most constrained first */
} Knowledge;

typedef struct {
    Cards hands[SEATS];
} World;

static void gather(const View *view, Knowledge *knowledge) {
    *knowledge = (Knowledge){.unseen = WHOLE_PACK};
    for (int i = 0; i < view->held; i++) knowledge->known[view->seat] |= bit(view->hand[i]);
    for (int i = 0; i < view->play_count; i++) knowledge->known[view->seats[i]] |= bit(view->cards[i]);
    int others = 0;
    for (int seat = 0; seat < view->players; seat++) {
        int shown = view->shown[seat];
        Cards laid_down = 0;
        for (int i = 0; i < HAND * view->exchanged[seat]; i++) laid_down |= bit(view->laid_down[seat][i]);
        if (shown != UNSEEN) knowledge->known[seat] |= bit(shown);
        knowledge->allowed[seat] = shown == UNSEEN ? WHOLE_PACK : SEVENS | (WHOLE_PACK & -bit(shown));
        if (!(laid_down & knowledge->known[seat])) knowledge->keepable[seat] = laid_down & knowledge->allowed[seat];
        knowledge->unseen &= ~(knowledge->known[seat] | laid_down);
        if (seat == view->seat) continue;
        int place = others++;
        for (; place && view->shown[knowledge->order[place - 1]] < shown; place--)
            knowledge->order[place] = knowledge->order[place - 1];
        knowledge->order[place] = seat;
    }
}

static Cards draw_hand(const Knowledge *knowledge, int seat, const World *world, uint64_t *random) {
    Cards hand = knowledge->known[seat], keepable = knowledge->keepable[seat];
    Cards pool = knowledge->unseen & knowledge->allowed[seat];
    for (int other = 0; other < SEATS; other++) pool &= ~world->hands[other];
    uint64_t roll = next_random(random);
    if (keepable) {
        int count = size_of(keepable), place = roll % (4 * count);
        roll /= 4 * count;
        hand |= place < count ? nth(keepable, place) : nth(keepable & SEVENS ? keepable & SEVENS : keepable, 0);
    }
    while (size_of(hand) < HAND) {
        int count = size_of(pool);
        Cards card = nth(pool, roll % count);
        roll /= count;
        hand |= card;
        pool ^= card;
    }
    return hand;
}

/* The position at the opening lead. A hand that is not yet drawn stands in as its shown card. */
static void open_round(const View *view, const World *world, Position *now) {
    Deal deal = {view->players, view->reveal, view->opening_seven, view->leader, {0}, {0}, {{0}}};
    for (int seat = 0; seat < view->players; seat++) {
        deal.exchanged[seat] = view->exchanged[seat];
        Cards hand = world->hands[seat];
        for (int i = 0; i < HAND; i++, hand &= hand - 1) {
            int stand_in = view->shown[seat] == UNSEEN ? PACK - 1 : view->shown[seat];
            deal.cards[seat][i] = hand ? highest(hand) : stand_in;
            if (view->exchanged[seat]) deal.laid_down[kind_of(view->laid_down[seat][i])]++;
        }
    }
    start(now, &deal);
}

static void replay(const View *view, const World *world, Position *now) {
    open_round(view, world, now);
    for (int i = 0; i < view->play_count; i++) play(now, kind_of(view->cards[i]));
}

/* Belief */

typedef struct {
    World world;
    int64_t weight;
} Guess;

static bool alike(const Position *now, int a, int b) {
    if (a < RUBBISH || b < RUBBISH) return a == b;
    return !now->in_trick || heads(a, now->best) == heads(b, now->best);
}

static int likelihood(const Network *network, const Position *now, int played, bool was_shown) {
    int kinds[KINDS], preferred[KINDS] = {CERTAIN}, count = sensible_kinds(now, kinds), matches = 0;
    for (int i = 0; i < count; i++) matches += alike(now, kinds[i], played);
    if (!matches) return SLIP;
    if (count > 1) preferences(network, now, kinds, count, preferred);
    int total = 0, exactly = 0, roughly = 0;
    for (int i = 0; i < count; i++) {
        int preference = now->players == 4 ? preferred[i] * preferred[i] / CERTAIN : preferred[i];
        total += preference;
        if (kinds[i] == played) exactly = preference;
        if (alike(now, kinds[i], played)) roughly += preference;
    }
    const int8_t *hand = now->hands[now->mover];
    int copies = hand[played], alike_held = 0;
    for (int kind = 0; kind < KINDS; kind++) alike_held += hand[kind] * alike(now, kind, played);
    if (was_shown) copies = alike_held = 1;
    return SLIP + (CERTAIN - CARELESS) * exactly / (total * copies) + CARELESS * roughly / (total * alike_held);
}

static int64_t weigh(const Network *network, const View *view, const World *world, int seats) {
    int64_t weight = (int64_t)1 << 44;
    Position now;
    open_round(view, world, &now);
    for (int i = 0; i < view->play_count; i++) {
        int kind = kind_of(view->cards[i]);
        bool was_shown = view->cards[i] == view->shown[now.mover];
        if (seats >> now.mover & 1) weight = weight * likelihood(network, &now, kind, was_shown) / CERTAIN + 1;
        play(&now, kind);
    }
    return weight;
}

static void resample(Guess *guesses, int count, uint64_t *random) {
    Guess drawn[count];
    int64_t total = 0;
    for (int i = 0; i < count; i++) total += guesses[i].weight;
    int64_t stride = total / count, next = next_random(random) % stride, reached = 0;
    for (int i = 0, taken = 0; taken < count; i++)
        for (reached += guesses[i].weight; taken < count && next < reached; next += stride)
            drawn[taken++] = guesses[i];
    memcpy(guesses, drawn, sizeof drawn);
}

static void believe(const Network *network, const View *view, Guess *guesses, int count, uint64_t *random) {
    Knowledge knowledge;
    gather(view, &knowledge);
    memset(guesses, 0, count * sizeof *guesses);
    for (int i = 0; i < count; i++) guesses[i].world.hands[view->seat] = knowledge.known[view->seat];
    int unweighed = 0;
    for (int turn = 0; turn < view->players - 1; turn++) {
        int seat = knowledge.order[turn];
        unweighed |= 1 << seat;
        for (int i = 0; i < count; i++)
            guesses[i].world.hands[seat] = draw_hand(&knowledge, seat, &guesses[i].world, random);
        if (view->reveal == REVEAL_PARTNER && view->players == 4 && turn == 1) continue;
        for (int i = 0; i < count; i++) guesses[i].weight = weigh(network, view, &guesses[i].world, unweighed);
        resample(guesses, count, random);
        unweighed = 0;
    }
    for (int last = count - 1; last > 0; last--) {
        int other = next_random(random) % (last + 1);
        Guess swapped = guesses[last];
        guesses[last] = guesses[other];
        guesses[other] = swapped;
    }
}

/* Search */

static int play_out(const Network *network, Position now, int kind, uint32_t roll, int *steps) {
    int sign = now.mover % 2 ? -1 : 1;
    for (play(&now, kind); !now.result; ++*steps) {
        roll = (roll * 25173 + 13849) & 0xFFFF;
        play(&now, expert_kind(network, &now, roll >> 8));
    }
    return sign * now.result;
}

static void own_position(const View *view, Position *now) {
    Knowledge knowledge;
    World world = {{0}};
    gather(view, &knowledge);
    world.hands[view->seat] = knowledge.known[view->seat];
    replay(view, &world, now);
}

int expert_choice(const Network *network, const View *view, uint64_t seed) {
    Position now;
    own_position(view, &now);
    return expert_kind(network, &now, next_random(&seed) >> 56);
}

typedef struct {
    int kind, preference;
    int64_t total;
    int worths[MAX_DEALS];
} Candidate;

static int64_t floor_divide(int64_t a, int64_t b) { return a / b - (a % b < 0); }
static int bit_length(int value) { return value ? 32 - __builtin_clz(value) : 0; }

/* The mean of the paired differences, and its standard error. */
static int64_t lead(const Candidate *ours, const Candidate *theirs, int count, int64_t *error) {
    int64_t total = ours->total - theirs->total, squares = 0;
    for (int i = 0; i < count; i++) {
        int64_t gap = ours->worths[i] - theirs->worths[i];
        squares += gap * gap;
    }
    *error = (int64_t)sqrt(squares - total * total / count) / count;
    return floor_divide(total, count);
}

static int cull(Candidate **running, int count, int tried, int instinct) {
    const Candidate *leader = running[0];
    int kept = 0;
    for (int i = 1; i < count; i++)
        if (running[i]->total > leader->total) leader = running[i];
    for (int i = 0; i < count; i++) {
        int64_t error, gain = lead(leader, running[i], tried, &error);
        if (running[i]->kind == instinct || gain <= 2 * error) running[kept++] = running[i];
    }
    return kept;
}

static int verdict(Candidate **running, int count, int tried, int instinct) {
    const Candidate *yardstick = NULL;
    for (int i = 0; i < count; i++)
        if (running[i]->kind == instinct) yardstick = running[i];
    int64_t most = INT64_MIN;
    int best = instinct;
    for (int i = 0; i < count; i++) {
        int64_t error, gain = lead(running[i], yardstick, tried, &error);
        int doubt = 2 + bit_length(CERTAIN) - bit_length(running[i]->preference);
        int64_t advantage = running[i] == yardstick ? 0 : gain - doubt * error / 8 - HABIT;
        if (advantage > most) most = advantage, best = running[i]->kind;
    }
    return best;
}

int master_choice(const Network *network, const View *view, const int *stakes, int effort, uint64_t seed) {
    Position now;
    own_position(view, &now);
    int kinds[KINDS], preferred[KINDS], count = sensible_kinds(&now, kinds);
    int instinct = expert_kind(network, &now, next_random(&seed) >> 56);
    if (count == 1) return instinct;

    Candidate candidates[count], *running[KINDS];
    preferences(network, &now, kinds, count, preferred);
    for (int i = 0; i < count; i++) {
        running[i] = &candidates[i];
        running[i]->kind = kinds[i];
        running[i]->preference = preferred[i];
        running[i]->total = 0;
    }
    int guessing_cost = 2 * (view->players - 1), plays_left = view->players * HAND - view->play_count;
    for (int i = 0; i < view->play_count; i++) guessing_cost += view->seats[i] != view->seat;
    int deals = effort / (guessing_cost + 3 * plays_left / 2), spent = deals * guessing_cost, tried = 0;
    if (deals < 1 || deals > MAX_DEALS) return -1;
    Guess guesses[deals];
    believe(network, view, guesses, deals, &seed);

    while (tried < deals && count > 1 && spent < effort) {
        uint32_t roll = next_random(&seed) >> 48;
        replay(view, &guesses[tried].world, &now);
        for (int i = 0; i < count; i++, spent++) {
            int points = play_out(network, now, running[i]->kind, roll, &spent);
            running[i]->total += running[i]->worths[tried] = stakes[HAND + points];
        }
        if (++tried % CULL_EVERY == 0) count = cull(running, count, tried, instinct);
    }
    return verdict(running, count, tried, instinct);
}

void try_pair(const Network *network, const View *view, const int *kinds, int deals, uint64_t seed, int *totals) {
    Guess guesses[deals];
    Position now;
    int spent = 0;
    believe(network, view, guesses, deals, &seed);
    for (int tried = 0; tried < deals; tried++) {
        uint32_t roll = next_random(&seed) >> 48;
        replay(view, &guesses[tried].world, &now);
        for (int i = 0; i < 2; i++) totals[i] += play_out(network, now, kinds[i], roll, &spent);
    }
}
