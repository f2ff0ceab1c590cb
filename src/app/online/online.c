#include "app/online/online.h"

#include <SDL.h>

Call online_call_of(const Options *options) {
    const RunOptions *run = &options->run;
    Call call = {*run->join  ? CALL_JOIN
                 : *run->via ? CALL_HOST_VIA
                             : CALL_HOST,
                 .port = (int)run->port, .who = WHO_HUMAN};
    SDL_strlcpy(call.address, *run->join ? run->join : run->via, sizeof call.address);
    if (run->host || *run->join)
        call.who = (Who)options->rules.who[*run->join ? GUEST : HOST];
    return call;
}

static Connection *dial(const Call *call, const char *listen, Error *error) {
    Invitation where;
    switch (call->kind) {
    case CALL_HOST:
        return connection_host(listen, call->port, error);
    case CALL_HOST_VIA:
        return invitation_parse_relay(&where, call->address, error)
                   ? connection_host_via(&where, error)
                   : NULL;
    case CALL_JOIN:
        return invitation_parse(&where, call->address, error) ? connection_join(&where, error)
                                                              : NULL;
    }
    return NULL;
}

bool online_offer(Online *online, const Arena *arena) {
    return peer_offer(&online->peer, &online->invocation->options, arena, &online->trouble);
}

/* A page's clock starts again with each load, so the date is part of the name. */
static void open_peer(Online *online, const Arena *arena) {
    const uint64_t name = SDL_GetPerformanceCounter() + (uint64_t)(os_clock() * 1000);
    peer_open(&online->peer, connection_link(online->connection),
              online_is_host(online) ? HOST : GUEST, online->call.who, (uint32_t)name);
    if (online_is_host(online) && !online_offer(online, arena))
        online_hang_up(online);
}

void online_call(Online *online, const Call *call) {
    online_hang_up(online);
    online->call = *call;
    online->has_met = false;
    online->trouble.text[0] = '\0';
    online->connection = dial(call, online->invocation->options.run.listen, &online->trouble);
    if (online->connection)
        open_peer(online, &online->invocation->arena);
}

void online_hang_up(Online *online) {
    peer_close(&online->peer);
    connection_close(online->connection);
    online->connection = NULL;
}

void online_poll(Online *online, double seconds) {
    online->now += seconds;
    peer_poll(&online->peer, online->now);
    if (online->peer.state == PEER_LOBBY) {
        online->has_met = true;
        online->trouble.text[0] = '\0';
    }
}

void online_recover(Online *online) {
    online->trouble = online->peer.trouble;
    if (!online_is_host(online) || online->peer.line.state == LINK_FAILED) {
        online_hang_up(online);
        return;
    }
    online->last_arena = online->peer.terms.arena;
    peer_close(&online->peer);
    open_peer(online, &online->last_arena);
}

const Offer *online_link(const Online *online, int number) {
    const bool has_room =
        online->connection && online_is_host(online) && online->peer.line.state != LINK_CONNECTING;
    return has_room ? connection_offer(online->connection, number) : NULL;
}
