/* The ways to play that the title offers. Each is one row. */
#ifndef PONG_APP_SCREENS_TITLE_WAYS_H
#define PONG_APP_SCREENS_TITLE_WAYS_H

#include "game/modes/mode.h"
#include "game/rule_set.h"

typedef struct {
    const char *name, *about;
    ModeId mode; /* of the arenas that suit it */
    RuleSetId set;
    const char *home; /* the built-in arena that it starts in */
    bool resumes;     /* in the arena that it was left in, if it has been played */
} GameType;

enum { GAME_TYPE_COUNT = 3 };

extern const GameType GAME_TYPES[GAME_TYPE_COUNT];

/* The index of the way that is being played in an arena of this mode, under these rules if the mode
 * has them. */
int game_type_of(const Mode *mode, RuleSetId set);

#endif
