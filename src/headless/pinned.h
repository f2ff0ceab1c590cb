/* The matches whose hashes are the same on every platform. They are built into the program. */
#ifndef PONG_HEADLESS_PINNED_H
#define PONG_HEADLESS_PINNED_H

#include "config/reader.h"

enum { PINNED_FLAGS_SIZE = 256 };

typedef struct {
    char flags[PINNED_FLAGS_SIZE];
    char expected[17], hash[17]; /* in hexadecimal */
} PinnedMatch;

/* On success the caller must reader_close the list. */
bool pinned_open(Reader *list, Error *error);

/* Plays the match on the list's current line. False if it cannot even be set up. */
bool pinned_play(Reader *list, PinnedMatch *result, Error *error);

#endif
