/* Two links joined by a seeded network that delays, loses and reorders. A third is a spectator's,
 * for whom it stands in for the server. Its time is what the links are polled with. It is large,
 * and must not be moved. */
#ifndef PONG_TESTS_SIM_LINK_H
#define PONG_TESTS_SIM_LINK_H

#include "game/random.h"
#include "net/audience.h"
#include "net/link.h"

#include <stdbool.h>

enum { SIM_PACKETS = 256, SIM_SPECTATOR = 2, SIM_ENDS };

#define SIM_WATCH_CODE "WATCHK2B4C6DE"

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
    double lane_due[LANES]; /* of the last message sent here on each, as a lane keeps its order */
    int count;
    SimPacket inbox[SIM_PACKETS];
} SimEnd;

/* A test may change any but the last two at any time. */
struct SimNet {
    Weather weather;
    LinkState state; /* LINK_CONNECTED at first */
    Error trouble;
    int seat_confirmations; /* how many of TAG_SEAT have come */
    Audience audience;      /* what the players are told. Without a code they are told nothing */
    Weather to_spectator;
    Random random;
    SimEnd ends[SIM_ENDS];
};

void sim_init(SimNet *net, Weather weather, uint64_t seed);
Link sim_link(SimNet *net, int end);

#endif
