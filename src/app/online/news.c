#include "app/online/news.h"

#include <string.h>

static const double SPELL_SECONDS = 2;

static void tell_wait(int seconds, Notice *notice) {
    char text[NOTICE_SIZE];
    (void)snprintf(text, sizeof text, "The connection has dropped. Waiting %d s for it to return",
                   seconds);
    notice_show(notice, seconds > 0 ? text : "The connection is back");
}

static bool is_in_match(const News *news) {
    return news->state == PEER_PLAYING || news->state == PEER_PAUSED;
}

static void tell(const News *before, const News *now, const Peer *peer, bool is_at_result,
                 Notice *notice) {
    const bool by_friend = peer->side == HOST ? peer->theirs.wish > 0 : !before->has_wish;
    if (now->state == PEER_CONNECTING || now->state == PEER_ENDED)
        return;
    if (now->patience != before->patience) {
        tell_wait(now->patience, notice);
    } else if (now->state == PEER_OVER && now->other_is_ready && !before->other_is_ready) {
        notice_show(notice, "Your friend is ready for a rematch");
    } else if (now->state == PEER_LOBBY && before->state == PEER_OVER && is_at_result) {
        notice_show(notice, "Your friend has changed the arena or the rules. Rematch shows them");
    } else if (now->state == PEER_LOBBY && before->state == PEER_CONNECTING && is_at_result) {
        notice_show(notice, "Your friend is back. Rematch opens the lobby");
    } else if (now->state == PEER_LOBBY && before->state == PEER_CONNECTING &&
               before->has_lost_match) {
        notice_show(notice, "Your friend left, which ended the match, and has come back");
    } else if (now->state == PEER_LOBBY && is_in_match(before) && by_friend) {
        notice_show(notice, "Your friend ended the match, to change the arena");
    } else if (now->state != before->state && now->state != PEER_OVER) {
        notice_hide(notice); /* it was about what has now passed */
    }
}

bool news_update(News *news, const Peer *peer, bool is_at_result, Notice *notice) {
    News before = *news;
    const int spell = (int)(peer->line.now / SPELL_SECONDS);
    const bool keeps_figure = spell == before.spell && before.round_trip > 0;
    *news =
        (News){(int)peer->state,
               (int)peer->line.state,
               (int)peer->own.offer,
               peer->own.is_ready,
               peer_other_is_ready(peer),
               peer->theirs.is_away,
               peer->own.wish > 0,
               (int)ceil(peer_seconds_to_timeout(peer)),
               keeps_figure ? before.round_trip : (int)ceil(peer->line.round_trip * 1000),
               spell,
               peer->state == PEER_CONNECTING && (before.has_lost_match || is_in_match(&before))};
    tell(&before, news, peer, is_at_result, notice);
    before.spell = spell;
    if (peer->state != PEER_LOBBY && !(peer->state == PEER_OVER && peer->own.is_ready))
        before.round_trip = news->round_trip; /* it is not on show */
    return memcmp(&before, news, sizeof before) != 0;
}
