#include "record/recording/notes.h"

#include "record/recording/measures.h"

static const double LONGEST_AIM = 10; /* seconds */

/* By the number that is stored for each, so a new one goes last. */
static const struct {
    EventType type;
    bool has_side;
} EVENTS[] = {
    {EVENT_BREAK, false},     {EVENT_GOAL, true},  {EVENT_RESET, false}, {EVENT_LET, false},
    {EVENT_COUNTDOWN, false}, {EVENT_SERVE, true}, {EVENT_PICKUP, true}, {EVENT_FIRE, true},
    {EVENT_STUN, true},       {EVENT_SWING, true}, {EVENT_CATCH, true},  {EVENT_LOCK, true},
    {EVENT_SMASH, true},      {EVENT_WIN, true},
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
    pack_signed(out, event->side);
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
    event->side = (int)unpack_clamped(in, EVENTS[code].has_side ? 0 : NOBODY, SIDES - 1);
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

static double take_moved(Unpacker *in, double from) {
    return from + unpack_fixed(in, AIM_BITS, POSITION_MIN - from, POSITION_MAX - from);
}

void aim_unpack(Unpacker *in, AimLine *known) {
    const int count = (int)unpack_clamped(in, 0, AIM_LINE_POINTS);
    const double seconds = unpack_fixed(in, AIM_TIME_BITS, -1, LONGEST_AIM);
    for (int i = 1; i < count; i++) {
        const Vec2 from = known_point(known, i);
        known->points[i].x = take_moved(in, from.x);
        known->points[i].y = take_moved(in, from.y);
    }
    known->count = count;
    known->arrives = count > 0 && seconds >= 0;
    known->seconds = real_max(seconds, 0);
}
