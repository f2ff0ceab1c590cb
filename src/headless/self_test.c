#include "headless/self_test.h"

#include "config/arena/file.h"
#include "config/flags.h"
#include "config/invocation.h"
#include "config/script_file.h"
#include "embedded_pinned.h"
#include "game/large_ball.h"
#include "game/match.h"
#include "os/os.h"
#include "record/escape.h"
#include "record/verifier.h"
#include "run/jobs.h"

#include <inttypes.h>
#include <string.h>

enum { FLAG_LIMIT = 16, PINNED_FLAGS_SIZE = 256 };

/* A job is not done if it could not be set up, or if Ctrl-C came before it. */
typedef struct {
    bool is_done, has_failed;
    Error error;
} Outcome;

/* An incident, described while its arena is at hand. */
typedef struct {
    Incident incident;
    TextBuffer description;
} Finding;

/* A match whose hash is the same on every platform. The list of them is built into the program. */
typedef struct {
    Outcome outcome;
    char flags[PINNED_FLAGS_SIZE];
    char expected[17], hash[17]; /* in hexadecimal */
} PinnedMatch;

/* The result for one arena at one speed. */
typedef struct {
    Outcome outcome;
    const char *arena;
    double speed;
    int64_t bounces, legs, faults, stalls;
    double deepest, ratio;
    Finding fault, stall; /* the first of each, if its count is above 0 */
    TextBuffer command;   /* reproduces the fault, or else the stall */
} SelfTestResult;

typedef struct {
    int tries;      /* to get away from a moving solid */
    double slowest; /* in seconds; HUGE_VAL if one failed */
    int64_t faults;
    Finding fault; /* the first */
} EscapeTrial;

/* What each thread works with. */
typedef struct {
    Invocation invocation;
    Judge judge;
    const char *arena; /* the name of the one in `invocation`, or NULL */
} Scratch;

static void describe(Finding *finding, const Incident *incident, const Arena *arena) {
    finding->incident = *incident;
    incident_describe(incident, arena, &finding->description);
}

static bool open_embedded(Reader *reader, const char *name, Error *error) {
    const int index = words_find(name, embedded_pinned_names);
    return reader_open_bytes(reader, name, embedded_pinned_bytes[index],
                             embedded_pinned_sizes[index], error);
}

static bool load_pinned(Invocation *invocation, Reader *list, Error *error) {
    const char *flags[FLAG_LIMIT] = {"--headless"};
    int count = 1;
    while (count < FLAG_LIMIT && reader_has_word(list))
        flags[count++] = reader_word(list);
    if (reader_has_word(list))
        return error_set(error, "pong: a pinned match has too many flags");
    Options parsed;
    if (!flags_parse(&parsed, count, flags, error))
        return false;
    /* The only script is built in, and is read below. Mark the players as given, or a headless run
       would replace them with bots. */
    const bool scripted = options_given(&parsed, OPTION_SCRIPT);
    parsed.flag_given[OPTION_SCRIPT - FIRST_RUN_FLAG] = false;
    parsed.given |= scripted ? option_bit(OPTION_P1) | option_bit(OPTION_P2) : 0;
    if (!invocation_init(invocation, &parsed, NULL, error))
        return false;
    if (!scripted)
        return true;
    Reader reader;
    if (!open_embedded(&reader, "pinned", error))
        return false;
    const bool read = script_parse(&reader, &invocation->script, error);
    reader_close(&reader);
    return read;
}

/* Plays the match on the list's current line. False if it cannot even be set up. */
static bool pinned_play(Reader *list, Invocation *invocation, PinnedMatch *result, Error *error) {
    (void)snprintf(result->expected, sizeof result->expected, "%s", reader_word(list));
    (void)snprintf(result->flags, sizeof result->flags, "%s", list->rest);
    const bool loaded = load_pinned(invocation, list, error);
    if (loaded) {
        const MatchSetup setup = invocation_setup(invocation);
        const int64_t limit = invocation_tick_limit(invocation);
        Session session;
        session_init(&session, &setup);
        while (session.match.ticks < limit && session.match.phase != PHASE_OVER)
            session_step(&session);
        (void)snprintf(result->hash, sizeof result->hash, "%016" PRIx64,
                       match_hash(&session.match));
    }
    invocation_deinit(invocation);
    return loaded;
}

