/* What players, spectators and their server say to each other about a room's audience. Each of
   these is a message on a Link that starts with a tag, by which the server knows what to do with
   it. The server passes no tagged message to the other player, and nothing at all from a spectator.
   docs/relay.md has the layout. */
#ifndef PONG_NET_AUDIENCE_H
#define PONG_NET_AUDIENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TAG_SIZE = 4, SPECTATOR_LIMIT = 32, WATCH_CODE_LENGTH = 13 };

#define TAG_ROOM "ROOM" /* a player asks for the Audience, and the server answers */
#define TAG_SEAT "SEAT" /* from the host: the guest who is there is the seat's player */
#define TAG_CAST "CAST" /* from the host: the rest of the message is for every spectator */
#define TAG_LATE "LATE" /* the same, for newcomers. From a spectator: it is a newcomer */
#define TAG_SEES "SEES" /* from a spectator: it is a newcomer no longer */

#define WATCH_CODE_PREFIX "WATCH"

typedef struct {
    int count;
    int newcomers;                    /* how many of them lack the terms or the match's state */
    char code[WATCH_CODE_LENGTH + 1]; /* for the link to watch by; empty until it is known */
} Audience;

enum { AUDIENCE_BYTES = TAG_SIZE + 2 + WATCH_CODE_LENGTH };

bool has_tag(const uint8_t *bytes, size_t size, const char *tag);

/* A watch code is WATCH_CODE_PREFIX and eight more capitals or digits. */
bool is_watch_code(const char *code);

void audience_write(const Audience *audience, uint8_t bytes[AUDIENCE_BYTES]);

/* Accepts any bytes. False, changing nothing, if audience_write could not have written them. */
bool audience_read(Audience *audience, const uint8_t *bytes, size_t size);

#endif
