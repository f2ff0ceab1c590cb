/* Every screen, and the way from an id to one. The frame talks to the screens only through this.

   Screens points into itself, so it must not be moved. */
#ifndef PONG_APP_SCREENS_SCREENS_H
#define PONG_APP_SCREENS_SCREENS_H

#include "app/input/gate.h"
#include "app/screens/match/briefing.h"
#include "app/screens/match/confirm.h"
#include "app/screens/match/pause.h"
#include "app/screens/match/play.h"
#include "app/screens/match/replay.h"
#include "app/screens/match/result.h"
#include "app/screens/online/invite.h"
#include "app/screens/online/lobby.h"
#include "app/screens/online/together.h"
#include "app/screens/recordings/matches.h"
#include "app/screens/settings/keys.h"
#include "app/screens/settings/settings.h"
#include "app/screens/title/title.h"
#include "app/screens/title/tour.h"
#include "app/screens/typing.h"
#include "app/screens/workshop/workshop.h"

/* The parts of the app, of which each screen borrows a few. They must outlive the screens. */
typedef struct {
    CurrentMatch *current;
    FrameBudget *budget;
    UserOptions *options;
    Controls *controls;
    Canvas *canvas;
    Sound *sound;
    Notice *notice;
    bool *quit;
    Online *online;
} ScreenParts;

typedef struct {
    Navigation navigation;
    CurrentMatch *current;
    Sound *sound; /* of the menus */
    Canvas *canvas;
    const Controls *controls;
    Gate gate;
    bool was_playing;   /* on the top screen, as the gate last heard of it */
    bool is_in_command; /* so a screen that opens now was asked for */
    TitleScreen title;
    TourScreen tour;
    InviteScreen invite;
    LobbyScreen lobby;
    Together together;
    BriefingScreen briefing;
    PlayScreen play;
    PauseScreen pause;
    ConfirmScreen confirm;
    ReplayScreen replay;
    ResultScreen result;
    WatchScreen watch;
    MatchesScreen matches;
    Library library; /* which the result adds to, and `matches` lists */
    SettingsScreen settings;
    KeysScreen keys;
    TypingScreen typing;
    WorkshopScreen workshop;
} Screens;

/* Opens the title, or with `skip_title` starts the match, unless the flags ask to go online.
   `screens` must be all zeros. */
void screens_init(Screens *screens, ScreenParts parts, bool skip_title);
void screens_deinit(Screens *screens);

/* These are about the top screen. */
bool screens_has_menu(const Screens *screens);
bool screens_has_shortcuts(const Screens *screens);
bool screens_wants_every_key(Screens *screens);
void screens_list(Screens *screens, Menu *menu);

/* Each is true if the picture may have changed. */
bool screens_command(Screens *screens, Command command);
bool screens_type(Screens *screens, const char *text);
bool screens_update(Screens *screens, double seconds);

/* Looks after an online game, as together_update does. */
bool screens_keep_together(Screens *screens, double seconds, bool is_hidden);

void screens_draw(Screens *screens, Canvas *canvas);

/* Draws only the top screen's demo. False if it has none. */
bool screens_draw_demo(Screens *screens, Canvas *canvas);

/* Is a match on, or about to be, with no menu over it? */
bool screens_are_in_play(const Screens *screens);

bool screens_play_a_recording(const Screens *screens);

/* Call it after anything that may have navigated. Those above do. */
void screens_enter_if_new(Screens *screens);

#endif
