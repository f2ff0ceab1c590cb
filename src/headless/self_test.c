#include "headless/self_test.h"

#include "config/arena/file.h"
#include "headless/pinned.h"
#include "headless/trial.h"
#include "record/incident.h"

#include <inttypes.h>
#include <string.h>

enum { TOP_POWER = 9, NAME_COLUMNS = 12 };

typedef struct {
    bool json;
    int rows, hashes, wrong_hashes;
    int64_t bounces, faults, stalls;
    char escaped[ESCAPE_GROWTH * ERROR_SIZE];
} Report;

static void print_incident_json(Report *report, const char *name, const Incident *incident,
                                const Arena *arena) {
    Error text;
    incident_describe(incident, arena, &text);
    (void)printf(",\"%s\":{\"tick\":%" PRId64 ",\"x\":%.17g,\"y\":%.17g,\"text\":\"%s\"}", name,
                 incident->tick, incident->place.x, incident->place.y,
                 escape_for_json(text.text, report->escaped));
}

static void print_result_json(Report *report, const SelfTestResult *result,
                              const Invocation *invocation) {
    (void)printf("%s{\"arena\":\"%s\",\"speed\":%.0f,\"bounces\":%" PRId64 ",\"legs\":%" PRId64
                 ",\"deepest_overlap\":%.17g,\"distance_ratio\":%.17g,\"faults\":%" PRId64
                 ",\"stalls\":%" PRId64,
                 report->rows > 0 ? "," : "",
                 escape_for_json(invocation->options.rules.arena, report->escaped),
                 invocation->options.rules.ball_speed, result->bounces, result->legs,
                 result->deepest, result->ratio, result->faults, result->stalls);
    if (result->faults > 0)
        print_incident_json(report, "fault", &result->fault, &invocation->arena);
    if (result->stalls > 0)
        print_incident_json(report, "stall", &result->stall, &invocation->arena);
    if (result->faults + result->stalls > 0)
        (void)printf(",\"command\":\"%s\"", escape_for_json(result->command.text, report->escaped));
    (void)putchar('}');
}

static void print_note(Report *report, const char *text) {
    (void)printf("    %s\n", escape_for_terminal(text, report->escaped));
}

static void print_result_text(Report *report, const SelfTestResult *result,
                              const Invocation *invocation, int power) {
    const char *name = escape_for_terminal(invocation->options.rules.arena, report->escaped);
    if (power == 0 && strlen(name) > NAME_COLUMNS)
        (void)puts(name);
    const char *verdict = result->stalls > 0 ? "stall" : "ok";
    (void)printf("%-*s 1e%d %9" PRId64 " %16.1e %16.12f  %s\n", NAME_COLUMNS + 2,
                 strlen(name) > NAME_COLUMNS ? "" : name, power, result->bounces, result->deepest,
                 result->ratio, result->faults > 0 ? "FAULT" : verdict);
    if (result->faults + result->stalls == 0)
        return;
    Error text;
    incident_describe(result->faults > 0 ? &result->fault : &result->stall, &invocation->arena,
                      &text);
    print_note(report, text.text);
    print_note(report, result->command.text);
}

static void print_escapes_json(Report *report, const EscapeTrial *result, const Arena *arena) {
    (void)printf(",\"escapes\":{\"tries\":%d,\"faults\":%" PRId64, result->tries, result->faults);
    if (result->faults > 0)
        print_incident_json(report, "fault", &result->fault, arena);
    else
        (void)printf(",\"slowest\":%.17g", result->slowest);
    (void)putchar('}');
}

static void print_escapes_text(Report *report, const EscapeTrial *result, const Arena *arena) {
    Error text;
    if (result->faults > 0) {
        (void)puts("Runners among moving solids: FAULT");
        incident_describe(&result->fault, arena, &text);
        print_note(report, text.text);
    } else if (result->tries == 0) {
        (void)puts("Nobody is stuck: no moving solid held a runner");
    } else {
        (void)printf("Nobody is stuck: a runner got away from a moving solid within %.2f s, in %d "
                     "tries\n",
                     result->slowest, result->tries);
    }
}

