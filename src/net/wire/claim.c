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

bool claim_parse(Claim *claim, const char *path) {
    *claim = (Claim){0};
    if (!take_secret(&path, CODE_LENGTH, claim->code) || !take_role(&path, &claim->role) ||
        !take_secret(&path, TOKEN_LENGTH, claim->token) || strlen(path) != 2 || path[0] != '/')
        return false;
    for (char *letter = claim->code; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    claim->lane = path[1] - '0';
    return claim->lane >= 0 && claim->lane < LANES;
}

const char *claim_path(const Claim *claim, char path[CLAIM_PATH_SIZE]) {
    (void)snprintf(path, CLAIM_PATH_SIZE, "/%s%s/%s/%c", claim->code, ROLES[claim->role],
                   claim->token, '0' + claim->lane);
    return path;
}
