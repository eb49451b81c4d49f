/* Trying moves in a batch of deals, and the module's entry points. It mirrors batch.py. */
#include "belief.h"

#define EXPORT(name) __attribute__((export_name(name)))

enum { RESULTS = 2 * HAND + 1, MOST_MOVES = HAND + 1, PASS = NO_CARD, DRAW = HAND - 1 };

/* As calls.py packs it. */
typedef struct {
    View view;
    uint64_t seed;
    int32_t deals, draws, worth[RESULTS];
    uint8_t move_count, moves[MOST_MOVES]; /* the card to play or keep, or PASS */
} Batch;

typedef struct {
    int64_t fits[STAGES], totals[MOST_MOVES];
} Outcome;

static Network networks[2];

static Network *network_for(int players) { return &networks[players / 4]; }

/* Play a position to its end, and return what that is worth to the viewer. */
static int play_out(const Batch *batch, Position *now, uint32_t roll) {
    Network *network = network_for(now->rules.players);
    while (!now->result) {
        roll = (roll * 25173 + 13849) & 0xFFFF;
        play(now, expert_kind(network, now, roll >> 8));
    }
    return batch->worth[HAND + (batch->view.seat & 1 ? -now->result : now->result)];
}

static void try_plays(const Batch *batch, uint64_t *random, Outcome *outcome) {
    const View *view = &batch->view;
    Position seen;
    seen_from(view, &seen);
    Network *network = network_for(seen.rules.players);
    const Guess *guesses = likely_deals(network, view, batch->deals, batch->draws, random, outcome->fits);
    for (int deal = 0; deal < batch->deals; deal++) {
        Position supposed = seen;
        suppose(&supposed, view, &guesses[deal], ~(1u << view->seat));
        uint32_t roll = next_random(random) >> 48;
        for (int i = 0; i < batch->move_count; i++) {
            Position now = supposed;
            play(&now, KIND_OF[batch->moves[i]]);
            outcome->totals[i] += play_out(batch, &now, roll);
        }
    }
}

/* The exchange */

typedef struct {
    int size;
    uint8_t cards[PACK]; /* the top one last */
} Stock;

static Stock shuffled(Cards cards, uint64_t *random) {
    Stock stock = {0};
    for (; cards; cards &= cards - 1) stock.cards[stock.size++] = first_of(cards);
    for (int last = stock.size - 1; last > 0; last--) {
        int other = next_random(random) % (last + 1), card = stock.cards[last];
        stock.cards[last] = stock.cards[other];
        stock.cards[other] = card;
    }
    return stock;
}

static Cards draw(Stock *stock, int count) {
    Cards cards = 0;
    while (count--) cards |= only(stock->cards[--stock->size]);
    return cards;
}

static Deal settled(const View *view, int move, Stock stock) {
    Deal deal = view->deal;
    int players = deal.rules.players;
    for (int seat = 0; seat < players; seat++) {
        if (deal.laid_down[seat]) deal.hands[seat] = only(best_to_keep(deal.laid_down[seat]));
        deal.hands[seat] |= draw(&stock, HAND - size_of(deal.hands[seat]));
    }
    int seat = view->seat;
    do {
        Cards hand = deal.hands[seat];
        int kept = seat == view->seat ? move : may_exchange(hand) ? best_to_keep(hand) : PASS;
        if (kept != PASS && stock.size >= DRAW) {
            deal.laid_down[seat] = hand;
            deal.hands[seat] = only(kept) | draw(&stock, DRAW);
        }
        seat = (seat + 1) % players;
    } while (seat != deal.leader);
    return deal;
}

static void try_exchanges(const Batch *batch, uint64_t *random, Outcome *outcome) {
    const View *view = &batch->view;
    Cards unseen = WHOLE_PACK & ~view->deal.hands[view->seat];
    for (int seat = 0; seat < SEATS; seat++) unseen &= ~view->deal.laid_down[seat];
    for (int tried = 0; tried < batch->deals; tried++) {
        Stock stock = shuffled(unseen, random);
        uint32_t roll = next_random(random) >> 48;
        for (int i = 0; i < batch->move_count; i++) {
            Position now;
            Deal deal = settled(view, batch->moves[i], stock);
            start(&now, &deal);
            outcome->totals[i] += play_out(batch, &now, roll);
        }
    }
}

/* The host writes a request into the mailbox and calls a function, which leaves its reply there and returns its size. */

static union {
    struct {
        int8_t players, weights[sizeof networks[0].first + sizeof networks[0].second + sizeof networks[0].third];
    } network;
    Batch batch;
    Outcome outcome;
} mailbox;

EXPORT("mailbox") void *mailbox_address(void) { return &mailbox; }

EXPORT("load") int load(void) {
    load_network(network_for(mailbox.network.players), mailbox.network.players, mailbox.network.weights);
    return 0;
}

EXPORT("run") int run(void) {
    const Batch *batch = &mailbox.batch;
    Outcome outcome = {.fits = {1, 1, 1}};
    uint64_t random = batch->seed;
    (batch->view.is_exchanging ? try_exchanges : try_plays)(batch, &random, &outcome);
    mailbox.outcome = outcome;
    return sizeof outcome;
}
