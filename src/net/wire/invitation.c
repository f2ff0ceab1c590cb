#include "net/wire/invitation.h"

#include "net/link.h"
#include "os/os.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

enum { HTTP_PORT = 80, HTTPS_PORT = 443, LAST_PORT = 65535 };

/* Ordered by how far the parser got. */
typedef enum { BAD_HOST, BAD_PORT, NO_CODE, BAD_CODE, PARSED } ParseResult;

static bool is_alphanumeric(char c) {
    return (unsigned char)c < 0x80 && isalnum((unsigned char)c);
}

/* Also skips all non-ASCII bytes: chat programs add no-break and invisible spaces, and a link is
   pure ASCII. */
static const char *skip_spaces(const char *at) {
    while (*at && ((unsigned char)*at <= ' ' || (unsigned char)*at >= 0x80))
        at++;
    return at;
}

/* Consumes `mark` and the spaces around it, if it comes next. */
static bool take(const char **at, char mark) {
    const char *next = skip_spaces(*at);
    if (*next == mark)
        *at = skip_spaces(next + 1);
    return *next == mark;
}

/* Consumes "http://" or "https://", if it comes next. */
static bool take_scheme(const char **at, bool *secure) {
    const char *next = *at;
    for (const char *letter = "http"; *letter; letter++) {
        if (tolower((unsigned char)*next++) != *letter)
            return false;
    }
    const bool has_s = tolower((unsigned char)*next) == 's';
    next += has_s;
    if (!take(&next, ':') || !take(&next, '/'))
        return false;
    (void)take(&next, '/');
    *at = next;
    *secure = has_s;
    return true;
}

static bool take_host(const char **at, char host[HOST_SIZE]) {
    const bool bracketed = take(at, '[');
    const char *marks = bracketed ? ":." : ".-_";
    size_t length = 0;
    while (length < HOST_SIZE - 1 && **at && (is_alphanumeric(**at) || strchr(marks, **at))) {
        host[length++] = (char)tolower((unsigned char)*(*at)++);
        /* A phone's keyboard puts a space after each full stop. */
        if (length > 1 && host[length - 1] == '.' && isdigit((unsigned char)host[length - 2]) &&
            isdigit((unsigned char)*skip_spaces(*at)))
            *at = skip_spaces(*at);
    }
    host[length] = '\0';
    if (bracketed)
        return take(at, ']') && strchr(host, ':');
    return is_alphanumeric(host[0]) && !is_alphanumeric(**at) && **at != '@';
}

static bool take_port(const char **at, int *port) {
    for (*port = 0; isdigit((unsigned char)**at) && *port <= LAST_PORT; ++*at)
        *port = *port * 10 + **at - '0';
    return *port >= 1 && *port <= LAST_PORT && !is_alphanumeric(**at);
}

/* People may split a code with spaces or hyphens, so those are skipped within the first CODE_LENGTH
   characters. After that, they end the code. */
static ParseResult take_code(const char *at, char code[SECRET_SIZE]) {
    size_t length = 0;
    while (length < SECRET_SIZE - 1 && is_alphanumeric(*at)) {
        code[length++] = (char)toupper((unsigned char)*at++);
        if (length < CODE_LENGTH && !take(&at, '-'))
            at = skip_spaces(at);
    }
    code[length] = '\0';
    if (length == 0)
        return NO_CODE;
    return length >= CODE_LENGTH && !is_alphanumeric(*at) ? PARSED : BAD_CODE;
}

static ParseResult read_link(Invitation *invitation, const char *at, int bare_port) {
    *invitation = (Invitation){.port = bare_port};
    if (take_scheme(&at, &invitation->secure))
        invitation->port = invitation->secure ? HTTPS_PORT : HTTP_PORT;
    if (!take_host(&at, invitation->host))
        return BAD_HOST;
    const bool has_port = take(&at, ':');
    if (has_port && !take_port(&at, &invitation->port))
        return BAD_PORT;
    if (!take(&at, '/') && !has_port)
        return NO_CODE;
    return take_code(skip_spaces(at), invitation->code);
}

/* The first "http://" or "https://" in `text`, or NULL. */
static const char *find_scheme(const char *text) {
    bool secure = false;
    for (const char *start = text; *start; start++) {
        const char *at = start;
        if (take_scheme(&at, &secure))
            return start;
    }
    return NULL;
}

static const char *first_word(const char *at) {
    while (*at && !is_alphanumeric(*at) && *at != '[')
        at++;
    return at;
}

static const char *next_word(const char *at) {
    while (*at && skip_spaces(at) == at)
        at++;
    return first_word(at);
}

/* Without a scheme, a link may start at any word. Returns the result of the attempt that got
   furthest. */
static ParseResult find_link(Invitation *invitation, const char *text) {
    if (find_scheme(text))
        return read_link(invitation, find_scheme(text), HTTP_PORT);
    ParseResult best = BAD_HOST;
    for (const char *at = first_word(text); *at && best != PARSED; at = next_word(at)) {
        const ParseResult result = read_link(invitation, at, HTTP_PORT);
        best = result > best ? result : best;
    }
    return best;
}

