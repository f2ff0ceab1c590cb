#include "app/screens/online/together.h"

#include "app/screens/flow.h"

/* The screen that says where the player is, whatever has been opened over it. */
static ScreenId place_of(const Navigation *navigation) {
    const bool over_title = navigation_base(navigation) == SCREEN_TITLE && navigation->depth > 1;
    return navigation->open[over_title].id;
}

static bool is_in_match(ScreenId place) {
    return place == SCREEN_PLAY || place == SCREEN_PAUSE || place == SCREEN_RESULT;
}

/* A result stays for as long as it is looked at, whatever the other end does. */
static bool is_at_result(const Together *together, ScreenId place) {
    return is_in_match(place) && place != SCREEN_PAUSE && current_is_over(together->current);
}

/* As with --seconds offline, such a run ends by itself. */
static bool has_one_match(const Online *online) {
    return options_given(&online->invocation->options, OPTION_SECONDS) ||
           (online->call.who != PLAYER_HUMAN &&
            options_given(&online->peer.terms.options, OPTION_SECONDS));
}

/* A guest with fewer --seconds than the host leaves early. */
static bool has_played_out(const Together *together) {
    const Peer *peer = together->current->peer;
    if (!peer || !has_one_match(together->online))
        return false;
    if (peer->rollback.is_finished)
        return peer->rollback.checks.is_agreed ||
               (peer->state == PEER_ENDED && peer->own.ending != END_DESYNC);
    return together->current->playback.session.match.ticks >=
           invocation_tick_limit(together->online->invocation);
}

/* The screens followed the peer in the last frame, so where they differ now, the player has moved.
   Somebody in the settings or a replay is away, as the match must not go on behind them. */
static void tell_peer(const Together *together, bool is_hidden) {
    Peer *peer = &together->online->peer;
    const ScreenId place = place_of(together->navigation);
    peer_set_away(peer, is_hidden || (place == SCREEN_PAUSE && together->navigation->depth > 1));
    if (place == SCREEN_PAUSE && peer->state == PEER_PLAYING) {
        peer_pause(peer);
    } else if (place == SCREEN_PLAY && peer->state == PEER_PAUSED) {
        peer_resume(peer);
        if (peer->theirs.is_away)
            notice_show(together->notice, "Your friend is away. You can go on when they are back");
    }
    if (together->online->call.who != PLAYER_HUMAN &&
        (peer->state == PEER_LOBBY || peer_other_is_ready(peer)))
        peer_set_ready(peer, true);
}

static void follow_match(const Together *together, ScreenId place) {
    Navigation *navigation = together->navigation;
    CurrentMatch *current = together->current;
    const bool is_paused = together->online->peer.state == PEER_PAUSED;
    if (place != SCREEN_PLAY) /* the last inputs may come after a pause */
        current_advance(current, 0, together->budget);
    if (current_is_over(current) ? place == SCREEN_PAUSE : !is_paused && place != SCREEN_PLAY)
        flow_resume(navigation, current);
    else if (!current_is_over(current) && is_paused && place != SCREEN_PAUSE)
        navigation_show(navigation, SCREEN_PAUSE);
}

/* A match that the host's --seconds has cut short has no result. */
static void follow_end_of_match(const Together *together, ScreenId place) {
    CurrentMatch *current = together->current;
    if (!current_is_over(current) && place != SCREEN_LOBBY && !has_one_match(together->online))
        flow_meet(together->navigation, SCREEN_LOBBY, MEETING_AS_IT_IS);
    else if (current_is_over(current) && place == SCREEN_PAUSE)
        flow_resume(together->navigation, current);
}

static void follow_parting(const Together *together, ScreenId place) {
    Online *online = together->online;
    CurrentMatch *current = together->current;
    const int *score = current->playback.session.match.score;
    if (is_in_match(place))
        current_advance(current, 0,
                        &(FrameBudget){0}); /* a leaver's last inputs may end the match */
    if (has_played_out(together))
        return;
    if (is_at_result(together, place) && online->peer.own.ending != END_DESYNC) {
        if (together->news.state != PEER_ENDED)
            notice_show(together->notice, online->peer.trouble.text);
        if (online_can_wait_for_another(online))
            online_recover(online);
        return;
    }
    online->has_failed = has_one_match(online) && current->peer;
    notice_hide(together->notice);
    online_recover(online);
    if (is_in_match(place) && current->points > 0)
        error_append(&online->trouble, " The score was %d \xE2\x80\x93 %d.", score[0], score[1]);
    current->peer = NULL;
    if (place != SCREEN_INVITE)
        flow_meet(together->navigation, SCREEN_INVITE, MEETING_AS_IT_IS);
}

static void follow_peer(const Together *together) {
    Navigation *navigation = together->navigation;
    Peer *peer = &together->online->peer;
    const ScreenId place = place_of(navigation);
    switch (peer->state) {
    case PEER_CONNECTING:
        if (place != SCREEN_INVITE && !is_at_result(together, place))
            flow_meet(navigation, SCREEN_INVITE, MEETING_AS_IT_IS);
        break;
    case PEER_LOBBY:
        if (place != SCREEN_LOBBY && !is_at_result(together, place))
            flow_meet(navigation, SCREEN_LOBBY, MEETING_AS_IT_IS);
        break;
    case PEER_STARTING:
        current_start_online(together->current, peer);
        navigation_show(navigation, SCREEN_PLAY);
        break;
    case PEER_PLAYING:
    case PEER_PAUSED:
        follow_match(together, place);
        break;
    case PEER_OVER:
        follow_end_of_match(together, place);
        break;
    case PEER_ENDED:
        follow_parting(together, place);
        break;
    }
}

bool together_update(Together *together, double seconds, bool is_hidden) {
    Online *online = together->online;
    const ScreenId place = place_of(together->navigation);
    if (online->connection && !is_in_match(place) && place != SCREEN_INVITE &&
        place != SCREEN_LOBBY) {
        online_hang_up(online);
        together->current->peer = NULL;
        together->news = (News){0};
    }
    online->has_failed |= place == SCREEN_INVITE && !online->connection && has_one_match(online);
    together->current->run_is_over |= online->has_failed;
    if (!online->connection)
        return false;
    tell_peer(together, is_hidden);
    online_poll(online, seconds);
    follow_peer(together);
    together->current->run_is_over |= has_played_out(together);
    return news_update(&together->news, &online->peer,
                       is_at_result(together, place_of(together->navigation)), together->notice) ||
           !online->connection || together->navigation->just_changed;
}
