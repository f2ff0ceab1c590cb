#include "headless/online.h"

#include "net/spectator.h"
#include "run/online_setup.h"

/* All in seconds. */
static const double WORK_LIMIT = 0.03;     /* of simulating, between two polls */
static const double CATCH_UP_LIMIT = 0.25; /* of play in one step, after this process was held up */
static const double IDLE_WAIT = 0.05;
static const double GOODBYE_WAIT = 1;

typedef struct {
    const Invocation *invocation;
    Harness *harness;
    Session *session;
    Connection *connection;
    Peer peer;
    char first_link[LINK_SIZE]; /* as last printed */
    double now;
} Run;

static void begin_match(Run *run) {
    static Arena arena; /* must outlive this call, for the summary */
    MatchSetup setup = peer_setup(&run->peer, &run->invocation->script);
    arena = *setup.arena;
    setup.arena = &arena;
    session_init(run->session, &setup);
    peer_catch_up(&run->peer, &run->session->match);
    harness_attach(run->harness, run->session);
    peer_begin(&run->peer, run->session, (Observer){0});
}

static bool is_over(const Run *run) {
    return harness_run_is_over(run->harness, invocation_tick_limit(run->invocation), &run->peer,
                               &run->session->match);
}

static bool has_time(void *context) {
    const Run *run = context;
    return !is_over(run) && os_steady_clock() < run->now + WORK_LIMIT;
}

/* Returns the seconds since the last poll. */
static double wait_and_poll(Run *run, double wait) {
    const double before = run->now;
    connection_wait(run->connection, real_max(before + wait - os_steady_clock(), 0));
    run->now = os_steady_clock();
    (run->peer.is_spectator ? spectator_poll : peer_poll)(&run->peer, run->now);
    return run->now - before;
}

static void play(Run *run) {
    Peer *peer = &run->peer;
    while (peer->state != PEER_ENDED && !is_over(run)) {
        double seconds = wait_and_poll(run, peer->state == PEER_PLAYING ? TICK : IDLE_WAIT);
        online_print_invitation(run->first_link, run->invocation, run->connection, peer);
        peer_set_ready(peer, peer->state == PEER_LOBBY);
        if (peer->state == PEER_STARTING) {
            begin_match(run);
            seconds = 0;
        }
        peer_play(peer, real_min(seconds, CATCH_UP_LIMIT), (Pace){has_time, .context = run});
    }
}

/* The goodbye carries our last hash, so wait for the other end to answer it. */
static void disconnect(Run *run) {
    const Peer *peer = &run->peer;
    const double until = run->now + (os_interrupted() ? IDLE_WAIT : GOODBYE_WAIT);
    peer_leave(&run->peer);
    while (run->now < until && !peer->is_spectator && peer->endpoint.state == LINK_CONNECTED &&
           peer->theirs.end_reason == END_NONE)
        wait_and_poll(run, IDLE_WAIT);
}

/* A headless match has a limit even without --seconds, and the guest must know it. */
static bool offer_terms(Run *run, Error *error) {
    static Options options;
    options = run->invocation->options;
    options_set_number(&options, OPTION_SECONDS,
                       (double)invocation_tick_limit(run->invocation) * TICK);
    return peer_offer_terms(&run->peer, &options, &run->invocation->arena, error);
}

/* A guest goes by --p2-name, or failing that by --p1-name, as in a window. */
static Person own_person(const Options *options, int side) {
    Person person = {0};
    const int named = options_given(options, OPTION_P1_NAME + side) ? side : 0;
    (void)snprintf(person.name, sizeof person.name, "%.*s", PERSON_NAME_LIMIT,
                   options->run.names[named]);
    return person;
}

static bool run_online_match(Run *run, Error *error) {
    const Options *options = &run->invocation->options;
    const int side = options->run.host ? HOST : GUEST;
    Peer *peer = &run->peer;
    run->now = os_steady_clock();
    if (options_given(options, OPTION_SPECTATE))
        spectator_open(peer, connection_link(run->connection));
    else
        peer_open(peer, connection_link(run->connection), side,
                  (PlayerKind)options->rules.who[side],
                  (uint32_t)(uint64_t)(os_wall_clock() * 1e6));
    peer_set_person(peer, own_person(options, side));
    peer_set_assists(peer, options);
    peer_set_waiting(peer, online_wait_seconds(options), true);
    if (side == HOST && !offer_terms(run, error))
        return false;
    if (side == GUEST)
        online_flags_warn(options);
    wait_and_poll(run, 0);
    play(run);
    disconnect(run);
    harness_record_online_stats(run->harness, peer);
    *error = peer->error;
    return peer->own.end_reason == END_LEFT ||
           (peer->rollback.is_finished && peer->own.end_reason != END_DESYNC);
}

bool headless_play_online(const Invocation *invocation, Harness *harness, Session *session,
                          Error *error) {
    static Run run; /* too large for a small stack */
    run.invocation = invocation;
    run.harness = harness;
    run.session = session;
    const OnlineTarget target = online_target_of(&invocation->options);
    run.connection = online_target_connect(&target, &invocation->options.run, error);
    const bool played = run.connection && run_online_match(&run, error);
    if (!*run.first_link)
        invocation_release_warnings(invocation);
    peer_close(&run.peer);
    connection_close(run.connection);
    return played || error_prefix(error, "pong: ");
}
