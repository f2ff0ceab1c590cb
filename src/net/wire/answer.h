/* A server's answer to the head of a request. */
#ifndef PONG_NET_WIRE_ANSWER_H
#define PONG_NET_WIRE_ANSWER_H

#include "net/wire/claim.h"
#include "net/wire/site.h"
#include "net/wire/stream.h"

/* Writes the head of the response, and sets `body` to what must follow it, which may be nothing.
   True if it accepted a lane, and then sets `claim`. */
bool answer_request(Stream *stream, HeadState state, const Head *head, const Site *site,
                    Content *body, Claim *claim);

#endif
