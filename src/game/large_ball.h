/* The assist that makes the ball larger. The ball's size belongs to the arena, so whoever owns a
   match's arena calls this before the match begins. */
#ifndef PONG_GAME_LARGE_BALL_H
#define PONG_GAME_LARGE_BALL_H

#include "game/arena.h"

#define LARGE_BALL_LIMIT 50.0 /* a radius */

/* Makes the ball `growth` percent larger than the arena's own, or as near to that as there is room
   for: the ball can still be served, and still passes between any two fixed solids that the arena's
   own ball passes between. It may be called again, and 0 brings back the arena's own ball. */
void large_ball_apply(Arena *arena, int growth);

/* The ball's size, in percent of the arena's own. */
static inline int large_ball_percent(const Arena *arena) {
    return (int)(100 * arena->ball_radius / arena->own_ball_radius + 0.5);
}

#endif
