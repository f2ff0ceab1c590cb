/* A mode holds everything that differs between kinds of game, such as pong and volley. Each mode is
   one source in this folder, and mode_table.c lists them. The rest of the game reaches a mode only
   through its arena's Mode. */
#ifndef PONG_GAME_MODES_MODE_H
#define PONG_GAME_MODES_MODE_H

#include "game/court.h"
#include "game/input.h"
#include "game/random.h"

typedef enum { MODE_PONG, MODE_VOLLEY, MODE_COUNT } ModeId;

typedef struct {
    ModeId id;
    const char *name; /* in an arena file */

    /* Arenas. */
    bool needs_ground;                  /* if true, ground is required; if false, it is refused */
    double gravity;                     /* unless the arena gives another */
    LookId look;                        /* for an arena that names none */
    Vec2 serve;                         /* for an arena that gives no serve point */
    double clearance_size;              /* a player of this size must fit at its start */
    void (*finish_arena)(Arena *arena); /* optional: called once the arena has passed its checks */

    /* Players. */
    Vec2 axis;          /* the direction along which a player is steered */
    double speed_share; /* of the paddle speed, along that axis */
    bool jumps;         /* `up` is a jump */
    int touch_limit;    /* touches by one side in a row, or 0 for no limit */
    bool has_end_walls; /* in place of goals */
    Player (*player_at_start)(const Arena *arena, int side, double size);
    Box (*box)(const Player *player);
    /* Adjusts the position of a player whose size is about to change. Returns false to refuse the
       new size. */
    bool (*fit_size)(const Step *step, int player, Player *resized);

    /* Starts a match: registers the pairs of collision groups that only this mode has. */
    void (*begin)(Match *match, const Arena *arena);
    /* The angle of a serve, in degrees below the horizontal. */
    double (*serve_angle)(Random *random);
    /* The y of a side's pickup, for a `share` from 0 to 1. */
    double (*pickup_height)(const Arena *arena, int side, double share);

    /* Each step calls these in this order. Only `plan_move` and `hit` are required. */

    /* Adds bodies that only detect contact, such as a runner's feet. */
    void (*add_sensors)(const Match *match, World *world);
    /* Returns where the player is to be when the step ends, without moving it yet. */
    Vec2 (*plan_move)(Step *step, int player, Input input);
    /* Called after all moves are planned, and again whenever a body is stopped for a ball. */
    void (*prevent_overlaps)(Step *step);
    /* Decides how a ball leaves the player that it has hit. It is skipped while the ball rattles in
       a wedge, and may be called for a flight that is later discarded. */
    void (*hit)(PlayerHit *hit);
    /* Called once the player has been moved, or stopped. Volley applies gravity here. */
    void (*finish_move)(Step *step, int player);
    /* Called once the step knows what the player touches. Volley finds a runner's footing here. */
    void (*after_contacts)(const Step *step, int player);

    const Tactics *tactics; /* how bots play it */
} Mode;

extern const Mode PONG_MODE, VOLLEY_MODE;

const Mode *mode_at(ModeId id);

#endif
