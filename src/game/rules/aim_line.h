/* The true path that a held ball will take, found by playing a copy of the match. */
#ifndef PONG_GAME_RULES_AIM_LINE_H
#define PONG_GAME_RULES_AIM_LINE_H

#include "game/types.h"
#include "physics/vec2.h"

#include <stdbool.h>

enum { AIM_LINE_POINTS = 96 };

typedef struct {
    int count; /* 0 if no ball is held */
    Vec2 points[AIM_LINE_POINTS];
    bool arrives;   /* it ends on a paddle's line, and is not merely cut short */
    double seconds; /* from now until then */
} AimLine;

/* The path of the first ball that `side` holds, if its aim stays as it is and nobody moves. */
void aim_line_find(AimLine *line, const Match *match, const Arena *arena, int side);

#endif
