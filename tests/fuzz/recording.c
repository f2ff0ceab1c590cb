/* Whatever the reader accepts is played, sought in, and drawn. */
#include "record/recording/recording.h"
#include "app/recordings/viewer.h"
#include "base/checksum.h"
#include "draw.h"
#include "play.h"
#include "record/recording/pack.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

enum { FIRST_CHUNK = SIGNATURE_SIZE + 4, BODY_ROOM = 1 << 16, FRAMES = 4 };

static void put_chunk(Packer *out, ChunkKind kind, Unpacker body, bool mutated) {
    static uint8_t bytes[BODY_ROOM];
    const size_t start = chunk_begin(out, kind);
    if (mutated && body.size < BODY_ROOM) {
        memcpy(bytes, body.bytes, body.size);
        body = (Unpacker){bytes, LLVMFuzzerMutate(bytes, body.size, BODY_ROOM), false};
    }
    pack_bytes(out, body.bytes, body.size);
    chunk_end(out, start);
}

/* Nearly every change to the file itself would stop at a checksum. So most are made inside one
   chunk, which is then sealed again; and often the other parts are dropped, to play it sooner. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    Random random = random_stream(seed, 0);
    const size_t place = (size_t)random_below(&random, (int)size + 1);
    const int choice = random_below(&random, 16);
    Unpacker in = {bytes, size, false};
    Unpacker body = unpack_bytes(&in, FIRST_CHUNK);
    Packer out = {0};
    bool is_mutated = false;
    pack_bytes(&out, body.bytes, body.size);
    for (ChunkKind kind = chunk_unpack(&in, &body); choice > 0 && kind < CHUNK_UNKNOWN;
         kind = chunk_unpack(&in, &body)) {
        const bool is_chosen =
            !is_mutated && size - in.size >= place && (kind == CHUNK_PART || choice < 5);
        is_mutated |= is_chosen;
        if (is_chosen || kind != CHUNK_PART || choice < 10)
            put_chunk(&out, kind, body, is_chosen);
    }
    is_mutated &= out.size <= room;
    if (is_mutated)
        memcpy(bytes, out.bytes, out.size);
    size = is_mutated ? out.size : LLVMFuzzerMutate(bytes, size, room);
    pack_free(&out);
    return size;
}

static void watch(const Recording *recording, Random *random) {
    static const double RATES[] = {1, 1, 1.0 / 16, 1e-6};
    static Viewer viewer;
    viewer_start(&viewer, recording, NULL);
    const double first = viewer_first_time(&viewer);
    const double last = viewer_last_time(&viewer);
    for (const RecordedPoint *point = recording->points;
         point && point < recording->points + recording->point_count; point++)
        fuzz_require(point->time >= first && point->time <= last + TICK / 2 &&
                         point->serve_time <= point->time && point->scorer >= 0 &&
                         point->scorer < SIDES,
                     "a point is out of range");
    viewer_set_rate(&viewer, RATES[random_below(random, sizeof RATES / sizeof *RATES)]);
    viewer_seek(&viewer, random_between(random, first - 0.3, last - 0.3));
    for (int frame = 0; frame < FRAMES; frame++) {
        viewer_advance(&viewer, random_between(random, 0, 0.4));
        fuzz_draw(&viewer.scene, random);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Recording recording;
    static Error error;
    Random random = random_stream(checksum_crc32(bytes, size), 0);
    if (!recording_open_bytes(&recording, "fuzz", bytes, size, &error)) {
        fuzz_require(strncmp(error.text, "fuzz: ", 6) == 0, error.text);
        return 0;
    }
    watch(&recording, &random);
    recording_close(&recording);
    return 0;
}
