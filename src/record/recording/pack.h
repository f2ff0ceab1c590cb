/* The lowest layer of the recording format: numbers and strings as bytes that are the same on every
   machine, and the checksummed chunks that a file is made of. */
#ifndef PONG_RECORD_RECORDING_PACK_H
#define PONG_RECORD_RECORDING_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The fraction bits with which each kind of number is stored. */
enum {
    POSITION_BITS = 4,
    AIM_BITS = 1,
    NORMAL_BITS = 6,
    SPEED_BITS = 10,
    AIM_TIME_BITS = 10, /* of a second */
    TIME_BITS = 32      /* of a tick: in that time the fastest ball flies a thousandth of a unit */
};

#define POSITION_MIN (-1000.0) /* a reader clamps to these limits */
#define POSITION_MAX 2600.0
#define SPEED_MAX 1e12
#define SCORE_MAX 1000000000
#define TALLY_MAX 1000000000000000

/* A growing byte buffer. All zeros is empty. */
typedef struct {
    unsigned char *bytes; /* owned */
    size_t size, capacity;
    bool failed; /* memory ran out, and nothing has been added since */
} Packer;

/* Reads borrowed bytes from the front. Reading past the end gives zeros, and sets `overrun`. */
typedef struct {
    const unsigned char *bytes;
    size_t size;
    bool overrun;
} Unpacker;

/* Makes room for `capacity` bytes in all, so that packing as many allocates nothing. */
void pack_reserve(Packer *out, size_t capacity);

void pack_bytes(Packer *out, const void *bytes, size_t size);
void pack_u32(Packer *out, uint32_t word);     /* four bytes, low first */
void pack_varint(Packer *out, uint64_t count); /* seven bits to a byte, low first */
void pack_signed(Packer *out, int64_t value);
void pack_text(Packer *out, const char *text);

/* To the nearest 1 / 2^bits. */
void pack_fixed(Packer *out, double real, int bits);

/* Inserts, at `start`, the length of the bytes from there on. unpack_block reads such a block. */
void pack_length_prefix(Packer *out, size_t start);

void pack_free(Packer *out);

/* Fewer bytes than `size` come back if there are no more. */
Unpacker unpack_bytes(Unpacker *in, uint64_t size);
uint32_t unpack_u32(Unpacker *in);
uint64_t unpack_varint(Unpacker *in);
int64_t unpack_signed(Unpacker *in);
Unpacker unpack_block(Unpacker *in);

/* These clamp a number to its range, and truncate a string to fit. */
int64_t unpack_clamped(Unpacker *in, int64_t low, int64_t high);
double unpack_fixed(Unpacker *in, int bits, double low, double high);
void unpack_text(Unpacker *in, char *text, size_t size);

/* Convert to and from fixed point, in steps of 1 / 2^bits. */
int64_t fixed_from_double(double real, int bits);
double fixed_to_double(double steps, int bits);

/* A file is this signature, a version, and then chunks, each with a tag, a length and a checksum.
   The signature's high byte and line ends reveal a file that was copied in text mode. */
#define RECORDING_SIGNATURE "\x89PONG\r\n\x1A"

/* Raise the version only for a change that an older reader could not skip. */
enum { SIGNATURE_SIZE = sizeof RECORDING_SIGNATURE - 1, RECORDING_VERSION = 1 };

typedef enum {
    CHUNK_INFO,
    CHUNK_ARENA,
    CHUNK_CHANNELS,
    CHUNK_PART,
    CHUNK_TRAILER,
    CHUNK_UNKNOWN,   /* valid, but with a later version's tag */
    CHUNK_TRUNCATED, /* there are not enough bytes for it */
    CHUNK_DAMAGED
} ChunkKind;

enum { CHUNK_OVERHEAD = 12 }; /* bytes, besides its body */

/* All that is packed between these two is the chunk's body. */
size_t chunk_begin(Packer *out, ChunkKind kind);
void chunk_end(Packer *out, size_t start);

/* Takes the next chunk. `body` borrows from `in`. */
ChunkKind chunk_unpack(Unpacker *in, Unpacker *body);

/* These do no checking: the chunk must be valid. */
Unpacker chunk_body(const unsigned char *chunk);
size_t chunk_size(const unsigned char *chunk);

#endif
