#include "headless/trial.h"

#include "record/escape.h"
#include "record/incident.h"

/* A match ends at either of these, and after fewer bounces in a crowded arena, where each costs
   more to judge. */
enum { TICKS = 12 * TICK_RATE, BOUNCES = 8000, CROWD = 16 };

enum { WANDER_SECONDS = 120 };

/* Besides the serve, these start in a player's way, where even the slowest ball is hit. */
static const char *const BALLS[] = {"60,100,1,3", "1545,820,-2,-1"};

static void play_judged(Session *session, Judge *judge) {
    const Match *match = &session->match;
    const int crowding = 1 + session->setup.arena->piece_count / CROWD;
    int ticks = 0;
    judge_init(judge, match, session->setup.arena);
    session_add_observer(session, judge_observer(judge));
    /* The ticks before a serve count for little, but a serve that never comes must not hang it. */
    while (ticks < TICKS && match->ticks < TICKS + TICK_RATE &&
           judge->bounces < BOUNCES / crowding && match->tally.stalls == 0) {
        session_step(session);
        ticks += match->phase == PHASE_RALLY;
    }
}

void test_arena_at_speed(SelfTestResult *result, Invocation *invocation, double speed) {
    static Judge judge; /* too large for a small stack */
    Options *options = &invocation->options;
    double flown = 0;
    double due = 0;
    *result = (SelfTestResult){0};
    options_set_number(options, OPTION_BALL_SPEED, speed);
    options_set_number(options, OPTION_CLOSED, true);
    options_set_number(options, OPTION_P1, PLAYER_PATROL);
    options_set_number(options, OPTION_P2, PLAYER_PATROL);
    options->given &= ~option_bit(OPTION_MAX_BALL_SPEED);
    for (size_t i = 0; i <= sizeof BALLS / sizeof *BALLS; i++) {
        Error ignored;
        Session session;
        options->given &= ~option_bit(OPTION_BALL);
        if (i > 0)
            options_set(options, OPTION_BALL, BALLS[i - 1], &ignored);
        const MatchSetup setup = invocation_setup(invocation);
        if (!session_init(&session, &setup))
            continue;
        play_judged(&session, &judge);

        const int64_t stalls = session.match.tally.stalls;
        if (stalls > 0 && result->stalls == 0)
            result->stall = judge.first_stall;
        if (judge.faults > 0 && result->faults == 0) {
            result->fault = judge.first_fault;
            incident_command(options, &setup, result->fault.tick, &result->command);
        } else if (stalls > 0 && result->stalls + result->faults == 0) {
            incident_command(options, &setup, result->stall.tick, &result->command);
        }
        result->bounces += judge.bounces;
        result->legs += judge.legs;
        result->faults += judge.faults;
        result->stalls += stalls;
        result->deepest = real_max(result->deepest, judge.deepest);
        flown += judge.seconds_flown;
        due += judge.seconds_due;
    }
    result->ratio = due > 0 ? flown / due : 1;
}

void trial_run_escapes(EscapeTrial *result, const Invocation *invocation) {
    static Judge judge; /* too large for a small stack */
    MatchSetup setup = invocation_setup(invocation);
    Session session;
    setup.has_ball = false;
    session_init(&session, &setup);
    judge_init(&judge, &session.match, setup.arena);
    session_add_observer(&session, judge_observer(&judge));
    const EscapeSurvey survey = escape_survey(&session, WANDER_SECONDS, &judge);
    *result = (EscapeTrial){survey.tries, survey.slowest, judge.faults, judge.first_fault};
}
