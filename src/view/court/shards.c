#include "view/court/shards.h"

#include "game/random.h"
#include "view/court/looks/table.h"
#include "view/court/piece_style.h"
#include "view/draw/shapes.h"

enum { SHARDS_EACH = 18 };
static const double SHARD_SECONDS = 0.7;
static const double SHARD_DISTANCE = 120; /* the furthest that one goes */
static const double SHARD_SIZE = 12;      /* half the longest side of any */

void effects_add_shards(Shards *shards, BrokenBrick broken) {
    BrokenBrick *oldest = &shards->bricks[shards->count % BROKEN_BRICK_LIMIT];
    if (shards->count >= BROKEN_BRICK_LIMIT && broken.time - oldest->time < 1)
        return;
    *oldest = broken;
    shards->count++;
}

/* Each starts from somewhere in the brick, flies outwards as it slows, and tumbles. */
static void draw_shard(Canvas *canvas, const PieceStyle *brick, Random *random, double age) {
    const Box *box = &brick->box;
    const Vec2 heading = trig_direction(random_between(random, 0, 2 * PI));
    const double depth = random_between(random, 0.2, 1);
    const double flight = SHARD_DISTANCE * random_between(random, 0.15, 1);
    const double size = SHARD_SIZE * random_between(random, 0.4, 1);
    const double left = 1 - age / (SHARD_SECONDS * random_between(random, 0.5, 1));
    if (left <= 0)
        return;
    const Vec2 within = {heading.x * (box->half.x + box->radius),
                         heading.y * (box->half.y + box->radius)};
    const Vec2 start = vec2_step(box->center, vec2_rotate(within, box->axis), depth);
    const Vec2 at =
        vec2_step(start, vec2_rotate(heading, box->axis), flight * (1 - left * left * left));
    const Box shard = {at, vec2_scale(vec2(size, size * 0.55), sqrt(left)),
                       trig_direction(flight * (1 + 0.1 * left)), 0};
    shape_fill_box(canvas, shard, color_mix(brick->color, canvas->theme->ball, 0.4 * left * left));
}

void effects_draw_shards(const Shards *shards, Canvas *canvas, const Arena *arena, double now) {
    const ArenaLook *look = look_at(canvas->theme, arena->look);
    for (uint64_t i = 0; i < SDL_min(shards->count, BROKEN_BRICK_LIMIT); i++) {
        const BrokenBrick *broken = &shards->bricks[i];
        const double age = real_max(now - broken->time, 0);
        if (age >= SHARD_SECONDS || canvas->reduced_motion)
            continue;
        const PieceStyle brick =
            piece_style_of(canvas->theme, look, &arena->pieces[broken->piece], 0);
        Random random = random_stream((uint64_t)broken->piece, 0);
        for (int shard = 0; shard < SHARDS_EACH; shard++)
            draw_shard(canvas, &brick, &random, age);
    }
}
