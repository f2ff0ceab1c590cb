/* The terms are what a host offers to play: the rules, the seed and the arena. They are sent as
   text, which both ends parse with the same code that reads flags and arena files. */
#ifndef PONG_NET_TERMS_H
#define PONG_NET_TERMS_H

#include "config/options.h"

enum { TERMS_SIZE_LIMIT = ARENA_SOURCE_SIZE + 4096 };

typedef struct {
    Options options; /* only the match's options and `seconds`; the rest are defaults */
    Arena arena;
} Terms;

/* Returns the text, which the caller frees, or NULL if memory runs out. `played` counts earlier
   matches: it is added to the seed, and if it is above 0, --ball is left out. */
char *terms_write(const Options *options, uint32_t played, const char *arena_text);

/* After a failure `terms` holds nothing useful. */
bool terms_read(Terms *terms, const char *text, Error *error);

/* The setup of the first match, between two people. It points into `terms`. */
MatchSetup terms_setup(const Terms *terms);

int64_t terms_tick_limit(const Terms *terms);

#endif
