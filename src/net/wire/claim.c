#include "net/wire/claim.h"

#include "net/link.h"

#include <ctype.h>
#include <string.h>

static const char *const ROLES[ROLE_COUNT] = {[ROLE_HOST] = "/host", [ROLE_GUEST] = "/guest"};

size_t secret_length(const char *text, size_t least) {
    const size_t length =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789");
    return length >= least && length < SECRET_SIZE ? length : 0;
}

bool secrets_match(const char first[SECRET_SIZE], const char second[SECRET_SIZE]) {
    int difference = 0;
    for (size_t i = 0; i < SECRET_SIZE; i++)
        difference |= first[i] ^ second[i];
    return difference == 0;
}

static bool take_secret(const char **at, size_t least, char secret[SECRET_SIZE]) {
    const size_t length = **at == '/' ? secret_length(*at + 1, least) : 0;
    if (length == 0)
        return false;
    memcpy(secret, *at + 1, length);
    *at += 1 + length;
    return true;
}

static bool take_role(const char **at, Role *role) {
    for (int i = 0; i < ROLE_COUNT; i++) {
        if (strncmp(*at, ROLES[i], strlen(ROLES[i])) == 0) {
            *role = (Role)i;
            *at += strlen(ROLES[i]);
            return true;
        }
    }
    return false;
}

bool seat_request_parse(SeatRequest *request, const char *path) {
    *request = (SeatRequest){0};
    if (!take_secret(&path, CODE_LENGTH, request->code) || !take_role(&path, &request->role) ||
        !take_secret(&path, TOKEN_LENGTH, request->token) || strlen(path) != 2 || path[0] != '/')
        return false;
    for (char *letter = request->code; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    request->lane = path[1] - '0';
    return request->lane >= 0 && request->lane < LANES;
}

const char *seat_request_path(const SeatRequest *request, char path[SEAT_PATH_SIZE]) {
    (void)snprintf(path, SEAT_PATH_SIZE, "/%s%s/%s/%c", request->code, ROLES[request->role],
                   request->token, '0' + request->lane);
    return path;
}
