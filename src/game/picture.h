/* A picture is a match at one moment, as plain values. It and the arena are all that drawing needs,
   so the view never reads a Match. */
#ifndef PONG_GAME_PICTURE_H
#define PONG_GAME_PICTURE_H

#include "game/arena.h"
#include "game/rule_set.h"

#include <stdbool.h>

enum { AIM_LINE_POINTS = 96 };

/* The path that a held ball will take. If all of its points are used, some before the last may be
   missing. */
typedef struct {
    int count; /* 0 if the ball is not held */
    Vec2 points[AIM_LINE_POINTS];
    bool arrives;   /* the path reaches a paddle's line, and was not cut short */
    double seconds; /* from now until the ball reaches the last point */
} AimLine;

/* Finds the path of each held ball, by playing a copy of the match in which every aim stays as it
   is and nobody moves. */
void aim_lines_find(AimLine lines[BALL_LIMIT], const Match *match, const Arena *arena);

typedef struct {
    Box box;
    bool stunned;
    bool match_point; /* one more point would win the match for the player's side */
    int score;        /* that side's */
    PickupEffect effects[PICKUP_KINDS];
    double swing;      /* the share of an open swing that is left, or 0 */
    double swing_wait; /* the share of the wait after a miss that is left, or 0 */
} PlayerPicture;

typedef struct {
    bool live;
    Vec2 position;
    int hitter;       /* the side that last returned it, or NOBODY */
    int touches_left; /* for that side, if the mode limits touches */
    HoldStage hold;   /* if it is at rest */
    double hold_left; /* the share of that stage that is left */
    int player;       /* the one on the side `hitter` who returned it */
} BallPicture;

typedef struct {
    bool live;
    Box box;
} ProjectilePicture;

typedef struct {
    int64_t tick;
    double time; /* seconds since the match began */
    Phase phase;
    bool doubles;
    bool walled;   /* the ends of the court are walls, not goals */
    bool naive;    /* the ball is physics/naive.h's, which tunnels */
    int countdown; /* the number shown: 3, 2 or 1, or 0 outside a countdown */
    int receiver;  /* the side that the next serve goes to */
    int winner;    /* a side, or NOBODY */
    int ball_count;
    double speed; /* of the fastest ball that flies or waits; else of the last smash or the serve */
    int64_t rally, longest_rally, stalls;
    double top_speed;
    RuleSetId rule_set;
    PlayerSet wide_swing;
    PickupSet pickups_offered;
    int64_t smashes;    /* in this rally */
    double smash_speed; /* of this rally's last smash, or 0 */

    PlayerPicture players[PLAYER_LIMIT]; /* the first picture_player_count are in the match */
    BallPicture balls[BALL_LIMIT];       /* by slot, as in Event.ball */
    AimLine aims[BALL_LIMIT];            /* likewise */
    double spinner_angles[SPINNER_LIMIT];
    Vec2 slider_centers[SLIDER_LIMIT];
    uint8_t hits_left[PIECE_LIMIT]; /* for each brick, by piece index; 0 when broken */
    PickupKind pickup_kind;
    ProjectilePicture pickups[SIDES];
    ProjectilePicture bolts[BOLT_LIMIT];
} Picture;

static inline int picture_player_count(const Picture *picture) {
    return picture->doubles ? PLAYER_LIMIT : SIDES;
}

/* The same moment as the physics sees it, for the debug overlay. */
typedef struct {
    World world;        /* it points to the arena's scenery */
    Groups ball_groups; /* the groups that a ball is tested against */
    ContactSet contacts;
} ColliderSnapshot;

void picture_take(Picture *picture, const Match *match, const Arena *arena);

/* picture_take without the aim lines, which cost far more than all the rest. */
void picture_take_without_aims(Picture *picture, const Match *match, const Arena *arena);

void picture_take_colliders(ColliderSnapshot *colliders, const Match *match, const Arena *arena);

#endif
