/* Opens a Link: by hosting, by hosting through a relay, or by joining. On a desktop it is made of
   sockets, and in a browser of the page's WebSockets. Nothing listens and nothing is contacted
   until one is opened, and only connection_wait and connection_close ever block.

       Invitation invitation;
       if (invitation_parse(&invitation, text, &error))
           connection = connection_dial(&invitation, ROLE_GUEST, &error);
*/
#ifndef PONG_NET_WIRE_CONNECTION_H
#define PONG_NET_WIRE_CONNECTION_H

#include "net/link.h"
#include "net/wire/invitation.h"
#include "net/wire/router.h"

typedef struct Connection Connection;

/* Each returns NULL, and sets `error`, if it cannot start. The Link reports any later failure.
   `listen` is an address of this computer, or "" for all of them. Port 0 takes a free port. */
Connection *connection_host(const char *listen, int port, Error *error);
/* Enters a room elsewhere. A host, who needs a relay for that, gets a new code, except in
   a page that has been reloaded. */
Connection *connection_dial(const Invitation *room, Role role, Error *error);

/* For a guest, before connection_link: keeps the seat's token beside this settings file, where a
   restart finds it. A page keeps it without being asked. */
void connection_keep_seat(Connection *connection, const char *settings);

/* The room in which such a guest's game crashed; true once for each crash. A page has its room in
   its address instead. */
bool connection_take_lost_room(const char *settings, Invitation *room);

/* Valid until the connection is closed. */
Link connection_link(Connection *connection);

/* The invitation links to this room, by index; NULL after the last. Link 0 always exists, and is
   the likeliest to work. A relay's link works once the Link has left LINK_CONNECTING. */
const InviteLink *connection_invite_link(const Connection *connection, int number);

/* A sentence for a host who has no browser build to serve, or else NULL. */
const char *connection_advice(const Connection *connection);

/* Starts or stops asking the router to forward the port of a host who listens; closing stops it
   too. While the state is ROUTER_OPEN, link 0 is the public one, and the others follow it. The
   state and the links change only in this call, and when the Link is polled. */
void connection_ask_router(Connection *connection, bool wants_port);
RouterState connection_router_state(const Connection *connection);

/* For a loop without frames: returns when there may be something to poll, or after `seconds`. */
void connection_wait(Connection *connection, double seconds);

/* Waits up to a quarter of a second for sent data to leave, and frees it. Accepts NULL. */
void connection_close(Connection *connection);

#endif
