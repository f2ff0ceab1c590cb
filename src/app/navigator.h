/* Decides what happens next. Screens return Actions, the online peer reports events, and the
   system makes requests, such as to close the window. The navigator alone answers them, by opening
   and closing screens and by commanding the match and the peer. */
#ifndef PONG_APP_NAVIGATOR_H
#define PONG_APP_NAVIGATOR_H

#include "app/screen_stack.h"
#include "record/recording/recording.h"

/* A Navigator must not be moved. */
typedef struct {
    Context *context;
    ScreenStack stack;
    bool has_quit;
} Navigator;

/* Opens the first screen that the options ask for. `navigator` must be all zeros. False if memory
   runs out. Call navigator_deinit either way. */
bool navigator_init(Navigator *navigator, Context *context);
void navigator_deinit(Navigator *navigator);

/* Has the user quit, or the run come to the end that its flags set? */
bool navigator_run_is_over(const Navigator *navigator);

/* The next five functions return true if the screen may need redrawing. */

/* Gives a command to the top screen, if the gate admits it. */
bool navigator_command(Navigator *navigator, Command command);

/* Lets time pass on the top screen. */
bool navigator_update(Navigator *navigator, double seconds);

/* Polls the online peer, if there is one. Call it in every frame, even while the window is
   hidden; `is_hidden` then marks this player as away, so that the other cannot resume play. */
bool navigator_poll_peer(Navigator *navigator, double seconds, bool is_hidden);

/* Takes what the phones have sent, if they are on. Call it in every frame, before the update. */
bool navigator_poll_phones(Navigator *navigator, double seconds);

/* Does what an action asks, as if the top screen's `update` had returned it. */
bool navigator_act(Navigator *navigator, Action action);

/* Tells the phones, if they are on, how things stand after the update. */
void navigator_tell_phones(Navigator *navigator);

/* Requests from the system, which may come on any screen. */

/* The user has asked to close the window. If a score would be lost, the first request asks for
   confirmation and a second one quits. With unsaved work in the workshop, every request asks. */
void navigator_request_quit(Navigator *navigator);

/* Pauses if a person is in the middle of a match, as when the window loses the focus. */
void navigator_interrupt(Navigator *navigator);

/* May a link be pasted or dropped on the top screen? */
bool navigator_takes_links(const Navigator *navigator);

/* Plays the recording that --watch has opened. Takes ownership of it, and zeroes `recording`. */
void navigator_watch(Navigator *navigator, Recording *recording);

/* Would a person lose a match that has a score, if the game ended now? */
bool navigator_has_score_at_stake(const Navigator *navigator);

/* Is the user at the briefing or in play, as opposed to a menu or a pause? */
bool navigator_is_in_play(const Navigator *navigator);

/* Is the watch screen on top, with its recording neither paused nor at its end? False for the
   replay of one point, which is SCREEN_REPLAY. */
bool navigator_is_playing_recording(const Navigator *navigator);

#endif
