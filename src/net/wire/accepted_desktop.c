#include "net/wire/accepted.h"
#include "net/wire/connect_error.h"

#include <embedded_not_found.h>
#include <inttypes.h>
#include <string.h>

static void begin_response(SocketStream *stream, const char *status, const char *fields,
                           const HttpBody *body) {
    stream_print(stream,
                 "HTTP/1.1 %s\r\n%sContent-Type: %s\r\nContent-Length: %lu\r\n"
                 "Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n"
                 "Referrer-Policy: no-referrer\r\nConnection: close\r\n\r\n",
                 status, fields, body->type, (unsigned long)body->size);
}

static void refuse_with(SocketStream *stream, const char *status, const char *fields,
                        const char *text, HttpBody *body) {
    *body = (HttpBody){"text/plain", (const uint8_t *)text, .size = strlen(text)};
    begin_response(stream, status, fields, body);
}

static void refuse(SocketStream *stream, const char *status, const char *fields, HttpBody *body) {
    refuse_with(stream, status, fields, "Pong has no such page. Ask the host for the whole link.\n",
                body);
}

static void refuse_visitor(SocketStream *stream, HttpBody *body) {
    *body = (HttpBody){"text/html; charset=utf-8", embedded_not_found_bytes[0],
                       .size = embedded_not_found_sizes[0]};
    begin_response(stream, "404 Not Found", "", body);
}

/* A browser revalidates its cached copy on each load, and gets no body if its ETag still
   matches. */
static void send_file(SocketStream *stream, const HttpHead *head, HttpBody *body) {
    char tag[32];
    char fields[128];
    if (body->checksum == 0) {
        begin_response(stream, "200 OK", "", body);
        return;
    }
    (void)snprintf(tag, sizeof tag, "\"%08" PRIx32 "%s\"", body->checksum,
                   body->is_gzipped ? "-gzip" : "");
    const bool has_it = strstr(head->if_none_match, tag) || strcmp(head->if_none_match, "*") == 0;
    (void)snprintf(fields, sizeof fields, "ETag: %s\r\nVary: Accept-Encoding\r\n%s", tag,
                   body->is_gzipped ? "Content-Encoding: gzip\r\n" : "");
    begin_response(stream, has_it ? "304 Not Modified" : "200 OK", fields, body);
    if (has_it)
        body->size = 0;
}

static bool accept_lane(SocketStream *stream, const HttpHead *head, HttpBody *body,
                        SeatRequest *request) {
    char accept[BASE64_SIZE(SHA1_SIZE)];
    if (strcmp(head->version, "13") != 0 ||
        strlen(head->key) != BASE64_SIZE(HANDSHAKE_KEY_BYTES) - 1) {
        refuse(stream, "400 Bad Request", "Sec-WebSocket-Version: 13\r\n", body);
        return false;
    }
    if (!seat_request_parse(request, head->path)) {
        refuse(stream, "404 Not Found", "", body);
        return false;
    }
    http_accept_key(head->key, accept);
    stream_print(stream,
                 "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                 "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                 accept);
    return true;
}

/* Redirects "/CODE." and the like to "/CODE", as a chat program may include the punctuation after a
   link in the link. */
static bool redirect_to_code(SocketStream *stream, const char *path, HttpBody *body) {
    const size_t length = path[0] == '/' ? secret_length(path + 1, CODE_LENGTH) : 0;
    const char *rest = path + 1 + length;
    char field[SECRET_SIZE + 16];
    if (length == 0 || (rest[strspn(rest, "/.,;:!)]'*_~")] && rest[0] != '%'))
        return false;
    (void)snprintf(field, sizeof field, "Location: /%.*s\r\n", (int)length, path + 1);
    refuse(stream, "302 Found", field, body);
    return true;
}

/* Writes the head of the response, and sets `body` to what must follow, which may be empty. Returns
   true, and sets `request`, if the connection was upgraded to a lane. */
static bool answer_request(SocketStream *stream, HttpHeadState state, const HttpHead *head,
                           const Site *site, HttpBody *body, SeatRequest *request) {
    const bool head_only = strcmp(head->method, "HEAD") == 0;
    if (state == HEAD_TOO_LONG)
        refuse_with(
            stream, "431 Request Header Fields Too Large", "",
            "This request is too long. Try a shorter address, or clear this host's cookies.\n",
            body);
    else if (state != HEAD_COMPLETE || head->status != 0)
        refuse(stream, "400 Bad Request", "", body);
    else if (!head_only && strcmp(head->method, "GET") != 0)
        refuse(stream, "405 Method Not Allowed", "Allow: GET, HEAD\r\n", body);
    else if (head->upgrade && !head_only)
        return accept_lane(stream, head, body, request);
    else if (site_find(site, head->path, head->accepts_gzip, body))
        send_file(stream, head, body);
    else if (!redirect_to_code(stream, head->path, body))
        refuse_visitor(stream, body);
    if (head_only)
        body->size = 0;
    return false;
}

