#include "app/match/replay.h"

#include "game/tick.h"

/* A replay covers the ball's last two crossings of the court, or else this many seconds. */
static const double DISTANCE = 2 * COURT_WIDTH;
static const double SECONDS = 1.6;

/* It runs at this share of true speed, or as much slower as makes the ball easy to follow. */
static const double TOP_RATE = 0.45;
static const double WATCHABLE_SPEED = 800;

static const double LINGER = 0.6; /* seconds of watching after the goal */

void history_record(History *history, const Match *match, const Input inputs[SIDES]) {
    if (match->ticks == 0)
        history->serve_time = 0;
    if (match->ticks % SNAPSHOT_TICKS == 0)
        history->snapshots[match->ticks / SNAPSHOT_TICKS % SNAPSHOT_COUNT] = *match;
    for (int side = 0; side < SIDES; side++)
        history->inputs[match->ticks % HISTORY_TICKS][side] = inputs[side];
    history->ticks = match->ticks + 1;
}

void history_note(History *history, const Match *match, const Event *event) {
    if (event->type == EVENT_SERVE)
        history->serve_time = match->time + event->time;
    if (event->type == EVENT_GOAL) {
        history->goal_time = match->time + event->time;
        history->goal_speed = vec2_length(match->balls[event->ball].velocity);
    }
}

static const Input *inputs_now(const Replay *replay) {
    static const Input still[SIDES];
    const int64_t tick = replay->match.ticks;
    return tick < replay->history->ticks ? replay->history->inputs[tick % HISTORY_TICKS] : still;
}

/* The ticks between the snapshot and the replay's start are played unwatched. */
static void play_tick(Replay *replay) {
    const Observer observer = scene_observer(&replay->scene);
    const bool watched = replay->match.time + TICK > replay->start;
    match_step(&replay->match, replay->scene.arena, inputs_now(replay), TICK,
               watched ? &observer : NULL);
}

void replay_start(Replay *replay, const History *history, const Arena *arena, Sound *sound) {
    const double speed = real_max(history->goal_speed, 1);
    const double rate = real_min(TOP_RATE, WATCHABLE_SPEED / speed);
    replay->history = history;
    replay->start =
        real_max(history->serve_time, history->goal_time - real_min(SECONDS, DISTANCE / speed));
    replay->watched = 0;
    replay->length = (history->goal_time - replay->start) / rate + LINGER;

    const int64_t tick_before = (int64_t)real_max(replay->start * TICK_RATE - 1, 0);
    replay->match = history->snapshots[tick_before / SNAPSHOT_TICKS % SNAPSHOT_COUNT];
    scene_init(&replay->scene, &replay->match, arena, sound);
    replay->scene.rate = rate;
    replay->scene.seen = replay->start;
}

bool replay_advance(Replay *replay, double seconds, Budget *budget) {
    const Match *match = &replay->match;
    const double rate = replay->scene.rate;
    const double time = replay->start + (replay->watched + seconds) * rate;
    bool affordable = budget_allows(budget);
    for (; affordable && match->time + TICK <= time; affordable = budget_allows(budget))
        play_tick(replay);
    replay->watched = affordable ? replay->watched + seconds
                                 : real_max(replay->watched, (match->time - replay->start) / rate);
    scene_look(&replay->scene, inputs_now(replay), affordable ? time - match->time : 0);
    return replay->watched < replay->length;
}
