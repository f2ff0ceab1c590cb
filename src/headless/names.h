/* What colliders and contacts are called, in the trace and on the debug overlay. */
#ifndef PONG_HEADLESS_NAMES_H
#define PONG_HEADLESS_NAMES_H

#include "game/match.h"

typedef struct {
    char text[24];
} Name;

/* Such as "p1", "ball 0", "zone 2" or "ground 5". */
Name name_collider(const Match *match, const Arena *arena, int id);

const char *name_phase(ContactPhase phase);

#endif
