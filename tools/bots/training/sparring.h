/* Players with fixed habits, who sit in on some training rounds. A network that has only met itself
 * expects too much of its partner and its opponents. */
#ifndef SPARRING_H
#define SPARRING_H

#include "game.h"

enum { NO_STYLE = -1 };

/* Give each seat a style or NO_STYLE, so that `percent` of all rounds have sparring players. */
void seat_sparring_players(int *styles, int players, int percent, uint64_t *random);
int sparring_kind(const Position *now, int style, uint64_t *random);

#endif
