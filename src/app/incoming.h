/* Takes in what comes from outside the window, on any screen: a dropped or picked file, a pasted
   link, or an arena whose file has been edited. It changes screens by giving the navigator Actions.
 */
#ifndef PONG_APP_INCOMING_H
#define PONG_APP_INCOMING_H

#include "app/navigator.h"

/* Plays a recording, puts a backup back, or gives an arena to the workshop or the title. An arena
   never changes a match in progress. */
void incoming_file(Navigator *navigator, const char *path);

/* A backup's matches have been stored; or if `failure` is not NULL, that is why not. */
void incoming_finish_restore(Navigator *navigator, const char *failure);

/* Shows the game of a link on the title, if the top screen takes links. */
void incoming_link(Navigator *navigator, const char *link);

/* Reads the chosen arena's file again, and applies it to the title's demo or the current match. */
void incoming_reload_arena(Navigator *navigator);

#endif
