#include "net/wire/lane.h"

#include <string.h>

static const double PING_PERIOD = 1, BURST_SECONDS = 0.25;

void lane_begin(Lane *lane, uint32_t masks, double now) {
    lane->heard = lane->pinged = now;
    lane->meter = (Meter){0};
    lane->resting = false;
    lane->close_code = 0;
    lane->masks = masks;
    lane->reader.masked = masks == 0;
    lane->reader.kind = FRAME_PART;
    lane->reader.size = 0;
}

bool lane_is_open(const Lane *lane) {
    return !lane->stream.finishing;
}

/* Masks protect proxies from bytes that a hostile page chooses. We choose ours, so xorshift
   does. */
static const uint8_t *next_mask(Lane *lane) {
    lane->masks ^= lane->masks << 13;
    lane->masks ^= lane->masks >> 17;
    lane->masks ^= lane->masks << 5;
    return lane->masks ? (const uint8_t *)&lane->masks : NULL;
}

static bool write_frame(Lane *lane, FrameKind kind, const void *bytes, size_t size) {
    uint8_t out[FRAME_LIMIT];
    const Frame frame = {.kind = kind, .bytes = bytes, .size = size};
    return stream_write(&lane->stream, out, frame_write(&frame, next_mask(lane), out));
}

void lane_send(Lane *lane, const uint8_t *bytes, size_t size) {
    (void)write_frame(lane, FRAME_BINARY, bytes, size);
}

void lane_say(Lane *lane, const char *text) {
    if (!write_frame(lane, FRAME_TEXT, text, strlen(text)))
        stream_finish(&lane->stream);
}

void lane_close(Lane *lane, int code) {
    const uint8_t bytes[] = {(uint8_t)(code >> 8), (uint8_t)code};
    (void)write_frame(lane, FRAME_CLOSE, bytes, sizeof bytes);
    stream_finish(&lane->stream);
}

/* Deals with any frame that is not a message. */
static bool is_message(Lane *lane, const Frame *frame) {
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
    case FRAME_PART:
    case FRAME_PONG:
        break;
    }
    return false;
}

static void mind_silence(Lane *lane, double now, double patience) {
    if (lane->stream.ended || now - lane->heard > patience) {
        stream_finish(&lane->stream);
    } else if (now - lane->heard >= PING_PERIOD && now - lane->pinged >= PING_PERIOD) {
        lane->pinged = now;
        (void)write_frame(lane, FRAME_PING, "", 0);
    }
}

bool lane_next(Lane *lane, Frame *message, double now, double patience) {
    Stream *stream = &lane->stream;
    while (lane_is_open(lane)) {
        lane->resting = lane->meter.paid_at > now;
        if (lane->resting)
            return false;
        const size_t size = frame_read(&lane->reader, stream->in + stream->in_start,
                                       stream->in_end - stream->in_start, message);
        if (size == 0) {
            mind_silence(lane, now, patience);
            return false;
        }
        stream->in_start += size;
        lane->heard = now;
        const double cost = fmax((double)size, FRAME_LEAST_BYTES) / LANE_BYTES_PER_SECOND;
        (void)meter_charge(&lane->meter, now, cost, BURST_SECONDS);
        if (is_message(lane, message))
            return true;
    }
    return false;
}
