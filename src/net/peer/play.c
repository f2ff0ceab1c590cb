#include "net/peer/play.h"

#include "net/peer/send.h"

/* Seconds by which frames and a lost message may hold an input up. */
static const double LATENESS = 0.07;

/* What each adds to the count of pauses, which is odd while the match is paused. A return from
   silence is a pause that is over at once, for its countdown; a real one must outbid it. */
enum { FOR_RESUMING = 1, FOR_RETURNING = 2, FOR_PAUSING = 3 };

void peer_begin(Peer *peer, Session *confirmed, Observer effects) {
    if (peer->state != PEER_STARTING)
        return;
    rollback_begin(&peer->rollback, confirmed, peer->side, terms_tick_limit(&peer->terms), effects);
    if (peer->side == HOST) /* until the guest has heard */
        rollback_hold(&peer->rollback, peer->endpoint.round_trip / 2);
    peer->played++;
    peer->own.match++;
    peer->own.pauses = 0;
    peer->own.arena_request = 0;
    peer->own.is_ready = false;
    peer_set_state(peer, PEER_PLAYING);
    if (peer->own.match == 1 && (peer->own.who == PLAYER_HUMAN || peer->theirs.who == PLAYER_HUMAN))
        peer->resume_in = PEER_SETTLE_SECONDS;
}

static bool is_in_match(const Peer *peer) {
    return peer->state == PEER_PLAYING || peer->state == PEER_PAUSED;
}

/* Both ends keep the higher count, so two who pause at once have paused once. */
static void count_pauses(Peer *peer, uint32_t pauses, int side) {
    if ((pauses % 2 == 1) != (peer->state == PEER_PAUSED))
        voice_report(peer, pauses % 2 == 1 ? PEER_EVENT_PAUSED : PEER_EVENT_RESUMED);
    peer->own.pauses = pauses;
    if (pauses % 2 == 1) {
        peer_set_state(peer, PEER_PAUSED);
        peer->pauser = side;
        return;
    }
    peer_set_state(peer, PEER_PLAYING);
    peer->resume_in = PEER_RESUME_SECONDS;
    peer->own.arena_request = 0;
    rollback_hold(&peer->rollback, side == peer->side ? peer->endpoint.round_trip / 2 : 0);
}

void peer_pause(Peer *peer) {
    if (peer->state == PEER_PLAYING)
        count_pauses(peer, peer->own.pauses + FOR_PAUSING, peer->side);
}

void peer_resume(Peer *peer) {
    if (peer->state == PEER_PAUSED && !peer->own.is_away && !peer->theirs.is_away)
        count_pauses(peer, peer->own.pauses + FOR_RESUMING, peer->side);
}

void peer_set_away(Peer *peer, bool is_away) {
    peer->must_send |= peer->own.is_away != is_away;
    peer->own.is_away = is_away;
    if (is_away) {
        peer_set_ready(peer, false);
        peer_pause(peer);
    }
}

/* Past a round trip of about half a second, inputs come later than the window is long. Then the
   match runs evenly slower, and your paddle still answers, where it would otherwise stop and
   start. */
static double speed_allowed_by(const Endpoint *endpoint) {
    return real_min(PREDICTION_WINDOW * TICK / (endpoint->round_trip / 2 + LATENESS), 1);
}

void peer_play(Peer *peer, double seconds, Pace pace) {
    if (!is_in_match(peer) && (peer->own.ending != END_OTHER_LEFT || peer->own.match == 0))
        return;
    /* Even with no time to play there may be ticks to confirm, such as a leaver's last. */
    if (peer->state != PEER_PLAYING || peer_seconds_to_timeout(peer) > 0)
        seconds = 0;
    if (peer->state == PEER_ENDED)
        rollback_finish_tick(&peer->rollback);
    const double counted = real_min(seconds, peer->resume_in);
    peer->resume_in -= counted;
    rollback_play(&peer->rollback, (seconds - counted) * speed_allowed_by(&peer->endpoint), pace);
    if (peer->rollback.sync.is_desynced) {
        peer_end(peer, END_DESYNC);
    } else if (peer->rollback.is_finished && is_in_match(peer)) {
        peer_set_state(peer, PEER_OVER);
        voice_report(peer, PEER_EVENT_OVER);
    }
    peer_send(peer, peer->state == PEER_PLAYING);
}

void receive_report(Peer *peer, const InputReport *report) {
    if (!rollback_receive(&peer->rollback, report))
        peer_end(peer, END_PROTOCOL_ERROR);
    else if (peer->rollback.sync.is_desynced)
        peer_end(peer, END_DESYNC);
    else if (is_in_match(peer) && peer->theirs.pauses > peer->own.pauses)
        count_pauses(peer, peer->theirs.pauses, 1 - peer->side);
}

void handle_absence(Peer *peer, bool has_returned) {
    if (peer->state != PEER_PLAYING)
        return;
    if (peer->own.is_away || peer->theirs.is_away)
        count_pauses(peer, peer->own.pauses + FOR_PAUSING,
                     peer->own.is_away ? peer->side : 1 - peer->side);
    else if (has_returned)
        count_pauses(peer, peer->own.pauses + FOR_RETURNING, peer->side);
}
