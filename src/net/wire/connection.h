/* Opens a Link: by hosting, by hosting through a relay, or by joining. On a desktop it is made of
   sockets, and in a browser of the page's WebSockets. Nothing listens and nothing is contacted
   until one is opened, and only connection_wait and connection_close ever block.

       Invitation invitation;
       if (invitation_parse(&invitation, text, &error))
           connection = connection_join(&invitation, &error);
*/
#ifndef PONG_NET_WIRE_CONNECTION_H
#define PONG_NET_WIRE_CONNECTION_H

#include "net/link.h"
#include "net/wire/invitation.h"

typedef struct Connection Connection;

/* Each of these returns NULL, and says why, if it cannot even begin. Later failures are the Link's.
   `listen` is an address of this computer, or "" for them all. Port 0 takes a free one. */
Connection *connection_host(const char *listen, int port, Error *error);
Connection *connection_host_via(const Invitation *relay, Error *error); /* it makes up the code */
Connection *connection_join(const Invitation *invitation, Error *error);

/* It is good until the connection is closed. */
Link connection_link(Connection *connection);

/* The links that lead to this room: number 0 is always there and is the likeliest to work, and NULL
   follows the last. One through a relay works once the Link has left LINK_CONNECTING. */
const InviteLink *connection_invite_link(const Connection *connection, int number);

/* A sentence for a host who has no browser build to serve, or else NULL. */
const char *connection_advice(const Connection *connection);

/* For a loop without frames: returns when there may be something to poll, or after `seconds`. */
void connection_wait(Connection *connection, double seconds);

/* Gives what was sent up to a quarter of a second to leave, and frees it all. It may be NULL. */
void connection_close(Connection *connection);

#endif
