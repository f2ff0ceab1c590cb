#include "app/live.h"

void live_start(Live *live, Setup setup, Sound *sound) {
    live->arena = *setup.arena;
    setup.arena = &live->arena;
    session_init(&live->session, &setup);
    stage_init(&live->stage, &live->session.match, &live->arena, sound);
    live->remainder = 0;
    live->begun = false;
}

static void begin_tick(Live *live, Ticker ticker) {
    live->inputs[0] = live->inputs[1] = (Input){0};
    if (ticker.press)
        ticker.press(ticker.context, live->inputs);
    session_inputs(&live->session, live->inputs);
    live->begun = true;
}

static bool finish_tick(Live *live, Ticker ticker) {
    live->begun = false;
    live->remainder -= TICK;
    if (ticker.play)
        return ticker.play(ticker.context);
    const Observer observer = stage_observer(&live->stage);
    match_step(&live->session.match, &live->arena, live->inputs, TICK, &observer);
    return true;
}

void live_advance(Live *live, double seconds, Ticker ticker, Budget *budget) {
    const Match *match = &live->session.match;
    live->remainder += seconds;
    /* Each turn pays for one of three things: the bots' thinking, a tick, or the look below. */
    while (live->remainder > 0 && match->phase != PHASE_OVER) {
        const bool affordable = budget_allows(budget);
        if (affordable && !live->begun)
            begin_tick(live, ticker);
        else if (affordable && live->remainder < TICK)
            break;
        else if (!affordable || !finish_tick(live, ticker))
            live->remainder = 0;
    }
    if (match->phase == PHASE_OVER) {
        live->stage.overtime += live->remainder;
        live->remainder = 0;
    }
    stage_look(&live->stage, live->inputs, live->remainder);
}
