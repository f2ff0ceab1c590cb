#include "app/live.h"

static Input read_pressed(void *context, const Match *match, int side) {
    (void)match;
    return ((const Live *)context)->pressed[side];
}

void live_start(Live *live, Setup setup, Sound *sound) {
    live->arena = *setup.arena;
    setup.arena = &live->arena;
    session_init(&live->session, &setup);
    stage_init(&live->stage, &live->session.match, &live->arena, sound);
    session_watch(&live->session, stage_observer(&live->stage));
    for (int side = 0; side < SIDES; side++) {
        if (session_is_person(&live->session, side))
            session_control(&live->session, side, (Controller){read_pressed, live});
    }
    live->remainder = 0;
}

static void begin_tick(Live *live, Ticker ticker) {
    live->pressed[0] = live->pressed[1] = (Input){0};
    if (ticker.press)
        ticker.press(ticker.context, live->pressed);
    session_read_inputs(&live->session);
}

static bool finish_tick(Live *live, Ticker ticker) {
    live->remainder -= TICK;
    if (ticker.play)
        return ticker.play(ticker.context);
    session_step(&live->session);
    return true;
}

void live_advance(Live *live, double seconds, Ticker ticker, Budget *budget) {
    const Match *match = &live->session.match;
    live->remainder += seconds;
    /* Each turn pays for one of three things: the bots' thinking, a tick, or the look below. */
    while (live->remainder > 0 && match->phase != PHASE_OVER) {
        const bool affordable = budget_allows(budget);
        if (affordable && !live->session.begun)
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
    stage_look(&live->stage, live->session.inputs, live->remainder);
}
