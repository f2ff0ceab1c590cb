/* The outside of a recording: a signature and a version, and then chunks, each with a tag, a length
   and a checksum. */
#ifndef PONG_RECORD_RECORDING_CHUNKS_H
#define PONG_RECORD_RECORDING_CHUNKS_H

#include "record/recording/pack.h"

/* The high byte and the line ends show up a file that was copied as text. */
#define RECORDING_SIGNATURE "\x89PONG\r\n\x1A"

/* The version goes up only for a change that an older reader could not simply step over. */
enum { SIGNATURE_SIZE = sizeof RECORDING_SIGNATURE - 1, RECORDING_VERSION = 1 };

typedef enum {
    CHUNK_INFO,
    CHUNK_ARENA,
    CHUNK_CHANNELS,
    CHUNK_PART,
    CHUNK_TRAILER,
    CHUNK_UNKNOWN,   /* sound, but with a later version's tag */
    CHUNK_TRUNCATED, /* there are not enough bytes for it */
    CHUNK_DAMAGED
} ChunkKind;

enum { CHUNK_OVERHEAD = 12 }; /* bytes, besides its body */

/* All that is packed between these two is the chunk's body. */
size_t chunk_begin(Packer *out, ChunkKind kind);
void chunk_end(Packer *out, size_t start);

/* Takes the next chunk. `body` borrows from `in`. */
ChunkKind chunk_unpack(Unpacker *in, Unpacker *body);

/* Of a chunk that is known to be sound. */
Unpacker chunk_body(const unsigned char *chunk);
size_t chunk_size(const unsigned char *chunk);

#endif
