/* A server's answer to the head of a request. */
#ifndef PONG_NET_WIRE_ANSWER_H
#define PONG_NET_WIRE_ANSWER_H

#include "net/wire/claim.h"
#include "net/wire/site.h"
#include "net/wire/stream.h"

/* Writes the head of the response, and sets `body` to what must follow it, which may be nothing.
   True if it accepted a lane, and then sets `request`. */
bool answer_request(SocketStream *stream, HttpHeadState state, const HttpHead *head,
                    const Site *site, HttpBody *body, SeatRequest *request);

#endif
