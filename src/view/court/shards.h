/* What flies from a broken brick. Only a few bricks in any second have shards, or they would flash.
   Times are by the viewer's clock. */
#ifndef PONG_VIEW_COURT_SHARDS_H
#define PONG_VIEW_COURT_SHARDS_H

#include "game/arena.h"
#include "view/draw/canvas.h"

enum { BROKEN_BRICK_LIMIT = 6 };

typedef struct {
    int piece;
    double time;
} BrokenBrick;

/* Empty when zero. */
typedef struct {
    BrokenBrick bricks[BROKEN_BRICK_LIMIT];
    uint64_t count; /* of all that have had shards */
} Shards;

void effects_add_shards(Shards *shards, BrokenBrick broken);
void effects_draw_shards(const Shards *shards, Canvas *canvas, const Arena *arena, double now);

#endif
