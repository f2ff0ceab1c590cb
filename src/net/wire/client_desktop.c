#include "net/wire/client.h"

#include <stdlib.h>
#include <string.h>

/* After this long without an answer, a new connection is quicker than TCP's own retries. */
static const double ATTEMPT_TIMEOUT = 4;

static const double CONNECT_TIMEOUT = 10, RETRY_PAUSE = 0.4, LONGEST_WAIT = 0.05;

enum {
    KEY_SIZE = BASE64_SIZE(HANDSHAKE_KEY_BYTES),
    SWITCHING = 101,
    BAD_GATEWAY = 502,
    GATEWAY_TIMEOUT = 504
};

static void fail_lane(ClientLane *client_lane, ConnectError failure, double now) {
    stream_close(&client_lane->lane.stream);
    client_lane->stage = LANE_DOWN;
    client_lane->failure = failure;
    client_lane->since = now;
}

static void fail_to_connect(ClientLane *client_lane, SocketState state, double now) {
    fail_lane(client_lane, state == SOCKET_REFUSED ? CONNECT_NOT_LISTENING : CONNECT_NO_ANSWER,
              now);
}

void client_lane_connect(ClientLane *client_lane, const Address *address, double now) {
    Socket socket = NO_SOCKET;
    const SocketState state = os_connect(address, &socket);
    stream_open(&client_lane->lane.stream, socket);
    client_lane->stage = LANE_CONNECTING;
    client_lane->since = now;
    if (state != SOCKET_WAITING)
        fail_to_connect(client_lane, state, now);
    else if (!os_random(client_lane->random, sizeof client_lane->random))
        fail_lane(client_lane, CONNECT_NO_RESOURCES, now);
}

static void send_handshake(ClientLane *client_lane, const Invitation *where, double now) {
    char path[SEAT_PATH_SIZE];
    char place[HOST_PORT_SIZE];
    char key[KEY_SIZE];
    base64_encode(client_lane->random, sizeof client_lane->random, key);
    stream_print(&client_lane->lane.stream,
                 "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                 "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
                 seat_request_path(&client_lane->request, path), invitation_host_port(where, place),
                 key);
    client_lane->stage = LANE_HANDSHAKING;
    client_lane->since = now;
}

static void await_connection(ClientLane *client_lane, const Invitation *where, double now) {
    const SocketState state = os_connected(client_lane->lane.stream.socket);
    if (state == SOCKET_READY)
        send_handshake(client_lane, where, now);
    else if (state != SOCKET_WAITING || now - client_lane->since > ATTEMPT_TIMEOUT)
        fail_to_connect(client_lane, state, now);
}

static bool accepts(const ClientLane *client_lane, const HttpHead *head) {
    char key[KEY_SIZE];
    char accept[BASE64_SIZE(SHA1_SIZE)];
    base64_encode(client_lane->random, sizeof client_lane->random, key);
    http_accept_key(key, accept);
    return head->status == SWITCHING && head->upgrade && strcmp(head->accept, accept) == 0;
}

static void await_handshake(ClientLane *client_lane, double now) {
    SocketStream *stream = &client_lane->lane.stream;
    HttpHead head;
    const HttpHeadState state = http_read_head(stream->in, stream->in_end, &head);
    if (state == HEAD_COMPLETE && accepts(client_lane, &head)) {
        uint32_t masks = 0;
        memcpy(&masks, client_lane->random, sizeof masks);
        stream->in_start = head.size;
        lane_begin(&client_lane->lane, masks | 1, now);
        client_lane->stage = LANE_QUEUED;
    } else if (state != HEAD_PARTIAL) {
        const bool by_proxy = head.status >= BAD_GATEWAY && head.status <= GATEWAY_TIMEOUT;
        fail_lane(client_lane, by_proxy ? CONNECT_RELAY_DOWN : CONNECT_NOT_PONG, now);
    } else if (stream->ended || now - client_lane->since > ATTEMPT_TIMEOUT) {
        fail_lane(client_lane, stream->in_end > 0 ? CONNECT_NOT_PONG : CONNECT_NO_ANSWER, now);
    }
}

