/* What a host offers to play: the rules, the seed and the arena. They travel as text, which both
   ends read with the code that reads flags and arena files. */
#ifndef PONG_NET_TERMS_H
#define PONG_NET_TERMS_H

#include "config/options.h"

enum { TERMS_SIZE_LIMIT = ARENA_SOURCE_SIZE + 4096 };

typedef struct {
    Options options; /* those that shape a match, and `seconds`; the rest are at their defaults */
    Arena arena;
} Terms;

/* The text, for the caller to free, or NULL if there is no memory. After `played` matches the seed
   is that much further on, and the ball is served. */
char *terms_write(const Options *options, uint32_t played, const char *arena_text);

/* After a failure `terms` holds nothing useful. */
bool terms_read(Terms *terms, const char *text, Error *error);

/* The first match under these terms, between two people. It points into them. */
MatchSetup terms_setup(const Terms *terms);

int64_t terms_tick_limit(const Terms *terms);

#endif
