#include "app/match/playback.h"

static void clear_view(Playback *playback, Sound *sound) {
    playback->remainder = 0;
    playback->sounds = (MatchSounds){sound, .heard = -HUGE_VAL};
    scene_init(&playback->scene, &playback->arena);
    playback_show(playback, 0);
}

void playback_start(Playback *playback, Setup setup, Sound *sound) {
    playback->arena = *setup.arena;
    setup.arena = &playback->arena;
    session_init(&playback->session, &setup);
    clear_view(playback, sound);
    playback_watch(playback);
}

void playback_resume(Playback *playback, const Match *snapshot, const Arena *arena, Sound *sound) {
    playback->arena = *arena;
    session_resume(&playback->session, snapshot, &playback->arena);
    clear_view(playback, sound);
}

void playback_watch(Playback *playback) {
    session_watch(&playback->session, scene_observer(&playback->scene));
    session_watch(&playback->session, match_sounds_observer(&playback->sounds));
}

static void tell_both(void *context, const Event *event) {
    const Observer *observers = context;
    for (int i = 0; i < 2; i++)
        observers[i].notify(observers[i].context, event);
}

void playback_show(Playback *playback, double seconds) {
    Observer observers[] = {scene_begin_preview(&playback->scene),
                            match_sounds_preview_observer(&playback->sounds)};
    session_preview(&playback->session, seconds, &(Observer){tell_both, observers},
                    &playback->present);
    picture_take(&playback->scene.picture, &playback->present, &playback->arena);
}

static bool play_tick(Playback *playback, AfterTick after) {
    playback->remainder -= TICK;
    session_step(&playback->session);
    return !after.call || after.call(after.context);
}

void playback_advance(Playback *playback, double seconds, AfterTick after, Budget *budget) {
    Session *session = &playback->session;
    playback->remainder += seconds;
    /* The budget is asked before each of: the bots' thinking, a tick, and the preview at the end.
     */
    while (playback->remainder > 0 && session->match.phase != PHASE_OVER) {
        const bool affordable = budget_allows(budget);
        if (affordable && !session->begun)
            session_read_inputs(session);
        else if (affordable && playback->remainder < TICK)
            break;
        else if (!affordable || !play_tick(playback, after))
            playback->remainder = 0;
    }
    if (session->match.phase == PHASE_OVER) {
        playback->scene.since_end += playback->remainder;
        playback->remainder = 0;
    }
    playback_show(playback, playback->remainder);
}
