/* A link with one other end on it: who that is, how far away, and how long it has been silent.
   What is old, garbled or from anyone else gets no further. */
#ifndef PONG_NET_LINE_H
#define PONG_NET_LINE_H

#include "net/message.h"

/* Seconds of silence after which the other end is missed, and after which it is given up. */
#define MISSED_SECONDS 1.5
#define PATIENCE_SECONDS 15.0

/* Set `link` and `name`, and leave the rest zero. */
typedef struct {
    Link link;
    LinkState state;
    uint32_t name, other; /* `other` is 0 until one is heard */
    uint32_t sent, heard; /* the numbers of the latest updates */
    uint32_t stamp;       /* of that which was heard */
    bool has_polled;
    double now, step; /* at the last poll, and since the one before */
    double sent_at, heard_at;
    double silence, round_trip; /* seconds; the latter is 0 until it is known */
    double latest_trip;         /* since the last poll, or 0 */
    uint8_t bytes[MESSAGE_LIMIT];
} Line;

void line_poll(Line *line, double now);

typedef enum {
    HEARD_NOTHING, /* there is no more for now */
    HEARD_NOISE,
    HEARD_MESSAGE,
    HEARD_FOREIGNER, /* an end of another version */
    HEARD_NEWCOMER   /* an end that has taken the silent other's place */
} Heard;

/* A chunk's bytes are good until the line is next used. */
Heard line_receive(Line *line, Message *message);

/* Fills in the names, and an update's number and times. */
void line_send(Line *line, Message *message);

#endif
