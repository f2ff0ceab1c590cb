#include "net/wire/caller.h"

#include "net/wire/answer.h"
#include "net/wire/connect_error.h"

static const double SLICE_SECONDS = 0.004, DOWNLOAD_SAVINGS = 0.02;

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
    if (accepted->stage == ACCEPTED_SEATED)
        room_leave(accepted->room, &accepted->request, &accepted->lane, now);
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
                                         DOWNLOAD_SAVINGS);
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

/* Seats it, or else refuses it. */
static void seat_or_refuse(Accepted *accepted, ServerShared *shared, Room *room, int refusal,
                           double now) {
    accepted->stage = ACCEPTED_SEATED;
    accepted->room = room;
    if (room) {
        room_enter(room, &accepted->request, &accepted->lane);
        return;
    }
    accepted->stage = ACCEPTED_READING_REQUEST; /* so that its try is not forgiven */
    lane_close(&accepted->lane, refusal);
    begin_closing(accepted, shared, now);
}

/* A token cannot be guessed, so one that has a seat never waits. */
static void begin_lane(Accepted *accepted, ServerShared *shared, double now) {
    Room *room = rooms_find_seat(&shared->rooms, &accepted->request);
    lane_begin(&accepted->lane, 0, now);
    if (!room && guess_limiter_schedule(&shared->guesses, &accepted->from, now, &accepted->turn))
        await_turn(accepted, ACCEPTED_QUEUED, now);
    else
        seat_or_refuse(accepted, shared, room, REFUSED_TOO_MANY, now);
}

static void admit_request(Accepted *accepted, ServerShared *shared, double now) {
    int refusal = 0;
    Room *room = rooms_admit(&shared->rooms, &accepted->request, &accepted->from, now, &refusal);
    if (room)
        guess_limiter_refund(&shared->guesses, &accepted->from);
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
        if (message.kind == FRAME_BINARY)
            room_forward(accepted->room, accepted->request.role, accepted->request.lane,
                         message.bytes, message.size);
        else if (ws_frame_is_text(&message, "ping")) /* a page can send no real one */
            lane_send_text(lane, room_status_text(accepted->room));
    }
    if (!lane_is_open(lane))
        begin_closing(accepted, shared, now);
}

/* One that goes on sending is dropped, as it would keep us reading. */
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
    const bool rests = is_lane(accepted) && lane->is_throttled;
    const bool queues = (downloads || accepted->stage == ACCEPTED_QUEUED) && accepted->turn > now;
    if (rests)
        *due = fmin(*due, lane->limiter.paid_at);
    if (queues)
        *due = fmin(*due, accepted->turn);
    return (PollItem){.socket = lane->stream.socket,
                      .reads = !downloads && !rests && !lane->stream.ended,
                      .writes = lane->stream.out_size > 0 || (downloads && !queues)};
}
