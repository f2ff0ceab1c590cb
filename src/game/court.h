/* The constants that the whole game shares: the court's measures, the limits, and the ids and
   collision groups of everything on the court. */
#ifndef PONG_GAME_COURT_H
#define PONG_GAME_COURT_H

#include "physics/contacts.h"

#include <stdint.h>

/* Declared here so that headers can point to these without including each other. */

typedef struct Arena Arena;
typedef struct Match Match;
typedef struct Player Player;
typedef struct PlayerHit PlayerHit;
typedef struct Step Step;
typedef struct Tactics Tactics;

/* Lengths are in court units: the origin is the top left corner, and y points down. */
#define COURT_WIDTH 1600.0
#define COURT_HEIGHT 900.0
#define BALL_RADIUS 10.0 /* unless the arena has its own */
#define PADDLE_RADIUS 10.0
#define PADDLE_INSET 60.0  /* from an end line to a paddle's centre */
#define RUNNER_INSET 400.0 /* from an end line to where a runner starts */
#define DEFAULT_PADDLE_SIZE 160.0
#define BALL_SPEED_LIMIT 1e9
#define DEFAULT_WARNING 0.95 /* seconds */
#define WARNING_LIMIT 10

enum { TICK_RATE = 240 };
#define TICK (1.0 / TICK_RATE)
#define SECONDS_LIMIT 1e9 /* the longest time that a flag or a script may give */

/* The tick that starts nearest to a time. */
static inline int64_t ticks_in(double seconds) {
    return (int64_t)(seconds * TICK_RATE + 0.5);
}

/* A side scores: 0 is the left and 1 the right. A player moves a paddle: 0 is p1, on the left, and
   1 is p2, on the right. In doubles p3 joins p1, and p4 joins p2. */
enum { SIDES = 2, PLAYER_LIMIT = 4, NOBODY = -1 };

/* Bit 0 is p1, bit 1 is p2, and so on. */
typedef unsigned PlayerSet;
enum { ALL_PLAYERS = (1 << PLAYER_LIMIT) - 1 };

static inline PlayerSet player_bit(int player) {
    return 1U << player;
}

static inline int player_side(int player) {
    return player & 1;
}

static inline int player_partner(int player) {
    return player ^ SIDES;
}

enum {
    BALL_LIMIT = 4,
    BOLTS_PER_SIDE = 3,
    BOLT_LIMIT = SIDES * BOLTS_PER_SIDE,
    ZONE_LIMIT = SENSOR_LIMIT,
    SPINNER_LIMIT = 16,
    SLIDER_LIMIT = 16,
    PIECE_LIMIT = 256
};

/* The first collider id of each kind of thing: p2 is ID_PLAYER + 1. The trace shows the ids of the
   solids, so those must not change. collider.h says what an id stands for. */
enum {
    ID_PLAYER = 0,
    ID_FEET = ID_PLAYER + PLAYER_LIMIT,
    ID_BALL = ID_FEET + PLAYER_LIMIT,
    ID_BOLT = ID_BALL + BALL_LIMIT,
    ID_PICKUP = ID_BOLT + BOLT_LIMIT,
    ID_EDGE = 32, /* the top and bottom walls */
    ID_END_WALL = ID_EDGE + 2,
    ID_GOAL = ID_END_WALL + SIDES,
    ID_PIECE = ID_GOAL + SIDES,
    ID_ZONE = ID_PIECE + PIECE_LIMIT,
    ID_COUNT = ID_ZONE + ZONE_LIMIT
};
_Static_assert(ID_BOLT + BOLT_LIMIT <= ACTOR_LIMIT, "all that seeks contacts is an actor");
_Static_assert(2 * PLAYER_LIMIT + SIDES + BOLT_LIMIT + SPINNER_LIMIT + SLIDER_LIMIT <= BODY_LIMIT,
               "a World has room for the players, their feet and pickups, and all else that moves");
_Static_assert((int)ID_COUNT <= (int)ID_LIMIT, "every id fits in an IdSet");

/* Collision groups. */
typedef enum {
    GROUP_PLAYER = 0,
    GROUP_FEET = 1,
    GROUP_BALL = 2,
    GROUP_PICKUP = 3,
    GROUP_BOLT = 4,
    GROUP_ZONE = 5,
    GROUP_SOLID = 6,
    GROUP_END_WALL = 7,
    GROUP_GOAL = 8,
    GROUP_GROUND = 9
} Group;

/* Recordings store these numbers. */
typedef enum { PHASE_COUNTDOWN = 0, PHASE_RALLY = 1, PHASE_OVER = 2 } Phase;

/* The sign of x in the direction that a side attacks. */
static inline double side_facing(int side) {
    return side == 0 ? 1 : -1;
}

/* The x that lies `inset` from a side's own end line. */
static inline double side_x(int side, double inset) {
    return side == 0 ? inset : COURT_WIDTH - inset;
}

/* The x of a ball's centre as it touches the front of a side's paddle. */
static inline double side_paddle_face(int side, double ball_radius) {
    return side_x(side, PADDLE_INSET + PADDLE_RADIUS + ball_radius);
}

static inline int side_at(double x) {
    return x < COURT_WIDTH / 2 ? 0 : 1;
}

/* The palette and backdrop that an arena asks for. A look has no effect on play. */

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

#endif
