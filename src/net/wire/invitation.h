/* Parses and formats the addresses of online play: the link that a host sends to a friend,
   http://ADDRESS:PORT/CODE, and the path by which a lane asks for a seat in that room. */
#ifndef PONG_NET_WIRE_INVITATION_H
#define PONG_NET_WIRE_INVITATION_H

#include "base/error.h"

enum {
    DEFAULT_PORT = 1972,
    CODE_LENGTH = 8,   /* as generated; also the shortest that is accepted */
    TOKEN_LENGTH = 16, /* the same for a token, the secret that holds a player's seat */
    SECRET_SIZE = 65,  /* holds the longest code or token that is accepted */
    HOST_SIZE = 254,
    HOST_PORT_SIZE = HOST_SIZE + 8,
    LINK_SIZE = HOST_PORT_SIZE + SECRET_SIZE + 8
};

typedef struct {
    bool secure;            /* https */
    char host[HOST_SIZE];   /* a lower-case name, or an address without brackets */
    int port;               /* never 0 */
    char code[SECRET_SIZE]; /* capitals and digits; empty in a relay's address */
} Invitation;

/* Reads a link as people paste or type it: in either case, with stray spaces, without its http://,
   within a sentence, or with a query after it. */
bool invitation_parse(Invitation *invitation, const char *text, Error *error);

/* Reads a relay's address, which needs no code. With no scheme or port, the port is
   DEFAULT_PORT. */
bool invitation_parse_relay(Invitation *relay, const char *text, Error *error);

/* Writes "HOST:PORT" as it stands in a link, and returns `place`. */
const char *invitation_host_port(const Invitation *invitation, char place[HOST_PORT_SIZE]);

/* Generates a code or a token from the system's random source, using no characters that look alike.
   False if that source fails. */
bool secret_generate(char secret[SECRET_SIZE], size_t length);
char secret_letter(uint32_t draw); /* one such character, chosen by a random number */

typedef enum { REACH_COMPUTER, REACH_NETWORK, REACH_PUBLIC, REACH_ROUTER, REACH_RELAY } LinkReach;

/* A link to show to the host, and who can open it. */
typedef struct {
    char link[LINK_SIZE];
    LinkReach reach;
} InviteLink;

InviteLink invitation_link(const Invitation *invitation, LinkReach reach);

/* The link to the same place that has `code` in place of its own. */
InviteLink invite_link_with_code(const InviteLink *invite_link, const char *code);

/* A sentence that says who can open such a link. It is marked for translation. */
const char *reach_text(LinkReach reach);

enum { SEAT_PATH_SIZE = 2 * SECRET_SIZE + 16 };

typedef enum { ROLE_HOST, ROLE_GUEST, ROLE_SPECTATOR } Role;
enum { SEAT_COUNT = ROLE_SPECTATOR, ROLE_COUNT }; /* a spectator has no seat */

const char *role_name(Role role); /* "host", "guest" or "watch" */

/* The path of a lane: /CODE/ROLE/TOKEN/LANE. Any but a host may give "ask" for LANE, to learn
 * whether it would be let in. */
typedef struct {
    char code[SECRET_SIZE], token[SECRET_SIZE]; /* zero-padded; the code is in upper case */
    Role role;
    int lane;
    bool only_asks;
} SeatRequest;

bool seat_request_parse(SeatRequest *request, const char *path);
const char *seat_request_path(const SeatRequest *request,
                              char path[SEAT_PATH_SIZE]); /* returns `path` */

/* The number of letters and digits at the start of `text`, or 0 if that is below `least` or too
   many for a secret. */
size_t secret_length(const char *text, size_t least);

/* Compares in constant time, so timing reveals nothing. Both must be zero-padded. */
bool secrets_match(const char first[SECRET_SIZE], const char second[SECRET_SIZE]);

#endif
