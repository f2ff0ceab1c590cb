/* Every way in which a connection fails, and what the player is told. There are no sockets here. */
#ifndef PONG_NET_WIRE_CONNECT_ERROR_H
#define PONG_NET_WIRE_CONNECT_ERROR_H

#include "net/wire/invitation.h"

/* A browser cannot see an HTTP status, so a server accepts a lane and closes it with one of these.
   REFUSED_TOO_MANY passes, and is worth trying again for some seconds. So is REFUSED_NO_ROOM for a
   player who had a seat, as a host opens its room again on a relay that was restarted. */
enum {
    REFUSED_NO_ROOM = 4404,
    REFUSED_FULL = 4409,
    REFUSED_TOO_MANY = 4429,
    REFUSED_NO_SPACE = 4503
};

typedef enum {
    CONNECT_WRONG_CODE,
    CONNECT_FULL,
    CONNECT_TOO_MANY_TRIES,
    CONNECT_NO_SPACE,
    CONNECT_NOT_A_RELAY, /* asked to open a room, it turned out to be a player's game */
    CONNECT_NO_ANSWER,
    CONNECT_NOT_LISTENING,
    CONNECT_NAME_NOT_FOUND,
    CONNECT_NOT_PONG,
    CONNECT_RELAY_DOWN, /* its proxy answered for it */
    CONNECT_HTTPS,      /* given to the desktop game */
    CONNECT_LOST,
    CONNECT_PORT_IN_USE,
    CONNECT_PORT_FORBIDDEN,
    CONNECT_NOT_OUR_ADDRESS,
    CONNECT_NO_RESOURCES /* memory, sockets or random numbers */
} ConnectError;

/* What the closing of a lane with this code means. CONNECT_LOST if it is not a refusal. */
ConnectError connect_error_of_close_code(int close_code, bool hosting);

/* Says what happened at that place and what to try, and returns false. */
bool connect_error_describe(ConnectError failure, const Invitation *where, Error *error);

#endif
