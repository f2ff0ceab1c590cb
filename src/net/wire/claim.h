/* The path of a lane, /CODE/host/TOKEN/LANE or /CODE/guest/TOKEN/LANE, which claims a seat. */
#ifndef PONG_NET_WIRE_CLAIM_H
#define PONG_NET_WIRE_CLAIM_H

#include "net/wire/invitation.h"

enum { SEAT_PATH_SIZE = 2 * SECRET_SIZE + 16 };

typedef enum { ROLE_HOST, ROLE_GUEST, ROLE_COUNT } Role;

typedef struct {
    char code[SECRET_SIZE], token[SECRET_SIZE]; /* filled out with zeros; the code in capitals */
    Role role;
    int lane;
} SeatRequest;

bool seat_request_parse(SeatRequest *request, const char *path);
const char *seat_request_path(const SeatRequest *request,
                              char path[SEAT_PATH_SIZE]); /* returns `path` */

/* How many letters and digits `text` starts with, if there are from `least` to as many as a secret
   may have, or else 0. */
size_t secret_length(const char *text, size_t least);

/* It takes as long wherever they differ. Both are filled out with zeros. */
bool secrets_match(const char first[SECRET_SIZE], const char second[SECRET_SIZE]);

#endif
