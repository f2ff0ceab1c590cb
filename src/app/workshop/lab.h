/* The workshop's experiment, as people work it: dragged by a pointer, or steered by keys. */
#ifndef PONG_APP_WORKSHOP_LAB_H
#define PONG_APP_WORKSHOP_LAB_H

#include "app/input/command.h"
#include "app/workshop/diagram.h"
#include "app/workshop/draft.h"
#include "app/workshop/experiment.h"

/* Set `draft`, which it borrows, and then call one of the two that begin it. */
typedef struct {
    const Draft *draft;
    Experiment experiment; /* read it through lab_experiment */
    LabLaunch run_toss;    /* for which it was last run, */
    long run_revision;     /* and the draft's */

    LessonId lesson;      /* the last that was begun, */
    long lesson_revision; /* and the draft's while that is unchanged */
    bool is_touched;      /* whoever gives it commands clears this when something else is */

    int studied_count; /* of the arena's shapes when it last was, or when a lesson began */
    bool is_hidden;    /* until it is touched */

    LaunchPart dragged, steered;
    Vec2 offset; /* of the ball from the pointer that drags it */
} Lab;

/* Call one of these once the draft has been opened: on a lesson's arena, or on any other. */
void lab_begin_lesson(Lab *lab, LessonId id);
void lab_begin(Lab *lab);

/* The sentence of the lesson whose arena this still is, or NULL. */
const char *lab_sentence(const Lab *lab);

/* Is it the ball that people are looking at? Adding or removing a shape says that it is not. */
bool lab_is_studied(const Lab *lab);

/* Runs it again if anything has changed, so a frame pays for one run however many events it has. */
const Experiment *lab_experiment(Lab *lab);

/* Goes a bounce on or back, and round at the ends. */
void lab_step(Lab *lab, int direction);

/* The speed as a share of the way from 1 to 1e9, in powers of ten. */
double lab_speed_share(const Lab *lab);
void lab_set_speed_share(Lab *lab, double share);
void lab_step_speed(Lab *lab, int direction);

/* Gives the arrows to the ball, then to its heading, and then back. */
void lab_steer_next(Lab *lab);

/* True if the command was the ball's. `court` is the view that a pointer is over. */
bool lab_command(Lab *lab, Command command, const Viewport *court, const Viewport *window);

#endif
