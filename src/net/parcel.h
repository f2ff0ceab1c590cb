/* The text of the terms on its way from host to guest, a few chunks at a time. */
#ifndef PONG_NET_PARCEL_H
#define PONG_NET_PARCEL_H

#include "net/message.h"

/* All zeros is an empty one. */
typedef struct {
    char *text; /* owned */
    uint32_t offer, size;
    uint32_t received; /* bytes that the guest has */
    uint32_t sent;     /* at the host: how far the last burst of chunks went, */
    double sent_at;    /* and when */
} Parcel;

/* At the host. It takes over `text`. */
void parcel_pack(Parcel *parcel, uint32_t offer, char *text);

enum { BURST = 3 };

/* The chunks to send now, to a guest that has so many bytes. Returns how many there are. */
int parcel_due(Parcel *parcel, uint32_t received, double now, double round_trip,
               Chunk chunks[BURST]);

/* At the guest. False if the chunk is not the next one, or there is no memory. */
bool parcel_add(Parcel *parcel, const Chunk *chunk);

void parcel_free(Parcel *parcel);

#endif
