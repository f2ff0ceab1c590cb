/* Every screen, and the way from an id to one. The frame talks to the screens only through this.

   Screens points into itself, so it must not be moved. It needs no freeing. */
#ifndef PONG_APP_SCREENS_SCREENS_H
#define PONG_APP_SCREENS_SCREENS_H

#include "app/screens/keys.h"
#include "app/screens/pause.h"
#include "app/screens/play.h"
#include "app/screens/replay.h"
#include "app/screens/result.h"
#include "app/screens/settings.h"
#include "app/screens/title.h"

/* The parts of the app, of which each screen borrows a few. They must outlive the screens. */
typedef struct {
    CurrentMatch *current;
    Budget *budget;
    UserOptions *options;
    Controls *controls;
    Canvas *canvas;
    Sound *sound;
    Notice *notice;
    bool *quit;
} ScreenParts;

typedef struct {
    Navigation navigation;
    CurrentMatch *current;
    Sound *sound; /* of the menus */
    TitleScreen title;
    PlayScreen play;
    PauseScreen pause;
    ReplayScreen replay;
    ResultScreen result;
    SettingsScreen settings;
    KeysScreen keys;
} Screens;

/* Opens the title, or with `skip_title` starts the match. `screens` must be all zeros. */
void screens_init(Screens *screens, ScreenParts parts, bool skip_title);

/* These are about the top screen. */
bool screens_has_menu(const Screens *screens);
bool screens_wants_every_key(Screens *screens);
void screens_list(Screens *screens, Menu *menu);
void screens_command(Screens *screens, Command command);

/* True if the picture may have changed. */
bool screens_update(Screens *screens, double seconds);

void screens_draw(Screens *screens, Canvas *canvas);

/* Would a person lose a match that has a score, if the game ended now? */
bool screens_has_match_at_stake(const Screens *screens);

/* Pauses, if a person is in the middle of a match and would lose by it going on. */
void screens_interrupt(Screens *screens);

/* Moves whatever is being played into the chosen arena, which has just been read again. */
void screens_arena_reloaded(Screens *screens);

#endif
