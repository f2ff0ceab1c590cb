/* Two links joined by a seeded network that delays, loses and reorders. Its time is what the links
   are polled with. It is large, and must not be moved. */
#ifndef PONG_TESTS_SIM_LINK_H
#define PONG_TESTS_SIM_LINK_H

#include "game/random.h"
#include "net/link.h"

#include <stdbool.h>

enum { SIM_PACKETS = 256 };

typedef struct {
    double delay, jitter; /* seconds, one way; a message takes up to `jitter` longer */
    double loss;          /* the share of messages that never come */
    bool is_dark;         /* all are lost */
} Weather;

typedef struct {
    double due;
    size_t size;
    uint8_t bytes[MESSAGE_LIMIT];
} SimPacket;

typedef struct SimNet SimNet;

typedef struct {
    SimNet *net;
    double now;
    double lane_due[LANES]; /* of the last message sent on each, as a lane keeps its order */
    int count;
    SimPacket inbox[SIM_PACKETS];
} SimEnd;

/* A test may change `weather`, `state` and `trouble` at any time. */
struct SimNet {
    Weather weather;
    LinkState state; /* LINK_CONNECTED at first */
    const char *trouble;
    Random random;
    SimEnd ends[2];
};

void sim_init(SimNet *net, Weather weather, uint64_t seed);
Link sim_link(SimNet *net, int end);

#endif
