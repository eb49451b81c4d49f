#include "game.h"

#include <string.h>

const int FIRST_CARD[KINDS + 1] = {0, 1, 2, 3, 4, 5, 6, 10, 14, 18, 21, 25, 28, 32, 37, 40, 44};

static int min(int a, int b) { return a < b ? a : b; }
static int grade(int kind) { return min(kind, RUBBISH); }

/* SplitMix64. */
uint64_t next_random(uint64_t *state) {
    uint64_t z = (*state += 0x9E3779B97F4A7C15u);
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9u;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBu;
    return z ^ (z >> 31);
}

int random_below(uint64_t *state, int bound) { return (next_random(state) >> 32) * bound >> 32; }

static int KIND_OF[PACK];

__attribute__((constructor)) static void fill_kinds(void) {
    for (int kind = 0; kind < KINDS; kind++)
        for (int card = FIRST_CARD[kind]; card < FIRST_CARD[kind + 1]; card++) KIND_OF[card] = kind;
}

int kind_of(int card) { return KIND_OF[card]; }

/* Dealing */

static bool may_exchange(const int *cards) {
    for (int i = 0; i < HAND; i++)
        if (cards[i] < FIRST_CARD[LOW_EIGHT]) return false;
    return true;
}

static void exchange(Deal *deal, int seat, const int *stock) {
    int *cards = deal->cards[seat], kept = PACK;
    for (int i = 0; i < HAND; i++) {
        deal->laid_down[kind_of(cards[i])]++;
        kept = min(kept, cards[i]);
    }
    for (int i = 0; i < HAND; i++)
        if (kind_of(cards[i]) == SEVEN) kept = cards[i];
    cards[0] = kept;
    memcpy(cards + 1, stock, (HAND - 1) * sizeof *stock);
    deal->exchanged[seat] = true;
}

/* Fill in the cards of a deal whose rules and leader are set. Whoever may exchange does. */
void deal_at_random(Deal *deal, uint64_t *random) {
    int pack[PACK] = {0};
    for (int card = 0; card < PACK; card++) {
        int place = random_below(random, card + 1);
        pack[card] = pack[place];
        pack[place] = card;
    }
    int dealt = deal->players * HAND;
    memcpy(deal->cards, pack, dealt * sizeof *pack);
    for (int turn = 0; turn < deal->players; turn++) {
        int seat = (deal->leader + turn) % deal->players;
        if (PACK - dealt >= HAND - 1 && may_exchange(deal->cards[seat])) {
            exchange(deal, seat, pack + dealt);
            dealt += HAND - 1;
        }
    }
}

/* The position */

static bool sees_shown(const Position *now, int observer, int seat) {
    if (now->reveal == REVEAL_PARTNER) return now->players == 4 && (observer ^ seat) % 2 == 0;
    return now->reveal == REVEAL_TABLE;
}

static void mark(Position *now, int seat, int input) {
    now->marks[seat][now->mark_count[seat]++] = input;
}

static int possible_kinds(const Position *now, int observer, int seat) {
    int kinds = (1 << SEVEN) - 1;
    for (int other = 0; other < now->players; other++) {
        if (!sees_shown(now, observer, other)) continue;
        if (other == seat) kinds &= ~((1 << now->shown[seat]) - 1);
        else if (now->shown[other] < ACE) kinds &= ~(1 << now->shown[other]);
    }
    return kinds;
}

void start(Position *now, const Deal *deal) {
    *now = (Position){.players = deal->players, .reveal = deal->reveal,
                      .opening_seven = deal->opening_seven, .mover = deal->leader};
    for (int kind = 0; kind < KINDS; kind++)
        now->unplayed[kind] = FIRST_CARD[kind + 1] - FIRST_CARD[kind] - deal->laid_down[kind];
    for (int seat = 0; seat < deal->players; seat++) {
        int highest = PACK;
        for (int i = 0; i < HAND; i++) {
            int card = deal->cards[seat][i], kind = kind_of(card);
            now->hands[seat][kind]++;
            if (kind != SEVEN) highest = min(highest, card);
        }
        now->shown[seat] = grade(kind_of(highest));
        now->shown_suit[seat] = highest - FIRST_CARD[kind_of(highest)];
        now->holds_shown[seat] = true;
        if (deal->exchanged[seat]) mark(now, seat, EXCHANGED);
    }
    for (int observer = 0; observer < deal->players; observer++)
        for (int seat = 0; seat < deal->players; seat++)
            now->may_hold[observer][seat] = possible_kinds(now, observer, seat);
}