static const double SLICE_SECONDS = 0.004, DOWNLOAD_BURST_SECONDS = 0.02;

void accepted_begin(Accepted *accepted, const ServerShared *shared, Socket socket,
                    const Address *from, double now) {
    accepted->stage = ACCEPTED_READING_REQUEST;
    accepted->deadline = now + UNSEATED_TIMEOUT;
    accepted->by_proxy = shared->has_proxy && address_equal(from, &shared->proxy);
    accepted->from = address_subscriber(from);
    accepted->cookie_bytes = 0;
    stream_open(&accepted->lane.stream, socket);
}

static void begin_closing(Accepted *accepted, ServerShared *shared, double now) {
    if (accepted->stage == ACCEPTED_QUEUED)
        guess_limiter_refund(&shared->guesses, &accepted->from);
    if (accepted->stage == ACCEPTED_SEATED && shared->phones)
        phone_slots_leave(shared->phones, &accepted->lane);
    /* Closing a room counts as a guess, or codes could be tried by opening and closing rooms. */
    if (accepted->stage == ACCEPTED_SEATED && accepted->room &&
        room_leave(accepted->room, &accepted->request, &accepted->lane, now) &&
        !address_is_nearby(&accepted->room->host_address))
        (void)guess_limiter_schedule(&shared->guesses, &accepted->room->host_address, now,
                                     &accepted->turn);
    if (accepted->stage == ACCEPTED_CLOSING || accepted->stage == ACCEPTED_CLOSED)
        return;
    stream_shutdown(&accepted->lane.stream);
    accepted->stage = ACCEPTED_CLOSING;
    accepted->deadline = now + CLOSE_TIMEOUT;
}

void accepted_drop(Accepted *accepted, ServerShared *shared, double now) {
    begin_closing(accepted, shared, now);
    accepted->stage = ACCEPTED_CLOSED;
}

static void await_turn(Accepted *accepted, AcceptedStage stage, double now) {
    accepted->stage = stage;
    accepted->deadline = fmax(accepted->turn, now) + UNSEATED_TIMEOUT;
}

static void schedule_slice(Accepted *accepted, ServerShared *shared, double now) {
    const bool playing = !shared->site.relay && room_is_full(&shared->rooms.at[0]);
    const double rate = playing ? FILE_BYTES_DURING_A_MATCH : FILE_BYTES_PER_SECOND;
    if (accepted->rest.size == 0) {
        begin_closing(accepted, shared, now);
        return;
    }
    accepted->slice = (size_t)fmin(rate * SLICE_SECONDS, (double)accepted->rest.size);
    accepted->turn = rate_limiter_charge(&shared->downloads, now, (double)accepted->slice / rate,
                                         DOWNLOAD_BURST_SECONDS);
    await_turn(accepted, ACCEPTED_DOWNLOADING, now);
}

static void download(Accepted *accepted, ServerShared *shared, double now) {
    const SocketStream *stream = &accepted->lane.stream;
    while (accepted->stage == ACCEPTED_DOWNLOADING && accepted->turn <= now &&
           stream->out_size == 0) {
        size_t size = accepted->slice;
        const SocketState state = os_send(stream->socket, accepted->rest.bytes, &size);
        if (state == SOCKET_ENDED)
            accepted_drop(accepted, shared, now);
        if (state != SOCKET_READY)
            return;
        accepted->rest.bytes += size;
        accepted->rest.size -= size;
        accepted->slice -= size;
        if (accepted->slice == 0)
            schedule_slice(accepted, shared, now);
    }
}

/* Seats the lane in `room`, or if that is NULL, closes it with the code `refusal`. A lane that only
 * asks is closed in either case. */
static void seat_or_refuse(Accepted *accepted, ServerShared *shared, Room *room, int refusal,
                           double now) {
    accepted->stage = ACCEPTED_SEATED;
    accepted->room = room;
    if (room && !accepted->request.only_asks) {
        room_enter(room, &accepted->request, &accepted->lane);
        return;
    }
    accepted->stage = ACCEPTED_READING_REQUEST; /* not QUEUED, or closing would refund the guess */
    lane_close(&accepted->lane, room ? CLOSE_NORMAL : refusal);
    begin_closing(accepted, shared, now);
}

static void seat_phone(Accepted *accepted, PhoneSlot *slot, double now) {
    accepted->stage = ACCEPTED_SEATED;
    accepted->room = NULL;
    phone_slot_enter(slot, &accepted->lane, now);
}

/* A token cannot be guessed, so a lane whose token already holds a seat skips the GuessLimiter. */
static void begin_lane(Accepted *accepted, ServerShared *shared, double now) {
    Room *room = rooms_find_seat(&shared->rooms, &accepted->request);
    PhoneSlot *phone = shared->phones ? phone_slots_find(shared->phones, &accepted->request) : NULL;
    lane_begin(&accepted->lane, 0, now);
    if (phone)
        seat_phone(accepted, phone, now);
    else if (!room &&
             guess_limiter_schedule(&shared->guesses, &accepted->from, now, &accepted->turn))
        await_turn(accepted, ACCEPTED_QUEUED, now);
    else
        seat_or_refuse(accepted, shared, room, REFUSED_TOO_MANY, now);
}

