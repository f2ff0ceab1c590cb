#include "net/wire/tries.h"

#include "net/wire/limits.h"

static const double TURN = 1.0 / TRIES_PER_SECOND;

static Meter *queue_of(Tries *tries, const Address *from) {
    uint64_t hash = tries->salt;
    for (int i = 0; i < ADDRESS_BYTES; i++) {
        hash = (hash ^ from->bytes[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return &tries->queues[hash % TRY_QUEUES];
}

bool tries_queue(Tries *tries, const Address *from, double now, double *turn) {
    Meter *queue = queue_of(tries, from);
    if (queue->paid_at + TURN > now + LONGEST_TURN)
        return false;
    *turn = meter_charge(queue, now, TURN, FREE_TRIES * TURN);
    return true;
}

void tries_forgive(Tries *tries, const Address *from) {
    queue_of(tries, from)->paid_at -= TURN;
}
