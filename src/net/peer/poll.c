/* What a peer hears, and how long it waits. */
#include "net/peer/lobby.h"
#include "net/peer/play.h"
#include "net/peer/voice.h"

enum { MESSAGES_PER_POLL = 256 };

static void hear_update(Peer *peer, const Update *update) {
    peer->theirs = update->stance;
    if (peer->state == PEER_ENDED)
        return;
    if (peer->own.match > 0 && lobby_is_shared(peer))
        play_hear(peer, &update->report);
    if (peer->theirs.ending != ENDING_NONE)
        voice_end(peer, ending_seen_from_afar(peer->theirs.ending));
    else if (peer->side == HOST && peer->state == PEER_CALLING && peer->own.offer > 0)
        voice_enter(peer, PEER_LOBBY);
    else if (peer->side == HOST && peer->theirs.wish > 0 && lobby_is_shared(peer))
        lobby_grant_wish(peer, peer->theirs.wish);
}

/* False if there was nothing to hear. */
static bool listen_once(Peer *peer) {
    Message message;
    switch (line_receive(&peer->line, &message)) {
    case HEARD_NOTHING:
        return false;
    case HEARD_MESSAGE:
        if (message.kind == MESSAGE_UPDATE)
            hear_update(peer, &message.update);
        else
            lobby_hear_chunk(peer, &message.chunk);
        break;
    case HEARD_FOREIGNER:
        voice_end(peer, ENDING_VERSION);
        break;
    case HEARD_NEWCOMER:
        voice_end(peer, ENDING_OTHER_LEFT);
        break;
    case HEARD_NOISE:
        break;
    }
    return true;
}

static void end_long_waits(Peer *peer) {
    const Line *line = &peer->line;
    const bool awaits_terms =
        peer->side == GUEST && (peer->own.offer == 0 || peer->theirs.offer > peer->own.offer);
    if (peer->state == PEER_ENDED || (awaits_terms && line->silence <= MISSED_SECONDS))
        peer->waited += line->step;
    if (line->state == LINK_FAILED && voice_end(peer, ENDING_LINK))
        error_set(&peer->trouble, "%s", line->link.trouble(line->link.context));
    else if (line->silence >= PATIENCE_SECONDS && (line->other != 0 || peer->side == GUEST))
        voice_end(peer, line->other != 0 ? ENDING_LOST : ENDING_NO_ANSWER);
    else if (peer->waited >= PATIENCE_SECONDS ||
             (peer->state == PEER_PLAYING && peer->rollback.waited >= PATIENCE_SECONDS))
        voice_end(peer, ENDING_STUCK);
}

void peer_poll(Peer *peer, double now) {
    const bool was_missed = peer_patience(peer) > 0;
    line_poll(&peer->line, now);
    for (int i = 0; i < MESSAGES_PER_POLL && listen_once(peer); i++)
        continue;
    end_long_waits(peer);
    if (lobby_is_done(peer))
        voice_enter(peer, PEER_STARTING);
    play_mind_absence(peer, was_missed && peer_patience(peer) == 0);
    voice_speak(peer, false);
}