bool invitation_parse(Invitation *invitation, const char *text, Error *error) {
    const ParseResult result = find_link(invitation, text);
    if (result == PARSED)
        return true;
    error_set(error,
              result == BAD_HOST   ? TR_MARK("'%s' is not a link to a game.")
              : result == BAD_PORT ? TR_MARK("'%s' has a port that is not from 1 to 65535.")
              : result == NO_CODE
                  ? TR_MARK("'%s' is not a whole link, with an address and then a code.")
                  : TR_MARK("'%s' has a code of the wrong length."),
              excerpt(text).text);
    return error_append(error, " Copy all of the host's link, which is like %s",
                        "http://192.168.1.5:1972/K7QM2XPD");
}

bool invitation_parse_relay(Invitation *relay, const char *text, Error *error) {
    const char *start = find_scheme(text) ? find_scheme(text) : first_word(text);
    const ParseResult result = read_link(relay, start, DEFAULT_PORT);
    relay->code[0] = '\0';
    /* Refuse an IPv6 address without brackets, as only its first group would have been read. */
    const bool bare_ipv6 =
        !find_scheme(text) && *start != '[' && strchr(text, ':') != strrchr(text, ':');
    return (result >= NO_CODE && !bare_ipv6) ||
           error_set(error, "'%s' is not a relay's address, which is like %s, %s or %s",
                     excerpt(text).text, "http://relay.example.org", "192.168.1.5:1972",
                     "[fd00::5]:1972");
}

const char *invitation_host_port(const Invitation *invitation, char place[HOST_PORT_SIZE]) {
    const bool ipv6 = strchr(invitation->host, ':') != NULL;
    const int used = snprintf(place, HOST_PORT_SIZE, ipv6 ? "[%s]" : "%s", invitation->host);
    if (invitation->port != (invitation->secure ? HTTPS_PORT : HTTP_PORT))
        (void)snprintf(place + used, HOST_PORT_SIZE - (size_t)used, ":%d", invitation->port);
    return place;
}

char secret_letter(uint32_t draw) {
    static const char ALPHABET[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    return ALPHABET[draw % (sizeof ALPHABET - 1)];
}

bool secret_generate(char secret[SECRET_SIZE], size_t length) {
    uint32_t draws[SECRET_SIZE]; /* 32 bits each, so the modulo bias is negligible */
    if (!os_random(draws, length * sizeof draws[0]))
        return false;
    for (size_t i = 0; i < length; i++)
        secret[i] = secret_letter(draws[i]);
    secret[length] = '\0';
    return true;
}

InviteLink invitation_link(const Invitation *invitation, LinkReach reach) {
    InviteLink invite_link = {.reach = reach};
    char place[HOST_PORT_SIZE];
    (void)snprintf(invite_link.link, sizeof invite_link.link, "%s://%s/%s",
                   invitation->secure ? "https" : "http", invitation_host_port(invitation, place),
                   invitation->code);
    return invite_link;
}

InviteLink invite_link_with_code(const InviteLink *invite_link, const char *code) {
    InviteLink other = *invite_link;
    char *own_code = strrchr(other.link, '/') + 1;
    (void)snprintf(own_code, sizeof other.link - (size_t)(own_code - other.link), "%s", code);
    return other;
}

const char *reach_text(LinkReach reach) {
    static const char *const TEXTS[] = {
        [REACH_COMPUTER] = TR_MARK("Only this computer can open this link."),
        [REACH_NETWORK] = TR_MARK("Only people on your network or VPN can open this link."),
        [REACH_PUBLIC] = TR_MARK("Anyone can open this link, if your firewall lets them in."),
        [REACH_ROUTER] =
            TR_MARK("Anyone can open this link. On your own network, use the next address."),
        [REACH_RELAY] = TR_MARK("Anyone who can reach the relay can open this link."),
    };
    return TEXTS[reach];
}

const char *role_name(Role role) {
    static const char *const NAMES[ROLE_COUNT] = {
        [ROLE_HOST] = "host", [ROLE_GUEST] = "guest", [ROLE_SPECTATOR] = "watch"};
    return NAMES[role];
}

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
    for (int i = 0; i < ROLE_COUNT && **at == '/'; i++) {
        const char *name = role_name((Role)i);
        if (strncmp(*at + 1, name, strlen(name)) == 0) {
            *role = (Role)i;
            *at += 1 + strlen(name);
            return true;
        }
    }
    return false;
}

bool seat_request_parse(SeatRequest *request, const char *path) {
    *request = (SeatRequest){0};
    if (!take_secret(&path, CODE_LENGTH, request->code) || !take_role(&path, &request->role) ||
        !take_secret(&path, TOKEN_LENGTH, request->token))
        return false;
    for (char *letter = request->code; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    request->only_asks = request->role != ROLE_HOST && strcmp(path, "/ask") == 0;
    if (strlen(path) != 2 || path[0] != '/')
        return request->only_asks;
    request->lane = path[1] - '0';
    return request->lane >= 0 && request->lane < LANES;
}

const char *seat_request_path(const SeatRequest *request, char path[SEAT_PATH_SIZE]) {
    (void)snprintf(path, SEAT_PATH_SIZE, "/%s/%s/%s/%c", request->code, role_name(request->role),
                   request->token, '0' + request->lane);
    return path;
}
