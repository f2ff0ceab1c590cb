#include "net/wire/connect_error.h"

#include <string.h>

/* The host and port go between the two parts. If `after` is NULL, they are left out. */
typedef struct {
    const char *before, *after;
} Sentence;

static const Sentence SENTENCES[] = {
    [CONNECT_WRONG_CODE] = {"Wrong code: no game at ",
                            " has it. The host may have quit or started again. Check each "
                            "character, or ask for a new link."},
    [CONNECT_FULL] =
        {"The room is full: it has its two players. If one of them was you, try again in "
         "8 seconds. To watch, ask either of them for the link under Spectators.",
         NULL},
    [CONNECT_CROWDED] = {"Too many are watching: there is no place for another spectator. Try "
                         "again when someone has left.",
                         NULL},
    [CONNECT_TOO_MANY_TRIES] = {"Too many wrong codes have been tried from your address. Check the "
                                "link, wait a few seconds and try again.",
                                NULL},
    [CONNECT_NO_SPACE] = {"The relay at ",
                          " has no space for another room. Try in a few minutes, or use another."},
    [CONNECT_NOT_A_RELAY] = {"The pong at ",
                             " is hosting a game, and is not a relay. Join it by its "
                             "link, or start a relay with pong --relay."},
    [CONNECT_NO_ANSWER] = {"No answer from ",
                           ". Pong may have quit there, or be behind a firewall, or not be on your "
                           "network or VPN. If you are far apart, use a relay."},
    [CONNECT_NOT_LISTENING] = {"No answer from ",
                               ": nothing is listening there. Either pong has quit there, or the "
                               "address or the port is wrong."},
    [CONNECT_NAME_NOT_FOUND] = {"The name in ",
                                " was not found. Check its spelling, and that you are online."},
    [CONNECT_NOT_PONG] = {"What answers at ",
                          " is not pong. Check the address and the port. A proxy "
                          "in between must pass on WebSockets."},
    [CONNECT_RELAY_DOWN] = {"The web server at ",
                            " cannot reach its relay. Try again later, or tell "
                            "whoever runs it."},
    [CONNECT_HTTPS] =
        {"This game cannot open https links, as it has no encryption of its own. Open "
         "the link in a browser, or try it with http:// in place of https://.",
         NULL},
    [CONNECT_LOST] = {"The connection to ",
                      " was lost, and did not come back. Either pong has quit there, or a network "
                      "is down. Try again, or start again with a new link."},
    [CONNECT_PORT_IN_USE] = {"Cannot listen at ",
                             ": the port is in use, perhaps by another pong. Close that, or choose "
                             "another port."},
    [CONNECT_PORT_FORBIDDEN] = {"The system does not let pong listen at ",
                                ". The port is below 1024, or reserved, or security software "
                                "forbids it. Choose another port."},
    [CONNECT_LISTENING_FORBIDDEN] = {"The system does not let pong listen on any port. Allow it in "
                                     "your security software or sandbox, or use a relay.",
                                     NULL},
    [CONNECT_NOT_OUR_ADDRESS] = {"Cannot listen at ",
                                 ", which is not an address of this computer. Give "
                                 "--listen one in numbers, such as 127.0.0.1, or leave it out."},
    [CONNECT_NO_RESOURCES] = {"The system would not give pong what it needs to go online: memory, "
                              "open files or a free port. Close some other programs and try again.",
                              NULL},
};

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

bool connect_error_describe(ConnectError failure, const Invitation *where, Error *error) {
    const Sentence *sentence = &SENTENCES[failure];
    char place[HOST_PORT_SIZE];
    if (!sentence->after)
        return error_set(error, "%s", sentence->before);
    if (!where->host[0]) /* a server that was to listen at every address */
        return error_set(error, "%sport %d%s", sentence->before, where->port, sentence->after);
    return error_set(error, "%s%s%s", sentence->before, invitation_host_port(where, place),
                     sentence->after);
}

bool connect_error_blames_port(const Error *error) {
    return strstr(error->text, SENTENCES[CONNECT_PORT_IN_USE].after) ||
           strstr(error->text, SENTENCES[CONNECT_PORT_FORBIDDEN].after);
}

void connect_error_name_port_flag(Error *error) {
    if (connect_error_blames_port(error))
        error_append(error, " With --port 0, pong takes a free one.");
}
