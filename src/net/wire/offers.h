/* The links by which a server can be reached, and who can use each. */
#ifndef PONG_NET_WIRE_OFFERS_H
#define PONG_NET_WIRE_OFFERS_H

#include "net/wire/invitation.h"
#include "os/network.h"

enum { INVITE_LINK_LIMIT = 6 };

typedef struct {
    InviteLink at[INVITE_LINK_LIMIT]; /* the likeliest to work comes first */
    int count;                        /* at least 1 */
} InviteLinks;

/* For a server at `listening`. If that stands for every address, they are taken from `own`. */
void invite_links_make(InviteLinks *links, const Address *listening, const AddressList *own,
                       const char *code);

#endif
