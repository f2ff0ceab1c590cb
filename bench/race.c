/* `race judge|time ENGINE SPEED` plays the launches on one engine, and prints JSON Lines. */
#include "judge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { JUDGED_LAUNCHES = 200, TIMED_LAUNCHES = 20 };

/* A launch lasts for this many seconds, or until the ball ought to have flown this many units. */
static const double LAUNCH_SECONDS = 10;
static const double LAUNCH_DISTANCE = 1.25e7;

/* A deeper overlap than this counts as entering a solid. Box2D sinks in 1.5 units by design. */
static const double ENTRY_DEPTH = 2;

static int steps_at(double speed) {
    return (int)ceil(real_min(LAUNCH_SECONDS, LAUNCH_DISTANCE / speed) / SCENE_STEP);
}

static Verdict judge_launch(const Engine *engine, int number, double speed) {
    static Path path;
    Verdict verdict = {.speed = speed, .last_speed = speed};
    Scene scene = scene_launch(number, speed);
    if (engine->start)
        engine->start(&scene);
    while (verdict.steps < steps_at(speed) && !verdict.escaped) {
        scene_patrol(&scene);
        const Scene before = scene;
        path.count = 0;
        engine->step(&scene, &path);
        judge_step(&verdict, &before, &scene, &path);
    }
    if (engine->stop)
        engine->stop();
    return verdict;
}

static void print_verdicts(const Engine *engine, double speed) {
    for (int number = 0; number < JUDGED_LAUNCHES; number++) {
        const Verdict verdict = judge_launch(engine, number, speed);
        const double seconds = verdict.steps * SCENE_STEP;
        (void)printf("{\"escaped\":%d,\"entered\":%d,\"depth\":%.17g,\"ratio\":%.17g,"
                     "\"plain_ratio\":%.17g,\"held\":%.17g}\n",
                     verdict.escaped, verdict.depth > ENTRY_DEPTH, verdict.depth,
                     verdict.flown / seconds, verdict.distance / (speed * seconds),
                     (double)verdict.holds / verdict.steps);
    }
}

static double cpu_seconds(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void print_seconds_per_step(const Engine *engine, double speed) {
    const int steps = steps_at(speed);
    double seconds = 0;
    for (int number = 0; number < TIMED_LAUNCHES; number++) {
        Scene scene = scene_launch(number, speed);
        if (engine->start)
            engine->start(&scene);
        const double began = cpu_seconds();
        for (int i = 0; i < steps; i++) {
            scene_patrol(&scene);
            engine->step(&scene, NULL);
        }
        seconds += cpu_seconds() - began;
        if (engine->stop)
            engine->stop();
    }
    (void)printf("{\"seconds\":%.17g}\n", seconds / TIMED_LAUNCHES / steps);
}

static const Engine *engine_named(const char *name) {
    static const Engine *const engines[] = {&ENGINE_PONG, &ENGINE_BOX2D, &ENGINE_CHIPMUNK,
                                            &ENGINE_NAIVE, NULL};
    const Engine *const *engine = engines;
    while (*engine && strcmp((*engine)->name, name) != 0)
        engine++;
    return *engine;
}

int main(int argc, char *argv[]) {
    const Engine *engine = argc == 4 ? engine_named(argv[2]) : NULL;
    const double speed = engine ? strtod(argv[3], NULL) : 0;
    const bool valid = engine && speed >= 1 && speed <= 1e9;
    if (valid && strcmp(argv[1], "judge") == 0) {
        print_verdicts(engine, speed);
    } else if (valid && strcmp(argv[1], "time") == 0) {
        print_seconds_per_step(engine, speed);
    } else {
        (void)fputs("usage: race judge|time pong|Box2D|Chipmunk|naive SPEED (1 to 1e9)\n", stderr);
        return 2;
    }
    return 0;
}
