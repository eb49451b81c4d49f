#include "game.h"

const uint8_t FIRST_CARD[KINDS + 1] = {0, 1, 2, 3, 4, 5, 6, 10, 14, 18, 21, 25, 28, 32, 37, 40, 44};
const uint8_t KIND_OF[PACK] = {
    0, 1, 2, 3, 4, 5, ACE, ACE, ACE, ACE, JACK, JACK, JACK, JACK, SIX, SIX, SIX, SIX,
    LOW_EIGHT, LOW_EIGHT, LOW_EIGHT, SEVEN, SEVEN, SEVEN, SEVEN, TWO, TWO, TWO, THREE, THREE, THREE, THREE,
    PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, KING, KING, KING, QUEEN, QUEEN, QUEEN, QUEEN,
};

enum { RANKED = (1 << SEVEN) - 1 };
static const Counts EVERY_KIND = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

static int min(int a, int b) { return a < b ? a : b; }
static int grade(int kind) { return min(kind, RUBBISH); }
static Kinds up_to(int kind) { return (2u << kind) - 1; }
static int dearest(Kinds kinds) { return __builtin_ctz(kinds); }
static int cheapest(Kinds kinds) { return 31 - __builtin_clz(kinds); }
static Counts one_of(int kind) { return -(EVERY_KIND == (int8_t)kind); }

Counts counted(Cards cards) {
    Counts counts = {0};
    for (; cards; cards &= cards - 1) counts += one_of(KIND_OF[first_of(cards)]);
    return counts;
}

/* For each kind that heads a trick, the kinds that beat it. */
static const uint16_t TAKERS[KINDS] = {
    0, 1, 3, 7, 15, 31, 63, 127, 255, 511, [SEVEN] = 0, RANKED, RANKED, RANKED,
    [KING] = RANKED | 1 << TWO, [QUEEN] = RANKED | 1 << TWO | 1 << THREE,
};

bool heads(int kind, int best) { return TAKERS[best] >> kind & 1; }

/* The position */

static int seat_after(const Position *now, int seat, int steps) { return (seat + steps) & (now->rules.players - 1); }
static bool is_last(const Position *now) { return now->in_trick == now->rules.players - 1; }
static bool partner_heads(const Position *now) { return !((now->best_seat ^ now->mover) & 1); }
static Kinds held(const Position *now) { return true_bytes(now->hands[now->mover] > 0); }

static void mark(Position *now, int seat, int input) {
    now->marks[seat][now->mark_count[seat]++] = input;
    now->marks_hash += scrambled(1 + seat * SEAT_INPUTS + input);
}

static bool is_seen(Rules rules, int ahead) {
    if (rules.reveal == REVEAL_PARTNER) return rules.players == 4 && ahead % 2 == 0;
    return rules.reveal == REVEAL_TABLE;
}

void show(Position *now, const uint8_t *shown) {
    for (int seat = 0; seat < now->rules.players; seat++) {
        Outlook *outlook = &now->outlooks[seat];
        Kinds placed = 0;
        for (int ahead = 0; ahead < now->rules.players; ahead++) {
            int card = is_seen(now->rules, ahead) ? shown[seat_after(now, seat, ahead)] : NO_CARD;
            outlook->shown[ahead] = card;
            if (card < FIRST_CARD[ACE]) placed |= 1 << KIND_OF[card];
        }
        for (int ahead = 0; ahead < now->rules.players; ahead++) {
            Kinds own = outlook->shown[ahead] == NO_CARD ? 0 : 1 << KIND_OF[outlook->shown[ahead]];
            outlook->may_hold[ahead] = RANKED & (own ? own | (-own & ~placed) : ~placed);
        }
    }
}

void start(Position *now, const Deal *deal) {
    uint8_t shown[SEATS];
    *now = (Position){.rules = deal->rules, .mover = deal->leader, .unplayed = counted(WHOLE_PACK)};
    for (int seat = 0; seat < deal->rules.players; seat++) {
        now->hands[seat] = counted(deal->hands[seat]);
        now->unplayed -= counted(deal->laid_down[seat]);
        shown[seat] = deal->hands[seat] ? highest(deal->hands[seat]) : NO_CARD;
        if (deal->laid_down[seat]) mark(now, seat, EXCHANGED);
    }
    show(now, shown);
}

