#include "app/live.h"

/* A frame that holds this many bounces may be more than the machine can do in real time. */
enum { HEAVY_BOUNCES = 1000 };

/* Such a frame stops playing after as long as it stands for, but within these seconds. */
static const double LEAST_BUDGET = 0.008;
static const double MOST_BUDGET = 0.05;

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

void live_advance(Live *live, double seconds, Ticker ticker) {
    const Match *match = &live->session.match;
    const int64_t heavy = match->tally.bounces + HEAVY_BOUNCES;
    const double budget = real_clamp(seconds, LEAST_BUDGET, MOST_BUDGET);
    const Uint64 deadline =
        SDL_GetPerformanceCounter() + (Uint64)(budget * (double)SDL_GetPerformanceFrequency());
    live->remainder += seconds;
    while (live->remainder > 0 && match->phase != PHASE_OVER) {
        if (!live->begun)
            begin_tick(live, ticker);
        if (live->remainder < TICK)
            break;
        if (!finish_tick(live, ticker) ||
            (match->tally.bounces > heavy && SDL_GetPerformanceCounter() > deadline))
            live->remainder = 0;
    }
    if (match->phase == PHASE_OVER) {
        live->stage.overtime += live->remainder;
        live->remainder = 0;
    }
    stage_look(&live->stage, live->inputs, live->remainder);
}
