#include "net/wire/lane.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

void stream_open(SocketStream *stream, Socket socket) {
    stream->socket = socket;
    stream->ended = stream->is_shutting_down = false;
    stream->in_start = stream->in_end = stream->out_size = 0;
}

void stream_close(SocketStream *stream) {
    os_socket_close(stream->socket);
    stream_open(stream, NO_SOCKET);
    stream->ended = stream->is_shutting_down = true;
}

void stream_fill(SocketStream *stream) {
    stream->in_end -= stream->in_start;
    memmove(stream->in, stream->in + stream->in_start, stream->in_end);
    stream->in_start = 0;
    size_t size = sizeof stream->in - stream->in_end;
    if (size == 0 || stream->ended)
        return;
    stream->ended = os_receive(stream->socket, stream->in + stream->in_end, &size) == SOCKET_ENDED;
    stream->in_end += size;
}

void stream_flush(SocketStream *stream) {
    size_t size = stream->out_size;
    if (size == 0)
        return;
    /* If sending fails, do not set `ended`: the other end's last bytes may still be unread. */
    if (os_send(stream->socket, stream->out, &size) == SOCKET_ENDED)
        size = stream->out_size;
    stream->out_size -= size;
    memmove(stream->out, stream->out + size, stream->out_size);
    if (stream->is_shutting_down && stream->out_size == 0)
        os_socket_shutdown(stream->socket);
}

static bool stream_write(SocketStream *stream, const uint8_t *bytes, size_t size) {
    if (stream->is_shutting_down || size > sizeof stream->out - stream->out_size)
        return false;
    memcpy(stream->out + stream->out_size, bytes, size);
    stream->out_size += size;
    stream_flush(stream);
    return true;
}

void stream_print(SocketStream *stream, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length > 0 && length < (int)sizeof text);
    (void)stream_write(stream, (const uint8_t *)text, (size_t)length);
}

void stream_shutdown(SocketStream *stream) {
    if (!stream->is_shutting_down && stream->out_size == 0)
        os_socket_shutdown(stream->socket);
    stream->is_shutting_down = true;
}

static const double PING_PERIOD = 1, BURST_SECONDS = 0.25;

void lane_begin(Lane *lane, uint32_t masks, double now) {
    lane->received_at = lane->pinged_at = now;
    lane->limiter = (RateLimiter){0};
    lane->is_throttled = false;
    lane->close_code = 0;
    lane->masks = masks;
    lane->reader.masked = masks == 0;
    lane->reader.kind = FRAME_CONTINUATION;
    lane->reader.size = 0;
}

bool lane_is_open(const Lane *lane) {
    return !lane->stream.is_shutting_down;
}

/* Masks protect proxies from bytes chosen by a hostile web page. This client chooses its own bytes,
   so xorshift is random enough. */
static const uint8_t *next_mask(Lane *lane) {
    lane->masks ^= lane->masks << 13;
    lane->masks ^= lane->masks >> 17;
    lane->masks ^= lane->masks << 5;
    return lane->masks ? (const uint8_t *)&lane->masks : NULL;
}

static bool write_frame(Lane *lane, WsOpcode kind, const void *bytes, size_t size) {
    uint8_t out[FRAME_LIMIT];
    const WsFrame frame = {.kind = kind, .bytes = bytes, .size = size};
    return stream_write(&lane->stream, out, ws_frame_write(&frame, next_mask(lane), out));
}

bool lane_send(Lane *lane, const uint8_t *bytes, size_t size) {
    return write_frame(lane, FRAME_BINARY, bytes, size);
}

void lane_send_text(Lane *lane, const char *text) {
    if (!write_frame(lane, FRAME_TEXT, text, strlen(text)))
        stream_shutdown(&lane->stream);
}

void lane_close(Lane *lane, int code) {
    const uint8_t bytes[] = {(uint8_t)(code >> 8), (uint8_t)code};
    (void)write_frame(lane, FRAME_CLOSE, bytes, sizeof bytes);
    stream_shutdown(&lane->stream);
}

/* True for a text or binary message. Handles any other frame itself. */
static bool is_message(Lane *lane, const WsFrame *frame) {
    switch (frame->kind) {
    case FRAME_TEXT:
    case FRAME_BINARY:
        return true;
    case FRAME_PING:
        (void)write_frame(lane, FRAME_PONG, frame->bytes, frame->size);
        break;
    case FRAME_CLOSE:
        lane->close_code = frame->code;
        lane_close(lane, CLOSE_NORMAL);
        break;
    case FRAME_FAULT:
        lane_close(lane, frame->code);
        break;
    case FRAME_CONTINUATION:
    case FRAME_PONG:
        break;
    }
    return false;
}

static void check_silence(Lane *lane, double now, double timeout) {
    if (lane->stream.ended || now - lane->received_at > timeout) {
        stream_shutdown(&lane->stream);
    } else if (now - lane->received_at >= PING_PERIOD && now - lane->pinged_at >= PING_PERIOD) {
        lane->pinged_at = now;
        (void)write_frame(lane, FRAME_PING, "", 0);
    }
}

bool lane_receive(Lane *lane, WsFrame *message, double now, double timeout) {
    SocketStream *stream = &lane->stream;
    while (lane_is_open(lane)) {
        lane->is_throttled = lane->limiter.paid_at > now;
        if (lane->is_throttled)
            return false;
        const size_t size = ws_frame_read(&lane->reader, stream->in + stream->in_start,
                                          stream->in_end - stream->in_start, message);
        if (size == 0) {
            check_silence(lane, now, timeout);
            return false;
        }
        stream->in_start += size;
        lane->received_at = now;
        const double cost = fmax((double)size, FRAME_MIN_COST_BYTES) / LANE_BYTES_PER_SECOND;
        (void)rate_limiter_charge(&lane->limiter, now, cost, BURST_SECONDS);
        if (is_message(lane, message))
            return true;
    }
    return false;
}
