/* Watches a match through the oracle, and counts what cannot happen. It borrows the arena, and owns
   nothing that needs freeing. */
#ifndef PONG_VERIFY_JUDGE_H
#define PONG_VERIFY_JUDGE_H

#include "game/match.h"
#include "verify/brick_judge.h"
#include "verify/runner_judge.h"

typedef struct {
    const char *what; /* empty if there has been none */
    int64_t tick;
    int ball;     /* its serial, or NOBODY */
    int solid;    /* a collider's id, or ID_NONE */
    double depth; /* how far into that the ball went, or 0 */
    Vec2 place;
} Incident;

/* A ball's progress through the current step. */
typedef struct {
    Ball ball;
    double time;
    bool live; /* as the step began */
    int serial;
    bool flying;          /* it has flown a leg, or is held, so no pull is due before the next */
    bool scored, stalled; /* so it need not fly all of the step */
} BallProgress;

typedef struct {
    /* Its findings. */
    int64_t legs, bounces, faults;
    Incident first_fault, first_stall;
    double deepest;       /* overlap: at any bounce, and along any leg that passes ORACLE_SLACK */
    double seconds_flown; /* each leg's length over its speed */
    double seconds_due;   /* for which balls were in play */
    int64_t events[EVENT_TYPES];      /* how many of each type */
    int64_t phases[CONTACT_EXIT + 1]; /* how many contacts of each phase */

    const Arena *arena;
    Rules rules;
    BrickJudge bricks;
    RunnerState runners[SIDES];
    double still_seconds[PIECE_LIMIT]; /* for which each slider and spinner has not moved */
    OracleShape shapes[ID_COUNT];      /* by id */
    int solids[ID_COUNT];              /* the ids of those that no ball may enter */
    int solid_count;
    bool touching[ACTOR_LIMIT][ID_COUNT];
    int open_contacts;

    /* The current step. */
    int64_t tick;
    double dt; /* of the last that has ended */
    BallProgress balls[BALL_LIMIT];
    MatchStats stats; /* what the match's own must come to */
} Judge;

/* Call it before the match's first step. */
void judge_init(Judge *judge, const Match *match, const Arena *arena);

Observer judge_observer(Judge *judge);

/* Counts a fault in the current tick. */
void judge_note_fault(Judge *judge, Incident fault);

#endif
