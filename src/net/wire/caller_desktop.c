#include "net/wire/caller.h"

#include "net/wire/answer.h"
#include "net/wire/trouble.h"

static const double SLICE_SECONDS = 0.004, DOWNLOAD_SAVINGS = 0.02;

void caller_begin(Caller *caller, const Service *service, Socket socket, const Address *from,
                  double now) {
    caller->stage = CALLER_ASKING;
    caller->deadline = now + STRANGER_PATIENCE;
    caller->by_proxy = service->has_proxy && address_equal(from, &service->proxy);
    caller->from = address_household(from);
    caller->cookie_bytes = 0;
    stream_open(&caller->lane.stream, socket);
}

static void part(Caller *caller, Service *service, double now) {
    if (caller->stage == CALLER_QUEUING)
        tries_forgive(&service->tries, &caller->from);
    if (caller->stage == CALLER_SEATED)
        room_leave(caller->room, &caller->claim, &caller->lane, now);
    if (caller->stage == CALLER_PARTING || caller->stage == CALLER_GONE)
        return;
    stream_finish(&caller->lane.stream);
    caller->stage = CALLER_PARTING;
    caller->deadline = now + PARTING_PATIENCE;
}

void caller_drop(Caller *caller, Service *service, double now) {
    part(caller, service, now);
    caller->stage = CALLER_GONE;
}

static void await_turn(Caller *caller, CallerStage stage, double now) {
    caller->stage = stage;
    caller->deadline = fmax(caller->turn, now) + STRANGER_PATIENCE;
}

static void book_slice(Caller *caller, Service *service, double now) {
    const bool playing = !service->site.relay && room_is_full(&service->rooms.at[0]);
    const double rate = playing ? FILE_BYTES_DURING_A_MATCH : FILE_BYTES_PER_SECOND;
    if (caller->rest.size == 0) {
        part(caller, service, now);
        return;
    }
    caller->slice = (size_t)fmin(rate * SLICE_SECONDS, (double)caller->rest.size);
    caller->turn =
        meter_charge(&service->downloads, now, (double)caller->slice / rate, DOWNLOAD_SAVINGS);
    await_turn(caller, CALLER_DOWNLOADING, now);
}

static void download(Caller *caller, Service *service, double now) {
    const Stream *stream = &caller->lane.stream;
    while (caller->stage == CALLER_DOWNLOADING && caller->turn <= now && stream->out_size == 0) {
        size_t size = caller->slice;
        const SocketState state = os_send(stream->socket, caller->rest.bytes, &size);
        if (state == SOCKET_ENDED)
            caller_drop(caller, service, now);
        if (state != SOCKET_READY)
            return;
        caller->rest.bytes += size;
        caller->rest.size -= size;
        caller->slice -= size;
        if (caller->slice == 0)
            book_slice(caller, service, now);
    }
}

/* Seats it, or else refuses it. */
static void settle(Caller *caller, Service *service, Room *room, int refusal, double now) {
    caller->stage = CALLER_SEATED;
    caller->room = room;
    if (room) {
        room_enter(room, &caller->claim, &caller->lane);
        return;
    }
    caller->stage = CALLER_ASKING; /* so that its try is not forgiven */
    lane_close(&caller->lane, refusal);
    part(caller, service, now);
}

/* A token cannot be guessed, so one that has a seat never waits. */
static void begin_lane(Caller *caller, Service *service, double now) {
    Room *room = rooms_recognise(&service->rooms, &caller->claim);
    lane_begin(&caller->lane, 0, now);
    if (!room && tries_queue(&service->tries, &caller->from, now, &caller->turn))
        await_turn(caller, CALLER_QUEUING, now);
    else
        settle(caller, service, room, REFUSED_TOO_MANY, now);
}

static void judge_claim(Caller *caller, Service *service, double now) {
    int refusal = 0;
    Room *room = rooms_admit(&service->rooms, &caller->claim, &caller->from, now, &refusal);
    if (room)
        tries_forgive(&service->tries, &caller->from);
    settle(caller, service, room, refusal, now);
}

static void read_request(Caller *caller, Service *service, double now) {
    Stream *stream = &caller->lane.stream;
    Head head;
    Address origin;
    const size_t received = stream->in_end;
    stream->in_end = http_drop_cookies(stream->in, received);
    caller->cookie_bytes += received - stream->in_end;
    HeadState state = http_read_head(stream->in, stream->in_end, &head);
    if (caller->cookie_bytes > COOKIE_BYTES)
        state = HEAD_TOO_LONG;
    if (state == HEAD_PARTIAL) {
        if (stream->ended)
            caller_drop(caller, service, now);
        return;
    }
    stream->in_start = head.size;
    if (caller->by_proxy && os_address_parse(head.forwarded_for, &origin)) {
        caller->by_proxy = false;
        caller->from = address_household(&origin);
    }
    if (answer_request(stream, state, &head, &service->site, &caller->rest, &caller->claim))
        begin_lane(caller, service, now);
    else
        book_slice(caller, service, now);
}

static void carry_messages(Caller *caller, Service *service, double now) {
    Lane *lane = &caller->lane;
    Frame message;
    while (lane_next(lane, &message, now, SILENCE_LIMIT)) {
        if (caller->stage != CALLER_SEATED)
            continue;
        if (message.kind == FRAME_BINARY)
            room_pass(caller->room, caller->claim.role, caller->claim.lane, message.bytes,
                      message.size);
        else if (frame_says(&message, "ping")) /* a page can send no real one */
            lane_say(lane, room_news(caller->room));
    }
    if (!lane_is_open(lane))
        part(caller, service, now);
}

/* One that goes on sending is dropped, as it would keep us reading. */
static void see_off(Caller *caller, Service *service, double now) {
    const Stream *stream = &caller->lane.stream;
    if (stream->ended || stream->in_end - stream->in_start == sizeof stream->in)
        caller_drop(caller, service, now);
}

static bool is_lane(const Caller *caller) {
    return caller->stage == CALLER_QUEUING || caller->stage == CALLER_SEATED;
}

void caller_work(Caller *caller, Service *service, bool ready, double now) {
    if (caller->stage == CALLER_GONE)
        return;
    if (ready) {
        stream_flush(&caller->lane.stream);
        stream_fill(&caller->lane.stream);
    }
    if (ready && caller->stage == CALLER_ASKING)
        read_request(caller, service, now);
    if (caller->stage == CALLER_DOWNLOADING)
        download(caller, service, now);
    if (caller->stage == CALLER_QUEUING && caller->turn <= now)
        judge_claim(caller, service, now);
    if (is_lane(caller))
        carry_messages(caller, service, now);
    if (caller->stage == CALLER_PARTING)
        see_off(caller, service, now);
    if (caller->stage != CALLER_SEATED && now > caller->deadline)
        caller_drop(caller, service, now);
}

Watch caller_watch(const Caller *caller, double now, double *due) {
    const Lane *lane = &caller->lane;
    const bool downloads = caller->stage == CALLER_DOWNLOADING;
    const bool rests = is_lane(caller) && lane->resting;
    const bool queues = (downloads || caller->stage == CALLER_QUEUING) && caller->turn > now;
    if (rests)
        *due = fmin(*due, lane->meter.paid_at);
    if (queues)
        *due = fmin(*due, caller->turn);
    return (Watch){.socket = lane->stream.socket,
                   .reads = !downloads && !rests && !lane->stream.ended,
                   .writes = lane->stream.out_size > 0 || (downloads && !queues)};
}
