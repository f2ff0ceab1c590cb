/* relay_load PORT MATCHES SECONDS: players on a relay at 127.0.0.1, who time each other's messages.
   It prints a line when all are seated, and then the times as JSON. */
#include "net/wire/client.h"
#include "os/sockets.h"

#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

enum { RATE = 60, MESSAGE_BYTES = 96, EVENTS = 256, PER_MATCH = SEAT_COUNT * LANES };

static const Invitation RELAY = {.host = "127.0.0.1", .port = 1};

static ClientInbox received;
static int poller;
static double *delays;
static size_t delay_count;

static void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "relay_load: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void seat(ClientLane *client_lane, const SeatRequest *request, int port) {
    Address address = address_of_ipv4((const uint8_t[]){127, 0, 0, 1});
    address.port = port;
    client_lane->request = *request;
    client_lane_connect(client_lane, &address, os_steady_clock());
    while (client_lane->stage != LANE_UP) {
        PollItem item = client_lane_poll_item(client_lane);
        require(client_lane->stage != LANE_DOWN, "a lane was refused");
        os_poll(&item, 1, 1);
        client_lane_update(client_lane, &RELAY, &received, os_steady_clock());
    }
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = client_lane};
    require(epoll_ctl(poller, EPOLL_CTL_ADD, (int)client_lane->lane.stream.socket, &event) == 0,
            "epoll");
}

static void listen_briefly(int milliseconds) {
    struct epoll_event events[EVENTS];
    uint8_t message[MESSAGE_LIMIT];
    const int count = epoll_wait(poller, events, EVENTS, milliseconds);
    for (int i = 0; i < count; i++) {
        ClientLane *client_lane = events[i].data.ptr;
        client_lane_update(client_lane, &RELAY, &received, os_steady_clock());
        require(client_lane->stage == LANE_UP, "a lane was lost");
        while (inbox_take(&received.inbox, message)) {
            double sent = 0;
            memcpy(&sent, message, sizeof sent);
            delays[delay_count++] = os_steady_clock() - sent;
        }
    }
}

static void seat_match(ClientLane lanes[PER_MATCH], int port) {
    SeatRequest request = {0};
    require(secret_generate(request.code, CODE_LENGTH) &&
                secret_generate(request.token, TOKEN_LENGTH),
            "no random numbers");
    for (int i = 0; i < PER_MATCH; i++) {
        request.role = (Role)(i / LANES);
        request.lane = i % LANES;
        seat(&lanes[i], &request, port);
    }
    listen_briefly(0); /* to answer pings */
}

/* The players' frames are spread evenly, and each player's messages take turns on its lanes. */
static void play(ClientLane *lanes, size_t players, size_t total) {
    const double start = os_steady_clock();
    const double gap = 1.0 / RATE / (double)players;
    for (size_t sent = 0; delay_count < total; listen_briefly(1)) {
        require(os_steady_clock() < start + gap * (double)total + 5, "messages were lost");
        for (; sent < total && start + gap * (double)sent <= os_steady_clock(); sent++) {
            const double message[MESSAGE_BYTES / sizeof(double)] = {os_steady_clock()};
            ClientLane *client_lane = &lanes[sent % players * LANES + sent / players % LANES];
            lane_send(&client_lane->lane, (const uint8_t *)message, sizeof message);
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
    const size_t total = matches * SEAT_COUNT * RATE * strtoul(arguments[3], NULL, 10);
    require(total > 0 && os_raise_socket_limit(matches * PER_MATCH) == matches * PER_MATCH,
            "too many matches");
    ClientLane *lanes = calloc(matches * PER_MATCH, sizeof *lanes);
    delays = calloc(total, sizeof *delays);
    poller = epoll_create1(0);
    require(lanes && delays && poller >= 0, "no memory");
    for (size_t i = 0; i < matches; i++)
        seat_match(lanes + i * PER_MATCH, (int)strtol(arguments[1], NULL, 10));
    (void)puts("seated");
    (void)fflush(stdout);
    play(lanes, matches * SEAT_COUNT, total);
    qsort(delays, total, sizeof *delays, compare);
    printf("{\"median\":%g,\"p99\":%g}\n", delays[total / 2], delays[total * 99 / 100]);
    free(lanes);
    return 0;
}
