/* Who plays each side, as far as the devices care. A seat is a half of the keyboard and a pad. */
#ifndef PONG_APP_INPUT_SEATING_H
#define PONG_APP_INPUT_SEATING_H

#include "game/session.h"

typedef struct {
    bool is_person[SIDES]; /* neither a bot nor a script plays it */
    bool is_bot[SIDES];    /* or somebody online: it needs no seat */
} Seating;

Seating seating_of(const Session *session);

bool seating_has_person(const Seating *seating);

/* Does `seat` move `side`? A person who plays a bot may use either. */
bool seating_moves(const Seating *seating, int seat, int side);

#endif