static void test_escapes(Report *report, const Invocation *invocation) {
    EscapeTrial result;
    trial_run_escapes(&result, invocation);
    (report->json ? print_escapes_json : print_escapes_text)(report, &result, &invocation->arena);
    report->faults += result.faults;
}

static void test_arena(Report *report, Invocation *invocation) {
    static SelfTestResult result;
    double speed = 1;
    for (int power = 0; power <= TOP_POWER && !os_interrupted(); power++) {
        test_arena_at_speed(&result, invocation, speed);
        if (report->json)
            print_result_json(report, &result, invocation);
        else
            print_result_text(report, &result, invocation, power);
        report->rows++;
        report->bounces += result.bounces;
        report->faults += result.faults;
        report->stalls += result.stalls;
        speed *= 10;
    }
}

static bool test_built_in_arenas(Report *report, Invocation *invocation, Error *error) {
    for (const char *const *name = arena_names(); *name; name++) {
        if (!options_set(&invocation->options, OPTION_ARENA, *name, error) ||
            !arena_load(*name, &invocation->arena, error))
            return false;
        test_arena(report, invocation);
    }
    return true;
}

static bool test_hashes(Report *report, Error *error) {
    Reader list;
    PinnedMatch match;
    bool played = pinned_open(&list, error);
    while (played && !os_interrupted() && reader_next_line(&list) &&
           (played = pinned_play(&list, &match, error))) {
        const bool right = strcmp(match.hash, match.expected) == 0;
        if (report->json)
            (void)printf("%s{\"flags\":\"%s\",\"expected\":\"%s\",\"hash\":\"%s\"}",
                         report->hashes > 0 ? "," : "",
                         escape_for_json(match.flags, report->escaped), match.expected, match.hash);
        else if (!right)
            (void)printf("    %s, not %s: %s\n", match.hash, match.expected, match.flags);
        report->hashes++;
        report->wrong_hashes += !right;
    }
    reader_close(&list);
    return played;
}

static bool conclude(const Report *report, Error *error) {
    const bool is_clean = report->faults == 0 && report->wrong_hashes == 0;
    const bool passed = is_clean && !os_interrupted();
    if (report->json)
        (void)printf("],\"bounces\":%" PRId64 ",\"faults\":%" PRId64 ",\"stalls\":%" PRId64
                     ",\"passed\":%s}\n",
                     report->bounces, report->faults, report->stalls, passed ? "true" : "false");
    else
        (void)printf("Pinned hashes: %d of %d matches end as they must\n\n%s: %" PRId64
                     " bounces judged, %" PRId64 " faults, %" PRId64 " stalls\n",
                     report->hashes - report->wrong_hashes, report->hashes,
                     passed     ? "Passed"
                     : is_clean ? "Stopped"
                                : "FAILED",
                     report->bounces, report->faults, report->stalls);
    if (!report->json && report->stalls > 0)
        (void)puts(
            "A stall is no fault: the ball had too little room, and waited for the next tick.");
    return passed || error_set(error, "pong: the self-test %s",
                               os_interrupted() ? "was stopped before its end" : "failed");
}

bool self_test_run(Invocation *invocation, bool one_arena, Error *error) {
    static Report report;
    report = (Report){.json = invocation->options.run.json};
    (void)fputs(report.json ? "{\"runs\":["
                            : "Arena        Speed   Bounces  Deepest overlap   Distance ratio\n",
                stdout);
    if (one_arena)
        test_arena(&report, invocation);
    else if (!test_built_in_arenas(&report, invocation, error))
        return false;
    (void)fputs(report.json ? "]" : "\n", stdout);
    if (one_arena && invocation->arena.mode->jumps && !os_interrupted())
        test_escapes(&report, invocation);
    (void)fputs(report.json ? ",\"hashes\":[" : "", stdout);
    return test_hashes(&report, error) && conclude(&report, error);
}
