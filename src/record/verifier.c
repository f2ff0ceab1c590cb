#include "record/verifier.h"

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
    escape_watch(verifier->struggles, event, &verifier->judge);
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
        verifier->struggles[side] = (Struggle){0};
    judge_init(&verifier->judge, &session->match, session->setup.arena);
    session_add_observer(session, (Observer){notify, verifier});
}

int64_t verifier_legs(const Verifier *verifier) {
    return verifier->earlier_legs + verifier->judge.legs;
}

int64_t verifier_faults(const Verifier *verifier) {
    return verifier->earlier_faults + verifier->judge.faults;
}
