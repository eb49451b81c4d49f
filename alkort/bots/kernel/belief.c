#include "belief.h"

enum { SLIP = 24, CARELESS = CERTAIN / 8 };
static const int64_t FULL_WEIGHT = (int64_t)1 << 44;

/* Knowledge */

typedef struct {
    Cards known[SEATS], possible[SEATS], keepable[SEATS];
    int hidden_seats[SEATS];  /* the most constrained first */
    Position then[MAX_PLAYS]; /* before each play */
} Knowledge;

/* Play the round so far. `then` may be null. */
static void replay(const View *view, Position *now, Position *then) {
    start(now, &view->deal);
    show(now, view->shown);
    Counts played = {0};
    for (int i = 0; i < view->play_count; i++) {
        if (then) then[i] = *now;
        if (now->mover == view->seat) played += counted(only(view->plays[i]));
        play(now, KIND_OF[view->plays[i]]);
    }
    now->hands[view->seat] += played;
}

void seen_from(const View *view, Position *now) { replay(view, now, 0); }

static int ceiling(const View *view, int seat) { return view->shown[seat] == NO_CARD ? -1 : view->shown[seat]; }

static void gather(const View *view, Knowledge *knowledge) {
    Position now;
    Cards unseen = WHOLE_PACK, *known = knowledge->known;
    replay(view, &now, knowledge->then);
    for (int seat = 0; seat < SEATS; seat++)
        known[seat] = (view->deal.hands[seat] | only(view->shown[seat])) & WHOLE_PACK;
    for (int i = 0; i < view->play_count; i++) known[knowledge->then[i].mover] |= only(view->plays[i]);
    for (int seat = 0; seat < SEATS; seat++) unseen &= ~(known[seat] | view->deal.laid_down[seat]);

    for (int seat = 0, hidden = 0; seat < view->deal.rules.players; seat++) {
        if (seat == view->seat) continue;
        Cards allowed = SEVENS | -only(ceiling(view, seat) + 1), old_hand = view->deal.laid_down[seat];
        knowledge->possible[seat] = unseen & allowed;
        knowledge->keepable[seat] = old_hand & known[seat] ? 0 : old_hand & allowed;
        int place = hidden++, *order = knowledge->hidden_seats;
        for (; place && ceiling(view, order[place - 1]) < ceiling(view, seat); place--) order[place] = order[place - 1];
        order[place] = seat;
    }
}

static Cards nth(Cards cards, int place) {
    while (place--) cards &= cards - 1;
    return cards & -cards;
}

static Cards draw_hand(const Knowledge *knowledge, int seat, const Guess *drawn, uint64_t *random) {
    Cards hand = knowledge->known[seat], keepable = knowledge->keepable[seat], pool = knowledge->possible[seat];
    for (int other = 0; other < SEATS; other++) pool &= ~drawn->hands[other];
    uint64_t bits = next_random(random);
    if (keepable) {
        int count = size_of(keepable), place = bits % (4 * count);
        bits /= 4 * count;
        hand |= place < count ? nth(keepable, place) : only(best_to_keep(keepable));
    }
    for (int wanted = HAND - size_of(hand), count = size_of(pool); wanted; wanted--, count--) {
        Cards card = nth(pool, bits % count);
        bits /= count;
        hand |= card;
        pool ^= card;
    }
    return hand;
}

void suppose(Position *now, const View *view, const Guess *guess, unsigned seats) {
    uint8_t shown[SEATS];
    for (int seat = 0; seat < now->rules.players; seat++) {
        bool is_supposed = seats >> seat & 1;
        if (is_supposed) now->hands[seat] += counted(guess->hands[seat]);
        shown[seat] = is_supposed ? highest(guess->hands[seat]) : view->shown[seat];
    }
    if (now->rules.reveal == REVEAL_PARTNER) show(now, shown);
}

/* Belief */

static bool alike(const Position *then, int kind, int played) {
    if (kind < RUBBISH || played < RUBBISH) return kind == played;
    return !then->in_trick || heads(kind, then->best) == heads(played, then->best);
}

static int likelihood(Network *network, const Position *then, int played, bool was_shown) {
    static const uint16_t FORCED[] = {CERTAIN};
    int kinds[KINDS], count = sensible_kinds(then, kinds), matches = 0;
    for (int i = 0; i < count; i++) matches += alike(then, kinds[i], played);
    if (!matches) return SLIP;
    const uint16_t *preferred = count > 1 ? preferences(network, then, kinds, count) : FORCED;
    int total = 0, exactly = 0, roughly = 0;
    for (int i = 0; i < count; i++) {
        int preference = then->rules.players == 4 ? preferred[i] * preferred[i] / CERTAIN : preferred[i];
        total += preference;
        if (kinds[i] == played) exactly = preference;
        if (alike(then, kinds[i], played)) roughly += preference;
    }
    const int8_t *hand = (const int8_t *)&then->hands[then->mover];
    int copies = hand[played], alike_held = played < RUBBISH ? copies : 0;
    for (int kind = RUBBISH; kind < KINDS; kind++) alike_held += hand[kind] * alike(then, kind, played);
    if (was_shown) copies = alike_held = 1;
    return SLIP + (CERTAIN - CARELESS) * exactly / (total * copies) + CARELESS * roughly / (total * alike_held);
}

static int64_t weigh(Network *network, const View *view, const Knowledge *knowledge, const Guess *guess, unsigned seats) {
    int64_t weight = FULL_WEIGHT;
    for (int i = 0; i < view->play_count; i++) {
        if (!(seats >> knowledge->then[i].mover & 1)) continue;
        Position then = knowledge->then[i];
        suppose(&then, view, guess, seats);
        bool was_shown = view->plays[i] == view->shown[then.mover];
        weight = weight * likelihood(network, &then, KIND_OF[view->plays[i]], was_shown) / CERTAIN + 1;
    }
    return weight;
}

/* Replace `draws` guesses by `count` of them, and return the mean weight. */
static int64_t resample(Guess *guesses, const int64_t *weights, int draws, int count, uint64_t *random) {
    static Guess kept[MOST_DRAWS];
    int64_t total = 0;
    for (int i = 0; i < draws; i++) total += weights[i];
    int64_t stride = total / count, point = next_random(random) % stride, reached = 0;
    for (int i = 0, taken = 0; taken < count; i++)
        for (reached += weights[i]; taken < count && point < reached; point += stride) kept[taken++] = guesses[i];
    __builtin_memcpy(guesses, kept, count * sizeof *kept);
    return total / draws;
}

const Guess *likely_deals(Network *network, const View *view, int count, int draws, uint64_t *random, int64_t *fits) {
    static Knowledge knowledge;
    static Guess guesses[MOST_DRAWS];
    static int64_t weights[MOST_DRAWS];
    Rules rules = view->deal.rules;
    gather(view, &knowledge);
    __builtin_memset(guesses, 0, draws * sizeof *guesses);
    unsigned unweighed = 0;
    for (int turn = 0, last = rules.players - 2; turn <= last; turn++) {
        int seat = knowledge.hidden_seats[turn];
        unweighed |= 1 << seat;
        for (int i = 0; i < draws; i++) guesses[i].hands[seat] = draw_hand(&knowledge, seat, &guesses[i], random);
        if (rules.reveal == REVEAL_PARTNER && turn == 1) continue; /* the opponents are weighed together */
        for (int i = 0; i < draws; i++) weights[i] = weigh(network, view, &knowledge, &guesses[i], unweighed);
        fits[turn] = resample(guesses, weights, draws, turn == last ? count : draws, random);
        unweighed = 0;
    }
    return guesses;
}
