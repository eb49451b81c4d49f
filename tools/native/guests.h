/* Players with fixed habits, who sit in on some training rounds. A network that has only met itself
 * expects too much of its partner and its opponents. */
#ifndef GUESTS_H
#define GUESTS_H

#include "game.h"

enum { NO_GUEST = -1 };

/* Give each seat a style or NO_GUEST, so that `percent` of all rounds have guests. */
void seat_guests(int *styles, int players, int percent, uint64_t *random);
int guest_kind(const Position *now, int style, uint64_t *random);

#endif
