#include "run/online_setup.h"

#include "net/peer.h"
#include "net/wire/connect_error.h"
#include "net/wire/invitation.h"

#include <string.h>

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

/* A link in a window's --join may be of either kind, as may one that is pasted. */
static bool check_link(const Options *flags, Error *error) {
    const bool spectates = options_given(flags, OPTION_SPECTATE);
    Invitation room;
    if (!invitation_parse(&room, flags->run.join, error))
        return !flags->run.headless || error_prefix(error, spectates ? "--spectate: " : "--join: ");
    if (spectates && !is_watch_code(room.code))
        return error_set(
            error, "--spectate: that is not a link to watch by, whose code is " WATCH_CODE_PREFIX
                   " and eight more characters. The host prints it on its second line");
    return spectates || !flags->run.headless || !is_watch_code(room.code) ||
           error_set(error, "--join: that link gives no seat; to watch by it, use --spectate");
}

bool online_flags_check(const Options *flags, Error *error) {
    const RunOptions *run = &flags->run;
    Invitation invitation;
    const char *role = run->host                               ? "host"
                       : options_given(flags, OPTION_SPECTATE) ? "spectate"
                       : *run->join                            ? "join"
                       : run->relay                            ? "relay"
                                                               : NULL;
    if (role && run->headless && options_is_on(flags, OPTION_SCREENSHOT))
        return error_set(error, "--%s needs a window for --screenshot", role);
    if (!check_places(flags, error))
        return false;
    if ((*run->join || options_given(flags, OPTION_SPECTATE)) && !check_link(flags, error))
        return false;
    if (run->headless && *run->via && !invitation_parse_relay(&invitation, run->via, error))
        return error_prefix(error, "--via: ");
    return true;
}

/* Each end chooses its own player and assists, and the host all else that shapes the match. */
static bool is_for_other_end(int id, bool is_host) {
    if (id == OPTION_P2 || id == OPTION_P2_NAME)
        return is_host;
    return !is_host && option_affects_match(id) && id != OPTION_SCRIPT && id != OPTION_ASK_EVERY &&
           !option_is_match_assist(id);
}

void online_flags_warn(const Options *options) {
    const bool spectates = options_given(options, OPTION_SPECTATE);
    TextBuffer line = {""};
    if (options->prefs.game_speed < 100)
        error_print("pong: online, time runs at full speed; --game-speed is ignored here");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options_given(options, id) &&
            (spectates ? option_affects_match(id) : is_for_other_end(id, options->run.host)))
            text_append(&line, "%s--%s", line.text[0] ? ", " : "", option_at(id)->name);
    }
    if (line.text[0] == '\0')
        return;
    text_set(&line, "pong: only %s chooses %s; ignored here",
             spectates           ? "a player"
             : options->run.host ? "the guest"
                                 : "the host",
             line.text);
    error_print(line.text);
}

bool online_flags_limit_run(const Options *options, const Peer *peer) {
    return options_given(options, OPTION_SECONDS) ||
           (peer->own.who != PLAYER_HUMAN && !peer->is_spectator &&
            options_given(&peer->terms.options, OPTION_SECONDS));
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

bool online_target_watches(const OnlineTarget *target) {
    Invitation room;
    Error ignored;
    return target->kind == ONLINE_JOIN && invitation_parse(&room, target->address, &ignored) &&
           is_watch_code(room.code);
}

Connection *online_target_connect(const OnlineTarget *target, const RunOptions *run, Error *error) {
    Invitation where;
    const bool joins = target->kind == ONLINE_JOIN;
    if (target->kind == ONLINE_HOST) {
        Connection *connection = connection_host(run->listen, target->port, error);
        if (connection && target->opens_router)
            connection_ask_router(connection, true);
        if (!connection && run->headless)
            connect_error_name_port_flag(error);
        return connection;
    }
    if (!(joins ? invitation_parse : invitation_parse_relay)(&where, target->address, error))
        return NULL;
    if (online_target_watches(target))
        return connection_dial(&where, ROLE_SPECTATOR, error);
    Connection *connection = connection_dial(&where, joins ? ROLE_GUEST : ROLE_HOST, error);
    if (connection && joins)
        connection_keep_seat(connection, run->config);
    return connection;
}

static void print_links(const Connection *connection, const char *watch_code) {
    const InviteLink *one = NULL;
    for (int i = 0; (one = connection_invite_link(connection, i)); i++) {
        (void)fprintf(stderr, "%s\n", one->link);
        if (*watch_code)
            (void)fprintf(stderr, "%s\n  The first link is to play, and the second to watch.\n",
                          invite_link_with_code(one, watch_code).link);
        (void)fprintf(stderr, "  %s\n", reach_text(one->reach));
    }
    if (!*watch_code)
        error_print("pong: the relay is too old for spectators; whoever runs it must update it");
}

void online_print_invitation(char printed[LINK_SIZE], const Invocation *invocation,
                             const Connection *connection, const Peer *peer) {
    const RouterState router = connection_router_state(connection);
    const char *first = connection_invite_link(connection, 0)->link;
    if (peer->side != HOST || !broadcast_knows_audience(&peer->broadcast, &peer->endpoint) ||
        router == ROUTER_ASKING || strcmp(printed, first) == 0)
        return;
    print_links(connection, peer->endpoint.audience.code);
    if (invocation->options.run.open_router && router_trouble_text(router))
        (void)fprintf(stderr, "pong: %s\n", router_trouble_text(router));
    if (!*printed) { /* only now, as the links must come first */
        if (connection_advice(connection))
            error_print(connection_advice(connection));
        invocation_release_warnings(invocation);
        online_flags_warn(&invocation->options);
    }
    memcpy(printed, first, LINK_SIZE);
    (void)fflush(stderr);
}
