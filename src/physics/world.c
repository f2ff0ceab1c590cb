#include "physics/world.h"

#include <string.h>

/* Bounds are indexed this much too large, so that rounding in them cannot hide a touch. */
static const double BOUNDS_SLACK = 1e-6;

void scenery_init(Scenery *scenery, Vec2 size) {
    memset(scenery, 0, sizeof *scenery);
    scenery->columns.per_unit = SCENERY_BANDS / size.x;
    scenery->rows.per_unit = SCENERY_BANDS / size.y;
}

static void bands_add(Bands *bands, int id, double low, double high) {
    for (int band = bands_at(bands, low - BOUNDS_SLACK); band < SCENERY_BANDS; band++)
        idset_add(&bands->starts_by[band], id);
    for (int band = bands_at(bands, high + BOUNDS_SLACK); band >= 0; band--)
        idset_add(&bands->ends_from[band], id);
}

bool scenery_add(Scenery *scenery, int id, int group, const Box *box) {
    if (!collider_is_in_range(id, group))
        return false;
    const Bounds bounds = box_bounds(box);
    scenery->boxes[id] = *box;
    scenery->group[id] = (uint8_t)group;
    scenery->groups |= group_bit(group);
    bands_add(&scenery->columns, id, bounds.min.x, bounds.max.x);
    bands_add(&scenery->rows, id, bounds.min.y, bounds.max.y);
    return true;
}
