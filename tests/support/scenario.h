/* Seeded random matches, as the flags and files that a user could give. */
#ifndef PONG_TESTS_SCENARIO_H
#define PONG_TESTS_SCENARIO_H

#include "support/game.h"

enum { SCENARIO_SECONDS = 20 };

typedef struct {
    size_t length;
    char bytes[32768];
} Text;

typedef struct {
    bool doubles; /* set by the caller */
    Text flags, arena, script;
} Scenario;

PRINTF_LIKE(2) void text_add(Text *text, const char *format, ...);
void text_cut(Text *text, size_t length);

/* Adds a `ground` line of hills, whose points are at least `spacing` apart. */
void scenario_add_ground(Text *text, Random *random, double spacing);

/* Makes up a scenario, and starts `game` on it. */
void scenario_start(Scenario *scenario, Game *game, uint64_t seed);

#endif
