#include "record/recording/tick_items.h"

#include "game/collider.h"
#include "record/recording/pack.h"

/* The solids on which a leg can end, indexed by their stored code. Code 0 means no solid. */
static const struct {
    ColliderKind kind;
    int first_id, count;
} SOLIDS[] = {
    [1] = {COLLIDER_PLAYER, ID_PLAYER, PLAYER_LIMIT},
    [2] = {COLLIDER_EDGE, ID_EDGE, 2},
    [3] = {COLLIDER_END_WALL, ID_END_WALL, SIDES},
    [4] = {COLLIDER_PIECE, ID_PIECE, PIECE_LIMIT},
};
enum { SOLID_CODES = sizeof SOLIDS / sizeof *SOLIDS };

enum { MARK_AIMED = 1, MARK_AFTER_GAP = 2, MARK_SOLID = 4 /* times its code */ };

void path_begin(TickPath *path, int ball_count) {
    const int divisor = ball_count > 2 ? 2 : 1;
    path->count = 0;
    path->first_legs = PATH_FIRST_LEGS / divisor;
    path->last_legs = PATH_LAST_LEGS / divisor;
    path->stops = false;
}

static int ring_index(const TickPath *path, int leg) {
    return leg < path->first_legs ? leg
                                  : path->first_legs + (leg - path->first_legs) % path->last_legs;
}

void path_add(TickPath *path, const Event *event) {
    const Leg *leg = event->leg;
    path->legs[ring_index(path, path->count++)] =
        (PathLeg){.time = event->time,
                  .end = leg->end.position,
                  .speed = vec2_length(leg->start.velocity),
                  .side = event->side,
                  .solid_id = leg->hit ? leg->hit->id : ID_NONE,
                  .normal = leg->hit ? leg->hit->normal : vec2(0, 0),
                  .aimed = leg->aimed};
}

const PathLeg *path_last(const TickPath *path) {
    return &path->legs[ring_index(path, path->count - 1)];
}

static int solid_code(const Arena *arena, int id) {
    for (int code = 1; code < SOLID_CODES && id != ID_NONE; code++) {
        if (SOLIDS[code].kind == collider_of(arena, id).kind)
            return code;
    }
    return 0;
}

/* Times and speeds are stored as changes from the leg before, which are small at any speed. */
static void pack_change(Packer *out, double from, double to, int bits) {
    pack_signed(out, fixed_from_double(to, bits) - fixed_from_double(from, bits));
}

static void pack_leg(Packer *out, const PathLeg *before, const PathLeg *leg, const Arena *arena) {
    const int code = solid_code(arena, leg->solid_id);
    const int marks = leg->aimed * MARK_AIMED + leg->after_gap * MARK_AFTER_GAP + code * MARK_SOLID;
    pack_varint(out, (uint64_t)marks);
    pack_change(out, before->time * TICK_RATE, leg->time * TICK_RATE, TIME_BITS);
    pack_change(out, before->speed, leg->speed, 0);
    pack_fixed(out, leg->end.x, POSITION_BITS);
    pack_fixed(out, leg->end.y, POSITION_BITS);
    pack_signed(out, leg->side);
    if (code == 0)
        return;
    pack_signed(out, leg->solid_id - SOLIDS[code].first_id);
    pack_fixed(out, leg->normal.x, NORMAL_BITS);
    pack_fixed(out, leg->normal.y, NORMAL_BITS);
}

void path_pack(Packer *out, const TickPath *path, bool plain_end, const Arena *arena) {
    const int resume = path->count - path->last_legs;
    PathLeg before = {0};
    pack_varint(out, !plain_end);
    for (int i = 0; i < path->count - plain_end; i++) {
        const bool skips = i == path->first_legs && i < resume;
        i = skips ? resume : i;
        PathLeg leg = path->legs[ring_index(path, i)];
        leg.after_gap = skips;
        pack_leg(out, &before, &leg, arena);
        before = leg;
    }
}

static void unpack_solid(Unpacker *in, PathLeg *leg, uint64_t code, const Arena *arena) {
    const int64_t index = unpack_signed(in);
    const double x = unpack_fixed(in, NORMAL_BITS, -1, 1);
    const double y = unpack_fixed(in, NORMAL_BITS, -1, 1);
    if (code >= SOLID_CODES || index < 0 ||
        index >= (SOLIDS[code].kind == COLLIDER_PIECE ? arena->piece_count : SOLIDS[code].count))
        return;
    leg->solid_id = SOLIDS[code].first_id + (int)index;
    leg->normal = vec2_unit(vec2(x, y));
}

void path_unpack(Unpacker *in, TickPath *path, const Arena *arena) {
    double share = 0; /* of the tick */
    double speed = 0;
    path->stops = unpack_varint(in) != 0;
    for (path->count = 0; path->count < PATH_LEGS && in->size > 0; path->count++) {
        PathLeg *leg = &path->legs[path->count];
        const uint64_t marks = unpack_varint(in);
        share += unpack_fixed(in, TIME_BITS, 0, 1 - share);
        speed += unpack_fixed(in, 0, -speed, SPEED_MAX - speed);
        *leg = (PathLeg){.time = share * TICK, .speed = speed, .solid_id = ID_NONE};
        leg->end.x = unpack_fixed(in, POSITION_BITS, POSITION_MIN, POSITION_MAX);
        leg->end.y = unpack_fixed(in, POSITION_BITS, POSITION_MIN, POSITION_MAX);
        leg->side = (int)unpack_clamped(in, NOBODY, SIDES - 1);
        if (marks >= MARK_SOLID)
            unpack_solid(in, leg, marks / MARK_SOLID, arena);
        leg->after_gap = marks & MARK_AFTER_GAP;
        leg->aimed = (marks & MARK_AIMED) && leg->solid_id != ID_NONE &&
                     collider_of(arena, leg->solid_id).kind == COLLIDER_PLAYER;
    }
}

