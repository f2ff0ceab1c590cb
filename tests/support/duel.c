#include "support/duel.h"

#include "net/spectator.h"
#include "support/test.h"

#include <string.h>

const Weather FAIR = {.delay = 0.04};
const Weather FOUL = {0.1, 0.08, 0.3, false};

static void mix(uint64_t *digest, double value) {
    Random random = {0};
    memcpy(&random.state, &value, sizeof value);
    random.state ^= *digest;
    *digest = random_next(&random);
}

static uint64_t digest_of(const Event *event) {
    const Vec2 place = event->leg ? event->leg->end.position : event->position;
    const double values[] = {event->type, (double)event->tick, event->time, event->side,
                             event->ball, event->piece,        place.x,     place.y};
    uint64_t digest = 0;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        mix(&digest, values[i]);
    return digest;
}

static void log_hit(Log *log, const Event *event, int hitter) {
    log->echoes += hitter == log->hitter && event->tick - log->hit_tick < PREDICTION_WINDOW;
    log->hitter = hitter;
    log->hit_tick = event->tick;
}

static void log_event(void *context, const Event *event) {
    Log *log = context;
    const Hit *hit = event->leg ? event->leg->hit : NULL;
    const uint64_t digest = digest_of(event);
    log->digest = random_next(&(Random){log->digest ^ digest});
    log->counts[event->type]++;
    log->bounces += hit != NULL;
    if (hit && hit->group == GROUP_PLAYER)
        log_hit(log, event, hit->id - ID_PLAYER);
    if (hit || (event->type >= EVENT_SERVE && event->type <= EVENT_WIN)) {
        log->repeats += log->recent[digest % RECENT] == digest;
        log->recent[digest % RECENT] = digest;
    }
}

static Observer log_start(Log *log) {
    *log = (Log){.hitter = NOBODY};
    return (Observer){log_event, log};
}

static void note_press(void *context, const Event *event) {
    DuelEnd *end = context;
    if (event->type == EVENT_INPUT && event->tick < DUEL_TICKS)
        end->pressed[event->tick] = event->inputs[end->peer.side];
}

static void begin(DuelEnd *end, const Script *script) {
    MatchSetup setup = peer_setup(&end->peer, script);
    end->arena = *setup.arena;
    setup.arena = &end->arena;
    session_init(&end->session, &setup);
    peer_catch_up(&end->peer, &end->session.match);
    end->has_come_back = end->session.match.ticks > 0;
    if (end->person.read)
        session_set_controller(&end->session, end->peer.side, end->person);
    session_add_observer(&end->session, log_start(&end->confirmed));
    peer_begin(&end->peer, &end->session, log_start(&end->effects));
    session_add_observer(&end->peer.rollback.predicted, (Observer){note_press, end});
    end->shown = end->session.match;
    end->points_shown = 0;
}

static void show(DuelEnd *end) {
    const Match before = end->shown;
    rollback_show(&end->peer.rollback, NULL, &end->shown);
    end->points_shown += before.phase == PHASE_RALLY && end->shown.phase != PHASE_RALLY;
    assert_true(end->shown.score[0] >= before.score[0] && end->shown.score[1] >= before.score[1]);
    assert_true(before.phase != PHASE_OVER || end->shown.phase == PHASE_OVER);
    assert_true(before.winner == NOBODY || end->shown.winner == before.winner);
}

static bool allows(void *context) {
    DuelEnd *end = context;
    return end->work++ < end->work_limit || end->work_limit == 0;
}

void duel_frame(Duel *duel) {
    DuelEnd *end = &duel->ends[duel->ends[GUEST].due < duel->ends[HOST].due];
    if (!duel->spectator.is_gone && duel->spectator.due < end->due)
        end = &duel->spectator;
    duel->now = end->due;
    end->due += end->period;
    if (!end->is_gone)
        (end->peer.is_spectator ? spectator_poll : peer_poll)(&end->peer, duel->now);
    if (end->is_gone || end->is_hidden)
        return;
    if (end->peer.state == PEER_STARTING)
        begin(end, &duel->game->invocation.script);
    end->work = 0;
    peer_play(&end->peer, end->period, (Pace){.allows = allows, .context = end});
    if (end->peer.own.match > 0 && end->peer.played > 0)
        show(end);
}

Link duel_link(Duel *duel, int side) {
    Link link = sim_link(&duel->net, side);
    link.key = 7 + (uint64_t)side;
    return link;
}

void duel_restart(Duel *duel, int side, Link link) {
    Game *game = duel->game;
    const Invocation *invocation = &game->invocation;
    Peer *peer = &duel->ends[side].peer;
    peer->endpoint.link = (Link){0};
    peer_close(peer);
    duel->ends[side].is_hidden = duel->ends[side].is_gone = false;
    peer_open(peer, link, side, (PlayerKind)invocation->options.rules.who[side], ++duel->last_id);
    if (side == HOST &&
        !peer_offer_terms(peer, &invocation->options, &invocation->arena, &game->error))
        fail_msg("%s", game->error.text);
}

