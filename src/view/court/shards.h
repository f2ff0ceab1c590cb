/* What flies from a broken brick. Only a few bricks in any second have shards, or they would flash.
   Times are by the viewer's clock. */
#ifndef PONG_VIEW_COURT_SHARDS_H
#define PONG_VIEW_COURT_SHARDS_H

#include "game/arena.h"
#include "view/draw/canvas.h"

enum { SHATTER_LIMIT = 6 };

typedef struct {
    int piece;
    double time;
} Shatter;

/* Empty when zero. */
typedef struct {
    Shatter shatters[SHATTER_LIMIT];
    uint64_t count; /* of all that have had shards */
} Shards;

void shards_add(Shards *shards, Shatter shatter);
void shards_draw(const Shards *shards, Canvas *canvas, const Arena *arena, double now);

#endif
