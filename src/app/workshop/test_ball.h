/* The workshop's test ball: an Experiment whose launch the user drags with a pointer or steers with
   keys. It reruns the experiment when the launch or the arena changes. */
#ifndef PONG_APP_WORKSHOP_TEST_BALL_H
#define PONG_APP_WORKSHOP_TEST_BALL_H

#include "app/input/command.h"
#include "app/workshop/diagram.h"
#include "app/workshop/draft.h"

/* Set `draft`, which it borrows, and then call test_ball_load_example or test_ball_reset. */
typedef struct {
    const Draft *draft;
    Experiment experiment; /* may be out of date: read it through test_ball_experiment */
    TestLaunch run_launch; /* the launch when the experiment was last run */
    long run_revision;     /* the draft's revision when the experiment was last run */

    bool has_example;      /* the draft began as an example */
    ExampleId example;     /* the last example loaded */
    long example_revision; /* the draft's revision when that example was loaded */

    bool is_in_use; /* the last command was for the ball. The caller clears it on other commands */
    int shape_count_when_used; /* the arena's, when the ball was last used or an example loaded */
    bool is_hidden;            /* using the ball shows it again */

    LaunchPart dragged; /* the part that a pointer holds */
    LaunchPart steered; /* the part that the arrows move */
    Vec2 offset;        /* from the pointer to the ball, during a drag */
} TestBall;

/* Call one of these after opening a draft: for an example's arena, for that of a test file's case,
 * or for any other. */
void test_ball_load_example(TestBall *ball, ExampleId id);
void test_ball_load_case(TestBall *ball, const TestScene *test_case);
void test_ball_reset(TestBall *ball);

/* The example's caption or the case's name, or NULL if the draft is neither, or is edited. */
const char *test_ball_caption(const TestBall *ball);

/* Is the user studying the ball, rather than building? True from when the ball is used until the
   number of shapes changes. */
bool test_ball_is_of_interest(const TestBall *ball);

/* Returns the experiment, first rerunning it if it is out of date. So any number of changes in a
   frame cost one run. */
const Experiment *test_ball_experiment(TestBall *ball);

/* Selects the next or the previous bounce, wrapping round at the ends. */
void test_ball_step(TestBall *ball, int direction);

/* The speed's position from 0 to 1 on a logarithmic scale from 1 to 1e9. */
double test_ball_speed_fraction(const TestBall *ball);
void test_ball_set_speed_fraction(TestBall *ball, double fraction);
void test_ball_step_speed(TestBall *ball, int direction);

/* Cycles what the arrows control: the ball's position, then its heading, then neither. */
void test_ball_steer_next(TestBall *ball);

/* Returns true if it has handled the command. The two views convert a pointer's position from
   window units to court units. */
bool test_ball_command(TestBall *ball, Command command, const Viewport *court,
                       const Viewport *window);

#endif
