/* The arena files outside the user's folder that the menu remembers. They are the value of one
   option: paths parted by '|', the latest first. */
#ifndef PONG_CONFIG_ARENA_RECENT_H
#define PONG_CONFIG_ARENA_RECENT_H

#include "config/arena/list.h"

enum { RECENT_ARENA_LIMIT = 8 };

/* Adds a file, and forgets the oldest if there is no room. False if there is nothing to remember:
   it is known already, built in, in the folder, a pipe, or has a path that a setting cannot
   hold. */
bool arena_recent_add(char recent[PATH_SIZE], const ArenaFolder *folder, const char *name_or_path);

/* Visits or lists those that are there now. The others may be on a disk that comes back. */
void arena_recent_visit(const char *recent, ArenaCallback visit, void *context);
void arena_recent_add_to_list(const char *recent, ArenaList *list);

#endif