/* A match ends at either limit. An arena with many pieces gets fewer bounces, as each costs more to
   judge there. */
enum { TICK_LIMIT = 12 * TICK_RATE, BOUNCE_LIMIT = 8000, CROWD = 16 };

enum { WANDER_SECONDS = 120 };

/* After a normal serve, balls are started in a player's way, so that even the slowest is hit. */
static const char *const BALLS[] = {"60,100,1,3", "1545,820,-2,-1"};

static void play_judged(Session *session, Judge *judge) {
    const Match *match = &session->match;
    const int crowding = 1 + session->setup.arena->piece_count / CROWD;
    int ticks = 0;
    judge_init(judge, match, session->setup.arena);
    session_add_observer(session, judge_observer(judge));
    /* Only the ticks of a rally count, but the total is limited too, in case no serve comes. */
    while (ticks < TICK_LIMIT && match->ticks < TICK_LIMIT + TICK_RATE &&
           judge->bounces < BOUNCE_LIMIT / crowding && match->stats.stalls == 0) {
        session_step(session);
        ticks += match->phase == PHASE_RALLY;
    }
}

/* Plays short closed matches between patrol bots, by the invocation's other rules. It modifies the
   invocation's options. */
static void test_arena_at_speed(SelfTestResult *result, Invocation *invocation, Judge *judge) {
    Options *options = &invocation->options;
    double flown = 0;
    double due = 0;
    options_set_number(options, OPTION_BALL_SPEED, result->speed);
    options_set_number(options, OPTION_CLOSED, true);
    for (int player = 0; player < PLAYER_LIMIT; player++)
        options_set_number(options, OPTION_P1 + player, PLAYER_PATROL);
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
        play_judged(&session, judge);

        const int64_t stalls = session.match.stats.stalls;
        if (stalls > 0 && result->stalls == 0)
            describe(&result->stall, &judge->first_stall, setup.arena);
        if (judge->faults > 0 && result->faults == 0) {
            describe(&result->fault, &judge->first_fault, setup.arena);
            incident_command(options, &setup, judge->first_fault.tick, &result->command);
        } else if (stalls > 0 && result->stalls + result->faults == 0) {
            incident_command(options, &setup, judge->first_stall.tick, &result->command);
        }
        result->bounces += judge->bounces;
        result->legs += judge->legs;
        result->faults += judge->faults;
        result->stalls += stalls;
        result->deepest = real_max(result->deepest, judge->deepest);
        flown += judge->seconds_flown;
        due += judge->seconds_due;
    }
    result->ratio = due > 0 ? flown / due : 1;
}

/* Lets the runners wander with no ball, to see that neither they nor a moving solid get stuck. */
static void run_escape_trial(EscapeTrial *result, const Invocation *invocation) {
    static Judge judge; /* too large for a small stack */
    MatchSetup setup = invocation_setup(invocation);
    Session session;
    setup.has_ball = false;
    session_init(&session, &setup);
    judge_init(&judge, &session.match, setup.arena);
    session_add_observer(&session, judge_observer(&judge));
    const EscapeSurvey survey = escape_survey(&session, WANDER_SECONDS, &judge);
    *result = (EscapeTrial){survey.tries, survey.slowest, .faults = judge.faults};
    if (judge.faults > 0)
        describe(&result->fault, &judge.first_fault, setup.arena);
}

enum { SPEEDS = 10 }; /* the powers of ten from 1 to 1e9 */
enum { NAME_COLUMNS = 12 };

typedef struct {
    const Invocation *invocation;
    bool one_arena, json;
    Error *error;
    bool has_failed; /* a job could not be set up */
    int rows, hashes, wrong_hashes;
    int64_t bounces, faults, stalls;
    char escaped[ESCAPE_GROWTH * ERROR_SIZE];
} Report;

