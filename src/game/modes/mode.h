/* A mode is all that differs between kinds of game. Each is one file, and one row in table.c. */
#ifndef PONG_GAME_MODES_MODE_H
#define PONG_GAME_MODES_MODE_H

#include "game/court.h"
#include "game/input.h"
#include "game/random.h"

typedef enum { MODE_PONG, MODE_VOLLEY, MODE_COUNT } ModeId;

typedef struct {
    ModeId id;
    const char *name; /* in an arena file */

    /* Its arenas. */
    bool needs_ground;                  /* and gravity; without this, ground is refused */
    double gravity;                     /* unless the arena gives another */
    LookId look;                        /* for an arena that names none */
    Vec2 serve;                         /* likewise */
    double clearance_size;              /* a player of this size must fit at its start, */
    const char *clearance_name;         /* which messages call this */
    void (*finish_arena)(Arena *arena); /* optional: once it has passed its checks */

    /* Its players. */
    Vec2 axis;          /* along which they are steered */
    double speed_share; /* of the paddle speed, along that axis */
    bool jumps;         /* `up` is a jump */
    int touch_limit;    /* by one side in a row, or 0 for any number */
    Player (*player_at_start)(const Arena *arena, int side, double size);
    Box (*box)(const Player *player);
    /* Moves a player that has just changed its size to where that size belongs. False refuses
       it. */
    bool (*fit_size)(const Step *step, int side, Player *resized);

    /* A match. This registers the pairs of groups that only this mode has. */
    void (*begin)(Match *match, const Arena *arena);
    /* The angle of a serve from the level, in degrees downwards. */
    double (*serve_angle)(Random *random);
    /* The y of a side's pickup, for a `share` from 0 to 1. */
    double (*pickup_height)(const Arena *arena, int side, double share);

    /* A step, in this order. Only `plan` and `hit` are needed. */
    void (*add_sensors)(const Match *match, World *world);
    Vec2 (*plan_move)(Step *step, int side, Input input); /* where the player means to go */
    void (*prevent_overlaps)(
        Step *step);             /* after the plans, and again whenever a ball holds a body */
    void (*hit)(PlayerHit *hit); /* may be called for a flight that is then flown again */
    void (*finish_move)(Step *step, int side);
    void (*after_contacts)(const Step *step, int side);

    const Tactics *tactics; /* how bots play it */
} Mode;

extern const Mode PONG_MODE, VOLLEY_MODE;

const Mode *mode_at(ModeId id);

#endif
