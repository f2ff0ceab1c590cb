#include "app/match/replay.h"

#include "game/tick.h"

/* A replay covers the ball's last two crossings of the court, or else this many seconds. */
static const double DISTANCE = 2 * COURT_WIDTH;
static const double SECONDS = 1.6;

/* It runs at this share of true speed, or as much slower as makes the ball easy to follow. */
static const double TOP_RATE = 0.45;
static const double WATCHABLE_SPEED = 800;

static const double LINGER = 0.6; /* seconds of watching after the goal */

void replay_start(Replay *replay, History *history, const Arena *arena, Sound *sound) {
    Playback *playback = &replay->playback;
    const double speed = real_max(history->goal_speed, 1);
    const double rate = real_min(TOP_RATE, WATCHABLE_SPEED / speed);
    replay->reached_start = false;
    replay->start =
        real_max(history->serve_time, history->goal_time - real_min(SECONDS, DISTANCE / speed));
    replay->watched = 0;
    replay->length = (history->goal_time - replay->start) / rate + LINGER;

    const int64_t tick_before = (int64_t)real_max(replay->start * TICK_RATE - 1, 0);
    playback_resume(playback, history_snapshot(history, tick_before), arena, sound);
    for (int side = 0; side < SIDES; side++)
        session_control(&playback->session, side, history_controller(history));
    playback->scene.rate = rate;
    playback->scene.seen = playback->sounds.heard = replay->start;
}

static void play_tick(Replay *replay) {
    Session *session = &replay->playback.session;
    if (!replay->reached_start && session->match.time + TICK > replay->start) {
        replay->reached_start = true;
        playback_watch(&replay->playback);
    }
    session_step(session);
}

bool replay_advance(Replay *replay, double seconds, Budget *budget) {
    const Match *match = &replay->playback.session.match;
    const double rate = replay->playback.scene.rate;
    const double time = replay->start + (replay->watched + seconds) * rate;
    bool affordable = budget_allows(budget);
    for (; affordable && match->time + TICK <= time; affordable = budget_allows(budget))
        play_tick(replay);
    replay->watched = affordable ? replay->watched + seconds
                                 : real_max(replay->watched, (match->time - replay->start) / rate);
    playback_show(&replay->playback, affordable ? time - match->time : 0);
    return replay->watched < replay->length;
}
