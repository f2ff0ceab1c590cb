#include "app/online/online.h"

#include "app/common/sharing.h"
#include "net/spectator.h"
#include "os/os.h"

#include <SDL.h>

/* Seconds for which a round trip stays on show, so that it can be read. */
static const double ROUND_TRIP_PERIOD = 2;

/* Seconds of waiting after which a person may no longer be looking. */
static const double LONG_ABSENCE = 20;

bool online_plays_one_match(const Online *online) {
    return online_flags_limit_run(&online->invocation->options, &online->peer);
}

bool online_offer(Online *online, const Arena *arena) {
    return peer_offer_terms(&online->peer, &online->invocation->options, arena, &online->error);
}

/* The performance counter restarts with each page load, so the peer's id also uses the date. */
static void open_peer(Online *online, Link link, const Arena *arena) {
    const uint64_t id = SDL_GetPerformanceCounter() + (uint64_t)(os_wall_clock() * 1000);
    if (online_target_watches(&online->target))
        spectator_open(&online->peer, link);
    else
        peer_open(&online->peer, link, online_is_host(online) ? HOST : GUEST, online->target.who,
                  (uint32_t)id);
    peer_set_waiting(&online->peer, online_wait_seconds(&online->invocation->options),
                     online->target.who != PLAYER_HUMAN);
    if (online_is_host(online) && !online_offer(online, arena))
        online_disconnect(online);
}

void online_connect(Online *online, const OnlineTarget *target) {
    online_disconnect(online);
    online->target = *target;
    online->has_joined = online->has_lost_match = online->was_cut_off = false;
    online->round_trip_ms = 0;
    online->error.text[0] = '\0';
    online->connection =
        online_target_connect(target, &online->invocation->options.run, &online->error);
    if (online->connection)
        open_peer(online, connection_link(online->connection), &online->invocation->arena);
    online->has_failed |= !online->connection && online_plays_one_match(online);
}

void online_disconnect(Online *online) {
    peer_close(&online->peer);
    connection_close(online->connection);
    online->connection = NULL;
}

bool online_find_lost_game(Online *online) {
    const RunOptions *run = &online->invocation->options.run;
    Invitation room;
    if (!connection_take_lost_room(run->config, &room))
        return false;
    online->target = (OnlineTarget){ONLINE_JOIN, .port = (int)run->port, .who = PLAYER_HUMAN};
    SDL_strlcpy(online->target.address, invitation_link(&room, REACH_PUBLIC).link,
                sizeof online->target.address);
    online->was_cut_off = true;
    return true;
}

/* The title's left player is taken for the owner of this machine. */
static Person own_person(const Online *online) {
    const int side = online->peer.side;
    return roster_player(online->roster, online->roster->is_flagged[side] ? side : 0,
                         online->target.who);
}

bool online_poll(Online *online, double seconds) {
    Peer *peer = &online->peer;
    const int shown = online->round_trip_ms;
    const bool is_due =
        floor((online->now + seconds) / ROUND_TRIP_PERIOD) > floor(online->now / ROUND_TRIP_PERIOD);
    /* A bot or a program is always ready. */
    if (online->target.who != PLAYER_HUMAN &&
        (peer->state == PEER_LOBBY || peer_other_is_ready(peer)))
        peer_set_ready(peer, true);
    peer_set_person(peer, own_person(online));
    peer_set_assists(peer, &online->invocation->options);
    online->now += seconds;
    (peer->is_spectator ? spectator_poll : peer_poll)(peer, online->now);
    if (online->invocation->options.run.host)
        online_print_invitation(online->printed, online->invocation, online->connection, peer);
    if (is_due || shown == 0)
        online->round_trip_ms = (int)ceil(peer->endpoint.round_trip * 1000);
    const bool is_visible =
        peer->state == PEER_LOBBY || (peer->state == PEER_OVER && peer->own.is_ready);
    return is_visible && online->round_trip_ms != shown;
}

PeerEvent online_next_event(Online *online) {
    const PeerEvent event = online->connection ? peer_next_event(&online->peer) : PEER_EVENT_NONE;
    online->has_joined |= event == PEER_EVENT_JOINED || event == PEER_EVENT_STARTING;
    /* A spectator joins the host's next game at once, and must have time to read of the last. */
    if (event == PEER_EVENT_STARTING || (event == PEER_EVENT_JOINED && !online->peer.is_spectator))
        online->error.text[0] = '\0';
    return event;
}

