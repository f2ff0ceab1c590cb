#include "game/bricks.h"

#include <string.h>

void bricks_begin(BrickDamage *breakage, Step *step) {
    breakage->any = false;
    breakage->count = 0;
    step->world.gone = step->match->broken;
}

void bricks_hit(BrickDamage *breakage, Step *step, BrickBreak hit) {
    if (!breakage->any)
        memcpy(breakage->damage, step->match->damage, sizeof breakage->damage);
    breakage->any = true;
    if (++breakage->damage[hit.piece] == step->arena->pieces[hit.piece].hits) {
        idset_add(&step->world.gone, ID_PIECE + hit.piece);
        breakage->breaks[breakage->count++] = hit;
    }
}

void bricks_commit(const BrickDamage *breakage, const Step *step) {
    Match *match = step->match;
    if (!breakage->any)
        return;
    memcpy(match->damage, breakage->damage, sizeof match->damage);
    match->broken = step->world.gone;
    for (const BrickBreak *b = breakage->breaks; b < breakage->breaks + breakage->count; b++) {
        step_emit(step,
                  &(Event){EVENT_BREAK, b->time, NOBODY, b->ball, match->balls[b->ball].serial,
                           step->arena->pieces[b->piece].box.center, .piece = b->piece});
    }
}

static bool is_occupied(const Step *step, const Box *brick) {
    Overlap overlap;
    for (int side = 0; side < SIDES; side++) {
        const Box player = step->arena->mode->box(&step->match->players[side]);
        if (box_overlap(&player, brick, &overlap) && overlap.depth > 0)
            return true;
    }
    return false;
}

void bricks_restore(const Step *step) {
    Match *match = step->match;
    if (step->arena->brick_count == 0)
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
