#include "app/match/playback.h"

static Input read_pressed(void *context, const Match *match, int side) {
    (void)match;
    return ((const Playback *)context)->pressed[side];
}

void playback_start(Playback *playback, Setup setup, Sound *sound) {
    playback->arena = *setup.arena;
    setup.arena = &playback->arena;
    session_init(&playback->session, &setup);
    scene_init(&playback->scene, &playback->session.match, &playback->arena, sound);
    session_watch(&playback->session, scene_observer(&playback->scene));
    for (int side = 0; side < SIDES; side++) {
        if (session_is_person(&playback->session, side))
            session_control(&playback->session, side, (Controller){read_pressed, playback});
    }
    playback->remainder = 0;
}

static void begin_tick(Playback *playback, Ticker ticker) {
    playback->pressed[0] = playback->pressed[1] = (Input){0};
    if (ticker.press)
        ticker.press(ticker.context, playback->pressed);
    session_read_inputs(&playback->session);
}

static bool finish_tick(Playback *playback, Ticker ticker) {
    playback->remainder -= TICK;
    if (ticker.play)
        return ticker.play(ticker.context);
    session_step(&playback->session);
    return true;
}

void playback_advance(Playback *playback, double seconds, Ticker ticker, Budget *budget) {
    const Match *match = &playback->session.match;
    playback->remainder += seconds;
    /* Each turn pays for one of three things: the bots' thinking, a tick, or the look below. */
    while (playback->remainder > 0 && match->phase != PHASE_OVER) {
        const bool affordable = budget_allows(budget);
        if (affordable && !playback->session.begun)
            begin_tick(playback, ticker);
        else if (affordable && playback->remainder < TICK)
            break;
        else if (!affordable || !finish_tick(playback, ticker))
            playback->remainder = 0;
    }
    if (match->phase == PHASE_OVER) {
        playback->scene.since_end += playback->remainder;
        playback->remainder = 0;
    }
    scene_look(&playback->scene, playback->session.inputs, playback->remainder);
}
