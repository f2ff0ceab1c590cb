/* Importing other people's arenas, and copying links to the user's own. Functions that take the
   UserOptions report their outcome in a notice. */
#ifndef PONG_APP_COMMON_SHARING_H
#define PONG_APP_COMMON_SHARING_H

#include "app/common/user_options.h"
#include "config/arena/saving.h"

/* Copies a file into the user's folder, and says in `message` how that went. Unless it is refused,
   `path` gets the file to play: the copy, or the original if the folder cannot take one. */
AddOutcome sharing_import(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                          Error *message);

/* Adds a dropped file to the user's arenas. True if it has also become the chosen one. */
bool sharing_import_dropped_file(UserOptions *options, const char *source, bool may_choose);

/* Chooses a link's arena, rules and players, for this run only, and adds the arena to the user's.
   False, with nothing changed, if the text is no good link. */
bool sharing_take_link(UserOptions *options, const char *link);

/* On a phone, the functions below open its share sheet. This names a button for them. */
const char *sharing_link_label(void);

/* Puts any link on the clipboard. True if it is now there, and so false after a share sheet. */
bool sharing_pass_on(const char *link, Notice *notice);

/* Puts a link on the clipboard: to the chosen arena and rules, with these players. */
void sharing_copy_link(const UserOptions *options, const PlayerKind who[SIDES]);

/* The same, with these rules: to a built-in arena or a file, or to `arena`, whose source is
   `text`. */
void sharing_copy_link_to_arena(const Options *values, const char *name_or_path, Notice *notice);
void sharing_copy_link_to_text(const Options *values, const Arena *arena, const char *text,
                               Notice *notice);

#endif
