/* Lessons: a line above the court that explains something the first time that it happens in a run.
   One shows at a time, and the rest wait their turn. */
#ifndef PONG_APP_MATCH_LESSONS_H
#define PONG_APP_MATCH_LESSONS_H

#include "game/match.h"
#include "view/ui/hud.h"

#define LESSON_SECONDS 5.5

/* The lesson about a pickup is LESSON_PICKUP plus its PickupKind. */
typedef enum {
    LESSON_WARNING,
    LESSON_PADDING,
    LESSON_PICKUP,
    LESSON_COUNT = LESSON_PICKUP + PICKUP_KINDS
} LessonId;

/* All zeros is a run in which nothing has been explained. */
typedef struct {
    bool is_taught[LESSON_COUNT]; /* it has been shown for its full time */

    /* The rest describe the current match. */
    bool is_wanted[LESSON_COUNT]; /* it may come up, and has not yet */
    int queue[LESSON_COUNT];      /* the first is being shown */
    int queued;
    double shown; /* for how many seconds of play */
} Lessons;

/* Starts a match, and returns whether it may need a lesson. None shows unless its session is then
   given lessons_observer. */
bool lessons_start(Lessons *lessons, const Match *match, const Arena *arena);

Observer lessons_observer(Lessons *lessons);

/* The lesson to show now. Its text is NULL if there is none. */
HudLesson lessons_current(const Lessons *lessons, const Theme *theme);

#endif