bool heads(int kind, int best) {
    if (best == SEVEN) return false;
    if (kind < SEVEN) return kind < best;
    return (kind == TWO && best >= KING) || (kind == THREE && best == QUEEN);
}

static void finish_trick(Position *now) {
    int side = now->best_seat % 2, sign = side ? -1 : 1;
    int won = ++now->tricks[side], lost = now->tricks[!side];
    now->mover = now->best_seat;
    now->in_trick = 0;
    if (lost >= 5) now->result = -sign * lost;
    else if (won == HAND) now->result = sign * HAND;
    else if (won == 5 && lost) now->result = sign;
}

void play(Position *now, int kind) {
    int seat = now->mover;
    bool last = now->in_trick == now->players - 1;
    now->hands[seat][kind]--;
    now->unplayed[kind]--;
    if (grade(kind) == now->shown[seat]) now->holds_shown[seat] = false;
    if (!now->in_trick || heads(kind, now->best)) {
        mark(now, seat, (now->in_trick ? HEADED : LED) + grade(kind));
        now->best = kind;
        now->best_seat = seat;
    } else {
        bool partner_heads = (now->best_seat ^ seat) % 2 == 0;
        int how = partner_heads ? LEFT_TO_PARTNER : last ? DUCKED_LAST : DUCKED;
        mark(now, seat, how + grade(now->best));
        if (kind < RUBBISH) mark(now, seat, THREW + kind);
    }
    now->in_trick++;
    now->mover = (seat + 1) % now->players;
    if (last) finish_trick(now);
}

/* The strongest kind that the mover must fear from the seat `ahead` places on; SEVEN if none. */
static int threat(const Position *now, int ahead) {
    int possible = now->may_hold[now->mover][(now->mover + ahead) % now->players];
    for (int kind = 0; kind < SEVEN; kind++)
        if (possible >> kind & 1 && now->unplayed[kind] > now->hands[now->mover][kind]) return kind;
    return SEVEN;
}

static int opposing_threat(const Position *now) {
    return min(threat(now, 1), threat(now, now->players - 1));
}

/* The weakest kind that no opponent still to play to this trick can beat. */
int danger_ahead(const Position *now) {
    if (!now->in_trick) return opposing_threat(now);
    return now->in_trick == now->players - 1 ? KINDS : threat(now, 1);
}

static bool seven_is_barred(const Position *now) {
    return !now->in_trick && !now->opening_seven && !now->tricks[0] && !now->tricks[1];
}

int legal_kinds(const Position *now, int *kinds) {
    int count = 0;
    for (int kind = 0; kind < KINDS; kind++)
        if (now->hands[now->mover][kind] && !(kind == SEVEN && seven_is_barred(now)))
            kinds[count++] = kind;
    return count;
}

/* Manners */

static bool trick_would_win_round(const Position *now) {
    return now->tricks[now->mover % 2] == 4 && now->tricks[!(now->mover % 2)];
}

static int sensible_leads(const Position *now, int *kinds) {
    const int8_t *hand = now->hands[now->mover];
    int count = 0;
    if (hand[SEVEN] && !seven_is_barred(now)) kinds[count++] = SEVEN;
    if (trick_would_win_round(now)) {
        if (count) return 1;
        for (int kind = min(opposing_threat(now), LOW_EIGHT); kind >= 0; kind--)
            if (hand[kind]) return kinds[0] = kind, 1;
    }
    for (int kind = QUEEN; kind >= TWO; kind--) {
        if (!hand[kind]) continue;
        kinds[count++] = kind;
        if (kind <= PLAIN) break;
    }
    for (int kind = LOW_EIGHT; kind >= 0; kind--)
        if (hand[kind]) kinds[count++] = kind;
    return count;
}

