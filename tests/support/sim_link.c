#include "support/sim_link.h"

#include "physics/vec2.h"

#include <string.h>

static LinkState sim_poll(void *context, double now) {
    SimEnd *end = context;
    end->now = now;
    return end->net->state;
}

static void carry(const SimEnd *from, SimEnd *to, const Weather *weather, int lane,
                  const uint8_t *bytes, size_t size) {
    SimNet *net = from->net;
    if (weather->is_dark || net->state != LINK_CONNECTED || to->count == SIM_PACKETS ||
        random_between(&net->random, 0, 1) < weather->loss)
        return;
    const double due =
        from->now + weather->delay + random_between(&net->random, 0, weather->jitter);
    SimPacket *packet = &to->inbox[to->count++];
    packet->due = to->lane_due[lane] = real_max(to->lane_due[lane] + 1e-9, due);
    packet->size = size;
    memcpy(packet->bytes, bytes, size);
}

static void answer_as_server(SimEnd *end) {
    if (!end->net->audience.code[0] || end->count == SIM_PACKETS)
        return;
    SimPacket *packet = &end->inbox[end->count++];
    packet->due = end->now;
    packet->size = AUDIENCE_BYTES;
    audience_write(&end->net->audience, packet->bytes);
}

static void sim_send(void *context, int lane, const uint8_t *bytes, size_t size) {
    SimEnd *from = context;
    SimNet *net = from->net;
    SimEnd *spectator = &net->ends[SIM_SPECTATOR];
    const bool is_late = has_tag(bytes, size, TAG_LATE);
    if (from == spectator)
        net->audience.newcomers = is_late && net->audience.count > 0;
    else if (has_tag(bytes, size, TAG_ROOM))
        answer_as_server(from);
    else if (has_tag(bytes, size, TAG_SEAT))
        net->seat_confirmations++;
    else if (!is_late && !has_tag(bytes, size, TAG_CAST))
        carry(from, &net->ends[from == net->ends], &net->weather, lane, bytes, size);
    else if (size > TAG_SIZE && (!is_late || net->audience.newcomers > 0))
        carry(from, spectator, &net->to_spectator, 0, bytes + TAG_SIZE, size - TAG_SIZE);
}

static size_t sim_receive(void *context, uint8_t bytes[MESSAGE_LIMIT]) {
    SimEnd *end = context;
    SimPacket *first = end->inbox;
    for (SimPacket *packet = end->inbox; packet < end->inbox + end->count; packet++)
        first = packet->due < first->due ? packet : first;
    if (end->count == 0 || first->due > end->now + 1e-6)
        return 0;
    const size_t size = first->size;
    const SimPacket *last = &end->inbox[--end->count];
    memcpy(bytes, first->bytes, size);
    memmove(first, last, offsetof(SimPacket, bytes) + last->size);
    return size;
}

static const Error *sim_trouble(const void *context) {
    const SimEnd *end = context;
    return &end->net->trouble;
}

void sim_init(SimNet *net, Weather weather, uint64_t seed) {
    net->weather = weather;
    net->state = LINK_CONNECTED;
    net->trouble.text[0] = '\0';
    net->audience = (Audience){.code = SIM_WATCH_CODE};
    net->to_spectator = (Weather){0};
    net->random = random_stream(seed, 0);
    for (SimEnd *end = net->ends; end < net->ends + SIM_ENDS; end++) {
        memset(end, 0, offsetof(SimEnd, inbox));
        end->net = net;
    }
}

Link sim_link(SimNet *net, int end) {
    return (Link){&net->ends[end], sim_poll, sim_send, sim_receive, sim_trouble, .key = 0};
}
