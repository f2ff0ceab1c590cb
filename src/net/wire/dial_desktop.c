#include "net/wire/dial.h"

#include <string.h>

/* After this long without an answer, a new connection is quicker than TCP's own retries. */
static const double PATIENCE = 4;

enum {
    KEY_SIZE = BASE64_SIZE(HANDSHAKE_KEY_BYTES),
    SWITCHING = 101,
    BAD_GATEWAY = 502,
    GATEWAY_TIMEOUT = 504
};

static void go_down(Dial *dial, Trouble trouble, double now) {
    stream_close(&dial->lane.stream);
    dial->stage = DIAL_DOWN;
    dial->trouble = trouble;
    dial->since = now;
}

static void fail_to_connect(Dial *dial, SocketState state, double now) {
    go_down(dial, state == SOCKET_REFUSED ? TROUBLE_NOT_LISTENING : TROUBLE_NO_ANSWER, now);
}

void dial_begin(Dial *dial, const Address *address, double now) {
    Socket socket = NO_SOCKET;
    const SocketState state = os_connect(address, &socket);
    stream_open(&dial->lane.stream, socket);
    dial->stage = DIAL_CONNECTING;
    dial->since = now;
    if (state != SOCKET_WAITING)
        fail_to_connect(dial, state, now);
    else if (!os_random(dial->random, sizeof dial->random))
        go_down(dial, TROUBLE_NO_RESOURCES, now);
}

static void ask(Dial *dial, const Invitation *where, double now) {
    char path[CLAIM_PATH_SIZE];
    char place[PLACE_SIZE];
    char key[KEY_SIZE];
    base64(dial->random, sizeof dial->random, key);
    stream_print(&dial->lane.stream,
                 "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                 "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
                 claim_path(&dial->claim, path), invitation_place(where, place), key);
    dial->stage = DIAL_ASKING;
    dial->since = now;
}

static void await_connection(Dial *dial, const Invitation *where, double now) {
    const SocketState state = os_connected(dial->lane.stream.socket);
    if (state == SOCKET_READY)
        ask(dial, where, now);
    else if (state != SOCKET_WAITING || now - dial->since > PATIENCE)
        fail_to_connect(dial, state, now);
}

static bool accepts(const Dial *dial, const Head *head) {
    char key[KEY_SIZE];
    char accept[BASE64_SIZE(SHA1_SIZE)];
    base64(dial->random, sizeof dial->random, key);
    http_accept_key(key, accept);
    return head->status == SWITCHING && head->upgrade && strcmp(head->accept, accept) == 0;
}

static void await_answer(Dial *dial, double now) {
    Stream *stream = &dial->lane.stream;
    Head head;
    const HeadState state = http_read_head(stream->in, stream->in_end, &head);
    if (state == HEAD_WHOLE && accepts(dial, &head)) {
        uint32_t masks = 0;
        memcpy(&masks, dial->random, sizeof masks);
        stream->in_start = head.size;
        lane_begin(&dial->lane, masks | 1, now);
        dial->stage = DIAL_QUEUING;
    } else if (state != HEAD_PARTIAL) {
        const bool by_proxy = head.status >= BAD_GATEWAY && head.status <= GATEWAY_TIMEOUT;
        go_down(dial, by_proxy ? TROUBLE_RELAY_DOWN : TROUBLE_NOT_PONG, now);
    } else if (stream->ended || now - dial->since > PATIENCE) {
        go_down(dial, stream->in_end > 0 ? TROUBLE_NOT_PONG : TROUBLE_NO_ANSWER, now);
    }
}

static void read_messages(Dial *dial, Received *received, double now) {
    Frame message;
    while (lane_next(&dial->lane, &message, now, PATIENCE)) {
        if (frame_says(&message, "together") || frame_says(&message, "alone")) {
            received->together = frame_says(&message, "together");
            dial->stage = DIAL_UP;
        } else if (message.kind == FRAME_BINARY && dial->stage == DIAL_UP) {
            inbox_put(&received->inbox, message.bytes, message.size);
        }
    }
    if (!lane_is_open(&dial->lane))
        go_down(dial, trouble_of_refusal(dial->lane.close_code, dial->claim.role == ROLE_HOST),
                now);
    else if (dial->stage == DIAL_QUEUING && now - dial->since > LONGEST_TURN + PATIENCE)
        go_down(dial, TROUBLE_NOT_PONG, now);
}

void dial_work(Dial *dial, const Invitation *where, Received *received, double now) {
    if (dial->stage == DIAL_CONNECTING)
        await_connection(dial, where, now);
    if (dial->stage == DIAL_DOWN || dial->stage == DIAL_CONNECTING)
        return;
    stream_flush(&dial->lane.stream);
    stream_fill(&dial->lane.stream);
    if (dial->stage == DIAL_ASKING)
        await_answer(dial, now);
    if (dial->stage == DIAL_QUEUING || dial->stage == DIAL_UP)
        read_messages(dial, received, now);
}

Watch dial_watch(const Dial *dial) {
    const Lane *lane = &dial->lane;
    if (dial->stage == DIAL_DOWN)
        return (Watch){0};
    return (Watch){.socket = lane->stream.socket,
                   .reads = dial->stage == DIAL_ASKING || !lane->resting,
                   .writes = dial->stage == DIAL_CONNECTING || lane->stream.out_size > 0};
}
