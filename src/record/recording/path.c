#include "record/recording/path.h"

#include "game/collider.h"
#include "record/recording/measures.h"

/* What a leg can end on, by the number that is stored for it. 0 is nothing. */
static const struct {
    ColliderKind kind;
    int first_id, count;
} SOLIDS[] = {
    [1] = {COLLIDER_PLAYER, ID_PLAYER, SIDES},
    [2] = {COLLIDER_EDGE, ID_EDGE, 2},
    [3] = {COLLIDER_END_WALL, ID_END_WALL, SIDES},
    [4] = {COLLIDER_PIECE, ID_PIECE, PIECE_LIMIT},
};
enum { SOLID_CODES = sizeof SOLIDS / sizeof *SOLIDS };

enum { MARK_AIMED = 1, MARK_AFTER_GAP = 2, MARK_SOLID = 4 /* times its code */ };

void path_begin(TickPath *path, int ball_count) {
    const int sharers = ball_count > 2 ? 2 : 1;
    path->count = 0;
    path->first_legs = PATH_FIRST_LEGS / sharers;
    path->last_legs = PATH_LAST_LEGS / sharers;
    path->stops = false;
}

static int place_of(const TickPath *path, int leg) {
    return leg < path->first_legs ? leg
                                  : path->first_legs + (leg - path->first_legs) % path->last_legs;
}

void path_add(TickPath *path, const Event *event) {
    const Leg *leg = event->leg;
    path->legs[place_of(path, path->count++)] =
        (PathLeg){.time = event->time,
                  .end = leg->end.position,
                  .speed = vec2_length(leg->start.velocity),
                  .side = event->side,
                  .struck = leg->hit ? leg->hit->id : ID_NONE,
                  .normal = leg->hit ? leg->hit->normal : vec2(0, 0),
                  .aimed = leg->aimed};
}

const PathLeg *path_last(const TickPath *path) {
    return &path->legs[place_of(path, path->count - 1)];
}

static int code_of(const Arena *arena, int id) {
    for (int code = 1; code < SOLID_CODES && id != ID_NONE; code++) {
        if (SOLIDS[code].kind == collider_of(arena, id).kind)
            return code;
    }
    return 0;
}

/* Times and speeds are stored as changes from the leg before, which are small at any speed. */
static void put_change(Packer *out, double from, double to, int bits) {
    pack_whole(out, pack_steps(to, bits) - pack_steps(from, bits));
}

static void put_leg(Packer *out, const PathLeg *before, const PathLeg *leg, const Arena *arena) {
    const int code = code_of(arena, leg->struck);
    const int marks = leg->aimed * MARK_AIMED + leg->after_gap * MARK_AFTER_GAP + code * MARK_SOLID;
    pack_count(out, (uint64_t)marks);
    put_change(out, before->time * TICK_RATE, leg->time * TICK_RATE, TIME_BITS);
    put_change(out, before->speed, leg->speed, 0);
    pack_real(out, leg->end.x, PLACE_BITS);
    pack_real(out, leg->end.y, PLACE_BITS);
    pack_whole(out, leg->side);
    if (code == 0)
        return;
    pack_whole(out, leg->struck - SOLIDS[code].first_id);
    pack_real(out, leg->normal.x, NORMAL_BITS);
    pack_real(out, leg->normal.y, NORMAL_BITS);
}

void path_put(Packer *out, const TickPath *path, bool plain_end, const Arena *arena) {
    const int resume = path->count - path->last_legs;
    PathLeg before = {0};
    pack_count(out, !plain_end);
    for (int i = 0; i < path->count - plain_end; i++) {
        const bool skips = i == path->first_legs && i < resume;
        i = skips ? resume : i;
        PathLeg leg = path->legs[place_of(path, i)];
        leg.after_gap = skips;
        put_leg(out, &before, &leg, arena);
        before = leg;
    }
}

static void take_solid(Unpacker *in, PathLeg *leg, uint64_t code, const Arena *arena) {
    const int64_t index = unpack_whole(in);
    const double x = unpack_real(in, NORMAL_BITS, -1, 1);
    const double y = unpack_real(in, NORMAL_BITS, -1, 1);
    if (code >= SOLID_CODES || index < 0 ||
        index >= (SOLIDS[code].kind == COLLIDER_PIECE ? arena->piece_count : SOLIDS[code].count))
        return;
    leg->struck = SOLIDS[code].first_id + (int)index;
    leg->normal = vec2_unit(vec2(x, y));
}

void path_take(Unpacker *in, TickPath *path, const Arena *arena) {
    double share = 0; /* of the tick */
    double speed = 0;
    path->stops = unpack_count(in) != 0;
    for (path->count = 0; path->count < PATH_LEGS && in->size > 0; path->count++) {
        PathLeg *leg = &path->legs[path->count];
        const uint64_t marks = unpack_count(in);
        share += unpack_real(in, TIME_BITS, 0, 1 - share);
        speed += unpack_real(in, 0, -speed, SPEED_HIGH - speed);
        *leg = (PathLeg){.time = share * TICK, .speed = speed, .struck = ID_NONE};
        leg->end.x = unpack_real(in, PLACE_BITS, PLACE_LOW, PLACE_HIGH);
        leg->end.y = unpack_real(in, PLACE_BITS, PLACE_LOW, PLACE_HIGH);
        leg->side = (int)unpack_within(in, NOBODY, SIDES - 1);
        if (marks >= MARK_SOLID)
            take_solid(in, leg, marks / MARK_SOLID, arena);
        leg->after_gap = marks & MARK_AFTER_GAP;
        leg->aimed = (marks & MARK_AIMED) && leg->struck != ID_NONE &&
                     collider_of(arena, leg->struck).kind == COLLIDER_PLAYER;
    }
}
