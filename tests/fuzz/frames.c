/* The first byte says whether a client sent the rest, and in how large pieces it arrives. */
#include "net/wire/websocket.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

static void check_rewritten(const WsFrame *frame, bool masked) {
    static WsFrameReader reader;
    static uint8_t out[FRAME_LIMIT];
    WsFrame again;
    reader.masked = masked;
    const size_t size = ws_frame_write(frame, masked ? (const uint8_t *)"mask" : NULL, out);
    fuzz_require(ws_frame_read(&reader, out, size, &again) == size && again.kind == frame->kind &&
                     again.size == frame->size && again.code == frame->code &&
                     memcmp(again.bytes, frame->bytes, frame->size) == 0,
                 "a frame changed in being written and read");
}

/* Returns a digest of the frames, up to the first fault. */
static uint64_t read_all(const uint8_t *given, size_t size, bool masked, size_t piece) {
    static WsFrameReader reader;
    uint8_t *bytes = memcpy(malloc(size), given, size);
    uint64_t digest = 0;
    WsFrame frame = {0};
    reader = (WsFrameReader){.masked = masked};
    for (size_t at = 0, come = 0; frame.kind != FRAME_FAULT;) {
        const size_t used = ws_frame_read(&reader, bytes + at, come - at, &frame);
        fuzz_require(used ? used <= come - at : come - at < FRAME_LIMIT, "it is out of bounds");
        if (used == 0 && come == size)
            break;
        at += used;
        if (used == 0) {
            come = come + piece < size ? come + piece : size;
            continue;
        }
        digest = digest * 31 + frame.kind + (uint64_t)frame.code;
        for (size_t i = 0; i < frame.size; i++)
            digest = digest * 31 + frame.bytes[i];
        if (frame.kind != FRAME_CONTINUATION && frame.kind != FRAME_FAULT)
            check_rewritten(&frame, masked);
    }
    free(bytes);
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < 2)
        return 0;
    const bool masked = bytes[0] % 2;
    fuzz_require(read_all(bytes + 1, size - 1, masked, size) ==
                     read_all(bytes + 1, size - 1, masked, 1U + bytes[0] / 2),
                 "it matters how the bytes arrive");
    return 0;
}
