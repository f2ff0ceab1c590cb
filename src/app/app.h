/* The game in a window. A driver calls app_frame until `quit`; nothing here blocks. */
#ifndef PONG_APP_APP_H
#define PONG_APP_APP_H

#include "app/input/controls.h"
#include "app/match/current.h"
#include "app/screens/screen.h"
#include "app/window.h"
#include "config/invocation.h"

enum { SCREEN_DEPTH = 4, NOTICE_SIZE = 512 };

#define FADE_SECONDS 0.16 /* in which a menu appears */

typedef struct {
    const Screen *screen;
    int selected; /* in its menu */
} OpenScreen;

struct App {
    Invocation *invocation;
    Options *options;          /* the invocation's, as the menus have changed them */
    OptionSet unsaved;         /* changes that the settings file has yet to take */
    char own_arena[PATH_SIZE]; /* the file that the run began with, if it was not a built-in */

    Window window;
    Canvas canvas;
    Sound sound;
    Controls controls;
    CurrentMatch current;
    Playback demo; /* the bots behind the title */
    Replay replay;

    OpenScreen screens[SCREEN_DEPTH]; /* each opened from the one before */
    int depth;
    double screen_age; /* seconds */
    bool pressed_here; /* since this screen opened; until then, held keys do not repeat */
    int rebinding;     /* the option that waits for a key, or 0 */
    char notice[NOTICE_SIZE];
    double notice_left; /* seconds */

    Budget budget;        /* of the frame in progress; unlimited between frames */
    double last_stamp;    /* when the last frame began, by the performance counter */
    double last_date;     /* and by the wall clock; 0 before the first frame */
    double frame_debt;    /* seconds by which frames are behind their schedule */
    double frame_seconds; /* the work of a frame, smoothed */
    bool hidden;
    bool needs_drawing;
    bool can_quit; /* false where there is nothing to quit to */
    bool quit;
    bool failed;
    Error error; /* why, if `failed` */
};

/* Call app_deinit whether or not it succeeds. `app` must stay where it is until then. */
bool app_init(App *app, Invocation *invocation, Error *error);

/* Saves the screenshot and closes everything. False, with the reason, if the run failed. */
bool app_deinit(App *app, Error *error);

/* One frame by the real clock. Returns the seconds to wait before the next. */
double app_frame(App *app);

/* One frame that stands for `seconds`: events, play, and drawing if needed. True if it drew. */
bool app_advance(App *app, double seconds);

/* The same, but it puts off or leaves out what would make the frame late by `clock`. */
bool app_advance_by_clock(App *app, double seconds, Clock clock);

/* Draws the present, without presenting it. */
void app_draw(App *app);

/* Handles all of SDL's waiting events. */
void app_poll(App *app, double seconds);

const Screen *app_screen(const App *app);

/* The current screen's menu. */
void app_menu(App *app, Menu *menu);

/* Replaces all open screens by one; opens one on top; and closes the top one. */
void app_show(App *app, const Screen *screen);
void app_open_screen(App *app, const Screen *screen);
void app_close_screen(App *app);

/* Darkens the court for a menu, and fades in whatever is drawn next. */
void app_veil(App *app, double opacity);

/* Shows a message for a few seconds. */
void app_notice(App *app, const char *text);

/* Makes an arena the chosen one. A broken one gives a notice, and changes nothing. */
bool app_load_arena(App *app, const char *name_or_path);

#endif
