#include "record/recording/notes.h"

#include "record/recording/measures.h"

static const double LONGEST_AIM = 10; /* seconds */

/* By the number that is stored for each, so a new one goes last. */
static const struct {
    EventType type;
    bool has_side;
} EVENTS[] = {
    {EVENT_BREAK, false}, {EVENT_GOAL, true},  {EVENT_RESET, false}, {EVENT_LET, false},
    {EVENT_COUNT, false}, {EVENT_SERVE, true}, {EVENT_PICKUP, true}, {EVENT_FIRE, true},
    {EVENT_STUN, true},   {EVENT_SWING, true}, {EVENT_CATCH, true},  {EVENT_LOCK, true},
    {EVENT_SMASH, true},  {EVENT_WIN, true},
};
enum { EVENT_CODES = sizeof EVENTS / sizeof *EVENTS };

enum { MARK_LATE = 1, MARK_FAULT = 2 };

static uint64_t code_of(EventType type) {
    uint64_t code = 0;
    while (code < EVENT_CODES && EVENTS[code].type != type)
        code++;
    return code;
}

bool note_keeps_event(const Event *event) {
    return code_of(event->type) < EVENT_CODES;
}

void note_put_event(Packer *out, const Event *event) {
    const int marks = event->late * MARK_LATE + event->fault * MARK_FAULT;
    pack_count(out, code_of(event->type));
    pack_real(out, 1 - event->time * TICK_RATE, TIME_BITS); /* most come as the tick ends */
    pack_whole(out, event->side);
    pack_whole(out, event->ball);
    pack_whole(out, event->serial);
    pack_real(out, event->position.x, PLACE_BITS);
    pack_real(out, event->position.y, PLACE_BITS);
    pack_real(out, event->speed, SPEED_BITS);
    pack_whole(out, event->count);
    pack_whole(out, event->piece);
    pack_count(out, (uint64_t)marks);
}

bool note_take_event(Unpacker *in, Event *event, const Arena *arena) {
    const uint64_t code = unpack_count(in);
    if (code >= EVENT_CODES)
        return false;
    *event = (Event){.type = EVENTS[code].type};
    event->time = (1 - unpack_real(in, TIME_BITS, 0, 1)) * TICK;
    event->side = (int)unpack_within(in, EVENTS[code].has_side ? 0 : NOBODY, SIDES - 1);
    event->ball = (int)unpack_within(in, 0, BALL_LIMIT - 1);
    event->serial = (int)unpack_within(in, 0, INT32_MAX);
    event->position.x = unpack_real(in, PLACE_BITS, PLACE_LOW, PLACE_HIGH);
    event->position.y = unpack_real(in, PLACE_BITS, PLACE_LOW, PLACE_HIGH);
    event->speed = unpack_real(in, SPEED_BITS, 0, SPEED_HIGH);
    event->count = unpack_within(in, 0, TALLY_HIGH);
    event->piece = (int)unpack_within(in, 0, PIECE_LIMIT - 1);
    const uint64_t marks = unpack_count(in);
    event->late = marks & MARK_LATE;
    event->fault = marks & MARK_FAULT;
    return event->type != EVENT_BREAK || arena->pieces[event->piece].hits > 0;
}

static Vec2 known_point(const AimLine *known, int i) {
    return i < known->count ? known->points[i] : vec2(0, 0);
}

static int64_t change(double from, double to) {
    return pack_steps(to, AIM_BITS) - pack_steps(from, AIM_BITS);
}

bool note_aim_is_known(const AimLine *line, const AimLine *known) {
    bool same =
        line->count == known->count && line->arrives == known->arrives &&
        (!line->arrives || fabs(line->seconds - known->seconds) <= unpack_steps(1, AIM_TIME_BITS));
    for (int i = 1; i < line->count && same; i++)
        same = change(known->points[i].x, line->points[i].x) == 0 &&
               change(known->points[i].y, line->points[i].y) == 0;
    return same;
}

void note_put_aim(Packer *out, const AimLine *line, const AimLine *known) {
    pack_whole(out, line->count);
    pack_real(out, line->arrives ? line->seconds : -1, AIM_TIME_BITS);
    for (int i = 1; i < line->count; i++) {
        pack_whole(out, change(known_point(known, i).x, line->points[i].x));
        pack_whole(out, change(known_point(known, i).y, line->points[i].y));
    }
}

static double take_moved(Unpacker *in, double from) {
    return from + unpack_real(in, AIM_BITS, PLACE_LOW - from, PLACE_HIGH - from);
}

void note_take_aim(Unpacker *in, AimLine *known) {
    const int count = (int)unpack_within(in, 0, AIM_LINE_POINTS);
    const double seconds = unpack_real(in, AIM_TIME_BITS, -1, LONGEST_AIM);
    for (int i = 1; i < count; i++) {
        const Vec2 from = known_point(known, i);
        known->points[i].x = take_moved(in, from.x);
        known->points[i].y = take_moved(in, from.y);
    }
    known->count = count;
    known->arrives = count > 0 && seconds >= 0;
    known->seconds = real_max(seconds, 0);
}
