#include "app/online/online.h"

#include <SDL.h>

bool online_offer(Online *online, const Arena *arena) {
    return peer_offer_terms(&online->peer, &online->invocation->options, arena, &online->trouble);
}

/* A page's clock starts again with each load, so the date is part of the name. */
static void open_peer(Online *online, const Arena *arena) {
    const uint64_t name = SDL_GetPerformanceCounter() + (uint64_t)(os_wall_clock() * 1000);
    peer_open(&online->peer, connection_link(online->connection),
              online_is_host(online) ? HOST : GUEST, online->target.who, (uint32_t)name);
    if (online_is_host(online) && !online_offer(online, arena))
        online_hang_up(online);
}

void online_call(Online *online, const OnlineTarget *target) {
    online_hang_up(online);
    online->target = *target;
    online->has_met = false;
    online->trouble.text[0] = '\0';
    online->connection =
        online_target_connect(target, online->invocation->options.run.listen, &online->trouble);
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

bool online_can_wait_for_another(const Online *online) {
    return online_is_host(online) && online->peer.endpoint.state != LINK_FAILED;
}

void online_recover(Online *online) {
    online->trouble = online->peer.trouble;
    if (!online_can_wait_for_another(online)) {
        online_hang_up(online);
        return;
    }
    online->last_arena = online->peer.terms.arena;
    peer_close(&online->peer);
    open_peer(online, &online->last_arena);
}

const InviteLink *online_link(const Online *online, int number) {
    const bool awaits_relay =
        online->target.kind == ONLINE_HOST_VIA && online->peer.endpoint.state == LINK_CONNECTING;
    return online->connection && online_is_host(online) && !awaits_relay
               ? connection_invite_link(online->connection, number)
               : NULL;
}
