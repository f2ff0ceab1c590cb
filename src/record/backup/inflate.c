#include "record/backup/inflate.h"

#include <string.h>

enum { LONGEST_CODE = 15, END_OF_BLOCK = 256, LITERAL_CODES = 288, DISTANCE_CODES = 32 };
enum { BLOCK_STORED, BLOCK_FIXED, BLOCK_DYNAMIC };

typedef struct {
    Unpacker in;
    unsigned bits; /* what is unread of the current byte */
    int bit_count;
    unsigned char *out;
    size_t used, size;
} Stream;

/* A Huffman code: how many codes have each length, and the symbols in the order of their codes. */
typedef struct {
    int counts[LONGEST_CODE + 1];
    uint16_t symbols[LITERAL_CODES];
} Code;

static int read_bit(Stream *stream) {
    if (stream->bit_count == 0) {
        const Unpacker byte = unpack_bytes(&stream->in, 1);
        stream->bits = byte.size > 0 ? byte.bytes[0] : 0;
        stream->bit_count = 8;
    }
    const int bit = (int)(stream->bits & 1);
    stream->bits >>= 1;
    stream->bit_count--;
    return bit;
}

static int read_bits(Stream *stream, int count) {
    int value = 0;
    for (int i = 0; i < count; i++)
        value |= read_bit(stream) << i;
    return value;
}

static void make_code(Code *code, const uint8_t *lengths, int count) {
    int next[LONGEST_CODE + 1] = {0};
    *code = (Code){0};
    for (int symbol = 0; symbol < count; symbol++)
        code->counts[lengths[symbol]]++;
    for (int length = 1; length < LONGEST_CODE; length++)
        next[length + 1] = next[length] + code->counts[length];
    for (int symbol = 0; symbol < count; symbol++) {
        if (lengths[symbol] > 0)
            code->symbols[next[lengths[symbol]]++] = (uint16_t)symbol;
    }
}

/* The codes of one length are consecutive numbers. -1 if the bits are no code. */
static int read_symbol(Stream *stream, const Code *code) {
    int shorter = 0; /* how many codes are shorter */
    int rank = 0;    /* among the codes of this length */
    for (int length = 1; length <= LONGEST_CODE && !stream->in.overrun; length++) {
        rank = rank * 2 + read_bit(stream);
        if (rank < code->counts[length])
            return code->symbols[shorter + rank];
        rank -= code->counts[length];
        shorter += code->counts[length];
    }
    return -1;
}

/* Lengths and distances come in groups of `group` symbols, each with one more extra bit. */
static size_t read_amount(Stream *stream, int symbol, int group) {
    if (symbol < group)
        return (size_t)symbol;
    const int extra = symbol / group - 1;
    return ((size_t)(group + symbol % group) << extra) + (size_t)read_bits(stream, extra);
}

static bool read_symbols(Stream *stream, const Code *literals, const Code *distances) {
    enum { LONGEST_SYMBOL = 285, LONGEST_COPY = 258 };
    for (int symbol; (symbol = read_symbol(stream, literals)) != END_OF_BLOCK;) {
        if (symbol < 0 || symbol > LONGEST_SYMBOL || stream->used == stream->size)
            return false;
        if (symbol < END_OF_BLOCK) {
            stream->out[stream->used++] = (unsigned char)symbol;
            continue;
        }
        size_t length = symbol == LONGEST_SYMBOL
                            ? LONGEST_COPY
                            : 3 + read_amount(stream, symbol - END_OF_BLOCK - 1, 4);
        symbol = read_symbol(stream, distances);
        const size_t distance = symbol < 0 ? SIZE_MAX : 1 + read_amount(stream, symbol, 2);
        if (distance > stream->used || length > stream->size - stream->used)
            return false;
        for (; length > 0; length--, stream->used++)
            stream->out[stream->used] = stream->out[stream->used - distance];
    }
    return true;
}

/* A dynamic block's code lengths are themselves coded, with three symbols for runs. */
static bool read_lengths(Stream *stream, uint8_t *lengths, int count) {
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    enum { REPEAT = 16, FEW_ZEROS };
    uint8_t own_lengths[sizeof order] = {0};
    Code code;
    const int own_count = 4 + read_bits(stream, 4);
    for (int i = 0; i < own_count; i++)
        own_lengths[order[i]] = (uint8_t)read_bits(stream, 3);
    make_code(&code, own_lengths, sizeof order);
    for (int at = 0; at < count;) {
        const int symbol = read_symbol(stream, &code);
        const int run = symbol < REPEAT       ? 1
                        : symbol == REPEAT    ? 3 + read_bits(stream, 2)
                        : symbol == FEW_ZEROS ? 3 + read_bits(stream, 3)
                                              : 11 + read_bits(stream, 7);
        if (symbol < 0 || (symbol == REPEAT && at == 0) || run > count - at)
            return false;
        const int length = symbol < REPEAT ? symbol : symbol == REPEAT ? lengths[at - 1] : 0;
        memset(lengths + at, length, (size_t)run);
        at += run;
    }
    return true;
}

static bool read_stored_block(Stream *stream) {
    stream->bit_count = 0;
    const uint32_t sizes = unpack_u32(&stream->in);
    const Unpacker bytes = unpack_bytes(&stream->in, sizes & UINT16_MAX);
    if (bytes.size != ~sizes >> 16 || bytes.size > stream->size - stream->used)
        return false;
    memcpy(stream->out + stream->used, bytes.bytes, bytes.size);
    stream->used += bytes.size;
    return true;
}

static bool read_block(Stream *stream) {
    uint8_t lengths[LITERAL_CODES + DISTANCE_CODES] = {0};
    Code literals;
    Code distances;
    const int type = read_bits(stream, 2);
    if (type != BLOCK_FIXED && type != BLOCK_DYNAMIC)
        return type == BLOCK_STORED && read_stored_block(stream);
    const bool is_fixed = type == BLOCK_FIXED;
    const int literal_count = is_fixed ? LITERAL_CODES : END_OF_BLOCK + 1 + read_bits(stream, 5);
    const int distance_count = is_fixed ? DISTANCE_CODES : 1 + read_bits(stream, 5);
    for (int i = 0; is_fixed && i < literal_count + distance_count; i++)
        lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : i < LITERAL_CODES ? 8 : 5;
    if (!is_fixed && !read_lengths(stream, lengths, literal_count + distance_count))
        return false;
    make_code(&literals, lengths, literal_count);
    make_code(&distances, lengths + literal_count, distance_count);
    return read_symbols(stream, &literals, &distances);
}

bool inflate_exactly(Unpacker in, unsigned char *out, size_t size) {
    Stream stream = {in, .size = size};
    stream.out = out;
    /* No tool writes blocks this small, and millions of them would take minutes. */
    size_t blocks_left = 16 + size / 256;
    for (bool is_last = false; !is_last;) {
        is_last = read_bit(&stream);
        if (blocks_left-- == 0 || !read_block(&stream) || stream.in.overrun)
            return false;
    }
    return stream.used == size;
}