static int sensible_discards(const Position *now, int *kinds) {
    const int8_t *hand = now->hands[now->mover];
    int count = 0;
    for (int kind = QUEEN; kind >= 0 && !count; kind--)
        if (hand[kind] && kind != SEVEN && !heads(kind, now->best)) kinds[count++] = kind;
    if (hand[SEVEN] && !(count && kinds[0] >= RUBBISH)) kinds[count++] = SEVEN;
    return count;
}

static int sensible_winners(const Position *now, int danger, int *kinds) {
    int count = 0;
    for (int kind = THREE; kind >= 0; kind--) {
        if (!now->hands[now->mover][kind] || !heads(kind, now->best)) continue;
        kinds[count++] = kind;
        if (kind <= danger) break;
    }
    return count;
}

int sensible_kinds(const Position *now, int *kinds) {
    if (!now->in_trick) return sensible_leads(now, kinds);
    bool last = now->in_trick == now->players - 1, closing = trick_would_win_round(now);
    int danger = danger_ahead(now);
    if ((now->best_seat ^ now->mover) % 2 == 0) {
        int discards = sensible_discards(now, kinds);
        bool wants_lead = now->hands[now->mover][SEVEN] && !closing;
        if (discards && now->best <= danger && !wants_lead) return discards;
        int winners = sensible_winners(now, danger, kinds + discards);
        if (closing && winners && now->best > danger && kinds[discards + winners - 1] <= danger)
            return kinds[0] = kinds[discards + winners - 1], 1;
        return discards + winners;
    }
    int winners = sensible_winners(now, danger, kinds);
    bool decisive = closing || (last && (now->tricks[0] >= 4 || now->tricks[1] >= 4));
    if (decisive && winners && kinds[winners - 1] <= danger)
        return kinds[0] = kinds[winners - 1], 1;
    return winners + sensible_discards(now, kinds + winners);
}

/* Features */

static int seat_inputs(const Position *now, int ahead, int *inputs) {
    int seat = (now->mover + ahead) % now->players, base = FIRST_SEAT + ahead * SEAT_INPUTS;
    int count = 0, shown = now->shown[seat];
    for (int i = 0; i < now->mark_count[seat]; i++) inputs[count++] = base + now->marks[seat][i];
    if (sees_shown(now, now->mover, seat)) {
        inputs[count++] = base + (now->holds_shown[seat] ? HOLDS_SHOWN : SPENT_SHOWN) + shown;
        if (ACE <= shown && shown < SEVEN) inputs[count++] = base + SHOWN_SUIT + now->shown_suit[seat];
    }
    if (ahead) inputs[count++] = base + THREAT + threat(now, ahead);
    if (now->in_trick && now->best_seat == seat) inputs[count++] = base + HEADS_TRICK;
    return count;
}

int active_inputs(const Position *now, int *inputs) {
    const int8_t *hand = now->hands[now->mover];
    int count = 0, possible = ~0u << SEVEN, sure = 0, danger = opposing_threat(now);
    int ours = now->tricks[now->mover % 2], theirs = now->tricks[!(now->mover % 2)];
    for (int seat = 0; seat < now->players; seat++)
        if (seat != now->mover) possible |= now->may_hold[now->mover][seat];
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < hand[kind]; i++) inputs[count++] = IN_HAND + FIRST_CARD[kind] + i;
        if (kind < SEVEN && kind <= danger) sure += hand[kind];
        int live = possible >> kind & 1 ? now->unplayed[kind] - hand[kind] : 0;
        if (live <= 0 || kind >= PLAIN) continue;
        inputs[count++] = kind < ACE ? LIVE_TOP + kind : LIVE_COUNT + 5 * (kind - ACE) + live;
    }
    inputs[count++] = now->in_trick ? TO_BEAT + (now->in_trick - 1) * KINDS + now->best : ON_LEAD;
    inputs[count++] = TRICKS_WON + 6 * min(ours, 5) + min(theirs, 5);
    inputs[count++] = TRICK_NUMBER + ours + theirs;
    inputs[count++] = SURE_WINNERS + min(sure, 5);
    inputs[count++] = REVEAL_RULE + now->reveal;
    for (int ahead = 0; ahead < now->players; ahead++) count += seat_inputs(now, ahead, inputs + count);
    return count;
}
