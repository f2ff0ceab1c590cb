#include "headless/test_runner/trial.h"

#include "game/collider.h"
#include "headless/test_runner/expectation.h"
#include "record/summary.h"
#include "run/progress_line.h"

#include <inttypes.h>

enum { FAILURES_SHOWN = 8 };

static void put_events(Json *json, const Judge *judge, const MatchStats *stats) {
    static const char *const names[EVENT_TYPES] = {
        [EVENT_BREAK] = "break",   [EVENT_GOAL] = "goal", [EVENT_STALL] = "stall",
        [EVENT_RESET] = "reset",   [EVENT_LET] = "let",   [EVENT_SERVE] = "serve",
        [EVENT_PICKUP] = "pickup", [EVENT_FIRE] = "fire", [EVENT_STUN] = "stun",
        [EVENT_CATCH] = "catch",   [EVENT_LOCK] = "lock", [EVENT_SMASH] = "smash",
        [EVENT_LAUNCH] = "launch"};
    json_put(json, ",\"events\":{\"hit\":%" PRId64 ",\"bounce\":%" PRId64, stats->paddle_hits,
             stats->bounces - stats->paddle_hits);
    for (int phase = CONTACT_ENTER; phase <= CONTACT_EXIT; phase++)
        json_put(json, ",\"%s\":%" PRId64, contact_phase_name((ContactPhase)phase),
                 judge->phases[phase]);
    for (int type = 0; type < EVENT_TYPES; type++) {
        if (names[type])
            json_put(json, ",\"%s\":%" PRId64, names[type], judge->events[type]);
    }
    json_put(json, "}");
}

/* The summary as with --verify, and the counts of the events. */
static void write_summary(const Trial *trial, char out[SUMMARY_SIZE]) {
    const Judge *judge = &trial->verifier.judge;
    Json json = {.capacity = SUMMARY_SIZE};
    json.bytes = out;
    json_put(&json, "{");
    summary_put_json(&json, &trial->session);
    json_put(&json, ",\"verified\":{\"legs\":%" PRId64 ",\"faults\":%" PRId64 "}", judge->legs,
             judge->faults);
    put_events(&json, judge, &trial->session.match.stats);
    json_put(&json, "}");
}

static bool begin(Trial *trial, TestCase test_case, WarningSink warnings, Error *error) {
    Invocation *invocation = &trial->scene.invocation;
    if (!test_case_set_up(test_case, &trial->scene, warnings, error))
        return false;
    if (options_given(trial->flags, OPTION_PHYSICS))
        options_set_number(&invocation->options, OPTION_PHYSICS, trial->flags->run.physics);
    const MatchSetup setup = invocation_setup(invocation);
    session_init(&trial->session, &setup);
    verifier_attach_silently(&trial->verifier, &trial->session, &invocation->options);
    return true;
}

static bool check_expectations(Trial *trial, TestCase test_case, Error *error) {
    char summary[SUMMARY_SIZE];
    const TestLine *line = NULL;
    /* A summary has every field that it can have when every ball is in play, and held. */
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        trial->session.match.balls[slot] =
            (MatchBall){.live = true, .hold = {.stage = HOLD_LOCKED}};
    write_summary(trial, summary);
    for (int i = 0; (line = test_case_line(test_case, i)) != NULL; i++) {
        if (line->kind == TEST_EXPECT && !expectation_check(&line->expectation, summary, error))
            return error_prefix(error, "%s:%d: ", test_case.file->reader.name, line->number);
    }
    return true;
}

bool trial_check(Trial *trial, TestCase test_case, WarningSink warnings, Error *error) {
    const bool is_good =
        begin(trial, test_case, warnings, error) && check_expectations(trial, test_case, error);
    invocation_deinit(&trial->scene.invocation);
    return is_good;
}

/* False if the case was stopped. A match that is over plays no further, as with --seconds. */
static bool play_until(Trial *trial, int64_t tick) {
    const Match *match = &trial->session.match;
    const int64_t last = invocation_tick_limit(&trial->scene.invocation);
    int64_t next_call = 0;
    while (match->ticks < tick && match->phase != PHASE_OVER) {
        if (trial->goes_on && match->ticks + match->stats.bounces >= next_call) {
            next_call = match->ticks + match->stats.bounces + WORK_PER_PROGRESS;
            if (!trial->goes_on(trial->context, (double)match->ticks / (double)last))
                return false;
        }
        session_step(&trial->session);
    }
    return true;
}

static void add_message(TrialResult *result, const char *text) {
    char safe[ESCAPE_GROWTH * TEXT_BUFFER_SIZE];
    text_append(&result->message, "%s\n", escape_for_terminal(text, safe));
}

static TrialOutcome play_lines(Trial *trial, TestCase test_case, TrialResult *result) {
    const Judge *judge = &trial->verifier.judge;
    char summary[SUMMARY_SIZE] = "";
    const TestLine *line = NULL;
    double seconds = 0;
    int failures = 0;
    Error why;
    for (int i = 0; (line = test_case_line(test_case, i)) != NULL; i++) {
        if (line->kind == TEST_RUN) {
            const bool had_fault = judge->faults > 0;
            seconds += line->seconds;
            summary[0] = '\0';
            if (!play_until(trial, ticks_in(seconds)))
                return TRIAL_NOT_PLAYED;
            if (had_fault || judge->faults == 0)
                continue;
            TextBuffer fault;
            incident_describe(&judge->first_fault, &trial->scene.invocation.arena, &fault);
            error_set(&why, "the judge found a fault in %s", fault.text);
        } else if (line->kind == TEST_EXPECT) {
            if (summary[0] == '\0')
                write_summary(trial, summary);
            if (expectation_holds(&line->expectation, summary, &why))
                continue;
        } else {
            continue;
        }
        if (failures++ == 0)
            result->line = line->number;
        error_set(&why, "%s:%d: %s", test_case.file->reader.name, line->number, why.text);
        if (failures <= FAILURES_SHOWN)
            add_message(result, why.text);
    }
    if (failures > FAILURES_SHOWN)
        text_append(&result->message, "and %d more\n", failures - FAILURES_SHOWN);
    return failures > 0 ? TRIAL_FAILED : TRIAL_PASSED;
}

void trial_play(Trial *trial, TestCase test_case, TrialResult *result) {
    Error error;
    if (begin(trial, test_case, (WarningSink){NULL, NULL}, &error)) {
        result->outcome = play_lines(trial, test_case, result);
    } else {
        result->outcome = TRIAL_INVALID;
        add_message(result, error.text);
    }
    invocation_deinit(&trial->scene.invocation);
}