static void finish_trick(Position *now) {
    int side = now->best_seat & 1, sign = side ? -1 : 1;
    int won = ++now->tricks[side], lost = now->tricks[!side];
    now->mover = now->best_seat;
    now->in_trick = 0;
    if (lost >= 5) now->result = -sign * lost;
    else if (won == HAND) now->result = sign * HAND;
    else if (won == 5 && lost) now->result = sign;
}

void play(Position *now, int kind) {
    int seat = now->mover;
    now->hands[seat] -= one_of(kind);
    now->unplayed -= one_of(kind);
    now->spent[seat] |= 1 << grade(kind);
    if (!now->in_trick || heads(kind, now->best)) {
        mark(now, seat, (now->in_trick ? HEADED : LED) + grade(kind));
        now->best = kind;
        now->best_seat = seat;
    } else {
        int how = partner_heads(now) ? LEFT_TO_PARTNER : is_last(now) ? DUCKED_LAST : DUCKED;
        mark(now, seat, how + grade(now->best));
        if (kind < RUBBISH) mark(now, seat, THREW + kind);
    }
    if (is_last(now)) {
        finish_trick(now);
    } else {
        now->in_trick++;
        now->mover = seat_after(now, seat, 1);
    }
}

/* The strongest kind that the mover must fear from the seat `ahead` places on; SEVEN if none. */
static int threat(const Position *now, int ahead) {
    Kinds live = true_bytes(now->unplayed > now->hands[now->mover]);
    return dearest((now->outlooks[now->mover].may_hold[ahead] & live) | 1 << SEVEN);
}

static int opposing_threat(const Position *now) { return min(threat(now, 1), threat(now, now->rules.players - 1)); }

/* The weakest kind that no opponent still to play to this trick can beat. */
int danger_ahead(const Position *now) {
    if (!now->in_trick) return opposing_threat(now);
    return is_last(now) ? KINDS : threat(now, 1);
}

static Kinds legal(const Position *now) {
    bool seven_is_barred = !(now->in_trick | now->rules.opening_seven | now->tricks[0] | now->tricks[1]);
    return held(now) & ~(seven_is_barred << SEVEN);
}

int legal_kinds(const Position *now, int *kinds) {
    int count = 0;
    for (Kinds left = legal(now); left; left &= left - 1) kinds[count++] = dearest(left);
    return count;
}

/* Sensible moves */

/* Add `some` to a list of `count` kinds, the cheapest first, and return its new length. */
static int listed(Kinds some, int *kinds, int count) {
    for (; some; some ^= 1 << cheapest(some)) kinds[count++] = cheapest(some);
    return count;
}

/* Without those that are dearer than the cheapest of `enough`. */
static Kinds no_dearer_than_needed(Kinds kinds, Kinds enough) {
    return kinds & enough ? kinds & -(1u << cheapest(kinds & enough)) : kinds;
}

static int leads(const Position *now, bool closing, int *kinds) {
    Kinds hand = legal(now), seven = hand & 1 << SEVEN;
    if (closing) {
        Kinds sure = seven | (hand & RANKED & up_to(danger_ahead(now)));
        if (sure) return listed(1 << cheapest(sure), kinds, 0);
    }
    Kinds rubbish = no_dearer_than_needed(hand & ~up_to(SEVEN), up_to(PLAIN));
    return listed(rubbish | (hand & RANKED), kinds, listed(seven, kinds, 0));
}

static int discards(const Position *now, int *kinds, int count) {
    Kinds seven = held(now) & 1 << SEVEN, losers = held(now) & ~seven & ~TAKERS[now->best];
    if (losers) kinds[count++] = cheapest(losers);
    return losers >> RUBBISH ? count : listed(seven, kinds, count);
}

int sensible_kinds(const Position *now, int *kinds) {
    int side = now->mover & 1;
    bool closing = now->tricks[side] == 4 && now->tricks[!side];
    if (!now->in_trick) return leads(now, closing, kinds);
    int danger = danger_ahead(now);
    Kinds winners = no_dearer_than_needed(held(now) & TAKERS[now->best], up_to(danger));
    if (!winners) return discards(now, kinds, 0);
    Kinds sure = winners & up_to(danger);
    if (partner_heads(now)) {
        int count = discards(now, kinds, 0);
        bool safe = now->best <= danger, wants_lead = held(now) >> SEVEN & 1 && !closing;
        if (safe && count && !wants_lead) return count;
        return closing && sure && !safe ? listed(sure, kinds, 0) : listed(winners, kinds, count);
    }
    if (sure && (closing || (is_last(now) && (now->tricks[0] >= 4 || now->tricks[1] >= 4))))
        return listed(sure, kinds, 0);
    return discards(now, kinds, listed(winners, kinds, 0));
}