static void read_messages(ClientLane *client_lane, ClientInbox *received, double now) {
    WsFrame message;
    while (lane_receive(&client_lane->lane, &message, now, ATTEMPT_TIMEOUT)) {
        if (ws_frame_is_text(&message, "together") || ws_frame_is_text(&message, "alone")) {
            received->together = ws_frame_is_text(&message, "together");
            client_lane->stage = LANE_UP;
        } else if (message.kind == FRAME_BINARY && client_lane->stage == LANE_UP) {
            inbox_put(&received->inbox, message.bytes, message.size);
        }
    }
    if (!lane_is_open(&client_lane->lane))
        fail_lane(client_lane,
                  connect_error_of_close_code(client_lane->lane.close_code,
                                              client_lane->request.role == ROLE_HOST),
                  now);
    else if (client_lane->stage == LANE_QUEUED &&
             now - client_lane->since > LONGEST_QUEUE_WAIT + ATTEMPT_TIMEOUT)
        fail_lane(client_lane, CONNECT_NOT_PONG, now);
}

void client_lane_update(ClientLane *client_lane, const Invitation *where, ClientInbox *received,
                        double now) {
    if (client_lane->stage == LANE_CONNECTING)
        await_connection(client_lane, where, now);
    if (client_lane->stage == LANE_DOWN || client_lane->stage == LANE_CONNECTING)
        return;
    stream_flush(&client_lane->lane.stream);
    stream_fill(&client_lane->lane.stream);
    if (client_lane->stage == LANE_HANDSHAKING)
        await_handshake(client_lane, now);
    if (client_lane->stage == LANE_QUEUED || client_lane->stage == LANE_UP)
        read_messages(client_lane, received, now);
}

PollItem client_lane_poll_item(const ClientLane *client_lane) {
    const Lane *lane = &client_lane->lane;
    if (client_lane->stage == LANE_DOWN)
        return (PollItem){0};
    return (PollItem){.socket = lane->stream.socket,
                      .reads = client_lane->stage == LANE_HANDSHAKING || !lane->is_throttled,
                      .writes = client_lane->stage == LANE_CONNECTING || lane->stream.out_size > 0};
}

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

void client_keep_seat(Client *client, const char *settings) {
    seat_file_open(&client->seat, settings, &client->where, &client->lanes[0].request);
    for (int i = 1; i < LANES; i++)
        memcpy(client->lanes[i].request.token, client->lanes[0].request.token, SECRET_SIZE);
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

/* Before the client has had a seat, most failures are final. Afterwards it retries for as long as
   it is polled, unless the seat is taken or the room stays gone. */
static void handle_failure(Client *client, ConnectError failure, double now) {
    const bool refused = failure == CONNECT_NOT_LISTENING;
    const bool missed = refused || failure == CONNECT_NO_ANSWER;
    if (missed && !any_at(client, LANE_UP))
        client->misses++;
    const bool is_taken = failure == CONNECT_FULL || failure == CONNECT_CROWDED;
    if (client->was_seated && (failure == CONNECT_WRONG_CODE || is_taken)) {
        client->failure = is_taken ? failure : CONNECT_LOST;
        client->deadline = fmin(client->deadline, is_taken ? now : now + SEAT_TIMEOUT);
    }
    if (client->was_seated || failure == CONNECT_LOST)
        return;
    if (failure == CONNECT_TOO_MANY_TRIES && client->failure != failure)
        client->deadline = now + CONNECT_TIMEOUT;
    client->failure = failure;
    client->refusals = refused ? client->refusals + 1 : 0;
    client->failed = client->refusals == client->addresses.count ||
                     (!missed && failure != CONNECT_TOO_MANY_TRIES);
}

/* The other lanes wait until one is up, so that a wrong code counts as one guess and not four. */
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
        client->deadline = HUGE_VAL;
    client->started = true;
    if (client->lookup && !client->failed)
        await_addresses(client);
    const int lanes = client->lanes[0].request.role == ROLE_SPECTATOR ? 1 : LANES;
    for (int i = 0; i < lanes && !client->lookup && !client->failed; i++)
        update_lane(client, &client->lanes[i], now);
    if (any_at(client, LANE_UP)) {
        client->was_seated = true;
        client->failure = CONNECT_LOST;
        return client->received.together ? LINK_CONNECTED : LINK_WAITING;
    }
    /* A queued lane has reached the server, and has a deadline of its own. */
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

/* Discards incoming bytes until the server closes the connection, or until the time `end`. */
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
    seat_file_close(&client->seat,
                    (client->was_seated || client->seat.had_token) && !any_at(client, LANE_UP));
    os_lookup_end(client->lookup);
    free(client);
}
