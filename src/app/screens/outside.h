/* What the screens do about things that come from outside them, whichever is open: a request to
   quit, a dropped file, a reload or an interruption. */
#ifndef PONG_APP_SCREENS_OUTSIDE_H
#define PONG_APP_SCREENS_OUTSIDE_H

#include "app/screens/screens.h"

/* Would a person lose a match that has a score, if the game ended now? */
bool outside_has_match_at_stake(const Screens *screens);

/* Has the workshop's arena any changes that are not saved? */
bool outside_has_work_at_stake(const Screens *screens);

/* Gives a dropped file to the workshop. False if that is not open. */
bool outside_edit_file(Screens *screens, const char *path);

/* For a request to close the window. With a match at stake, the first only asks the player. With
   work at stake, every one does. */
bool outside_may_quit(Screens *screens);

/* Pauses, if a person is in the middle of a match and would lose by it going on. */
void outside_interrupt(Screens *screens);

/* Takes over the recording that --watch has opened, and plays it. */
void outside_watch(Screens *screens, Recording *recording, const RunOptions *run);

/* Plays a recording over whatever is open, or gives a notice. A person's match is paused first. */
void outside_watch_file(Screens *screens, const char *path);

/* Reads the arenas on the title again. */
void outside_reload_title(Screens *screens);

/* Is the match that is on show one in the chosen arena? */
bool outside_may_reload_match(const Screens *screens);

/* Moves whatever is being played into the chosen arena, which has just been read again. */
void outside_arena_reloaded(Screens *screens);

#endif
