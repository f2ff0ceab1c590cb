/* Tells the player what the other end does, and what happens to the line, as it happens. */
#ifndef PONG_APP_ONLINE_NEWS_H
#define PONG_APP_ONLINE_NEWS_H

#include "app/notice.h"
#include "net/peer.h"

/* All that the screens show of a peer. It has no padding, so two can be compared whole. */
typedef struct {
    int state;
    int line_state;
    int terms_id;
    int is_ready, other_is_ready, other_is_away;
    int has_wish;       /* this end has asked for another arena */
    int patience;       /* whole seconds */
    int round_trip;     /* milliseconds, as of the start of this */
    int spell;          /* of a few seconds, so that the figure can be read */
    int has_lost_match; /* a host is waiting, since its guest went in the middle of one */
} News;

/* Brings `news` up to date, with a notice of what matters. True if there is something to redraw. */
bool news_update(News *news, const Peer *peer, bool is_at_result, Notice *notice);

#endif
