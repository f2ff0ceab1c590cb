/* The whole state of a match. It has no pointers, so assigning it takes a snapshot, and it needs no
   freeing. tick.h starts and steps it. Wherever a function takes a match and an arena, that must be
   the arena in which the match began. */
#ifndef PONG_GAME_MATCH_H
#define PONG_GAME_MATCH_H

#include "game/arena.h"
#include "game/event.h"
#include "game/input.h"
#include "game/random.h"
#include "game/rule_set.h"

#include <stddef.h>

typedef struct {
    double serve_speed;        /* units per second */
    double max_speed;          /* where the speed-up stops */
    double speedup;            /* share of speed gained per return: 0.05 is 5% */
    double paddle_speed;       /* units per second */
    double paddle_size[SIDES]; /* end to end, of each player on that side */
    double warning;            /* seconds for a rally's first shot, or 0 if no ball waits */
    int points;                /* to win; 0 never ends */
    bool doubles;              /* each side has two players */
    bool closed;               /* nothing scores and there are no lets */
    bool naive;                /* the ball is physics/naive.h's, which tunnels */
    RuleSetId rule_set;
    bool override_pickups; /* use `pickups` in place of the arena's */
    PickupSet pickups;
    int ball_growth;      /* for large_ball_apply; the match itself takes the arena's ball */
    PlayerSet wide_swing; /* see swing_seconds */
    /* Unless 0, a ball stops after so many bounces in a tick, to keep a copy cheap. */
    int bounce_limit;
} Rules;

/* What a runner stands on. */
typedef enum { FOOTING_AIR = 0, FOOTING_GROUND = 1, FOOTING_SOLID = 2 } Footing;

/* A player's swing, in Smash. */
typedef struct {
    double left;  /* seconds for which the swing is still open */
    double wait;  /* seconds until the player can swing again */
    bool pressed; /* the action key was down in the last step; a swing needs a new press */
} Swing;

/* A paddle, or in volley a runner. */
struct Player {
    Vec2 position;
    double size;                  /* the rules' paddle size, or more while grown */
    double lane_top, lane_bottom; /* a paddle stays between these heights */
    double fall_speed;            /* a runner's, downwards */
    Footing footing;
    double stun_left, reload_left; /* seconds */
    PickupEffect effects[PICKUP_KINDS];
    Swing swing;
};

/* The bounce, other than a return, that began a ball's latest shot. See warning_after_bounce. */
typedef enum { REBOUND_NONE, REBOUND_FROM_GOAL, REBOUND_TO_HITTER } Rebound;

/* The state of a ball that is held at rest before it flies. See warning.h. */
typedef struct {
    HoldStage stage;
    double left, length; /* the seconds of this stage: remaining, and in all */
    double later;        /* the seconds of the stages after it */
    Vec2 heading;        /* in which it will leave, as a unit vector */
    double speed;        /* at which it will leave */
    Rebound rebound;     /* this and `heading` outlast the hold */
    double angle;        /* of a caught ball's aim, in radians below the horizontal */
} BallHold;

typedef struct {
    bool live;
    int serial; /* new for every ball that comes into play */
    Vec2 position, velocity;
    double base_speed; /* the speed that the last return gave it; wind and shoves do not count */
    int hitter;        /* the side that last returned it, or NOBODY */
    int player;        /* the one on that side who returned it, or else 0 */
    int touches;       /* how often in a row that side has touched it, in volley */
    double touched_at; /* the match time of the last touch */
    BallHold hold;
} MatchBall;

/* A pickup or a bolt. It flies horizontally until it is spent or leaves the court. */
typedef struct {
    bool live;
    bool spent; /* to be removed at the end of this step */
    Vec2 position;
} Projectile;

/* How long a slider or spinner has been blocked, and what it is doing about that. */
typedef struct {
    double waited;     /* seconds spent blocked */
    double giving_way; /* seconds for which it will still move out of the way */
    bool forwards;     /* it gives way by hurrying on, not by backing off */
} Delay;

typedef struct {
    double phase; /* the share of its round trip that it has made */
    bool waiting; /* it was stopped in the last step */
    Delay delay;
} Slider;

typedef struct {
    int64_t paddle_hits, bounces, stalls, lets;
    int64_t rally; /* returns since the serve */
    int64_t longest_rally;
    double distance, top_speed;
    int64_t smashes;
    int64_t rally_smashes; /* since the serve */
    double smash_speed;    /* of this rally's last smash, or 0 */
} MatchStats;

struct Match {
    Rules rules;
    bool is_padded; /* see warning_pad */
    GroupPairs pairs;
    Random random;
    int64_t ticks;
    double time; /* seconds played */

    Phase phase;
    double countdown; /* seconds until the serve */
    double idle;      /* seconds since a player had the ball, less the credit for bricks */
    int receiver;     /* the side that the next serve goes to */
    int score[SIDES];
    int winner; /* a side, or NOBODY */
    int next_serial;
    MatchStats stats;

    Player players[PLAYER_LIMIT]; /* the first match_player_count are in the match */
    MatchBall balls[BALL_LIMIT];
    double spinner_angles[SPINNER_LIMIT];
    Delay spinner_delays[SPINNER_LIMIT];
    Slider sliders[SLIDER_LIMIT];
    uint8_t damage[PIECE_LIMIT]; /* the hits that each brick has taken */
    IdSet broken;                /* the ids of the broken bricks */
    PickupKind pickup_kind;
    double pickup_wait;           /* seconds until the next pair */
    Projectile pickups[SIDES];    /* by the side that each drifts to */
    Projectile bolts[BOLT_LIMIT]; /* BOLTS_PER_SIDE for the left side, then for the right */
    ContactSet contacts;
};

static inline int rules_player_count(const Rules *rules) {
    return rules->doubles ? PLAYER_LIMIT : SIDES;
}

static inline int match_player_count(const Match *match) {
    return rules_player_count(&match->rules);
}

/* The groups that a ball bounces off or scores on. */
static inline Groups match_solid_groups(const Match *match) {
    return match->pairs.against[GROUP_BALL] & ~group_bit(GROUP_ZONE);
}

/* The kinds of pickup that come in this match. */
static inline PickupSet match_pickups(const Match *match, const Arena *arena) {
    return match->rules.override_pickups ? match->rules.pickups : arena->pickups;
}

int match_ball_count(const Match *match);

/* The speed of the fastest ball in play, or 0. */
double match_ball_speed(const Match *match);

/* A hash of the whole state. It is the same on every platform, but may change with a release. */
uint64_t match_hash(const Match *match);

enum { MATCH_BYTES_LIMIT = 6000 };

/* Writes the whole state and its hash, for another machine with the same version of the game.
   Returns the size. */
size_t match_write(const Match *match, uint8_t bytes[MATCH_BYTES_LIMIT]);

/* Reads that into `match`, which has been set up as the writer's was. It accepts any bytes: false,
   with `match` unchanged, unless they are a state of this match that is safe to play on from. */
bool match_read(Match *match, const Arena *arena, const uint8_t *bytes, size_t size);

#endif
