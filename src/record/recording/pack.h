/* Numbers and texts as the bytes of a recording, the same on every machine. */
#ifndef PONG_RECORD_RECORDING_PACK_H
#define PONG_RECORD_RECORDING_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* How finely a recording keeps each kind of number, and the most that a reader believes. */

/* Binary places. */
enum {
    POSITION_BITS = 4,
    AIM_BITS = 1,
    NORMAL_BITS = 6,
    SPEED_BITS = 10,
    AIM_TIME_BITS = 10, /* of a second */
    TIME_BITS = 32      /* of a tick: in that time the fastest ball flies a thousandth of a unit */
};

#define POSITION_MIN (-1000.0) /* for x and y alike */
#define POSITION_MAX 2600.0
#define SPEED_MAX 1e12
#define SCORE_MAX 1000000000
#define TALLY_MAX 1000000000000000

/* Bytes that grow. All zeros is empty. */
typedef struct {
    unsigned char *bytes; /* owned */
    size_t size, capacity;
    bool failed; /* memory ran out, and nothing has been added since */
} Packer;

/* Borrowed bytes that are used up from the front. Past their end, everything reads as zero. */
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

/* Puts their length before the bytes from `start` on, so that a reader can step over them. */
void pack_length_prefix(Packer *out, size_t start);

void pack_free(Packer *out);

/* Fewer bytes than `size` come back if there are no more. */
Unpacker unpack_bytes(Unpacker *in, uint64_t size);
uint32_t unpack_u32(Unpacker *in);
uint64_t unpack_varint(Unpacker *in);
int64_t unpack_signed(Unpacker *in);
Unpacker unpack_block(Unpacker *in);

/* These give the nearest value that is in range, and as much of a text as fits. */
int64_t unpack_clamped(Unpacker *in, int64_t low, int64_t high);
double unpack_fixed(Unpacker *in, int bits, double low, double high);
void unpack_text(Unpacker *in, char *text, size_t size);

/* The nearest whole number of steps of 1 / 2^bits, and what so many steps come to. */
int64_t fixed_from_double(double real, int bits);
double fixed_to_double(double steps, int bits);

/* The outside of a recording: a signature and a version, and then chunks, each with a tag, a length
   and a checksum. */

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
