#include "net/parcel.h"

#include <stdlib.h>
#include <string.h>

/* Seconds between bursts, which keeps within a lane's rate; and before one is taken for lost. */
static const double BURST_PERIOD = 0.06;
static const double RETRY_SECONDS = 0.2;

void parcel_pack(Parcel *parcel, uint32_t offer, char *text) {
    parcel_free(parcel);
    *parcel = (Parcel){text, offer, (uint32_t)strlen(text), .sent_at = -HUGE_VAL};
}

int parcel_due(Parcel *parcel, uint32_t received, double now, double round_trip,
               Chunk chunks[BURST]) {
    const double wait = received >= parcel->sent ? BURST_PERIOD : RETRY_SECONDS + round_trip;
    int count = 0;
    if (now < parcel->sent_at + wait)
        return 0;
    parcel->sent_at = now;
    for (parcel->sent = received; count < BURST && parcel->sent < parcel->size; count++) {
        const uint32_t left = parcel->size - parcel->sent;
        chunks[count] = (Chunk){parcel->offer, parcel->size, parcel->sent,
                                left < CHUNK_SIZE ? left : CHUNK_SIZE,
                                (const uint8_t *)parcel->text + parcel->sent};
        parcel->sent += chunks[count].size;
    }
    return count;
}

bool parcel_add(Parcel *parcel, const Chunk *chunk) {
    if (chunk->offer > parcel->offer) {
        parcel_free(parcel);
        parcel->text = calloc((size_t)chunk->total + 1, 1);
        parcel->offer = parcel->text ? chunk->offer : 0;
        parcel->size = chunk->total;
    }
    if (!parcel->text || chunk->offer != parcel->offer || chunk->total != parcel->size ||
        chunk->offset != parcel->received)
        return false;
    memcpy(parcel->text + chunk->offset, chunk->bytes, chunk->size);
    parcel->received += chunk->size;
    return true;
}

void parcel_free(Parcel *parcel) {
    free(parcel->text);
    *parcel = (Parcel){0};
}
