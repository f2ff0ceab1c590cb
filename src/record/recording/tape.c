#include "record/recording/tape.h"

#include "record/recording/pack.h"

#include <stdlib.h>
#include <string.h>

/* A full tape drops this many bytes at once, so that the rest is seldom moved. */
enum { DROPPED_SIZE = TAPE_LIMIT / 8 };

static void keep_part(void *context, const Packer *part) {
    Tape *tape = context;
    Packer *parts = &tape->parts;
    if (parts->size + part->size > TAPE_LIMIT) {
        size_t dropped = 0;
        tape->lacks_start = true;
        while (dropped < parts->size && dropped < DROPPED_SIZE + part->size)
            dropped += chunk_size(parts->bytes + dropped);
        parts->size -= dropped;
        memmove(parts->bytes, parts->bytes + dropped, parts->size);
    }
    pack_bytes(parts, part->bytes, part->size);
}

void tape_start(Tape *tape, Session *session) {
    pack_free(&tape->parts);
    pack_reserve(&tape->parts, TAPE_LIMIT); /* pages that are never written take no memory */
    tape->lacks_start = false;
    recorder_start(&tape->recorder, session, (PartSink){keep_part, tape});
}

/* The offset of the last part that begins no later than `tick`, or else of the first part. */
static size_t find_part(const Packer *parts, int64_t tick) {
    size_t found = 0;
    for (size_t at = 0; at < parts->size; at += chunk_size(parts->bytes + at)) {
        Unpacker body = chunk_body(parts->bytes + at);
        if (unpack_signed(&body) > tick)
            break;
        found = at;
    }
    return found;
}

const char *tape_failure(const Tape *tape) {
    return tape->recorder.failure ? tape->recorder.failure : TR_MARK("out of memory");
}

unsigned char *tape_copy(Tape *tape, int64_t first_tick, size_t *size) {
    const Recorder *recorder = &tape->recorder;
    Packer copy = {0};
    recorder_flush(&tape->recorder);
    if (recorder->failure || tape->parts.failed || tape->parts.size == 0)
        return NULL;
    const size_t start = find_part(&tape->parts, first_tick);
    pack_bytes(&copy, recorder->header.bytes, recorder->header.size);
    pack_bytes(&copy, tape->parts.bytes + start, tape->parts.size - start);
    recorder_pack_trailer(recorder, &copy);
    if (copy.failed)
        pack_free(&copy);
    *size = copy.size;
    return copy.bytes;
}

bool tape_open(Tape *tape, int64_t first_tick, Recording *recording, Error *error) {
    size_t size = 0;
    unsigned char *bytes = tape_copy(tape, first_tick, &size);
    if (!bytes)
        return error_set(error, "This match was not recorded: ") ||
               error_append_marked(error, tape_failure(tape));
    const bool opened = recording_open_bytes(recording, "This match", bytes, size, error);
    free(bytes);
    return opened;
}

void tape_free(Tape *tape) {
    recorder_free(&tape->recorder);
    pack_free(&tape->parts);
}
