#include "game/lab/lessons.h"

static const Lesson LESSONS[LESSON_COUNT] = {
    [LESSON_WALL] = {"A thin wall",
                     "The naive ball looks only at each tick, and steps over the wall. The exact "
                     "one asks when it will first touch.",
                     "name Thin wall\n"
                     "box at 900 340 size 16 380 round 8\n"
                     "circle at 1180 640 radius 60\n",
                     .toss = {{250, 620}, {12.0 / 13, -5.0 / 13}, 60000}},
    [LESSON_CORNER] = {"A corner",
                       "Grow the box by the ball's radius and the ball is a point. Each corner "
                       "becomes a circle, so no seam lets it through.",
                       "name Corner\n"
                       "ball radius 40\n"
                       "serve at 500 450\n"
                       "box at 1020 560 size 360 280\n",
                       .toss = {{240, 236}, {0.96, 0.28}, 40000}},
    [LESSON_BOUNCES] = {"Many bounces in one tick",
                        "Fly to the first hit, bounce, and do it again with the time that is "
                        "left. Step on, and watch the depth grow.",
                        "name Cage\n"
                        "wall 800 60  1160 320  1020 750  580 750  440 320  800 60\n",
                        .toss = {{660, 560}, {0.8, -0.6}, 3e6}},
    [LESSON_BOXES] = {"Two rotated boxes",
                      "Two boxes are apart if their shadows are, on any edge's axis. Step on, to "
                      "see the contact enter, stay and exit.",
                      "name Two boxes\n"
                      "serve at 800 800\n"
                      "box at 880 330 size 300 170 angle 30\n",
                      {{300, 330}, {1, 0}, 30000},
                      .sends_box = true,
                      .step = 2},
};

const Lesson *lesson_at(LessonId id) {
    return &LESSONS[id];
}
