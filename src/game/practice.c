#include "game/practice.h"

#include "game/tour.h"

/* A swing further than this from the best moment was not meant for the ball. */
static const double STRAY_SECONDS = 0.6;

/* The endless stage's wall, with a ball that keeps its speed and a match that nobody wins. */
MatchSetup practice_setup(const Arena *arena, uint64_t seed) {
    MatchSetup setup = tour_setup(STAGE_ENDLESS, arena, seed);
    setup.rules.rule_set = RULES_SMASH;
    setup.rules.speedup = 0;
    setup.rules.points = 0;
    return setup;
}

static double lateness_of(const Practice *practice) {
    return practice->swung_at - (practice->arrived_at - practice->swing_seconds / 2);
}

static void note_arrival(Practice *practice, double time, bool is_swinging) {
    practice->arrived_at = time;
    practice->lateness = lateness_of(practice);
    practice->catches += is_swinging;
    if (is_swinging)
        practice->verdict = VERDICT_CAUGHT;
    else if (practice->swung_at > 0 && practice->lateness > -STRAY_SECONDS)
        practice->verdict = VERDICT_EARLY;
    else
        practice->verdict = VERDICT_NO_SWING;
}

static void note_swing(Practice *practice, double time) {
    practice->swung_at = time;
    if (practice->verdict == VERDICT_NO_SWING && lateness_of(practice) < STRAY_SECONDS) {
        practice->verdict = VERDICT_LATE;
        practice->lateness = lateness_of(practice);
    }
}

static void notify(void *context, const Event *event) {
    Practice *practice = context;
    if (event->type == EVENT_LEG && event->leg->aimed &&
        event->leg->hit->id == ID_PLAYER + TOUR_HUMAN) {
        const double left = event->match->players[TOUR_HUMAN].swing.left;
        /* If the swing began in this tick, its event is still to come. */
        if (left == practice->swing_seconds)
            practice->swung_at = event->match_time;
        note_arrival(practice, event->match_time, left > 0);
    } else if (event->type == EVENT_SWING && event->side == TOUR_HUMAN) {
        note_swing(practice, event->match_time);
    } else if (event->type == EVENT_GOAL) {
        practice->verdict = VERDICT_MISSED;
    }
}

Observer practice_observer(Practice *practice) {
    return (Observer){notify, practice};
}
