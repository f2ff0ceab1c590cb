/* Every way in which a connection fails, and what the player is told. There are no sockets here. */
#ifndef PONG_NET_WIRE_TROUBLE_H
#define PONG_NET_WIRE_TROUBLE_H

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
    TROUBLE_WRONG_CODE,
    TROUBLE_FULL,
    TROUBLE_TOO_MANY_TRIES,
    TROUBLE_NO_SPACE,
    TROUBLE_NOT_A_RELAY, /* asked to open a room, it turned out to be a player's game */
    TROUBLE_NO_ANSWER,
    TROUBLE_NOT_LISTENING,
    TROUBLE_NAME_NOT_FOUND,
    TROUBLE_NOT_PONG,
    TROUBLE_RELAY_DOWN, /* its proxy answered for it */
    TROUBLE_HTTPS,      /* given to the desktop game */
    TROUBLE_LOST,
    TROUBLE_PORT_IN_USE,
    TROUBLE_PORT_FORBIDDEN,
    TROUBLE_NOT_OUR_ADDRESS,
    TROUBLE_NO_RESOURCES /* memory, sockets or random numbers */
} Trouble;

/* What the closing of a lane with this code means. TROUBLE_LOST if it is not a refusal. */
Trouble trouble_of_refusal(int close_code, bool hosting);

/* Says what happened at that place and what to try, and returns false. */
bool trouble_tell(Trouble trouble, const Invitation *where, Error *error);

#endif
