#include "run/online_setup.h"

#include "net/peer.h"
#include "net/wire/invitation.h"

/* In a window, these flags also apply when the player hosts from the title screen. */
static bool check_places(const Options *flags, Error *error) {
    const RunOptions *run = &flags->run;
    const bool may_host = run->host || (!run->headless && !run->relay && !*run->join);
    const bool names_a_place =
        options_is_on(flags, OPTION_LISTEN) || options_is_on(flags, OPTION_PORT);
    if (options_given(flags, OPTION_WAIT) && !may_host && !*run->join)
        return error_set(error, "--wait needs --host or --join");
    if (*run->proxy && !run->relay)
        return error_set(error, "--proxy needs --relay");
    if (run->open_router && !run->host)
        return error_set(error, "--open-router needs --host");
    if (run->open_router && *run->via)
        return error_set(error, "--via listens nowhere, so it cannot go with --open-router");
    if (*run->via && !may_host)
        return error_set(error, "--via needs --host; a guest's link already names the relay");
    if (*run->via && names_a_place)
        return error_set(error, "--via listens nowhere, so it cannot go with --listen or --port; "
                                "give the relay as ADDRESS:PORT");
    return !names_a_place || may_host || run->relay ||
           error_set(error, "--listen and --port need --host or --relay");
}

bool online_flags_check(const Options *flags, Error *error) {
    const RunOptions *run = &flags->run;
    Invitation invitation;
    const char *role = run->host ? "host" : *run->join ? "join" : run->relay ? "relay" : NULL;
    if (role && run->headless && options_is_on(flags, OPTION_SCREENSHOT))
        return error_set(error, "--%s needs a window for --screenshot", role);
    if (!check_places(flags, error))
        return false;
    if (run->headless && *run->join && !invitation_parse(&invitation, run->join, error))
        return error_prefix(error, "--join: ");
    if (run->headless && *run->via && !invitation_parse_relay(&invitation, run->via, error))
        return error_prefix(error, "--via: ");
    return true;
}

/* Each end chooses its own player, and the host all else that shapes the match. */
static bool is_for_other_end(int id, bool is_host) {
    if (id == OPTION_P2)
        return is_host;
    return !is_host && option_affects_match(id) && id != OPTION_SCRIPT && id != OPTION_ASK_EVERY;
}

void online_flags_warn(const Options *options) {
    TextBuffer line = {""};
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options_given(options, id) && is_for_other_end(id, options->run.host))
            text_append(&line, "%s--%s", line.text[0] ? ", " : "", option_at(id)->name);
    }
    if (line.text[0] == '\0')
        return;
    text_set(&line, "pong: only the %s chooses %s; ignored here",
             options->run.host ? "guest" : "host", line.text);
    error_print(line.text);
}

bool online_flags_limit_run(const Options *options, const Peer *peer) {
    return options_given(options, OPTION_SECONDS) ||
           (peer->own.who != PLAYER_HUMAN && options_given(&peer->terms.options, OPTION_SECONDS));
}

double online_wait_seconds(const Options *options) {
    return options->run.headless && !options_given(options, OPTION_WAIT) ? PEER_PATIENCE_SECONDS
                                                                         : options->run.wait;
}

OnlineTarget online_target_of(const Options *options) {
    const RunOptions *run = &options->run;
    OnlineTarget target = {*run->join  ? ONLINE_JOIN
                           : *run->via ? ONLINE_HOST_VIA
                                       : ONLINE_HOST,
                           .port = (int)run->port, .opens_router = run->open_router,
                           .who = PLAYER_HUMAN};
    (void)snprintf(target.address, sizeof target.address, "%s", *run->join ? run->join : run->via);
    if (run->host || *run->join)
        target.who = (PlayerKind)options->rules.who[*run->join ? GUEST : HOST];
    return target;
}

Connection *online_target_connect(const OnlineTarget *target, const RunOptions *run, Error *error) {
    Invitation where;
    const bool joins = target->kind == ONLINE_JOIN;
    if (target->kind == ONLINE_HOST) {
        Connection *connection = connection_host(run->listen, target->port, error);
        if (connection && target->opens_router)
            connection_ask_router(connection, true);
        return connection;
    }
    if (!(joins ? invitation_parse : invitation_parse_relay)(&where, target->address, error))
        return NULL;
    Connection *connection = connection_dial(&where, joins ? ROLE_GUEST : ROLE_HOST, error);
    if (connection && joins)
        connection_keep_seat(connection, run->config);
    return connection;
}

void online_warn_of_router(const Options *options, const Connection *connection) {
    const char *trouble = router_trouble_text(connection_router_state(connection));
    TextBuffer line;
    if (!options->run.open_router || !trouble)
        return;
    text_set(&line, "pong: %s", trouble);
    error_print(line.text);
}
