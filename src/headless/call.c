#include "headless/call.h"

#include "net/peer.h"

Call call_of(const Options *options) {
    const RunOptions *run = &options->run;
    Call call = {*run->join  ? CALL_JOIN
                 : *run->via ? CALL_HOST_VIA
                             : CALL_HOST,
                 .port = (int)run->port, .who = WHO_HUMAN};
    (void)snprintf(call.address, sizeof call.address, "%s", *run->join ? run->join : run->via);
    if (run->host || *run->join)
        call.who = (Who)options->rules.who[*run->join ? GUEST : HOST];
    return call;
}

Connection *call_dial(const Call *call, const char *listen, Error *error) {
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