static void print_incident_json(Report *report, const char *name, const Finding *finding) {
    const Incident *incident = &finding->incident;
    (void)printf(",\"%s\":{\"tick\":%" PRId64 ",\"x\":%.17g,\"y\":%.17g,\"text\":\"%s\"}", name,
                 incident->tick, incident->place.x, incident->place.y,
                 escape_for_json(finding->description.text, report->escaped));
}

static void print_result_json(Report *report, const SelfTestResult *result) {
    (void)printf("%s{\"arena\":\"%s\",\"speed\":%.0f,\"bounces\":%" PRId64 ",\"legs\":%" PRId64
                 ",\"deepest_overlap\":%.17g,\"distance_ratio\":%.17g,\"faults\":%" PRId64
                 ",\"stalls\":%" PRId64,
                 report->rows > 0 ? "," : "", escape_for_json(result->arena, report->escaped),
                 result->speed, result->bounces, result->legs, result->deepest, result->ratio,
                 result->faults, result->stalls);
    if (result->faults > 0)
        print_incident_json(report, "fault", &result->fault);
    if (result->stalls > 0)
        print_incident_json(report, "stall", &result->stall);
    if (result->faults + result->stalls > 0)
        (void)printf(",\"command\":\"%s\"", escape_for_json(result->command.text, report->escaped));
    (void)putchar('}');
}

static void print_note(Report *report, const char *text) {
    (void)printf("    %s\n", escape_for_terminal(text, report->escaped));
}

static void print_result_text(Report *report, const SelfTestResult *result, int power) {
    const char *name = escape_for_terminal(result->arena, report->escaped);
    if (power == 0 && strlen(name) > NAME_COLUMNS)
        (void)puts(name);
    const char *verdict = result->stalls > 0 ? "stall" : "ok";
    (void)printf("%-*s 1e%d %9" PRId64 " %16.1e %16.12f  %s\n", NAME_COLUMNS + 2,
                 strlen(name) > NAME_COLUMNS ? "" : name, power, result->bounces, result->deepest,
                 result->ratio, result->faults > 0 ? "FAULT" : verdict);
    if (result->faults + result->stalls == 0)
        return;
    print_note(report, (result->faults > 0 ? &result->fault : &result->stall)->description.text);
    print_note(report, result->command.text);
}

static void print_escapes_json(Report *report, const EscapeTrial *result) {
    (void)printf(",\"escapes\":{\"tries\":%d,\"faults\":%" PRId64, result->tries, result->faults);
    if (result->faults > 0)
        print_incident_json(report, "fault", &result->fault);
    else
        (void)printf(",\"slowest\":%.17g", result->slowest);
    (void)putchar('}');
}

