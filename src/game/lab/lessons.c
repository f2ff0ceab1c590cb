#include "game/lab/lessons.h"

static const Lesson LESSONS[LESSON_COUNT] = {
    [LESSON_WALL] =
        {"The naive ball looks only at each tick. The exact one asks when it will touch.",
         "name Thin wall\n"
         "box at 900 340 size 16 380 round 8\n"
         "circle at 1180 640 radius 60\n",
         .launch = {{250, 620}, {12.0 / 13, -5.0 / 13}, 60000}},
    [LESSON_CORNER] =
        {"Grow the box by the ball's radius: the ball is a point, and a corner is a circle.",
         "name Corner\n"
         "ball radius 40\n"
         "serve at 400 200\n"
         "box at 800 570 size 200 200 angle 45\n",
         .launch = {{200, 391}, {1, 0}, 60000}},
    [LESSON_BOUNCES] =
        {"Many bounces in one tick: fly to the first hit, and recur with the time that is left.",
         "name Cage\n"
         "wall 800 60  1160 320  1020 750  580 750  440 320  800 60\n",
         .launch = {{660, 560}, {0.8, -0.6}, 3e6}},
    [LESSON_BOXES] =
        {"Two boxes are apart if their shadows are, on any edge's axis. Step through the ticks.",
         "name Two boxes\n"
         "serve at 800 800\n"
         "box at 880 330 size 300 170 angle 30\n",
         {{300, 330}, {1, 0}, 30000},
         .uses_box = true,
         .step = 2},
};

const Lesson *lesson_at(LessonId id) {
    return &LESSONS[id];
}