void online_announce(Online *online, PeerEvent event, bool is_at_result) {
    Notice *notice = online->notice;
    if (event == PEER_EVENT_WANTS_REMATCH)
        notice_show(notice, tr("Your friend is ready for a rematch"));
    else if (event == PEER_EVENT_MATCH_DROPPED)
        notice_show(notice, tr("Your friend ended the match, to change the arena"));
    else if (event == PEER_EVENT_NEW_TERMS && is_at_result)
        notice_show(notice,
                    tr("Your friend has changed the arena or the rules. Rematch shows them"));
    else if (event == PEER_EVENT_JOINED && is_at_result)
        notice_show(notice, tr("Your friend is back. Rematch opens the lobby"));
    else if (event == PEER_EVENT_JOINED && online->has_lost_match)
        notice_show(notice, tr("The last match was cut short. This is a new game"));
    else if (event != PEER_EVENT_OVER && event != PEER_EVENT_ENDED && event != PEER_EVENT_STATUS &&
             event != PEER_EVENT_SILENT && event != PEER_EVENT_BACK && event != PEER_EVENT_PAUSED)
        notice_hide(notice); /* an earlier notice is now out of date */
    online->has_lost_match &= event != PEER_EVENT_JOINED;
}

bool online_follow_absence(Online *online, bool is_on_screen) {
    const Peer *peer = &online->peer;
    const bool was_missing = online->is_missing;
    const bool had_knock = online->has_knock;
    online->is_missing = online->connection && peer_seconds_to_timeout(peer) > 0;
    online->has_knock = online->is_missing && peer_has_knock(peer);
    if (online->is_missing && !was_missing)
        online->missing_since = online->now;
    if (online->has_knock && !had_knock && !is_on_screen)
        notice_show(online->notice, tr("Someone asks to play on in your friend's place"));
    else if (online->is_missing && !was_missing && !is_on_screen)
        notice_show(online->notice, tr("Your friend is missing"));
    if (online->is_missing || !was_missing || !online->connection || peer->endpoint.other_id == 0 ||
        peer->state == PEER_ENDED)
        return false;
    notice_show(online->notice, tr("Your friend is back"));
    return online->target.who == PLAYER_HUMAN && online->now > online->missing_since + LONG_ABSENCE;
}

bool online_resume(Online *online) {
    peer_set_away(&online->peer, false);
    peer_resume(&online->peer);
    if (online->peer.state != PEER_PAUSED)
        return true;
    notice_show(online->notice, tr("Your friend is away. You can go on when they are back"));
    return false;
}

bool online_await_another_guest(Online *online) {
    online->error = online->peer.error;
    const EndReason reason = online->peer.own.end_reason;
    const bool stays = online_is_host(online) || spectator_may_stay(&online->peer);
    if (!stays || online->peer.endpoint.state == LINK_FAILED || reason == END_LINK_FAILED ||
        reason == END_REPLACED)
        return false;
    online->last_arena = online->peer.terms.arena;
    Link link = connection_link(online->connection);
    link.is_back = false; /* whatever game it came back to has ended */
    peer_close(&online->peer);
    open_peer(online, link, &online->last_arena);
    return true;
}

void online_end_game(Online *online, bool has_played, const Match *match) {
    const bool is_only_match = online_plays_one_match(online);
    if (!online_await_another_guest(online))
        online_disconnect(online);
    online->has_failed = is_only_match && (has_played || !online->connection);
    online->has_lost_match = match != NULL;
    if (match && match->score[0] + match->score[1] > 0)
        error_append(&online->error, " The score was %d \xE2\x80\x93 %d.", match->score[0],
                     match->score[1]);
}

const InviteLink *online_link(const Online *online, int number) {
    const bool awaits_relay =
        online->target.kind == ONLINE_HOST_VIA && online->peer.endpoint.state == LINK_CONNECTING;
    return online->connection && online_is_host(online) && !awaits_relay
               ? connection_invite_link(online->connection, number)
               : NULL;
}

bool online_watch_link(const Online *online, int number, InviteLink *link) {
    const char *code = online->peer.endpoint.audience.code;
    const InviteLink *own =
        online->connection ? connection_invite_link(online->connection, number) : NULL;
    if (!own || (!*code && !online->peer.is_spectator))
        return false;
    *link = online->peer.is_spectator ? *own : invite_link_with_code(own, code);
    return true;
}

void online_pass_on(Online *online, const char *link) {
    SDL_strlcpy(online->copied, sharing_pass_on(link, online->notice) ? link : "", LINK_SIZE);
}