static void print_escapes_text(Report *report, const EscapeTrial *result) {
    if (result->faults > 0) {
        (void)puts("Runners among moving solids: FAULT");
        print_note(report, result->fault.description.text);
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
    run_escape_trial(&result, invocation);
    (report->json ? print_escapes_json : print_escapes_text)(report, &result);
    report->faults += result.faults;
}

static bool check_outcome(Report *report, const Outcome *outcome) {
    if (outcome->has_failed) {
        report->has_failed = true;
        *report->error = outcome->error;
    }
    return outcome->is_done;
}

/* Row `number` of the table: each arena has SPEEDS rows. */
static void play_row(void *context, int64_t number, void *own, void *given) {
    const Report *report = context;
    Scratch *scratch = own;
    SelfTestResult *result = given;
    Invocation *invocation = &scratch->invocation;
    Error *error = &result->outcome.error;
    if (os_interrupted())
        return;
    result->arena = report->one_arena ? report->invocation->options.rules.arena
                                      : arena_names()[number / SPEEDS];
    result->speed = 1;
    for (int power = 0; power < number % SPEEDS; power++)
        result->speed *= 10;
    if (scratch->arena != result->arena) {
        *invocation = *report->invocation;
        result->outcome.has_failed =
            !report->one_arena &&
            !(options_set(&invocation->options, OPTION_ARENA, result->arena, error) &&
              arena_load(result->arena, &invocation->arena, error));
        if (!result->outcome.has_failed)
            large_ball_apply(&invocation->arena, options_rules(&invocation->options).ball_growth);
        scratch->arena = result->outcome.has_failed ? NULL : result->arena;
    }
    result->outcome.is_done = !result->outcome.has_failed;
    if (result->outcome.is_done)
        test_arena_at_speed(result, invocation, &scratch->judge);
}

static bool collect_row(void *context, int64_t number, void *given) {
    Report *report = context;
    const SelfTestResult *result = given;
    if (!check_outcome(report, &result->outcome))
        return false;
    if (report->json)
        print_result_json(report, result);
    else
        print_result_text(report, result, (int)(number % SPEEDS));
    report->rows++;
    report->bounces += result->bounces;
    report->faults += result->faults;
    report->stalls += result->stalls;
    return true;
}

static bool test_arenas(Report *report) {
    int64_t arenas = 1;
    while (!report->one_arena && arena_names()[arenas])
        arenas++;
    const Jobs jobs = {.count = arenas * SPEEDS,
                       .workers = (int)report->invocation->options.run.jobs,
                       .context = report,
                       .result_size = sizeof(SelfTestResult),
                       .scratch_size = sizeof(Scratch),
                       .run = play_row,
                       .collect = collect_row};
    return jobs_run(&jobs, report->error) && !report->has_failed;
}

static void play_pinned(void *context, int64_t number, void *invocation, void *given) {
    PinnedMatch *match = given;
    Outcome *outcome = &match->outcome;
    Reader list;
    (void)context;
    if (os_interrupted())
        return;
    if (open_embedded(&list, "hashes", &outcome->error)) {
        for (int64_t line = 0; line <= number; line++)
            reader_next_line(&list);
        outcome->is_done = pinned_play(&list, invocation, match, &outcome->error);
        reader_close(&list);
    }
    outcome->has_failed = !outcome->is_done;
}

static bool collect_pinned(void *context, int64_t number, void *given) {
    Report *report = context;
    const PinnedMatch *match = given;
    if (!check_outcome(report, &match->outcome))
        return false;
    const bool right = strcmp(match->hash, match->expected) == 0;
    if (report->json)
        (void)printf("%s{\"flags\":\"%s\",\"expected\":\"%s\",\"hash\":\"%s\"}",
                     number > 0 ? "," : "", escape_for_json(match->flags, report->escaped),
                     match->expected, match->hash);
    else if (!right)
        (void)printf("    %s, not %s: %s\n", match->hash, match->expected, match->flags);
    report->hashes++;
    report->wrong_hashes += !right;
    return true;
}

static bool test_hashes(Report *report) {
    Jobs jobs = {.workers = (int)report->invocation->options.run.jobs,
                 .context = report,
                 .result_size = sizeof(PinnedMatch),
                 .scratch_size = sizeof(Invocation),
                 .run = play_pinned,
                 .collect = collect_pinned};
    Reader list;
    if (!open_embedded(&list, "hashes", report->error))
        return false;
    while (reader_next_line(&list))
        jobs.count++;
    reader_close(&list);
    return jobs_run(&jobs, report->error) && !report->has_failed;
}

static bool print_verdict(const Report *report, Error *error) {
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

bool self_test_run(const Invocation *invocation, bool one_arena, Error *error) {
    static Report report;
    report = (Report){invocation, one_arena, .error = error, .json = invocation->options.run.json};
    (void)fputs(report.json ? "{\"runs\":["
                            : "Arena        Speed   Bounces  Deepest overlap   Distance ratio\n",
                stdout);
    if (!test_arenas(&report))
        return false;
    (void)fputs(report.json ? "]" : "\n", stdout);
    if (one_arena && invocation->arena.mode->jumps && !os_interrupted())
        test_escapes(&report, invocation);
    (void)fputs(report.json ? ",\"hashes\":[" : "", stdout);
    return test_hashes(&report) && print_verdict(&report, error);
}
