/* The files that a page fetches from its site only when they are needed. The desktop program has
   all of them built in, and fetches nothing. */
#ifndef PONG_OS_FETCH_H
#define PONG_OS_FETCH_H

#include <stddef.h>

/* Returns the bytes of the file called `name`, which last for ever, and sets `*size`. Until they
   have come it returns NULL. The first call starts the fetch, which is retried if it fails, and
   which ends in a call of game_file_fetched. */
const void *os_fetch(const char *name, size_t *size);

#endif
