#include "game/bricks.h"

#include <string.h>

void bricks_begin(BrickDamage *bricks, Step *step) {
    bricks->any = false;
    bricks->count = 0;
    step->world.gone = step->match->broken;
}

void bricks_hit(BrickDamage *bricks, Step *step, BrickBreak hit) {
    if (!bricks->any)
        memcpy(bricks->damage, step->match->damage, sizeof bricks->damage);
    bricks->any = true;
    if (++bricks->damage[hit.piece] == step->arena->pieces[hit.piece].hits) {
        idset_add(&step->world.gone, ID_PIECE + hit.piece);
        bricks->breaks[bricks->count++] = hit;
    }
}

void bricks_commit(const BrickDamage *bricks, const Step *step) {
    Match *match = step->match;
    if (!bricks->any)
        return;
    memcpy(match->damage, bricks->damage, sizeof match->damage);
    match->broken = step->world.gone;
    for (const BrickBreak *b = bricks->breaks; b < bricks->breaks + bricks->count; b++) {
        step_emit(step,
                  &(Event){EVENT_BREAK, b->time, NOBODY, b->ball, match->balls[b->ball].serial,
                           step->arena->pieces[b->piece].box.center, .piece = b->piece});
    }
}

static bool is_occupied(const Step *step, const Box *brick) {
    for (int player = 0; player < match_player_count(step->match); player++) {
        const Box box = step->arena->mode->box(&step->match->players[player]);
        if (box_overlaps_deeply(&box, brick))
            return true;
    }
    return false;
}

void bricks_restore(const Step *step) {
    Match *match = step->match;
    if (step->arena->brick_count == 0 || step->arena->keeps_damage)
        return;
    memset(match->damage, 0, sizeof match->damage);
    IdSet broken = match->broken;
    for (int id = idset_pop(&broken); id != ID_NONE; id = idset_pop(&broken)) {
        const Piece *brick = &step->arena->pieces[id - ID_PIECE];
        if (is_occupied(step, &brick->box))
            match->damage[id - ID_PIECE] = (uint8_t)brick->hits;
        else
            idset_remove(&match->broken, id);
    }
}
