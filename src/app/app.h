/* The game in a window. App owns every part. Only frame/ and the tests see all of it.

   It borrows an open harness, and the invocation, whose options and arena the menus change. It
   points into itself, so it must stay where it is from app_init to app_deinit. */
#ifndef PONG_APP_APP_H
#define PONG_APP_APP_H

#include "app/common/arena_picker.h"
#include "app/match/current.h"
#include "app/match/library.h"
#include "app/navigator.h"
#include "app/online/online.h"
#include "app/workshop/workshop.h"

typedef struct {
    Invocation *invocation;
    Options *options; /* the invocation's */

    Window window;
    Canvas canvas;
    Sound sound;
    Controls controls;
    Notice notice;
    UserOptions user_options;
    Gate gate;
    ArenaPicker picker;
    CurrentMatch current;
    Library library;
    Online online;
    Workshop workshop;
    Context context; /* points at the parts above, for the screens */
    Navigator navigator;

    FrameBudget budget;     /* of the frame in progress; unlimited between frames */
    double last_counter;    /* when the last frame began, by the performance counter */
    double last_wall_clock; /* and by the wall clock; 0 before the first frame */
    double frame_debt;      /* seconds by which frames are behind their schedule */
    Bounds safe_insets;     /* as a Canvas has them */
    bool hidden;
    bool needs_drawing;
    int unchanged_frames; /* in a row, in which nothing changed but by the passing of time */
} App;

/* Call app_deinit whether or not it succeeds. */
bool app_init(App *app, Invocation *invocation, Harness *harness, Error *error);

/* Saves the screenshot and closes everything. False, with the reason, if it could not be saved. */
bool app_deinit(App *app, Error *error);

/* Call it when the window's size has changed. */
void app_update_safe_insets(App *app);

/* Draws the present, without presenting it. */
void app_draw(App *app);

#endif
