#include "app/match/playback.h"

#include "game/large_ball.h"

void playback_set_up(Playback *playback, MatchSetup setup, Sound *sound) {
    playback->arena = *setup.arena;
    setup.arena = &playback->arena;
    large_ball_apply(&playback->arena, setup.rules.ball_growth);
    session_init(&playback->session, &setup);
    playback->remainder = 0;
    playback->sounds = (MatchSounds){sound, .heard = -HUGE_VAL};
    scene_init(&playback->scene, &playback->arena);
    scene_set_people(&playback->scene, setup.people);
    playback_show(playback, 0);
}

void playback_start(Playback *playback, MatchSetup setup, Sound *sound) {
    playback_set_up(playback, setup, sound);
    session_add_observer(&playback->session, scene_observer(&playback->scene));
    session_add_observer(&playback->session, match_sounds_observer(&playback->sounds));
}

void playback_show(Playback *playback, double seconds) {
    Observer pair[] = {scene_begin_preview(&playback->scene),
                       match_sounds_preview_observer(&playback->sounds)};
    const Observer both = observer_of_pair(pair);
    session_preview(&playback->session, seconds, &both, &playback->present);
    picture_take(&playback->scene.picture, &playback->present, &playback->arena);
}

static bool play_tick(Playback *playback, AfterTick after) {
    playback->remainder -= TICK;
    session_step(&playback->session);
    return !after.call || after.call(after.context);
}

void playback_advance(Playback *playback, double seconds, AfterTick after, FrameBudget *budget) {
    Session *session = &playback->session;
    playback->remainder += seconds;
    /* The budget is checked before the bots think, before each tick, and before the final
       preview. */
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

static void notify_present_observers(void *context, const Event *event) {
    const PresentObservers *observers = context;
    for (int i = 0; i < PRESENT_OBSERVER_COUNT; i++)
        observers->all[i].notify(observers->all[i].context, event);
}

void playback_begin_online(Playback *playback, Peer *peer, PresentObservers *observers) {
    peer_begin(peer, &playback->session, (Observer){notify_present_observers, observers});
}

typedef struct {
    AfterTick after;
    FrameBudget *budget;
} Frame;

static bool has_time(void *context) {
    return budget_allows(((Frame *)context)->budget);
}

static void after_confirmed_tick(void *context) {
    const AfterTick after = ((Frame *)context)->after;
    after.call(after.context);
}

void playback_advance_online(Playback *playback, Peer *peer, double seconds, AfterTick after,
                             FrameBudget *budget) {
    Frame frame = {after, budget};
    if (playback->session.match.phase == PHASE_OVER)
        playback->scene.since_end += seconds;
    if (peer->played == 0) /* the last guest has left, and their result is still on screen */
        return;
    peer_play(peer, seconds, (Pace){has_time, after_confirmed_tick, &frame});
    const Observer trails = scene_begin_preview(&playback->scene);
    rollback_show(&peer->rollback, &trails, &playback->present);
    picture_take(&playback->scene.picture, &playback->present, &playback->arena);
}
