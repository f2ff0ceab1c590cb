/* The workshop's ready scenes. Each shows one thing about the collision. */
#ifndef PONG_GAME_LAB_LESSONS_H
#define PONG_GAME_LAB_LESSONS_H

#include "game/lab/toss.h"

#include <stdbool.h>

typedef enum { LESSON_WALL, LESSON_CORNER, LESSON_BOUNCES, LESSON_BOXES, LESSON_COUNT } LessonId;

typedef struct {
    const char *sentence;
    const char *arena; /* its file's text */
    LabLaunch launch;
    bool uses_box; /* as an Experiment has these */
    int step;
} Lesson;

const Lesson *lesson_at(LessonId id);

#endif
