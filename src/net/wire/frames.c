#include "net/wire/frames.h"

#include <assert.h>
#include <string.h>

enum { FINAL = 0x80, RESERVED = 0x70, KIND = 0x0f, CONTROL = 0x08 }; /* in the first byte */
enum { MASKED = 0x80, LENGTH = 0x7f };                               /* in the second */
enum { SHORT_LIMIT = 125, IN_TWO_BYTES = 126, IN_EIGHT_BYTES = 127 };

static bool may_begin(const WsFrameReader *reader, uint8_t first, uint8_t second) {
    const int kind = first & KIND;
    if ((first & RESERVED) || ((second & MASKED) != 0) != reader->masked)
        return false;
    if (kind & CONTROL)
        return kind <= FRAME_PONG && (first & FINAL) && (second & LENGTH) <= SHORT_LIMIT &&
               !(kind == FRAME_CLOSE && (second & LENGTH) == 1);
    return kind <= FRAME_BINARY &&
           (kind == FRAME_CONTINUATION) == (reader->kind != FRAME_CONTINUATION);
}

static size_t fault(WsFrame *frame, int code, size_t size) {
    *frame = (WsFrame){.kind = FRAME_FAULT, .code = code};
    return size;
}

static void add_to_message(WsFrameReader *reader, WsFrame *frame, bool final) {
    if (frame->kind != FRAME_CONTINUATION)
        reader->kind = frame->kind;
    memcpy(reader->message + reader->size, frame->bytes, frame->size);
    reader->size += frame->size;
    frame->kind = FRAME_CONTINUATION;
    if (final) {
        *frame = (WsFrame){.kind = reader->kind, .bytes = reader->message, .size = reader->size};
        reader->kind = FRAME_CONTINUATION;
        reader->size = 0;
    }
}

size_t ws_frame_read(WsFrameReader *reader, uint8_t *bytes, size_t size, WsFrame *frame) {
    if (size < 2)
        return 0;
    if (!may_begin(reader, bytes[0], bytes[1]))
        return fault(frame, CLOSE_BAD_FRAME, size);

    uint64_t length = bytes[1] & LENGTH;
    const size_t mask_at = length == IN_EIGHT_BYTES ? 10 : length == IN_TWO_BYTES ? 4 : 2;
    if (size < mask_at)
        return 0;
    for (size_t i = 2; i < mask_at; i++)
        length = (i > 2 ? length << 8 : 0) | bytes[i];
    const bool control = bytes[0] & CONTROL;
    if (!control && length > MESSAGE_LIMIT - reader->size)
        return fault(frame, CLOSE_TOO_LARGE, size);

    const size_t start = mask_at + (reader->masked ? MASK_SIZE : 0);
    if (size < start + length)
        return 0;
    for (size_t i = 0; reader->masked && i < length; i++)
        bytes[start + i] ^= bytes[mask_at + i % MASK_SIZE];
    *frame = (WsFrame){(WsOpcode)(bytes[0] & KIND), bytes + start, (size_t)length, 0};
    if (!control)
        add_to_message(reader, frame, bytes[0] & FINAL);
    else if (frame->kind == FRAME_CLOSE)
        frame->code = length > 0 ? bytes[start] << 8 | bytes[start + 1] : CLOSE_NO_CODE;
    return start + (size_t)length;
}

size_t ws_frame_write(const WsFrame *frame, const uint8_t mask[MASK_SIZE],
                      uint8_t out[FRAME_LIMIT]) {
    const bool is_short = frame->size <= SHORT_LIMIT;
    size_t at = 0;
    assert(frame->size <= MESSAGE_LIMIT);
    out[at++] = (uint8_t)(FINAL | frame->kind);
    out[at++] = (uint8_t)((mask ? MASKED : 0U) | (is_short ? frame->size : IN_TWO_BYTES));
    if (!is_short) {
        out[at++] = (uint8_t)(frame->size >> 8);
        out[at++] = (uint8_t)frame->size;
    }
    for (size_t i = 0; mask && i < MASK_SIZE; i++)
        out[at++] = mask[i];
    for (size_t i = 0; i < frame->size; i++)
        out[at++] = (uint8_t)(frame->bytes[i] ^ (mask ? mask[i % MASK_SIZE] : 0));
    return at;
}

bool ws_frame_is_text(const WsFrame *frame, const char *text) {
    return frame->kind == FRAME_TEXT && frame->size == strlen(text) &&
           memcmp(frame->bytes, text, frame->size) == 0;
}
