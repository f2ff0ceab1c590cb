#include "record/verifier.h"

#include "config/flags.h"
#include "game/collider.h"
#include "game/tick.h"

#include <inttypes.h>

void incident_describe(const Incident *incident, const Arena *arena, TextBuffer *out) {
    text_set(out, "tick %" PRId64 ": %s (", incident->tick, incident->what);
    if (incident->ball != NOBODY)
        text_append(out, "ball %d, ", incident->ball);
    if (incident->solid != ID_NONE)
        text_append(out, "solid '%s', ", collider_name(arena, incident->solid, 0).text);
    if (incident->depth > 0)
        text_append(out, "depth %.3g, ", incident->depth);
    text_append(out, "near x = %.6g, y = %.6g)", incident->place.x, incident->place.y);
}

void incident_command(const Options *options, const MatchSetup *setup, int64_t tick,
                      TextBuffer *out) {
    char value[PATH_SIZE];
    Options run = *options;
    run.given &= ~(option_bit(OPTION_DOUBLES) | option_bit(OPTION_P3) | option_bit(OPTION_P4));
    if (setup->rules.doubles)
        options_set_number(&run, OPTION_DOUBLES, true);
    for (int player = 0; player < rules_player_count(&setup->rules); player++)
        options_set_number(&run, OPTION_P1 + player, setup->who[player]);
    options_set_number(&run, OPTION_SEED, (double)setup->seed);
    if (!setup->has_ball)
        run.given &= ~option_bit(OPTION_BALL);
    /* Rules that do not suit the arena were ignored, but as a flag they would be an error. */
    if (!match_allows_rules(setup->arena, setup->rules.rule_set))
        run.given &= ~option_bit(OPTION_RULES);

    text_set(out, "pong --headless --verify");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options_given(&run, id) && option_affects_match(id)) {
            options_format(&run, id, value);
            flags_append(out, id, value);
        }
    }
    text_append(out, " --seconds=%.4f", (double)(tick + 1) * TICK);
}

static void report(Verifier *verifier, const Incident *fault) {
    TextBuffer line;
    verifier->reported = true;
    incident_describe(fault, verifier->setup.arena, &line);
    text_set(&line, "pong: fault in %s", line.text);
    error_print(line.text);
    if (verifier->setup.is_remote[0] || verifier->setup.is_remote[1]) {
        error_print("No command repeats an online match. --record keeps one, to see it again.");
        return;
    }
    incident_command(&verifier->options, &verifier->setup, fault->tick, &line);
    text_set(&line, "To see it again%s: %s",
             verifier->has_person                    ? ", unless it needs what a person pressed"
             : options_use_stdin(&verifier->options) ? ", with the same program answering"
                                                     : "",
             line.text);
    error_print(line.text);
}

static void notify(void *context, const Event *event) {
    Verifier *verifier = context;
    const Observer judge = judge_observer(&verifier->judge);
    judge.notify(judge.context, event);
    escape_watch(verifier->attempts, event, &verifier->judge);
    if (verifier->judge.faults > 0 && !verifier->reported)
        report(verifier, &verifier->judge.first_fault);
}

void verifier_attach(Verifier *verifier, Session *session, const Options *options) {
    verifier->earlier_legs = verifier_legs(verifier);
    verifier->earlier_faults = verifier_faults(verifier);
    verifier->options = *options;
    verifier->setup = session->setup;
    verifier->has_person = false;
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        verifier->has_person |= !options->run.headless && session_is_local_human(session, player);
        verifier->attempts[player] = (EscapeAttempt){0};
    }
    judge_init(&verifier->judge, &session->match, session->setup.arena);
    session_add_observer(session, (Observer){notify, verifier});
}

void verifier_attach_silently(Verifier *verifier, Session *session, const Options *options) {
    verifier->reported = true;
    verifier_attach(verifier, session, options);
}

Verdict verifier_verdict(const Verifier *verifier) {
    return (Verdict){verifier->judge.legs, verifier->judge.faults, verifier->judge.first_fault};
}

void verifier_add(Verifier *verifier, const Verdict *verdict, const MatchSetup *setup,
                  const Options *options) {
    verifier->earlier_legs += verdict->legs;
    verifier->earlier_faults += verdict->faults;
    if (verdict->faults > 0 && !verifier->reported) {
        verifier->options = *options;
        verifier->setup = *setup;
        report(verifier, &verdict->first_fault);
    }
}

int64_t verifier_legs(const Verifier *verifier) {
    return verifier->earlier_legs + verifier->judge.legs;
}

int64_t verifier_faults(const Verifier *verifier) {
    return verifier->earlier_faults + verifier->judge.faults;
}
