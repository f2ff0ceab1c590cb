/* The colliders that never move, indexed so that finding those near a place takes constant time. */
#ifndef PONG_PHYSICS_SCENERY_H
#define PONG_PHYSICS_SCENERY_H

#include "physics/box.h"
#include "physics/idset.h"

enum { GROUP_LIMIT = 16, SCENERY_BANDS = 64 };

/* One bit per collision group. What the groups mean is the caller's business. */
typedef uint32_t Groups;

static inline Groups group_bit(int group) {
    return (Groups)1 << group;
}

static inline bool collider_is_in_range(int id, int group) {
    return id >= 0 && id < ID_LIMIT && group >= 0 && group < GROUP_LIMIT;
}

/* One axis cut into bands. What overlaps bands i to j starts by j and ends no sooner than i. */
typedef struct {
    double per_unit; /* bands per unit of length */
    IdSet starts_by[SCENERY_BANDS];
    IdSet ends_from[SCENERY_BANDS];
} Bands;

typedef struct {
    Box boxes[ID_LIMIT];     /* by id */
    uint8_t group[ID_LIMIT]; /* by id */
    Groups groups;           /* those that have a member */
    IdSet breakable;         /* those that a hit may remove from a World */
    Bands columns, rows;
} Scenery;

/* Empty scenery, indexed from the origin to `size`. Things outside that are still found. */
void scenery_init(Scenery *scenery, Vec2 size);

/* Gives an unused id to a collider. False, with nothing added, if the id is not below ID_LIMIT or
   the group not below GROUP_LIMIT. */
bool scenery_add(Scenery *scenery, int id, int group, const Box *box);

static inline int bands_at(const Bands *bands, double position) {
    return (int)real_clamp(position * bands->per_unit, 0, SCENERY_BANDS - 1);
}

/* Everything whose bounds overlap `area`, and perhaps some of their neighbours. */
static inline IdSet scenery_near(const Scenery *scenery, Bounds area) {
    const IdSet *left = &scenery->columns.ends_from[bands_at(&scenery->columns, area.min.x)];
    const IdSet *right = &scenery->columns.starts_by[bands_at(&scenery->columns, area.max.x)];
    const IdSet *top = &scenery->rows.ends_from[bands_at(&scenery->rows, area.min.y)];
    const IdSet *bottom = &scenery->rows.starts_by[bands_at(&scenery->rows, area.max.y)];
    IdSet found;
    for (int i = 0; i < IDSET_WORDS; i++)
        found.words[i] = left->words[i] & right->words[i] & top->words[i] & bottom->words[i];
    return found;
}

#endif
