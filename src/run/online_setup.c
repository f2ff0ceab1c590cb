#include "run/online_setup.h"

#include "net/peer.h"

OnlineTarget online_target_of(const Options *options) {
    const RunOptions *run = &options->run;
    OnlineTarget target = {*run->join  ? ONLINE_JOIN
                           : *run->via ? ONLINE_HOST_VIA
                                       : ONLINE_HOST,
                           .port = (int)run->port, .who = PLAYER_HUMAN};
    (void)snprintf(target.address, sizeof target.address, "%s", *run->join ? run->join : run->via);
    if (run->host || *run->join)
        target.who = (PlayerKind)options->rules.who[*run->join ? GUEST : HOST];
    return target;
}

Connection *online_target_connect(const OnlineTarget *target, const char *listen, Error *error) {
    Invitation where;
    switch (target->kind) {
    case ONLINE_HOST:
        return connection_host(listen, target->port, error);
    case ONLINE_HOST_VIA:
        return invitation_parse_relay(&where, target->address, error)
                   ? connection_host_via(&where, error)
                   : NULL;
    case ONLINE_JOIN:
        return invitation_parse(&where, target->address, error) ? connection_join(&where, error)
                                                                : NULL;
    }
    return NULL;
}
