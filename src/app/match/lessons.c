#include "app/match/lessons.h"

#include "base/translation.h"
#include "view/court/court.h"

#include <string.h>

/* Can this match have what the lesson explains? */
static bool applies(int id, const Match *match, const Arena *arena) {
    if (id == LESSON_WARNING)
        return match->rules.warning > 0;
    if (id == LESSON_PADDING)
        return match->is_padded;
    return (match_pickups(match, arena) & pickup_bit(id - LESSON_PICKUP)) != 0;
}

/* Is it happening now? A pickup is explained as it appears, while there is time to go for it. */
static bool is_due(int id, const Match *match) {
    if (id == LESSON_WARNING)
        return match->balls[0].live && match->balls[0].hold.stage == HOLD_WAITING;
    if (id == LESSON_PADDING)
        return match->balls[0].live;
    return match->pickups[0].live && (int)match->pickup_kind == id - LESSON_PICKUP;
}

static HudLesson words_of(int id, const Theme *theme) {
    if (id == LESSON_WARNING)
        return (HudLesson){tr("Too fast to reach, so the shot waits. Get to the end of its line!"),
                           theme->highlight};
    if (id == LESSON_PADDING)
        return (HudLesson){tr("The sky stops a fast ball. Stand just behind it as it drops!"),
                           theme->highlight};
    const PickupKind kind = (PickupKind)(id - LESSON_PICKUP);
    return (HudLesson){tr(pickup_at(kind)->lesson), court_pickup_color(theme, kind)};
}

bool lessons_start(Lessons *lessons, const Match *match, const Arena *arena) {
    bool any = false;
    lessons->queued = 0;
    lessons->shown = 0;
    for (int id = 0; id < LESSON_COUNT; id++) {
        lessons->is_wanted[id] = !lessons->is_taught[id] && applies(id, match, arena);
        any |= lessons->is_wanted[id];
    }
    return any;
}

static void note_tick(void *context, const Event *event) {
    Lessons *lessons = context;
    if (event->type != EVENT_END)
        return;
    for (int id = 0; id < LESSON_COUNT; id++) {
        if (lessons->is_wanted[id] && is_due(id, event->match)) {
            lessons->is_wanted[id] = false;
            lessons->queue[lessons->queued++] = id;
        }
    }
    lessons->shown += lessons->queued > 0 ? event->dt : 0;
    if (lessons->shown >= LESSON_SECONDS) {
        lessons->is_taught[lessons->queue[0]] = true;
        lessons->shown = 0;
        lessons->queued--;
        memmove(lessons->queue, lessons->queue + 1, (size_t)lessons->queued * sizeof(int));
    }
}

Observer lessons_observer(Lessons *lessons) {
    return (Observer){note_tick, lessons};
}

HudLesson lessons_current(const Lessons *lessons, const Theme *theme) {
    return lessons->queued > 0 ? words_of(lessons->queue[0], theme) : (HudLesson){0};
}
