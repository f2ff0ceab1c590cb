#include "net/wire/dial.h"

#include <string.h>

/* After this long without an answer, a new connection is quicker than TCP's own retries. */
static const double ATTEMPT_TIMEOUT = 4;

enum {
    KEY_SIZE = BASE64_SIZE(HANDSHAKE_KEY_BYTES),
    SWITCHING = 101,
    BAD_GATEWAY = 502,
    GATEWAY_TIMEOUT = 504
};

static void go_down(ClientLane *client_lane, ConnectError failure, double now) {
    stream_close(&client_lane->lane.stream);
    client_lane->stage = LANE_DOWN;
    client_lane->failure = failure;
    client_lane->since = now;
}

static void fail_to_connect(ClientLane *client_lane, SocketState state, double now) {
    go_down(client_lane, state == SOCKET_REFUSED ? CONNECT_NOT_LISTENING : CONNECT_NO_ANSWER, now);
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
        go_down(client_lane, CONNECT_NO_RESOURCES, now);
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
        go_down(client_lane, by_proxy ? CONNECT_RELAY_DOWN : CONNECT_NOT_PONG, now);
    } else if (stream->ended || now - client_lane->since > ATTEMPT_TIMEOUT) {
        go_down(client_lane, stream->in_end > 0 ? CONNECT_NOT_PONG : CONNECT_NO_ANSWER, now);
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
        go_down(client_lane,
                connect_error_of_close_code(client_lane->lane.close_code,
                                            client_lane->request.role == ROLE_HOST),
                now);
    else if (client_lane->stage == LANE_QUEUED &&
             now - client_lane->since > LONGEST_QUEUE_WAIT + ATTEMPT_TIMEOUT)
        go_down(client_lane, CONNECT_NOT_PONG, now);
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