void duel_watch(Duel *duel) {
    DuelEnd *end = &duel->spectator;
    peer_close(&end->peer);
    spectator_open(&end->peer, sim_link(&duel->net, SIM_SPECTATOR));
    duel->net.ends[SIM_SPECTATOR].count = 0;
    duel->net.audience.count = duel->net.audience.newcomers = 1;
    end->is_gone = end->is_hidden = false;
    end->period = 1.0 / 60;
    end->due = duel->now;
}

void duel_open(Duel *duel, Game *game, Weather weather, uint64_t seed) {
    duel_close(duel);
    sim_init(&duel->net, weather, seed);
    duel->game = game;
    duel->now = 0;
    duel->last_id = 99;
    for (int side = 0; side < SIDES; side++) {
        DuelEnd *end = &duel->ends[side];
        end->period = 1.0 / 60;
        end->due = side * end->period / 2;
        end->work_limit = 0;
        end->person = (Controller){0};
        duel_restart(duel, side, duel_link(duel, side));
    }
}

void duel_close(Duel *duel) {
    peer_close(&duel->spectator.peer);
    duel->spectator.is_gone = true;
    for (int side = 0; side < SIDES; side++)
        peer_close(&duel->ends[side].peer);
}

void duel_run(Duel *duel, double seconds) {
    for (const double until = duel->now + seconds; duel->now < until;)
        duel_frame(duel);
}

void duel_run_until(Duel *duel, PeerState state, double seconds) {
    const Peer *host = &duel->ends[HOST].peer;
    const Peer *guest = &duel->ends[GUEST].peer;
    for (const double until = duel->now + seconds; host->state != state || guest->state != state;) {
        if (duel->now > until)
            fail_msg("after %g s the states are %d and %d, not %d. %s %s", seconds, host->state,
                     guest->state, state, host->error.text, guest->error.text);
        duel_frame(duel);
    }
}

void expect_end(const Peer *peer, EndReason reason, const char *advice) {
    assert_int_equal(peer->state, PEER_ENDED);
    assert_int_equal(peer->own.end_reason, reason);
    assert_contains(peer->error.text, advice);
}

void duel_start(Duel *duel) {
    const Peer *guest = &duel->ends[GUEST].peer;
    if (guest->state != PEER_OVER)
        duel_run_until(duel, PEER_LOBBY, 10);
    const uint32_t played = guest->played;
    for (int side = 0; side < SIDES; side++)
        peer_set_ready(&duel->ends[side].peer, true);
    for (const double until = duel->now + 10; guest->played == played; duel_frame(duel))
        assert_true(duel->now < until);
    while (guest->resume_in > 0) /* people are given time to settle */
        duel_frame(duel);
}

static Input read_pressed(void *context, const Match *match, int side) {
    const Duel *duel = context;
    assert_true(match->ticks < DUEL_TICKS);
    return duel->ends[side].pressed[match->ticks];
}

/* Returns how many of its rallies ended. */
static int64_t play_offline(Duel *duel, Session *offline, Log *log) {
    const Peer *host = &duel->ends[HOST].peer;
    const int64_t limit = invocation_tick_limit(&duel->game->invocation);
    MatchSetup setup = invocation_setup(&duel->game->invocation); /* not by way of the terms */
    int64_t points = 0;
    setup.seed += host->played - 1;
    setup.has_ball &= host->played == 1;
    session_init(offline, &setup);
    session_add_observer(offline, log_start(log));
    for (int side = 0; side < SIDES; side++)
        session_set_controller(offline, side, (Controller){read_pressed, duel});
    while (offline->match.phase != PHASE_OVER && offline->match.ticks < limit) {
        const Phase before = offline->match.phase;
        session_step(offline);
        points += before == PHASE_RALLY && offline->match.phase != PHASE_RALLY;
    }
    return points;
}

Log duel_check(Duel *duel) {
    static const EventType verdicts[] = {EVENT_GOAL, EVENT_LET, EVENT_WIN};
    static Session offline;
    Log truth;
    const int64_t points = play_offline(duel, &offline, &truth);
    for (const DuelEnd *end = duel->ends; end < duel->ends + SIDES; end++) {
        assert_int_equal(end->session.match.ticks, offline.match.ticks);
        assert_int_equal(match_hash(&end->session.match), match_hash(&offline.match));
        if (end->has_come_back)
            continue;
        assert_int_equal(end->confirmed.digest, truth.digest);
        assert_memory_equal(end->shown.score, offline.match.score, sizeof offline.match.score);
        assert_true(end->points_shown <= points);
        for (size_t i = 0; i < COUNT_OF(verdicts); i++)
            assert_int_equal(end->effects.counts[verdicts[i]], truth.counts[verdicts[i]]);
        assert_true(end->effects.repeats <= truth.repeats);
    }
    return truth;
}
