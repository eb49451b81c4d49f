#include "sparring.h"

#include "model.h"

/* A style is a way of leading and a way of following. */
enum { LEADS_HIGH, LEADS_LOW, CASHES_WINNERS, LEADS_ANYTHING, WAYS_OF_LEADING };
enum { WINS_CHEAPLY, MAKES_SURE, WINS_ANYHOW, WAYS_OF_FOLLOWING };

void seat_sparring_players(int *styles, int players, int percent, uint64_t *random) {
    for (int seat = 0; seat < SEATS; seat++) styles[seat] = NO_STYLE;
    if (!percent || random_below(random, 100) >= percent) return;
    styles[1] = random_below(random, WAYS_OF_LEADING * WAYS_OF_FOLLOWING);
    if (players == 4 && random_below(random, 4)) styles[3] = styles[1];
}

int sparring_kind(const Position *now, int style, uint64_t *random) {
    int kinds[KINDS], count = sensible_kinds(now, kinds), danger = danger_ahead(now);
    if (!now->in_trick) {
        if (kinds[0] == SEVEN) return SEVEN;
        switch (style % WAYS_OF_LEADING) {
        case LEADS_HIGH: return kinds[count - 1];
        case LEADS_LOW: return kinds[0];
        case CASHES_WINNERS: return kinds[count - 1] <= danger ? kinds[count - 1] : kinds[0];
        default: return kinds[random_below(random, count)];
        }
    }
    int winners[KINDS], found = 0;
    for (int i = 0; i < count; i++)
        if (heads(kinds[i], now->best)) winners[found++] = kinds[i];
    if (!found) return kinds[random_below(random, count)];
    bool partner_heads = (now->best_seat ^ now->mover) % 2 == 0, sure = winners[found - 1] <= danger;
    switch (style / WAYS_OF_LEADING) {
    case WINS_CHEAPLY: return kinds[0];
    case MAKES_SURE: return sure && !(partner_heads && now->best <= danger) ? winners[found - 1] : kinds[0];
    default: return partner_heads ? kinds[0] : winners[random_below(random, found)];
    }
}
