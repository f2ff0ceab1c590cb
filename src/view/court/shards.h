/* What flies from a broken brick. Only the last few bricks are kept, however many break at once.
   Times are by the viewer's clock. */
#ifndef PONG_VIEW_COURT_SHARDS_H
#define PONG_VIEW_COURT_SHARDS_H

#include "game/arena.h"
#include "view/draw/canvas.h"

enum { SHATTER_LIMIT = 16 };

typedef struct {
    int piece;
    double time;
} Shatter;

/* Empty when zero. */
typedef struct {
    Shatter shatters[SHATTER_LIMIT];
    uint64_t count; /* of all that there have been */
} Shards;

void shards_add(Shards *shards, Shatter shatter);
void shards_draw(const Shards *shards, Canvas *canvas, const Arena *arena, double now);

#endif
