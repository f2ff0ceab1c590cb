#include "record/verifier.h"

#include "game/collider.h"
#include "game/tick.h"

#include <inttypes.h>
#include <string.h>

void incident_describe(const Incident *incident, const Arena *arena, Error *out) {
    error_set(out, "tick %" PRId64 ": %s (", incident->tick, incident->what);
    if (incident->ball != NOBODY)
        error_append(out, "ball %d, ", incident->ball);
    if (incident->solid != ID_NONE)
        error_append(out, "solid '%s', ", collider_name(arena, incident->solid, 0).text);
    if (incident->depth > 0)
        error_append(out, "depth %.3g, ", incident->depth);
    error_append(out, "near x = %.6g, y = %.6g)", incident->place.x, incident->place.y);
}

static void append_flag(Error *out, int id, const char *value) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:_";
    const char *quote = value[strspn(value, plain)] == '\0' ? "" : "'";
    error_append(out, " --%s=%s", option_at(id)->name, quote);
    for (size_t length = 0; *value; value += length + (value[length] != '\0')) {
        length = strcspn(value, "'");
        error_append(out, "%.*s%s", (int)length, value, value[length] ? "'\\''" : "");
    }
    error_append(out, "%s", quote);
}

void incident_command(const Options *options, const MatchSetup *setup, int64_t tick, Error *out) {
    char value[PATH_SIZE];
    Options run = *options;
    for (int side = 0; side < SIDES; side++)
        options_set_number(&run, OPTION_P1 + side, setup->who[side]);
    options_set_number(&run, OPTION_SEED, (double)setup->seed);
    if (!setup->has_ball)
        run.given &= ~option_bit(OPTION_BALL);
    if (!match_allows_rules(setup->arena,
                            setup->rules.rule_set)) /* they gave way, as a flag would not */
        run.given &= ~option_bit(OPTION_RULES);

    error_set(out, "pong --headless --verify");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options_given(&run, id) && option_affects_match(id)) {
            options_format(&run, id, value);
            append_flag(out, id, value);
        }
    }
    error_append(out, " --seconds=%.4f", (double)(tick + 1) * TICK);
}

static void report(const Verifier *verifier) {
    const Incident *fault = &verifier->judge.first_fault;
    Error line;
    incident_describe(fault, verifier->setup.arena, &line);
    error_prefix(&line, "pong: fault in ");
    error_print(line.text);
    if (verifier->setup.is_remote[0] || verifier->setup.is_remote[1]) {
        error_print("No command repeats an online match. --record keeps one, to see it again.");
        return;
    }
    incident_command(&verifier->options, &verifier->setup, fault->tick, &line);
    error_prefix(&line, "To see it again%s: ",
                 verifier->has_person                    ? ", unless it needs what a person pressed"
                 : options_use_stdin(&verifier->options) ? ", with the same program answering"
                                                         : "");
    error_print(line.text);
}

static void notify(void *context, const Event *event) {
    Verifier *verifier = context;
    const Observer judge = judge_observer(&verifier->judge);
    judge.notify(judge.context, event);
    escape_watch(verifier->attempts, event, &verifier->judge);
    if (verifier->judge.faults > 0 && !verifier->reported) {
        verifier->reported = true;
        report(verifier);
    }
}

void verifier_attach(Verifier *verifier, Session *session, const Options *options) {
    verifier->earlier_legs = verifier_legs(verifier);
    verifier->earlier_faults = verifier_faults(verifier);
    verifier->options = *options;
    verifier->setup = session->setup;
    verifier->has_person = !options->run.headless && (session_is_local_human(session, 0) ||
                                                      session_is_local_human(session, 1));
    for (int side = 0; side < SIDES; side++)
        verifier->attempts[side] = (EscapeAttempt){0};
    judge_init(&verifier->judge, &session->match, session->setup.arena);
    session_add_observer(session, (Observer){notify, verifier});
}

int64_t verifier_legs(const Verifier *verifier) {
    return verifier->earlier_legs + verifier->judge.legs;
}

int64_t verifier_faults(const Verifier *verifier) {
    return verifier->earlier_faults + verifier->judge.faults;
}
