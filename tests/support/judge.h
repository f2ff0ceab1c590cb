/* Watches a match through the oracle, and notes the first thing that cannot happen. */
#ifndef PONG_TESTS_JUDGE_H
#define PONG_TESTS_JUDGE_H

#include "game/match.h"
#include "support/runner_judge.h"

/* A ball's progress through the current step. */
typedef struct {
    Ball ball;
    double time;
    bool live; /* as the step began */
    int serial;
    bool excused; /* it scored or stalled, so it need not fly all of the step */
} Course;

typedef struct {
    const Arena *arena;
    bool closed;
    double paddle_speed;
    RunnerRecord runners[SIDES];
    Shape shapes[ID_COUNT]; /* by id */
    int solids[ID_COUNT];   /* the ids of those that no ball may enter */
    int solid_count;
    Course courses[BALL_LIMIT];
    bool touching[ACTOR_LIMIT][ID_COUNT];
    int open_contacts;
    int64_t bounces;
    int64_t events[EVENT_TYPES];      /* how many of each type */
    int64_t phases[CONTACT_EXIT + 1]; /* how many contacts of each phase */
    double distance_before;           /* by the tally, as the current step began */
    double distance;                  /* flown in the current step */
    char fault[256];                  /* empty while all is well */
} Judge;

/* Call it before the match's first step. */
void judge_init(Judge *judge, const Match *match, const Arena *arena);

Observer judge_observer(Judge *judge);

#endif
