/* Whole numbers in messages, high byte first. Nothing is read or written out of bounds: a cursor
   that runs out is marked as spoilt, and reads zeros from then on. */
#ifndef PONG_NET_BYTES_H
#define PONG_NET_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *bytes;
    size_t size, at;
    bool failed;
} ByteCursor;

/* `width` is 1 to 8 bytes. */
void bytes_put(ByteCursor *bytes, uint64_t value, int width);
uint64_t bytes_get(ByteCursor *bytes, int width);

#endif
