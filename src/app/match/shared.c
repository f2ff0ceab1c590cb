#include "app/match/shared.h"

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

static void tell_of_tick(void *context) {
    const AfterTick after = ((Frame *)context)->after;
    after.call(after.context);
}

void playback_advance_online(Playback *playback, Peer *peer, double seconds, AfterTick after,
                             FrameBudget *budget) {
    Frame frame = {after, budget};
    if (playback->session.match.phase == PHASE_OVER)
        playback->scene.since_end += seconds;
    if (peer->played == 0) /* a host waits for the next guest, behind the last one's result */
        return;
    peer_play(peer, seconds, (Pace){has_time, tell_of_tick, &frame});
    const Observer trails = scene_begin_preview(&playback->scene);
    rollback_show(&peer->rollback, &trails, &playback->present);
    picture_take(&playback->scene.picture, &playback->present, &playback->arena);
}
