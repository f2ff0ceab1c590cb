#include "net/line.h"

/* A longer gap between polls is this end's own absence, and not the other's silence. */
static const double LONGEST_STEP = 1;

static const double TRIP_SMOOTHING = 0.1;
static const double LONGEST_TRIP = 5;
static const double MICROSECOND = 1e-6;

/* It goes round in a little over an hour, which a difference of two does not mind. */
static uint32_t microseconds(double seconds) {
    return (uint32_t)(uint64_t)(real_max(seconds, 0) / MICROSECOND);
}

/* One trip counts for each poll, so that a backlog of old messages counts for little. */
static void smooth_round_trip(Line *line) {
    if (line->latest_trip > 0)
        line->round_trip +=
            (line->round_trip > 0 ? TRIP_SMOOTHING : 1) * (line->latest_trip - line->round_trip);
    line->latest_trip = 0;
}

void line_poll(Line *line, double now) {
    smooth_round_trip(line);
    line->step = line->has_polled ? real_clamp(now - line->now, 0, LONGEST_STEP) : 0;
    line->has_polled = true;
    line->now = now;
    line->silence += line->step;
    line->state = line->link.poll(line->link.context, now);
}

static void time_round_trip(Line *line, const Update *update) {
    const double trip = (uint32_t)(microseconds(line->now) - update->echo) * MICROSECOND;
    if (update->echo != 0 && trip < LONGEST_TRIP)
        line->latest_trip = trip;
    line->stamp = update->stamp;
    line->heard_at = line->now;
}

Heard line_receive(Line *line, Message *message) {
    const size_t size = line->link.receive(line->link.context, line->bytes);
    const bool is_vacant = line->other == 0 || line->silence > MISSED_SECONDS;
    if (size == 0)
        return HEARD_NOTHING;
    message_read(message, line->bytes, size);
    if (message->kind == MESSAGE_FOREIGN && is_vacant)
        return HEARD_FOREIGNER;
    if (message->kind == MESSAGE_FOREIGN || message->kind == MESSAGE_JUNK ||
        (message->to != 0 && message->to != line->name))
        return HEARD_NOISE;
    if (line->other != 0 && message->from != line->other)
        return is_vacant ? HEARD_NEWCOMER : HEARD_NOISE;

    if (message->kind == MESSAGE_UPDATE) {
        if (message->update.number <= line->heard)
            return HEARD_NOISE;
        line->heard = message->update.number;
        time_round_trip(line, &message->update);
    }
    line->other = message->from;
    line->silence = 0;
    return HEARD_MESSAGE;
}

void line_send(Line *line, Message *message) {
    int lane = 0; /* chunks keep to one, and so keep their order */
    message->from = line->name;
    message->to = line->other;
    if (message->kind == MESSAGE_UPDATE) {
        Update *update = &message->update;
        update->number = ++line->sent;
        update->stamp = microseconds(line->now);
        update->echo = line->heard ? line->stamp + microseconds(line->now - line->heard_at) : 0;
        line->sent_at = line->now;
        lane = (int)(update->number % LANES);
    }
    line->link.send(line->link.context, lane, line->bytes, message_write(message, line->bytes));
}
