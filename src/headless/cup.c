#include "headless/cup.h"

#include "config/entrants.h"

bool headless_play_cup(const Invocation *invocation, Harness *harness, Session *session,
                       Error *error) {
    static Cup cup; /* the harness prints it later */
    const Options *options = &invocation->options;
    const MatchSetup usual = invocation_setup(invocation);
    const Match *match = &session->match;
    int64_t ticks_left =
        options_given(options, OPTION_SECONDS) ? invocation_tick_limit(invocation) : INT64_MAX;
    Entrants entrants = {0};
    if (!entrants_add_list(&entrants, options->run.cup, error))
        return false;
    cup_draw(&cup, CUP_KNOCKOUT, &entrants, usual.seed);
    harness->cup = &cup;
    while (!cup.state.is_over) {
        const MatchSetup setup = cup_next_setup(&cup, usual);
        int64_t quiet_ticks = 0;
        session_init(session, &setup);
        harness_attach(harness, session);
        while (!harness_run_is_over(harness, ticks_left, NULL, match)) {
            if (!cup_step_match(session, &quiet_ticks) && match->phase != PHASE_OVER)
                return error_set(error,
                                 "pong: --cup: neither '%s' nor '%s' scored in %d minutes of play, "
                                 "so the cup cannot end with these rules",
                                 setup.people[0].name, setup.people[1].name, CUP_PATIENCE_MINUTES);
        }
        if (match->phase != PHASE_OVER)
            break;
        ticks_left -= match->ticks;
        (void)cup_add(&cup, cup_result_of(&cup, match));
    }
    return true;
}