/* Features */

static int seat_inputs(const Position *now, int ahead, int *inputs) {
    int seat = seat_after(now, now->mover, ahead), base = FIRST_SEAT + ahead * SEAT_INPUTS;
    int count = 0, shown = now->outlooks[now->mover].shown[ahead];
    for (int i = 0; i < now->mark_count[seat]; i++) inputs[count++] = base + now->marks[seat][i];
    if (shown != NO_CARD) {
        int kind = KIND_OF[shown];
        inputs[count++] = base + (now->spent[seat] >> grade(kind) & 1 ? SPENT_SHOWN : HOLDS_SHOWN) + grade(kind);
        inputs[count] = base + SHOWN_SUIT + shown - FIRST_CARD[kind];
        count += ACE <= kind && kind < SEVEN;
    }
    if (ahead) inputs[count++] = base + THREAT + threat(now, ahead);
    inputs[count] = base + HEADS_TRICK;
    return count + (now->in_trick && now->best_seat == seat);
}

/* How many of each kind that the network is told of may yet come from another seat. */
static Counts live_counts(const Position *now) {
    Counts others = now->unplayed - now->hands[now->mover];
    return others & (others > 0) & (EVERY_KIND < PLAIN);
}

/* Inputs are written first and counted only if they are on, since the processor cannot foresee these tests. */
int active_inputs(const Position *now, int *inputs) {
    Counts hand = now->hands[now->mover], live = live_counts(now);
    Kinds in_play = ~RANKED;
    int count = 0, sure = 0, danger = min(opposing_threat(now), LOW_EIGHT);
    int ours = now->tricks[now->mover & 1], theirs = now->tricks[!(now->mover & 1)];
    for (int ahead = 1; ahead < now->rules.players; ahead++) in_play |= now->outlooks[now->mover].may_hold[ahead];
    in_play &= true_bytes(live > 0);
#pragma GCC unroll 16
    for (int kind = 0; kind < KINDS; kind++) {
        for (int card = FIRST_CARD[kind], place = count; card < FIRST_CARD[kind + 1]; card++)
            inputs[place++] = IN_HAND + card;
        count += hand[kind];
        sure += kind <= danger ? hand[kind] : 0;
        inputs[count] = kind < ACE ? LIVE_TOP + kind : LIVE_COUNT + 5 * (kind - ACE) + live[kind];
        count += in_play >> kind & 1;
    }
    inputs[count++] = now->in_trick ? TO_BEAT + (now->in_trick - 1) * KINDS + now->best : ON_LEAD;
    inputs[count++] = TRICKS_WON + 6 * min(ours, 5) + min(theirs, 5);
    inputs[count++] = TRICK_NUMBER + ours + theirs;
    inputs[count++] = SURE_WINNERS + min(sure, 5);
    inputs[count++] = REVEAL_RULE + now->rules.reveal;
    for (int ahead = 0; ahead < now->rules.players; ahead++) count += seat_inputs(now, ahead, inputs + count);
    return count;
}

static uint64_t four_bits_each(Counts counts) { return ((Longs)counts)[0] | ((Longs)counts)[1] << 4; }

uint64_t situation(const Position *now) {
    uint32_t shown;
    __builtin_memcpy(&shown, now->outlooks[now->mover].shown, sizeof shown);
    uint32_t trick = now->in_trick ? now->in_trick | now->best_seat << 2 | now->best << 4 : 0;
    uint32_t table = trick | now->tricks[0] << 8 | now->tricks[1] << 12 | now->mover << 16 |
                     now->rules.reveal << 18 | now->rules.opening_seven << 20;
    uint64_t hash = scrambled(now->marks_hash ^ ((uint64_t)shown << 32 | table));
    hash = scrambled(hash ^ four_bits_each(live_counts(now)));
    return scrambled(hash ^ four_bits_each(now->hands[now->mover]));
}
