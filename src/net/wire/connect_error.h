/* The ways in which connecting or listening can fail, and the message for each. */
#ifndef PONG_NET_WIRE_CONNECT_ERROR_H
#define PONG_NET_WIRE_CONNECT_ERROR_H

#include "net/wire/invitation.h"

/* A browser cannot see the HTTP status of a refused WebSocket, so a server accepts the lane (one
   of a player's WebSockets) and closes it with one of these codes. REFUSED_TOO_MANY is temporary,
   and worth retrying for a few seconds. So is REFUSED_NO_ROOM for a player who had a seat, because
   a host reopens its room after a relay restarts. */
enum {
    REFUSED_NO_ROOM = 4404,  /* no room has this code */
    REFUSED_FULL = 4409,     /* the room has its two players */
    REFUSED_TOO_MANY = 4429, /* too many wrong codes have come from this address */
    REFUSED_NO_SPACE = 4503, /* the relay cannot hold another room */
    REFUSED_CROWDED = 4507   /* the room, or the relay, has all the spectators that it can take */
};

typedef enum {
    CONNECT_WRONG_CODE,
    CONNECT_FULL,
    CONNECT_CROWDED,
    CONNECT_TOO_MANY_TRIES,
    CONNECT_NO_SPACE,
    CONNECT_NOT_A_RELAY, /* --via named a player's game */
    CONNECT_NO_ANSWER,
    CONNECT_NOT_LISTENING,
    CONNECT_NAME_NOT_FOUND,
    CONNECT_NOT_PONG,
    CONNECT_RELAY_DOWN, /* the relay's proxy answered with a gateway error */
    CONNECT_HTTPS,      /* the desktop game was given an https link */
    CONNECT_LOST,
    CONNECT_PORT_IN_USE,
    CONNECT_PORT_FORBIDDEN,
    CONNECT_LISTENING_FORBIDDEN, /* on any port */
    CONNECT_NOT_OUR_ADDRESS,
    CONNECT_NO_RESOURCES /* memory, sockets or random numbers */
} ConnectError;
enum { CONNECT_ERROR_COUNT = CONNECT_NO_RESOURCES + 1 };

/* The error for a lane's close code. CONNECT_LOST if the code is not a refusal. If we are
   `hosting`, REFUSED_NO_ROOM means that the server opens no rooms, and so is not a relay. */
ConnectError connect_error_of_close_code(int close_code, bool hosting);

/* Sets `error` to what happened at `where` and what to try, and returns false. */
bool connect_error_describe(ConnectError failure, const Invitation *where, Error *error);

/* Did connect_error_describe make this error for a failure that another port may mend? */
bool connect_error_blames_port(const Error *error);

/* For a run without a window, which has no button for it: adds the flag to such an error. */
void connect_error_name_port_flag(Error *error);

#endif
