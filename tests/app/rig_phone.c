#include "rig_phone.h"

#include <string.h>

RigPhone rig_phones[RIG_PHONES];
static int answers[RIG_PHONES], pings[RIG_PHONES];
static double now;

/* The system may be slow to deliver, so this waits by the real clock. */
#define AWAIT(condition, step)                                                                     \
    for (const double give_up = os_steady_clock() + 30; !(condition);) {                           \
        assert_true(os_steady_clock() < give_up);                                                  \
        step;                                                                                      \
    }

static void token_of(int phone, char token[SECRET_SIZE]) {
    memset(token, 0, SECRET_SIZE);
    memset(token, 'A' + phone, TOKEN_LENGTH);
}

static const PhoneSlot *slot_of(int phone) {
    SeatRequest request;
    token_of(phone, request.token);
    return phone_slots_find(&rig_app()->phones.slots, &request);
}

static void hang_up(RigPhone *phone) {
    if (phone->is_open)
        stream_close(&phone->lane.stream);
    phone->is_open = false;
}

static void take_messages(int index) {
    RigPhone *phone = &rig_phones[index];
    WsFrame frame;
    char text[MESSAGE_LIMIT + 1];
    if (!phone->is_open)
        return;
    stream_fill(&phone->lane.stream);
    now += 1; /* which keeps the lane's own limits out of the way */
    for (phone->lane.received_at = now; lane_receive(&phone->lane, &frame, now, HUGE_VAL);) {
        (void)snprintf(text, sizeof text, "%.*s", (int)frame.size, (const char *)frame.bytes);
        if (strstr(text, "{\"stage\"") == text)
            SDL_strlcpy(phone->shows, text, sizeof phone->shows);
        else if (strstr(text, "{\"refused\"") == text)
            SDL_strlcpy(phone->refusal, text, sizeof phone->refusal);
        phone->buzzes += strstr(text, "{\"buzz\"") == text;
        answers[index] += strcmp(text, "{}") == 0;
    }
    if (!lane_is_open(&phone->lane))
        hang_up(phone);
}

static void run_frame(double seconds) {
    frame_advance(rig_app(), seconds);
    for (int phone = 0; phone < RIG_PHONES; phone++)
        take_messages(phone);
}

/* Little of the game's time passes, but enough for a lane's rate limit and a queue to move. */
static void run_short_frame(void) {
    os_poll(&(PollItem){0}, 1, 0.001);
    run_frame(0.002);
}

static void await_handshake(SocketStream *stream) {
    HttpHead head;
    AWAIT(http_read_head(stream->in, stream->in_end, &head) == HEAD_COMPLETE,
          (run_short_frame(), stream_fill(stream)))
    assert_int_equal(head.status, 101);
    stream->in_start = head.size;
}

void rig_phone_connect(int index, const char *code) {
    RigPhone *phone = &rig_phones[index];
    const Phones *phones = &rig_app()->phones;
    SeatRequest request = {.role = ROLE_GUEST};
    char path[SEAT_PATH_SIZE];
    Socket socket = NO_SOCKET;
    SDL_strlcpy(request.code, code ? code : phones->slots.code, SECRET_SIZE);
    token_of(index, request.token);
    hang_up(phone);
    memset(phone, 0, sizeof *phone);
    memcpy(phone->code, request.code, SECRET_SIZE);
    answers[index] = pings[index] = 0;
    assert_int_equal(address_scope(&phones->server->address), SCOPE_LOOPBACK);
    SocketState state = os_connect(&phones->server->address, &socket);
    AWAIT(state != SOCKET_WAITING, state = os_connected(socket))
    assert_int_equal(state, SOCKET_READY);
    stream_open(&phone->lane.stream, socket);
    stream_print(&phone->lane.stream,
                 "GET %s HTTP/1.1\r\nHost: pong\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                 "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                 seat_request_path(&request, path));
    await_handshake(&phone->lane.stream);
    lane_begin(&phone->lane, 1, now);
    phone->is_open = true;
    AWAIT(phone->shows[0] || !phone->is_open, run_short_frame())
}

void rig_phone_send(int phone, const char *line) {
    const PhoneSlot *slot = slot_of(phone);
    assert_true(slot && slot->lane);
    PollItem arrival = {slot->lane->stream.socket, .reads = true};
    lane_send_text(&rig_phones[phone].lane, line);
    AWAIT(arrival.ready, os_poll(&arrival, 1, 1))
}

void rig_phone_say(int phone, const char *line) {
    rig_phone_send(phone, line);
    run_frame(FRAME);
}

void rig_phone_join(int phone, const char *name) {
    char line[2 * PERSON_NAME_SIZE];
    rig_phone_connect(phone, NULL);
    (void)snprintf(line, sizeof line, "name %s", name);
    rig_phone_say(phone, line);
}

static bool ping(int phone) {
    if (!rig_phones[phone].is_open || rig_phones[phone].is_frozen)
        return false;
    lane_send_text(&rig_phones[phone].lane, "ping");
    pings[phone]++;
    return true;
}

/* The game answers in order, so whatever it sent earlier has come once the answer has. */
static void catch_up(int phone) {
    if (ping(phone))
        AWAIT(answers[phone] == pings[phone] || !rig_phones[phone].is_open, run_short_frame())
}

void rig_phones_run(double seconds) {
    for (int frame = 0; frame < lround(seconds / FRAME); frame++) {
        for (int phone = 0; phone < RIG_PHONES && frame % 20 == 0; phone++)
            ping(phone);
        run_frame(FRAME);
    }
}

bool rig_phone_shows(int phone, const char *json) {
    run_short_frame();
    catch_up(phone);
    return strstr(rig_phones[phone].shows, json) != NULL;
}

void rig_phone_choose(int phone, const char *label) {
    char button[128];
    char line[32];
    (void)snprintf(button, sizeof button, "{\"label\":\"%s\",\"id\":", label);
    rig_phones_run(0.5);
    if (!rig_phone_shows(phone, button))
        fail_msg("no %s in %s", label, rig_phones[phone].shows);
    (void)snprintf(line, sizeof line, "button %d",
                   SDL_atoi(strstr(rig_phones[phone].shows, button) + strlen(button)));
    rig_phone_say(phone, line);
}

void rig_phone_cut(int phone) {
    hang_up(&rig_phones[phone]);
    AWAIT(!slot_of(phone) || !slot_of(phone)->lane, run_short_frame())
}

void rig_phones_close(void) {
    for (int phone = 0; phone < RIG_PHONES; phone++)
        hang_up(&rig_phones[phone]);
}
