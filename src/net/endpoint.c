#include "net/endpoint.h"

#include <string.h>

/* A longer gap between polls means that this program was suspended, so it does not count as the
   other end's silence. */
static const double LONGEST_STEP = 1;

static const double TRIP_SMOOTHING = 0.1;
static const double LONGEST_TRIP = 5;
static const double MICROSECOND = 1e-6;

/* Wraps after about 71 minutes, which is harmless, as only differences are used. */
static uint32_t microseconds(double seconds) {
    return (uint32_t)(uint64_t)(real_max(seconds, 0) / MICROSECOND);
}

/* Uses at most one measurement per poll, so that a backlog of old messages cannot skew the mean. */
static void smooth_round_trip(Endpoint *endpoint) {
    if (endpoint->latest_trip > 0)
        endpoint->round_trip += (endpoint->round_trip > 0 ? TRIP_SMOOTHING : 1) *
                                (endpoint->latest_trip - endpoint->round_trip);
    endpoint->latest_trip = 0;
}

void endpoint_poll(Endpoint *endpoint, double now) {
    smooth_round_trip(endpoint);
    endpoint->step = endpoint->has_polled ? real_clamp(now - endpoint->now, 0, LONGEST_STEP) : 0;
    endpoint->has_polled = true;
    endpoint->now = now;
    endpoint->silence += endpoint->step;
    endpoint->state = endpoint->link.poll(endpoint->link.context, now);
}

static void note_update(Endpoint *endpoint, const Update *update) {
    const double trip = (uint32_t)(microseconds(endpoint->now) - update->echo) * MICROSECOND;
    if (update->echo != 0 && trip < LONGEST_TRIP)
        endpoint->latest_trip = trip;
    endpoint->last_received = update->number;
    endpoint->other_key = update->status.key;
    endpoint->stamp = update->stamp;
    endpoint->received_at = endpoint->now;
}

void endpoint_meet(Endpoint *endpoint, const Message *message) {
    endpoint->former_id = endpoint->other_id;
    endpoint->other_id = message->from;
    endpoint->silence = 0;
    note_update(endpoint, &message->update);
}

static bool is_from_new_end(const Endpoint *endpoint, const Message *message) {
    return message->kind == MESSAGE_UPDATE && message->from != endpoint->former_id &&
           (message->to == 0 || (message->to == endpoint->id && message->update.status.lacks_game));
}

ReceiveResult endpoint_receive(Endpoint *endpoint, Message *message) {
    const size_t size = endpoint->link.receive(endpoint->link.context, endpoint->bytes);
    const bool is_vacant = endpoint->other_id == 0 || endpoint->silence > INTERRUPTED_SECONDS;
    if (size == 0)
        return RECEIVED_NOTHING;
    if (audience_read(&endpoint->audience, endpoint->bytes, size))
        return RECEIVED_IGNORED;
    message_read(message, endpoint->bytes, size);
    if (message->kind == MESSAGE_OTHER_VERSION && is_vacant)
        return RECEIVED_OTHER_VERSION;
    if (message->kind != MESSAGE_UPDATE && message->kind != MESSAGE_CHUNK)
        return RECEIVED_IGNORED;
    if (endpoint->other_id != 0 && message->from != endpoint->other_id)
        return is_from_new_end(endpoint, message) ? RECEIVED_NEW_END : RECEIVED_IGNORED;
    const bool is_update = message->kind == MESSAGE_UPDATE;
    if (is_update && message->update.number <= endpoint->last_received)
        return RECEIVED_IGNORED;
    /* Whoever takes an empty seat overhears its player's id, but not the key. */
    if (is_update && endpoint->other_key != 0 && message->update.status.key != endpoint->other_key)
        return RECEIVED_IGNORED;
    if (message->to != 0 && message->to != endpoint->id)
        return is_update && endpoint->last_received > 0 && !message->update.status.is_deciding
                   ? RECEIVED_REPLACED
                   : RECEIVED_IGNORED;

    if (is_update)
        note_update(endpoint, &message->update);
    endpoint->other_id = message->from;
    endpoint->silence = 0;
    return RECEIVED_MESSAGE;
}

void endpoint_send(Endpoint *endpoint, Message *message) {
    int lane = 0; /* all chunks use one lane, so that they arrive in order */
    message->from = endpoint->id;
    message->to = message->to ? message->to : endpoint->other_id;
    if (message->kind == MESSAGE_UPDATE) {
        Update *update = &message->update;
        update->number = ++endpoint->sent;
        update->stamp = microseconds(endpoint->now);
        update->echo = endpoint->last_received
                           ? endpoint->stamp + microseconds(endpoint->now - endpoint->received_at)
                           : 0;
        endpoint->sent_at = endpoint->now;
        lane = (int)(update->number % LANES);
    }
    endpoint->link.send(endpoint->link.context, lane, endpoint->bytes,
                        message_write(message, endpoint->bytes));
}

/* These all use one lane, so that they arrive in order. */
void endpoint_send_tagged(Endpoint *endpoint, const char *tag, Message *message) {
    uint8_t bytes[TAG_SIZE + MESSAGE_LIMIT];
    size_t size = TAG_SIZE;
    memcpy(bytes, tag, TAG_SIZE);
    if (message) {
        message->from = endpoint->id;
        size += message_write(message, bytes + TAG_SIZE);
    }
    endpoint->link.send(endpoint->link.context, 0, bytes, size);
}
