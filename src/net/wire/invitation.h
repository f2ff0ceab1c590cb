/* The link that a host sends to a friend, http://ADDRESS:PORT/CODE. There are no sockets here. */
#ifndef PONG_NET_WIRE_INVITATION_H
#define PONG_NET_WIRE_INVITATION_H

#include "base/error.h"

enum {
    DEFAULT_PORT = 1972,
    CODE_LENGTH = 8,   /* of those that we make, and the least that we take */
    TOKEN_LENGTH = 16, /* likewise. A token is a player's secret claim to a seat */
    SECRET_SIZE = 65,  /* holds the longest code or token that we take */
    HOST_SIZE = 254,
    HOST_PORT_SIZE = HOST_SIZE + 8,
    LINK_SIZE = HOST_PORT_SIZE + SECRET_SIZE + 8
};

typedef struct {
    bool secure;            /* https */
    char host[HOST_SIZE];   /* a name in small letters, or an address with no brackets */
    int port;               /* never 0 */
    char code[SECRET_SIZE]; /* capitals and digits; empty in a relay's address */
} Invitation;

/* Reads a link as people paste or type it: in either case, with stray spaces, without its http://,
   within a sentence, or with a query after it. */
bool invitation_parse(Invitation *invitation, const char *text, Error *error);

/* Reads a relay's address, which needs no code. With neither http:// nor a port, it is at ours. */
bool invitation_parse_relay(Invitation *relay, const char *text, Error *error);

/* Writes "HOST:PORT" as it stands in a link, and returns `place`. */
const char *invitation_host_port(const Invitation *invitation, char place[HOST_PORT_SIZE]);

/* Makes up a code or a token from the system's random source, out of characters that are not
   mistaken for each other. False if the system has none to give. */
bool secret_generate(char secret[SECRET_SIZE], size_t length);

typedef enum { REACH_COMPUTER, REACH_NETWORK, REACH_PUBLIC, REACH_RELAY } LinkReach;

/* What a host is shown. */
typedef struct {
    char link[LINK_SIZE];
    LinkReach reach;
} InviteLink;

InviteLink invitation_link(const Invitation *invitation, LinkReach reach);

/* A sentence that says who can open such a link. */
const char *reach_text(LinkReach reach);

/* The path of a lane, /CODE/host/TOKEN/LANE or /CODE/guest/TOKEN/LANE, which claims a seat. */

enum { SEAT_PATH_SIZE = 2 * SECRET_SIZE + 16 };

typedef enum { ROLE_HOST, ROLE_GUEST, ROLE_COUNT } Role;

typedef struct {
    char code[SECRET_SIZE], token[SECRET_SIZE]; /* filled out with zeros; the code in capitals */
    Role role;
    int lane;
} SeatRequest;

bool seat_request_parse(SeatRequest *request, const char *path);
const char *seat_request_path(const SeatRequest *request,
                              char path[SEAT_PATH_SIZE]); /* returns `path` */

/* How many letters and digits `text` starts with, if there are from `least` to as many as a secret
   may have, or else 0. */
size_t secret_length(const char *text, size_t least);

/* It takes as long wherever they differ. Both are filled out with zeros. */
bool secrets_match(const char first[SECRET_SIZE], const char second[SECRET_SIZE]);

#endif
