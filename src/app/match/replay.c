#include "app/match/replay.h"

/* A replay covers the ball's last two crossings of the court, or else this many seconds. */
static const double DISTANCE = 2 * COURT_WIDTH;
static const double SECONDS = 1.6;

/* It runs at this share of true speed, or as much slower as makes the ball easy to follow. */
static const double TOP_RATE = 0.45;
static const double WATCHABLE_SPEED = 800;

static const double LINGER = 0.6; /* seconds of watching after the goal */

void replay_start(Replay *replay, const Recording *recording, const RecordedPoint *point,
                  Sound *sound) {
    const double speed = real_max(point->speed, 1);
    const double rate = real_min(TOP_RATE, WATCHABLE_SPEED / speed);
    Viewer *viewer = &replay->viewer;
    viewer_start(viewer, recording, sound);
    viewer_set_rate(viewer, rate);
    viewer_seek(viewer,
                real_max(point->serve_time, point->time - real_min(SECONDS, DISTANCE / speed)));
    replay->watched = 0;
    replay->length = (point->time - viewer_time(viewer)) / rate + LINGER;
}

bool replay_advance(Replay *replay, double seconds) {
    viewer_advance(&replay->viewer, seconds);
    replay->watched += seconds;
    return replay->watched < replay->length;
}