static const double LONGEST_AIM = 4 * WARNING_LIMIT; /* seconds */

/* An event's index here is its stored code, so add new ones last. */
static const struct {
    EventType type;
    bool has_side;
} EVENTS[] = {
    {EVENT_BREAK, false},     {EVENT_GOAL, true},  {EVENT_RESET, false}, {EVENT_LET, false},
    {EVENT_COUNTDOWN, false}, {EVENT_SERVE, true}, {EVENT_PICKUP, true}, {EVENT_FIRE, true},
    {EVENT_STUN, true},       {EVENT_SWING, true}, {EVENT_CATCH, true},  {EVENT_LOCK, true},
    {EVENT_SMASH, true},      {EVENT_WIN, true},   {EVENT_LAUNCH, true},
};
enum { EVENT_CODES = sizeof EVENTS / sizeof *EVENTS };

enum { MARK_LATE = 1, MARK_FAULT = 2 };

static uint64_t event_code(EventType type) {
    uint64_t code = 0;
    while (code < EVENT_CODES && EVENTS[code].type != type)
        code++;
    return code;
}

bool event_is_recorded(const Event *event) {
    return event_code(event->type) < EVENT_CODES;
}

void event_pack(Packer *out, const Event *event) {
    const int marks = event->late * MARK_LATE + event->fault * MARK_FAULT;
    pack_varint(out, event_code(event->type));
    pack_fixed(out, 1 - event->time * TICK_RATE, TIME_BITS); /* most come as the tick ends */
    pack_signed(out, event_has_player(event->type) ? event->player : event->side);
    pack_signed(out, event->ball);
    pack_signed(out, event->serial);
    pack_fixed(out, event->position.x, POSITION_BITS);
    pack_fixed(out, event->position.y, POSITION_BITS);
    pack_fixed(out, event->speed, SPEED_BITS);
    pack_signed(out, event->count);
    pack_signed(out, event->piece);
    pack_varint(out, (uint64_t)marks);
}

bool event_unpack(Unpacker *in, Event *event, const Arena *arena) {
    const uint64_t code = unpack_varint(in);
    if (code >= EVENT_CODES)
        return false;
    *event = (Event){.type = EVENTS[code].type};
    event->time = (1 - unpack_fixed(in, TIME_BITS, 0, 1)) * TICK;
    if (event_has_player(event->type)) {
        event->player = (int)unpack_clamped(in, 0, PLAYER_LIMIT - 1);
        event->side = player_side(event->player);
    } else {
        event->side = (int)unpack_clamped(in, EVENTS[code].has_side ? 0 : NOBODY, SIDES - 1);
    }
    event->ball = (int)unpack_clamped(in, 0, BALL_LIMIT - 1);
    event->serial = (int)unpack_clamped(in, 0, INT32_MAX);
    event->position.x = unpack_fixed(in, POSITION_BITS, POSITION_MIN, POSITION_MAX);
    event->position.y = unpack_fixed(in, POSITION_BITS, POSITION_MIN, POSITION_MAX);
    event->speed = unpack_fixed(in, SPEED_BITS, 0, SPEED_MAX);
    event->count = unpack_clamped(in, 0, TALLY_MAX);
    event->piece = (int)unpack_clamped(in, 0, PIECE_LIMIT - 1);
    const uint64_t marks = unpack_varint(in);
    event->late = marks & MARK_LATE;
    event->fault = marks & MARK_FAULT;
    return event->type != EVENT_BREAK || arena->pieces[event->piece].hits > 0;
}

static Vec2 known_point(const AimLine *known, int i) {
    return i < known->count ? known->points[i] : vec2(0, 0);
}

static int64_t change(double from, double to) {
    return fixed_from_double(to, AIM_BITS) - fixed_from_double(from, AIM_BITS);
}

bool aim_is_unchanged(const AimLine *line, const AimLine *known) {
    bool same = line->count == known->count && line->arrives == known->arrives &&
                (!line->arrives ||
                 fabs(line->seconds - known->seconds) <= fixed_to_double(1, AIM_TIME_BITS));
    for (int i = 1; i < line->count && same; i++)
        same = change(known->points[i].x, line->points[i].x) == 0 &&
               change(known->points[i].y, line->points[i].y) == 0;
    return same;
}

void aim_pack(Packer *out, const AimLine *line, const AimLine *known) {
    pack_signed(out, line->count);
    pack_fixed(out, line->arrives ? line->seconds : -1, AIM_TIME_BITS);
    for (int i = 1; i < line->count; i++) {
        pack_signed(out, change(known_point(known, i).x, line->points[i].x));
        pack_signed(out, change(known_point(known, i).y, line->points[i].y));
    }
}

static double unpack_moved(Unpacker *in, double from) {
    return from + unpack_fixed(in, AIM_BITS, POSITION_MIN - from, POSITION_MAX - from);
}

void aim_unpack(Unpacker *in, AimLine *known) {
    const int count = (int)unpack_clamped(in, 0, AIM_LINE_POINTS);
    const double seconds = unpack_fixed(in, AIM_TIME_BITS, -1, LONGEST_AIM);
    for (int i = 1; i < count; i++) {
        const Vec2 from = known_point(known, i);
        known->points[i].x = unpack_moved(in, from.x);
        known->points[i].y = unpack_moved(in, from.y);
    }
    known->count = count;
    known->arrives = count > 0 && seconds >= 0;
    known->seconds = real_max(seconds, 0);
}
