#include "headless/test_runner/trial.h"

#include "game/collider.h"
#include "record/summary.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEMBER_LIMIT = 48, /* of one object or list in the summary */
    NAME_SIZE = 32,
    FIELD_SIZE = ESCAPE_GROWTH * ARENA_TEXT_SIZE,
    FAILURES_SHOWN = 8,
    WORK_PER_CALL = 2000 /* ticks and bounces between calls of `goes_on` */
};

static void put_events(Json *json, const Judge *judge, const MatchStats *stats) {
    static const char *const names[EVENT_TYPES] = {
        [EVENT_BREAK] = "break",   [EVENT_GOAL] = "goal", [EVENT_STALL] = "stall",
        [EVENT_RESET] = "reset",   [EVENT_LET] = "let",   [EVENT_SERVE] = "serve",
        [EVENT_PICKUP] = "pickup", [EVENT_FIRE] = "fire", [EVENT_STUN] = "stun",
        [EVENT_CATCH] = "catch",   [EVENT_LOCK] = "lock", [EVENT_SMASH] = "smash"};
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

/* Reading it back. It is valid JSON, and has no spaces outside its strings. */

static const char *end_of_value(const char *at) {
    for (int depth = 0; depth > 0 || !strchr(",]}", *at); at++) {
        if (*at == '"') {
            for (at++; *at != '"'; at++)
                at += *at == '\\';
        }
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

/* Moves from an object or a list to one of its members. A list's are named by number, and it has
   a `count` too, which is written to `count`. */
static bool find_member(const char **at, const char *name, char count[NAME_SIZE], Error *error) {
    char texts[MEMBER_LIMIT][NAME_SIZE];
    const char *names[MEMBER_LIMIT + 2] = {NULL};
    const char *values[MEMBER_LIMIT + 1];
    const bool is_list = **at == '[';
    int found = 0;
    if (!is_list && **at != '{')
        return error_set(error, "a single value has no '%s' in it", excerpt(name).text);
    for (const char *next = *at + 1; found < MEMBER_LIMIT && !strchr("]}", *next); found++) {
        const int length = (int)strcspn(next + 1, "\"");
        if (is_list)
            (void)snprintf(texts[found], NAME_SIZE, "%d", found);
        else
            (void)snprintf(texts[found], NAME_SIZE, "%.*s", length, next + 1);
        names[found] = texts[found];
        values[found] = is_list ? next : next + length + strlen("\"\":");
        next = end_of_value(values[found]);
        next += *next == ',';
    }
    if (is_list) {
        (void)snprintf(count, NAME_SIZE, "%d", found);
        names[found] = "count";
        values[found] = count;
    }
    if (!words_choose(name, names, "field", &found, error))
        return false;
    *at = values[found];
    return true;
}

/* Copies the JSON of a field such as balls.0.x, or balls[0].x. */
static bool find_field(const char *summary, const char *field, char out[FIELD_SIZE], Error *error) {
    char count[NAME_SIZE];
    const char *at = summary;
    for (const char *rest = field; *rest; rest += strspn(rest, ".[]")) {
        char name[2 * NAME_SIZE] = "";
        const size_t length = strcspn(rest, ".[]");
        memcpy(name, rest, utf8_prefix_length(rest, length < sizeof name ? length : NAME_SIZE));
        if (!find_member(&at, name, count, error))
            return rest != field && error_prefix(error, "%s: ", excerpt(field).text);
        rest += length;
    }
    if (*at == '[' || *at == '{') {
        return error_set(error, "'%s' holds several values; name one, as in '%s.%.*s'", field,
                         field, *at == '[' ? 1 : (int)strcspn(at + 2, "\""),
                         *at == '[' ? "0" : at + 2);
    }
    (void)snprintf(out, FIELD_SIZE, "%.*s", (int)(end_of_value(at) - at), at);
    return true;
}

static bool compare_numbers(double actual, const Expectation *expectation, double wanted) {
    const bool holds[COMPARISONS] = {
        [IS_EQUAL] = fabs(actual - wanted) <= expectation->tolerance,
        [IS_UNEQUAL] = fabs(actual - wanted) > expectation->tolerance,
        [IS_LESS] = actual<wanted, [IS_AT_MOST] = actual <= wanted, [IS_MORE] = actual> wanted,
        [IS_AT_LEAST] = actual >= wanted};
    return holds[expectation->comparison];
}

/* Sets `holds`. Fails if the expected value is not of the kind that the field has. */
static bool compare(const char *actual, const Expectation *expectation, bool *holds, Error *error) {
    static const char *const truths[] = {"true", "false", NULL};
    static const char *const winners[] = {"p1", "p2", "null", NULL};
    const char *wanted = expectation->value;
    const char *const *choices = words_equal(expectation->field, "winner") ? winners
                                 : words_find(actual, truths) >= 0         ? truths
                                                                           : NULL;
    char escaped[FIELD_SIZE];
    double number = 0;
    int choice = 0;
    if (!choices && *actual != '"') {
        if (!words_parse_number(wanted, (Range){-1e300, 1e300, false}, &number, error))
            return false;
        *holds = compare_numbers(strtod(actual, NULL), expectation, number);
        return true;
    }
    if (expectation->within || expectation->comparison > IS_UNEQUAL)
        return error_set(error, "this is not a number, so it takes only = or != and a value");
    if (choices && !words_choose(wanted, choices, "value", &choice, error))
        return false;
    if (strlen(wanted) >= ARENA_TEXT_SIZE)
        return error_set(error, "the value is longer than %d bytes", ARENA_TEXT_SIZE - 1);
    const size_t length = strlen(escape_for_json(choices ? choices[choice] : wanted, escaped));
    const bool is_quoted = *actual == '"';
    const bool is_equal = strlen(actual) == length + (is_quoted ? 2 : 0) &&
                          strncmp(actual + is_quoted, escaped, length) == 0;
    *holds = is_equal == (expectation->comparison == IS_EQUAL);
    return true;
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
    char actual[FIELD_SIZE] = "";
    const TestLine *line = NULL;
    bool holds = false;
    /* A summary has every field that it can have when every ball is in play, and held. */
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        trial->session.match.balls[slot] = (MatchBall){true, .hold = {.stage = HOLD_LOCKED}};
    write_summary(trial, summary);
    for (int i = 0; (line = test_case_line(test_case, i)) != NULL; i++) {
        if (line->kind != TEST_EXPECT)
            continue;
        const Expectation *expectation = &line->expectation;
        if (!find_field(summary, expectation->field, actual, error) ||
            !(compare(actual, expectation, &holds, error) ||
              error_prefix(error, "%s: ", expectation->field)))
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
            next_call = match->ticks + match->stats.bounces + WORK_PER_CALL;
            if (!trial->goes_on(trial->context, (double)match->ticks / (double)last))
                return false;
        }
        session_step(&trial->session);
    }
    return true;
}

/* If the expectation fails, returns false and says why. */
static bool check_one(const char *summary, const Expectation *expectation, TextBuffer *why) {
    static const char *const signs[COMPARISONS] = {"=", "!=", "<", "<=", ">", ">="};
    char actual[FIELD_SIZE] = "";
    bool holds = false;
    const bool exists = find_field(summary, expectation->field, actual, why);
    if (exists && compare(actual, expectation, &holds, why) && holds)
        return true;
    text_set(why, "expected %s %s %s", expectation->field, signs[expectation->comparison],
             expectation->value);
    if (expectation->within)
        text_append(why, " within %s", expectation->within);
    text_append(why, ", but got %s",
                exists ? actual : "nothing: no such ball is in play, or it is not held");
    return false;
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
    TextBuffer why;
    for (int i = 0; (line = test_case_line(test_case, i)) != NULL; i++) {
        if (line->kind == TEST_RUN) {
            const bool had_fault = judge->faults > 0;
            seconds += line->seconds;
            summary[0] = '\0';
            if (!play_until(trial, ticks_in(seconds)))
                return TRIAL_NOT_PLAYED;
            if (had_fault || judge->faults == 0)
                continue;
            incident_describe(&judge->first_fault, &trial->scene.invocation.arena, &why);
            text_set(&why, "the judge found a fault in %s", why.text);
        } else if (line->kind == TEST_EXPECT) {
            if (summary[0] == '\0')
                write_summary(trial, summary);
            if (check_one(summary, &line->expectation, &why))
                continue;
        } else {
            continue;
        }
        if (failures++ == 0)
            result->line = line->number;
        text_set(&why, "%s:%d: %s", test_case.file->reader.name, line->number, why.text);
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