static void admit_request(Accepted *accepted, ServerShared *shared, double now) {
    int refusal = 0;
    Room *room = NULL;
    PhoneSlot *phone = NULL;
    if (shared->phones)
        phone = phone_slots_admit(shared->phones, &accepted->request, now, &refusal);
    else
        room = rooms_admit(&shared->rooms, &accepted->request, &accepted->from, now, &refusal);
    if (room || phone)
        guess_limiter_refund(&shared->guesses, &accepted->from);
    if (phone)
        seat_phone(accepted, phone, now);
    else
        seat_or_refuse(accepted, shared, room, refusal, now);
}

static void read_request(Accepted *accepted, ServerShared *shared, double now) {
    SocketStream *stream = &accepted->lane.stream;
    HttpHead head;
    Address origin;
    const size_t received = stream->in_end;
    stream->in_end = http_drop_cookies(stream->in, received);
    accepted->cookie_bytes += received - stream->in_end;
    HttpHeadState state = http_read_head(stream->in, stream->in_end, &head);
    if (accepted->cookie_bytes > COOKIE_BYTES)
        state = HEAD_TOO_LONG;
    if (state == HEAD_PARTIAL) {
        if (stream->ended)
            accepted_drop(accepted, shared, now);
        return;
    }
    stream->in_start = head.size;
    if (accepted->by_proxy && os_address_parse(head.forwarded_for, &origin)) {
        accepted->by_proxy = false;
        accepted->from = address_subscriber(&origin);
    }
    if (answer_request(stream, state, &head, &shared->site, &accepted->rest, &accepted->request))
        begin_lane(accepted, shared, now);
    else
        schedule_slice(accepted, shared, now);
}

static void forward_messages(Accepted *accepted, ServerShared *shared, double now) {
    Lane *lane = &accepted->lane;
    WsFrame message;
    while (lane_receive(lane, &message, now, SILENCE_LIMIT)) {
        if (accepted->stage != ACCEPTED_SEATED)
            continue;
        if (shared->phones)
            phone_slots_read(shared->phones, lane, &message, now);
        else if (message.kind == FRAME_BINARY)
            room_receive(accepted->room, &accepted->request, lane, &message, now);
        else if (ws_frame_is_text(&message, "ping")) /* browsers cannot send ping frames */
            lane_send_text(lane, room_status_text(accepted->room));
    }
    if (!lane_is_open(lane))
        begin_closing(accepted, shared, now);
}

/* Waits for the client to close. A client that fills the buffer instead is dropped. */
static void drain(Accepted *accepted, ServerShared *shared, double now) {
    const SocketStream *stream = &accepted->lane.stream;
    if (stream->ended || stream->in_end - stream->in_start == sizeof stream->in)
        accepted_drop(accepted, shared, now);
}

static bool is_lane(const Accepted *accepted) {
    return accepted->stage == ACCEPTED_QUEUED || accepted->stage == ACCEPTED_SEATED;
}

void accepted_update(Accepted *accepted, ServerShared *shared, bool ready, double now) {
    if (accepted->stage == ACCEPTED_CLOSED)
        return;
    if (ready) {
        stream_flush(&accepted->lane.stream);
        stream_fill(&accepted->lane.stream);
    }
    if (ready && accepted->stage == ACCEPTED_READING_REQUEST)
        read_request(accepted, shared, now);
    if (accepted->stage == ACCEPTED_DOWNLOADING)
        download(accepted, shared, now);
    if (accepted->stage == ACCEPTED_QUEUED && accepted->turn <= now)
        admit_request(accepted, shared, now);
    if (is_lane(accepted))
        forward_messages(accepted, shared, now);
    if (accepted->stage == ACCEPTED_CLOSING)
        drain(accepted, shared, now);
    if (accepted->stage != ACCEPTED_SEATED && now > accepted->deadline)
        accepted_drop(accepted, shared, now);
}

PollItem accepted_poll_item(const Accepted *accepted, double now, double *due) {
    const Lane *lane = &accepted->lane;
    const bool downloads = accepted->stage == ACCEPTED_DOWNLOADING;
    const bool is_throttled = is_lane(accepted) && lane->is_throttled;
    const bool awaits_turn =
        (downloads || accepted->stage == ACCEPTED_QUEUED) && accepted->turn > now;
    if (is_throttled)
        *due = fmin(*due, lane->limiter.paid_at);
    if (awaits_turn)
        *due = fmin(*due, accepted->turn);
    return (PollItem){.socket = lane->stream.socket,
                      .reads = !downloads && !is_throttled && !lane->stream.ended,
                      .writes = lane->stream.out_size > 0 || (downloads && !awaits_turn)};
}
