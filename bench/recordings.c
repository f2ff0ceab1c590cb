/* What bench/recordings.py cannot ask of the pong program itself. Each prints one line of JSON.

       recordings seek FILE         times seeks, each as far as the scene that is then drawn
       recordings hands FLAG...     sizes a minute between two mice that are never still
       recordings tape FLAG...      plays a match onto a tape, as a window does */
#include "app/recordings/viewer.h"
#include "config/flags.h"
#include "config/invocation.h"
#include "record/recording/tape.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEKS = 300, FRAME_TICKS = TICK_RATE / 60 };
static const double PIXEL = COURT_WIDTH / 1280;

static Options flags;
static Invocation invocation;
static Session session;
static Tape tape;
static Recording recording;
static Viewer viewer;
static Error error;

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool time_seeks(const char *path) {
    const double began = cpu_seconds();
    if (!recording_open(&recording, path, &error))
        return false;
    viewer_start(&viewer, &recording, NULL);
    const double opened = cpu_seconds();
    Random random = random_stream(1, 0);
    double worst = 0;
    for (int i = 0; i < SEEKS; i++) {
        const double before = cpu_seconds();
        viewer_seek(&viewer, random_between(&random, 0, viewer_last_time(&viewer)));
        worst = real_max(worst, cpu_seconds() - before);
    }
    (void)printf("{\"open\":%g,\"worst\":%g,\"seconds\":%g}\n", opened - began, worst,
                 viewer_last_time(&viewer));
    recording_close(&recording);
    return true;
}

/* It follows the ball to the pixel, once a frame, with a waver; and swings as the ball arrives. */
static Input read_hand(void *context, const Match *match, int side) {
    double *target = context;
    const MatchBall *ball = &match->balls[0];
    const Vec2 at = match->players[side].position;
    if (match->ticks % FRAME_TICKS == 0)
        *target = PIXEL * round((ball->position.y + 50 * sin(5 * match->time + side)) / PIXEL);
    return (Input){.y = input_axis((*target - at.y) / (match->rules.paddle_speed * TICK)),
                   .action = fabs(ball->position.x - at.x) < 20 + fabs(ball->velocity.x) / 15};
}

static bool play(int count, const char *const *arguments, bool by_hand) {
    double targets[SIDES] = {0};
    if (!flags_parse(&flags, count, arguments, &error) ||
        !invocation_init(&invocation, &flags, NULL, &error))
        return false;
    const MatchSetup setup = invocation_setup(&invocation);
    session_init(&session, &setup);
    for (int side = 0; side < SIDES && by_hand; side++)
        session_set_controller(&session, side, (Controller){read_hand, &targets[side]});
    tape_start(&tape, &session);
    while (session.match.ticks < invocation_tick_limit(&invocation))
        session_step(&session);
    (void)printf("{\"bytes\":%zu,\"smashes\":%g}\n", tape.recorder.header.size + tape.parts.size,
                 (double)session.match.stats.smashes);
    return true;
}

int main(int argc, char *argv[]) {
    if (argc < 3)
        return EXIT_FAILURE;
    if (strcmp(argv[1], "seek") == 0
            ? time_seeks(argv[2])
            : play(argc - 2, (const char *const *)argv + 2, strcmp(argv[1], "hands") == 0))
        return EXIT_SUCCESS;
    error_print(error.text);
    return EXIT_FAILURE;
}
