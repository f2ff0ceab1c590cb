/* The judge is an observer that checks every step of a match with the oracle's geometry, and counts
   faults: things that must never happen, such as a ball inside a solid. Call judge_init, and add
   judge_observer to the session. A judge borrows the arena, and needs no freeing. */
#ifndef PONG_VERIFY_JUDGE_H
#define PONG_VERIFY_JUDGE_H

#include "game/match.h"
#include "verify/brick_judge.h"
#include "verify/runner_judge.h"

typedef struct {
    const char *what; /* a description; empty if nothing has happened */
    int64_t tick;
    int ball;     /* the ball's serial, or NOBODY */
    int solid;    /* a collider's id, or ID_NONE */
    double depth; /* how far the ball went into that solid, or 0 */
    Vec2 place;
} Incident;

/* A ball's progress through the current step. */
typedef struct {
    Ball ball;
    double time;
    bool live; /* as the step began */
    int serial;
    bool flying;          /* it is held or has flown a leg, so gravity and wind are not due */
    bool scored, stalled; /* either excuses it from flying the whole step */
    double waiting_speed; /* if a still solid stopped it in this step: the speed that it must leave
                             at */
} BallProgress;

typedef struct {
    /* The results. */
    int64_t legs, bounces, faults;
    Incident first_fault, first_stall;
    double deepest;              /* the deepest overlap, at a bounce or on a leg that is a fault */
    double seconds_flown;        /* the sum over all legs of length / speed */
    double seconds_due;          /* the time for which balls were in play */
    int64_t events[EVENT_TYPES]; /* how many of each type */
    int64_t phases[CONTACT_EXIT + 1]; /* how many contacts of each phase */

    const Arena *arena;
    Rules rules;
    bool has_missed_a_tick; /* the one before this, as it began in the middle of a match */
    bool is_padded;
    BrickJudge bricks;
    RunnerState runners[PLAYER_LIMIT];
    double still_seconds[PIECE_LIMIT]; /* how long each mover has stood still with room to go */
    OracleShape shapes[ID_COUNT];      /* by id */
    int solids[ID_COUNT];              /* the ids of the colliders that no ball may enter */
    int solid_count;
    bool touching[ACTOR_LIMIT][ID_COUNT];
    int open_contacts;

    /* The current step. */
    double opens_at[PLAYER_LIMIT]; /* the time from which a ball may be in each player */
    bool owes_ball[SIDES];         /* the forward paddle opens, and no ball has yet shown why */
    int64_t tick;
    double dt; /* the length of the last finished step */
    BallProgress balls[BALL_LIMIT];
    MatchStats stats; /* what the match's stats must be at the end of the step */
} Judge;

/* Call it before the match's first step. */
void judge_init(Judge *judge, const Match *match, const Arena *arena);

Observer judge_observer(Judge *judge);

/* Counts a fault in the current tick. */
void judge_note_fault(Judge *judge, Incident fault);

#endif
