/* The game in a window. The App owns every part of it. Only the frame, the drivers and the tests
   see the whole App; screens get a Context.

   The App borrows an open Harness, and the Invocation, whose options and arena the menus change. It
   holds pointers into itself, so it must not be moved between app_init and app_deinit. */
#ifndef PONG_APP_APP_H
#define PONG_APP_APP_H

#include "app/common/arena_picker.h"
#include "app/common/roster.h"
#include "app/match/current.h"
#include "app/match/library.h"
#include "app/narrator.h"
#include "app/navigator.h"
#include "app/online/online.h"
#include "app/phones/phones.h"
#include "app/things/things.h"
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
    Roster roster;
    CurrentCup cup;
    ArenaPicker picker;
    CurrentMatch current;
    Library library;
    Online online;
    Phones phones;
    Workshop workshop;
    Things things;
    Context context; /* points at the parts above, for the screens */
    Navigator navigator;
    Narrator *narrator; /* optional, and borrowed: each drawing is described to it */

    FrameBudget budget;     /* time left in this frame; unlimited between frames */
    double last_counter;    /* when the last frame began, by the performance counter */
    double last_wall_clock; /* the same by the wall clock; 0 before the first frame */
    double frame_debt;      /* seconds by which frames are behind their schedule */
    Bounds safe_insets;     /* how far notches reach in from each edge */
    bool hidden;
    bool needs_drawing;
    int unchanged_frames; /* frames in a row in which only animation changed */
} App;

/* Opens the window and the first screen. `app` must be all zeros. Call app_deinit whether or not
 * this succeeds. */
bool app_init(App *app, Invocation *invocation, Harness *harness, Error *error);

/* Closes everything, after saving the screenshot if one was asked for. False, with the reason, if
   that failed or if a one-match online run failed. */
bool app_deinit(App *app, Error *error);

/* Draws a whole frame, but does not call SDL_RenderPresent. */
void app_draw(App *app);

#endif
