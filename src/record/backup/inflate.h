/* Unpacks DEFLATE (RFC 1951). The game compresses nothing, but Safari unpacks a zip file as it
   downloads it, and every system's tool compresses when the user packs it again. */
#ifndef PONG_RECORD_BACKUP_INFLATE_H
#define PONG_RECORD_BACKUP_INFLATE_H

#include "record/recording/pack.h"

/* False unless `in` is valid, and unpacks to exactly `size` bytes. */
bool inflate_exactly(Unpacker in, unsigned char *out, size_t size);

#endif
