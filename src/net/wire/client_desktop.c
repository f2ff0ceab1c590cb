#include "net/wire/client.h"

#include <stdlib.h>
#include <string.h>

static const double CONNECT_TIMEOUT = 10, RETRY_PAUSE = 0.4, LONGEST_WAIT = 0.05;

Client *client_open(const Invitation *where, Role role, Error *error) {
    SeatRequest request = {.role = role};
    if (where->secure) {
        connect_error_describe(CONNECT_HTTPS, where, error);
        return NULL;
    }
    Client *client = calloc(1, sizeof *client);
    if (client && secret_generate(request.token, TOKEN_LENGTH)) {
        client->where = *where;
        memcpy(request.code, where->code, SECRET_SIZE);
        for (request.lane = 0; request.lane < LANES; request.lane++)
            client->lanes[request.lane] = (ClientLane){.request = request, .since = -HUGE_VAL};
        client->addresses.count = os_address_parse(where->host, &client->addresses.at[0]);
        client->lookup = client->addresses.count ? NULL : os_lookup_begin(where->host);
        client->failure = client->lookup ? CONNECT_NAME_NOT_FOUND : CONNECT_NO_ANSWER;
        if (client->addresses.count || client->lookup)
            return client;
    }
    free(client);
    connect_error_describe(CONNECT_NO_RESOURCES, where, error);
    return NULL;
}

static bool any_at(const Client *client, ClientLaneStage stage) {
    bool found = false;
    for (int i = 0; i < LANES; i++)
        found = found || client->lanes[i].stage == stage;
    return found;
}

static void await_addresses(Client *client) {
    if (!os_lookup_result(client->lookup, &client->addresses))
        return;
    os_lookup_end(client->lookup);
    client->lookup = NULL;
    client->failed = client->addresses.count == 0;
    if (!client->failed)
        client->failure = CONNECT_NO_ANSWER;
}

/* Until it has had a seat, most failures are final. After that, none is but the deadline. */
static void handle_failure(Client *client, ConnectError failure, double now) {
    const bool refused = failure == CONNECT_NOT_LISTENING;
    const bool missed = refused || failure == CONNECT_NO_ANSWER;
    if (missed && !any_at(client, LANE_UP))
        client->misses++;
    if (client->was_seated || failure == CONNECT_LOST)
        return;
    if (failure == CONNECT_TOO_MANY_TRIES && client->failure != failure)
        client->deadline = now + CONNECT_TIMEOUT;
    client->failure = failure;
    client->refusals = refused ? client->refusals + 1 : 0;
    client->failed = client->refusals == client->addresses.count ||
                     (!missed && failure != CONNECT_TOO_MANY_TRIES);
}

/* One lane goes ahead of the others, so that a wrong code costs one try and not four. */
static void update_lane(Client *client, ClientLane *client_lane, double now) {
    if (client_lane->stage == LANE_DOWN) {
        if (now - client_lane->since < RETRY_PAUSE ||
            (client_lane != client->lanes && !any_at(client, LANE_UP)))
            return;
        Address address = client->addresses.at[client->misses % client->addresses.count];
        address.port = client->where.port;
        client_lane_connect(client_lane, &address, now);
    }
    const bool was_up = client_lane->stage == LANE_UP;
    client_lane_update(client_lane, &client->where, &client->received, now);
    if (client_lane->stage == LANE_DOWN && !was_up)
        handle_failure(client, client_lane->failure, now);
}

LinkState client_update(Client *client, double now) {
    if (!client->started)
        client->deadline = now + CONNECT_TIMEOUT;
    else if (any_at(client, LANE_UP))
        client->deadline = now + SEAT_TIMEOUT;
    client->started = true;
    if (client->lookup && !client->failed)
        await_addresses(client);
    for (int i = 0; i < LANES && !client->lookup && !client->failed; i++)
        update_lane(client, &client->lanes[i], now);
    if (any_at(client, LANE_UP)) {
        client->was_seated = true;
        client->failure = CONNECT_LOST;
        return client->received.together ? LINK_CONNECTED : LINK_WAITING;
    }
    /* One that is queuing has had an answer, and has a deadline of its own. */
    client->failed = client->failed || (now > client->deadline && !any_at(client, LANE_QUEUED));
    return client->failed ? LINK_FAILED : LINK_CONNECTING;
}

void client_send(Client *client, int lane, const uint8_t *bytes, size_t size) {
    for (int i = 0; i < LANES; i++) {
        ClientLane *client_lane = &client->lanes[(lane + i) % LANES];
        if (client_lane->stage == LANE_UP) {
            lane_send(&client_lane->lane, bytes, size);
            return;
        }
    }
}

void client_wait(const Client *client, double seconds) {
    PollItem items[LANES] = {0};
    for (int i = 0; i < LANES && !client->failed; i++)
        items[i] = client_lane_poll_item(&client->lanes[i]);
    os_poll(items, LANES, fmin(seconds, LONGEST_WAIT));
}

/* Reads and drops what comes, until the server hangs up in its turn. */
static void drain(SocketStream *stream, double end) {
    while (!stream->ended && os_steady_clock() < end) {
        PollItem item = {.socket = stream->socket, .reads = true, .writes = stream->out_size > 0};
        os_poll(&item, 1, end - os_steady_clock());
        stream_flush(stream);
        stream->in_start = stream->in_end;
        stream_fill(stream);
    }
}

void client_close(Client *client, double seconds) {
    const double end = os_steady_clock() + seconds;
    for (ClientLane *client_lane = client->lanes; client_lane < client->lanes + LANES;
         client_lane++) {
        if (client_lane->stage == LANE_UP)
            lane_close(&client_lane->lane, CLOSE_NORMAL);
    }
    for (ClientLane *client_lane = client->lanes; client_lane < client->lanes + LANES;
         client_lane++) {
        if (client_lane->stage == LANE_UP)
            drain(&client_lane->lane.stream, end);
        if (client_lane->stage != LANE_DOWN)
            stream_close(&client_lane->lane.stream);
    }
    os_lookup_end(client->lookup);
    free(client);
}
