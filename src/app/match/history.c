#include "app/match/history.h"

static int64_t snapshot_slot(int64_t tick) {
    return tick / SNAPSHOT_TICKS % SNAPSHOT_COUNT;
}

static void record_tick(History *history, const Event *event) {
    if (event->tick % SNAPSHOT_TICKS == 0)
        history->snapshots[snapshot_slot(event->tick)] = *event->match;
    for (int side = 0; side < SIDES; side++)
        history->inputs[event->tick % HISTORY_TICKS][side] = event->inputs[side];
    history->ticks = event->tick + 1;
}

static void record(void *context, const Event *event) {
    History *history = context;
    if (event->type == EVENT_INPUT) {
        record_tick(history, event);
    } else if (event->type == EVENT_SERVE) {
        history->serve_time = event->moment;
    } else if (event->type == EVENT_GOAL) {
        history->goal_time = event->moment;
        history->goal_speed = event->speed;
    }
}

Observer history_start(History *history) {
    history->ticks = 0;
    history->serve_time = 0;
    return (Observer){record, history};
}

const Match *history_snapshot(const History *history, int64_t tick) {
    return &history->snapshots[snapshot_slot(tick)];
}

static Input read_recorded(void *context, const Match *match, int side) {
    const History *history = context;
    return match->ticks < history->ticks ? history->inputs[match->ticks % HISTORY_TICKS][side]
                                         : (Input){0};
}

Controller history_controller(History *history) {
    return (Controller){read_recorded, history};
}
