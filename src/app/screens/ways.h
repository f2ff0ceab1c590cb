/* The ways to play that the title offers. Each is one row. */
#ifndef PONG_APP_SCREENS_WAYS_H
#define PONG_APP_SCREENS_WAYS_H

#include "game/modes/mode.h"

typedef struct {
    const char *name, *about;
    ModeId mode; /* of the arenas that suit it */
} Way;

enum { WAY_COUNT = 2 };

extern const Way WAYS[WAY_COUNT];

/* The index of the way that is being played in an arena of this mode. */
int way_of(const Mode *mode);

#endif
