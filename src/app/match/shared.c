#include "app/match/shared.h"

static void tell_senses(void *context, const Event *event) {
    const Senses *senses = context;
    for (int i = 0; i < SENSES; i++)
        senses->all[i].notify(senses->all[i].context, event);
}

void shared_begin(Playback *playback, Peer *peer, Senses *senses) {
    peer_begin(peer, &playback->session, (Observer){tell_senses, senses});
}

typedef struct {
    AfterTick after;
    Budget *budget;
} Frame;

static bool has_time(void *context) {
    return budget_allows(((Frame *)context)->budget);
}

static void tell_of_tick(void *context) {
    const AfterTick after = ((Frame *)context)->after;
    after.call(after.context);
}

void shared_advance(Playback *playback, Peer *peer, double seconds, AfterTick after,
                    Budget *budget) {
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
