/* relay_load PORT MATCHES SECONDS: players on a relay at 127.0.0.1, who time each other's messages.
   It prints a line when all are seated, and then the times as JSON. */
#include "net/wire/dial.h"
#include "os/network.h"

#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

enum { RATE = 60, MESSAGE_BYTES = 96, EVENTS = 256, PER_MATCH = ROLE_COUNT * LANES };

static const Invitation RELAY = {.host = "127.0.0.1", .port = 1};

static Received received;
static int watcher;
static double *delays;
static size_t delay_count;

static void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "relay_load: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void seat(Dial *dial, const Claim *claim, int port) {
    Address address = address_of_ipv4((const uint8_t[]){127, 0, 0, 1});
    address.port = port;
    dial->claim = *claim;
    dial_begin(dial, &address, os_steady_clock());
    while (dial->stage != DIAL_UP) {
        Watch watch = dial_watch(dial);
        require(dial->stage != DIAL_DOWN, "a lane was refused");
        os_watch(&watch, 1, 1);
        dial_work(dial, &RELAY, &received, os_steady_clock());
    }
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = dial};
    require(epoll_ctl(watcher, EPOLL_CTL_ADD, (int)dial->lane.stream.socket, &event) == 0, "epoll");
}

static void listen_briefly(int milliseconds) {
    struct epoll_event events[EVENTS];
    uint8_t message[MESSAGE_LIMIT];
    const int count = epoll_wait(watcher, events, EVENTS, milliseconds);
    for (int i = 0; i < count; i++) {
        Dial *dial = events[i].data.ptr;
        dial_work(dial, &RELAY, &received, os_steady_clock());
        require(dial->stage == DIAL_UP, "a lane was lost");
        while (inbox_take(&received.inbox, message)) {
            double sent = 0;
            memcpy(&sent, message, sizeof sent);
            delays[delay_count++] = os_steady_clock() - sent;
        }
    }
}

static void seat_match(Dial dials[PER_MATCH], int port) {
    Claim claim = {0};
    require(invitation_secret(claim.code, CODE_LENGTH) &&
                invitation_secret(claim.token, TOKEN_LENGTH),
            "no random numbers");
    for (int i = 0; i < PER_MATCH; i++) {
        claim.role = (Role)(i / LANES);
        claim.lane = i % LANES;
        seat(&dials[i], &claim, port);
    }
    listen_briefly(0); /* to answer pings */
}

/* The players' frames are spread evenly, and each player's messages take turns on its lanes. */
static void play(Dial *dials, size_t players, size_t total) {
    const double start = os_steady_clock();
    const double gap = 1.0 / RATE / (double)players;
    for (size_t sent = 0; delay_count < total; listen_briefly(1)) {
        require(os_steady_clock() < start + gap * (double)total + 5, "messages were lost");
        for (; sent < total && start + gap * (double)sent <= os_steady_clock(); sent++) {
            const double message[MESSAGE_BYTES / sizeof(double)] = {os_steady_clock()};
            Dial *dial = &dials[sent % players * LANES + sent / players % LANES];
            lane_send(&dial->lane, (const uint8_t *)message, sizeof message);
        }
    }
}

static int compare(const void *first, const void *second) {
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

int main(int count, char **arguments) {
    require(count == 4, "usage: relay_load PORT MATCHES SECONDS");
    const size_t matches = strtoul(arguments[2], NULL, 10);
    const size_t total = matches * ROLE_COUNT * RATE * strtoul(arguments[3], NULL, 10);
    require(total > 0 && os_allow_sockets(matches * PER_MATCH) == matches * PER_MATCH,
            "too many matches");
    Dial *dials = calloc(matches * PER_MATCH, sizeof *dials);
    delays = calloc(total, sizeof *delays);
    watcher = epoll_create1(0);
    require(dials && delays && watcher >= 0, "no memory");
    for (size_t i = 0; i < matches; i++)
        seat_match(dials + i * PER_MATCH, (int)strtol(arguments[1], NULL, 10));
    (void)puts("seated");
    (void)fflush(stdout);
    play(dials, matches * ROLE_COUNT, total);
    qsort(delays, total, sizeof *delays, compare);
    printf("{\"median\":%g,\"p99\":%g}\n", delays[total / 2], delays[total * 99 / 100]);
    free(dials);
    return 0;
}
