/* Hosts a match that is ten minutes old and whose guest has vanished, and prints its link:
   waiting_host SPEED ARENA. It lets in whoever comes, until it is killed. */
#include "config/arena/file.h"
#include "game/match.h"
#include "net/peer.h"
#include "net/wire/connection.h"
#include "os/os.h"

enum { AGE_TICKS = 10 * 60 * TICK_RATE };

static struct {
    Connection *connection;
    Peer peer;
    Session session;
} ends[SIDES];

/* The ten minutes are played offline, before the match begins. Only the host gets that far. */
static void run(int side, double seconds) {
    Peer *peer = &ends[side].peer;
    Session *session = &ends[side].session;
    peer_poll(peer, os_steady_clock());
    peer_set_ready(peer, true);
    if (peer->state == PEER_STARTING) {
        const MatchSetup setup = peer_setup(peer, NULL);
        session_init(session, &setup);
        while (session->match.ticks < AGE_TICKS)
            session_step(session);
        peer_begin(peer, session, (Observer){0});
    }
    peer_play(peer, seconds, (Pace){0});
}

static bool meet(const char *speed, const char *arena_name, Error *error) {
    static Options options;
    static Arena arena;
    Invitation room;
    options_init(&options);
    ends[HOST].connection = connection_host("127.0.0.1", 0, error);
    if (!ends[HOST].connection || !options_set(&options, OPTION_BALL_SPEED, speed, error) ||
        !options_set(&options, OPTION_POINTS, "0", error) ||
        !arena_load(arena_name, &arena, error) ||
        !invitation_parse(&room, connection_invite_link(ends[HOST].connection, 0)->link, error))
        return false;
    ends[GUEST].connection = connection_dial(&room, ROLE_GUEST, error);
    if (!ends[GUEST].connection)
        return false;
    for (int side = 0; side < SIDES; side++)
        peer_open(&ends[side].peer, connection_link(ends[side].connection), side, PLAYER_NORMAL,
                  1 + (uint32_t)side);
    peer_set_waiting(&ends[HOST].peer, SECONDS_LIMIT, true);
    return peer_offer_terms(&ends[HOST].peer, &options, &arena, error);
}

int main(int argc, char *argv[]) {
    static Error error = {.text = "usage: waiting_host SPEED ARENA"};
    const Peer *host = &ends[HOST].peer;
    if (argc != 3 || !meet(argv[1], argv[2], &error)) {
        error_print(error.text);
        return STATUS_FAILED;
    }
    while (host->played == 0 && host->state != PEER_ENDED) {
        run(GUEST, 0);
        run(HOST, 0);
    }
    connection_close(ends[GUEST].connection); /* without the peer's goodbye */
    run(HOST, 0);
    (void)puts(connection_invite_link(ends[HOST].connection, 0)->link);
    (void)fflush(stdout);
    for (double before = os_steady_clock(); host->state != PEER_ENDED;) {
        connection_wait(ends[HOST].connection, TICK);
        const double now = os_steady_clock();
        run(HOST, now - before);
        before = now;
    }
    error_print(host->error.text);
    return STATUS_FAILED;
}
