/* The workshop's experiment, as people work it: dragged by a pointer, or steered by keys. */
#ifndef PONG_APP_WORKSHOP_TEST_BALL_H
#define PONG_APP_WORKSHOP_TEST_BALL_H

#include "app/input/command.h"
#include "app/workshop/diagram.h"
#include "app/workshop/draft.h"
#include "app/workshop/experiment.h"

/* Set `draft`, which it borrows, and then call one of the two that begin it. */
typedef struct {
    const Draft *draft;
    Experiment experiment; /* read it through lab_experiment */
    TestLaunch run_launch; /* for which it was last run, */
    long run_revision;     /* and the draft's */

    ExampleId example;     /* the last that was begun, */
    long example_revision; /* and the draft's while that is unchanged */
    bool is_in_use;        /* whoever gives it commands clears this when something else is */

    int shape_count_when_used; /* of the arena's shapes when it last was, or when a lesson began */
    bool is_hidden;            /* until it is touched */

    LaunchPart dragged, steered;
    Vec2 offset; /* of the ball from the pointer that drags it */
} TestBall;

/* Call one of these once the draft has been opened: on a lesson's arena, or on any other. */
void test_ball_load_example(TestBall *ball, ExampleId id);
void test_ball_reset(TestBall *ball);

/* The sentence of the lesson whose arena this still is, or NULL. */
const char *test_ball_caption(const TestBall *ball);

/* Is it the ball that people are looking at? Adding or removing a shape says that it is not. */
bool test_ball_is_of_interest(const TestBall *ball);

/* Runs it again if anything has changed, so a frame pays for one run however many events it has. */
const Experiment *test_ball_experiment(TestBall *ball);

/* Goes a bounce on or back, and round at the ends. */
void test_ball_step(TestBall *ball, int direction);

/* The speed as a share of the way from 1 to 1e9, in powers of ten. */
double test_ball_speed_fraction(const TestBall *ball);
void test_ball_set_speed_fraction(TestBall *ball, double fraction);
void test_ball_step_speed(TestBall *ball, int direction);

/* Gives the arrows to the ball, then to its heading, and then back. */
void test_ball_steer_next(TestBall *ball);

/* True if the command was the ball's. `court` is the view that a pointer is over. */
bool test_ball_command(TestBall *ball, Command command, const Viewport *court,
                       const Viewport *window);

#endif
