/* Which palette and backdrop an arena asks for. Only the view reads it, so it changes no match. */
#ifndef PONG_GAME_LOOK_H
#define PONG_GAME_LOOK_H

typedef enum {
    LOOK_CLASSIC,
    LOOK_RAMPART,
    LOOK_SLUICE,
    LOOK_FURNACE,
    LOOK_BEACH,
    LOOK_WINDMILL,
    LOOK_PINBALL,
    LOOK_PRISM,
    LOOK_PARTY,
    LOOK_HILLS,
    LOOK_COUNT
} LookId;

/* By id, and then NULL. */
extern const char *const LOOK_NAMES[LOOK_COUNT + 1];

#endif
