#include "net/wire/connect_error.h"

#include <string.h>

/* The failures whose message names no place. */
static const char *const PLACELESS[CONNECT_ERROR_COUNT] = {
    [CONNECT_FULL] =
        TR_MARK("The room is full: it has its two players. If one of them was you, try again in 8 "
                "seconds. To watch, ask either of them for the link under Spectators."),
    [CONNECT_CROWDED] = TR_MARK("Too many are watching: there is no place for another spectator. "
                                "Try again when someone has left."),
    [CONNECT_TOO_MANY_TRIES] = TR_MARK("Too many wrong codes have been tried from your address. "
                                       "Check the link, wait a few seconds and try again."),
    [CONNECT_HTTPS] =
        TR_MARK("This game cannot open https links, as it has no encryption of its own. Open the "
                "link in a browser, or try it with http:// in place of https://."),
    [CONNECT_LISTENING_FORBIDDEN] =
        TR_MARK("The system does not let pong listen on any port. Allow it in your security "
                "software or sandbox, or use a relay."),
    [CONNECT_NO_RESOURCES] =
        TR_MARK("The system would not give pong what it needs to go online: memory, open files or "
                "a free port. Close some other programs and try again."),
};

/* How the messages end that another port may mend. */
static const char *const PORT_IN_USE =
    TR_MARK("the port is in use, perhaps by another pong. Close that, or choose another port.");
static const char *const PORT_FORBIDDEN = TR_MARK(
    "The port is below 1024, or reserved, or security software forbids it. Choose another port.");

ConnectError connect_error_of_close_code(int close_code, bool hosting) {
    switch (close_code) {
    case REFUSED_NO_ROOM:
        return hosting ? CONNECT_NOT_A_RELAY : CONNECT_WRONG_CODE;
    case REFUSED_FULL:
        return CONNECT_FULL;
    case REFUSED_CROWDED:
        return CONNECT_CROWDED;
    case REFUSED_TOO_MANY:
        return CONNECT_TOO_MANY_TRIES;
    case REFUSED_NO_SPACE:
        return CONNECT_NO_SPACE;
    default:
        return CONNECT_LOST;
    }
}

/* A server that was to listen at every address has only a port. */
static bool describe_port(ConnectError failure, const Invitation *where, const char *place,
                          Error *error) {
    const bool is_in_use = failure == CONNECT_PORT_IN_USE;
    if (where->host[0])
        error_set(error,
                  is_in_use ? TR_MARK("Cannot listen at %s: ")
                            : TR_MARK("The system does not let pong listen at %s. "),
                  place);
    else
        error_set(error,
                  is_in_use ? TR_MARK("Cannot listen at port %d: ")
                            : TR_MARK("The system does not let pong listen at port %d. "),
                  where->port);
    return error_append_marked(error, is_in_use ? PORT_IN_USE : PORT_FORBIDDEN);
}

bool connect_error_describe(ConnectError failure, const Invitation *where, Error *error) {
    char place[HOST_PORT_SIZE];
    if (PLACELESS[failure]) {
        *error = error_of_marked(PLACELESS[failure]);
        return false;
    }
    invitation_host_port(where, place);
    switch (failure) {
    case CONNECT_WRONG_CODE:
        return error_set(error,
                         "Wrong code: no game at %s has it. The host may have quit or started "
                         "again. Check each character, or ask for a new link.",
                         place);
    case CONNECT_NO_SPACE:
        return error_set(
            error,
            "The relay at %s has no space for another room. Try in a few minutes, or use another.",
            place);
    case CONNECT_NOT_A_RELAY:
        return error_set(error,
                         "The pong at %s is hosting a game, and is not a relay. Join it by its "
                         "link, or start a relay with pong --relay.",
                         place);
    case CONNECT_NO_ANSWER:
        return error_set(error,
                         "No answer from %s. Pong may have quit there, or be behind a firewall, or "
                         "not be on your network or VPN. If you are far apart, use a relay.",
                         place);
    case CONNECT_NOT_LISTENING:
        return error_set(error,
                         "No answer from %s: nothing is listening there. Either pong has quit "
                         "there, or the address or the port is wrong.",
                         place);
    case CONNECT_NAME_NOT_FOUND:
        return error_set(
            error, "The name in %s was not found. Check its spelling, and that you are online.",
            place);
    case CONNECT_NOT_PONG:
        return error_set(error,
                         "What answers at %s is not pong. Check the address and the port. A proxy "
                         "in between must pass on WebSockets.",
                         place);
    case CONNECT_RELAY_DOWN:
        return error_set(error,
                         "The web server at %s cannot reach its relay. Try again later, or tell "
                         "whoever runs it.",
                         place);
    case CONNECT_LOST:
        return error_set(
            error,
            "The connection to %s was lost, and did not come back. Either pong has quit there, or "
            "a network is down. Try again, or start again with a new link.",
            place);
    case CONNECT_NOT_OUR_ADDRESS:
        return error_set(error,
                         "Cannot listen at %s, which is not an address of this computer. Give "
                         "--listen one in numbers, such as 127.0.0.1, or leave it out.",
                         place);
    default:
        return describe_port(failure, where, place, error);
    }
}

bool connect_error_blames_port(const Error *error) {
    return strstr(error->text, PORT_IN_USE) || strstr(error->text, PORT_FORBIDDEN);
}

void connect_error_name_port_flag(Error *error) {
    if (connect_error_blames_port(error))
        error_append(error, UNTRANSLATED(" With --port 0, pong takes a free one."));
}
