#include "config/arena/link.h"

#include "base/base64.h"
#include "base/checksum.h"
#include "config/arena/file.h"
#include "game/tick.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    VERSION = 1,
    CHECKSUM_DIGITS = 8,
    LINK_OVERHEAD = 64 /* bytes of a link besides the site and the text */
};
enum { PARAMETER_LIMIT = 64 }; /* bytes of "&name=value"; no value needs escaping */

static const char DIGITS[] = "0123456789";
static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

static bool too_long(Error *error) {
    return error_set(error,
                     "The arena is too long for a link, which holds up to %d KiB; send the "
                     "file instead",
                     LINK_TEXT_LIMIT / 1024);
}

static bool cut_short(Error *error) {
    return error_set(error, "The link is cut short; ask for it again, and copy all of it");
}

static bool damaged(Error *error) {
    return error_set(error, "The link is damaged; ask for it again, and copy it exactly");
}

char *arena_link_make(const char *site, const char *text, Error *error) {
    const size_t size = strlen(text);
    if (size > LINK_TEXT_LIMIT) {
        too_long(error);
        return NULL;
    }
    const size_t site_length = strcspn(site, "#");
    char *link = malloc(site_length + LINK_OVERHEAD + base64_digit_count(size));
    if (!link) {
        error_set(error, "Out of memory");
        return NULL;
    }
    char *at = link + snprintf(link, site_length + LINK_OVERHEAD, "%.*s#arena=%d.%d.",
                               (int)site_length, site, VERSION, (int)size);
    base64_url_encode(text, size, at);
    (void)snprintf(at + strlen(at), CHECKSUM_DIGITS + 2, ".%08" PRIx32, checksum_crc32(text, size));
    return link;
}

const char *arena_link_built_in(const char *text) {
    for (const char *const *name = arena_names(); *name; name++) {
        Reader reader;
        Error ignored;
        const bool is_same = arena_open(&reader, *name, &ignored) && strcmp(reader.text, text) == 0;
        reader_close(&reader);
        if (is_same)
            return *name;
    }
    return NULL;
}

/* Formats an option's value for a link. False if the link leaves the option out, because it has its
   default value or the page would refuse it. */
static bool value_for_link(const Options *options, const Arena *arena, int id,
                           char value[PATH_SIZE]) {
    if (!option_is_game_setting(id) || !options_given(options, id) ||
        (id == OPTION_RULES && !match_allows_rules(arena, (RuleSetId)options->rules.set)))
        return false;
    const double number = options_number(options, id);
    if (option_is_player(id)) {
        if (number == PLAYER_HUMAN || number == PLAYER_STDIN)
            return false;
    }
    const bool is_below_serve = id == OPTION_MAX_BALL_SPEED && number < options->rules.ball_speed;
    options_format(options, is_below_serve ? OPTION_BALL_SPEED : id, value);
    const char *default_value =
        option_at(id)->kind == VALUE_SWITCH ? "off" : option_at(id)->initial;
    return !default_value || strcmp(value, default_value) != 0;
}

static bool has_rules(const Options *options, const Arena *arena) {
    char value[PATH_SIZE];
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (value_for_link(options, arena, id, value))
            return true;
    }
    return false;
}

char *game_link_make(const char *site, const Options *options, const Arena *arena, const char *name,
                     const char *text, Error *error) {
    const size_t site_length = strcspn(site, "#");
    const bool has_query = memchr(site, '?', site_length) != NULL;
    if (!name && !has_query && !has_rules(options, arena))
        return arena_link_make(site, text, error); /* the page uses the default rules */

    const size_t size = site_length + (size_t)OPTION_COUNT * PARAMETER_LIMIT;
    char *address = malloc(size);
    char value[PATH_SIZE];
    if (!address) {
        error_set(error, "Out of memory");
        return NULL;
    }
    int used = snprintf(address, size, "%.*s%c%s", (int)site_length, site, has_query ? '&' : '?',
                        option_at(OPTION_DEFAULT_RULES)->name);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (value_for_link(options, arena, id, value))
            used +=
                snprintf(address + used, size - (size_t)used, "&%s=%s", option_at(id)->name, value);
    }
    if (name) {
        (void)snprintf(address + used, size - (size_t)used, "&arena=%s", name);
        return address;
    }
    char *link = arena_link_make(address, text, error);
    free(address);
    return link;
}

/* A web form writes a space as '+'. If the value has spaces in another form, a '+' is a real
   plus. */
static bool decode_percents(char *out, const char *value, Error *error) {
    const bool plus_is_space = !strstr(value, "%20") && !strchr(value, ' ');
    for (const char *at = value; *at; at++) {
        const size_t digits = *at == '%' ? strspn(at + 1, HEX_DIGITS) : 0;
        if (*at == '%' && digits < 2 && at[1 + digits] == '\0')
            return cut_short(error);
        if (digits >= 2) {
            *out = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            *out = (char)(*at == '+' && plus_is_space ? ' ' : *at);
        }
        if (*out++ == '\0')
            return damaged(error);
    }
    *out = '\0';
    return true;
}

/* Moves past a run of these characters and the dot after it. `count` gets the run's length. */
static bool skip_field(const char **at, const char *characters, size_t *count, Error *error) {
    *count = strspn(*at, characters);
    *at += *count;
    if (**at == '\0')
        return cut_short(error);
    return *(*at)++ == '.' || damaged(error);
}

/* Decodes VERSION.SIZE.BASE64.CHECKSUM into the text, in place. Ignores what follows the checksum,
   since other sites append to links. */
static bool unpack(char *value, Error *error) {
    const char *at = value;
    size_t count = 0;
    if (!skip_field(&at, DIGITS, &count, error))
        return false;
    if (strtoul(value, NULL, 10) != VERSION)
        return error_set(error, "The link was made by a later version of the game");
    const size_t size = strtoul(at, NULL, 10);
    if (!skip_field(&at, DIGITS, &count, error))
        return false;
    if (size > LINK_TEXT_LIMIT)
        return too_long(error);
    const char *digits = at;
    if (strspn(digits, BASE64_URL_DIGITS) < base64_digit_count(size))
        return cut_short(error);
    if (!skip_field(&at, BASE64_URL_DIGITS, &count, error))
        return false;
    if (strspn(at, HEX_DIGITS) < CHECKSUM_DIGITS)
        return cut_short(error);
    const unsigned long expected = strtoul(at, NULL, 16);
    base64_url_decode(digits, count, value);
    return (strlen(value) == size && checksum_crc32(value, size) == expected) || damaged(error);
}

static bool read_into(char *text, const char *value, Error *error) {
    if (strlen(value) > LINK_VALUE_LIMIT)
        return too_long(error);
    if (!decode_percents(text, value, error))
        return false;
    if (text[0] == '\0' || strchr(DIGITS, text[0])) /* no arena starts with a digit */
        return unpack(text, error);
    return strlen(text) <= LINK_TEXT_LIMIT || too_long(error);
}

char *arena_link_read(const char *value, Error *error) {
    char *text = calloc(strlen(value) + 1, 1);
    if (text ? read_into(text, value, error) : error_set(error, "Out of memory"))
        return text;
    free(text);
    return NULL;
}

static const char ARENA_MARK[] = "#arena=";
static const char SPACES[] = " \t\r\n";

bool game_link_is_one(const char *text) {
    return strstr(text, ARENA_MARK) || strstr(text, "://") || text[0] == '?';
}

/* A link comes from someone else, so it may set only what decides the game, and can name no file.
   Other sites add parameters of their own, which are passed over. `count` counts the others. */
static bool read_parameter(const char *parameter, OptionSet fixed, Options *options, int *count,
                           Error *error) {
    char name[PATH_SIZE];
    const char *nearest = NULL;
    if (!decode_percents(name, parameter, error))
        return false;
    char *equals = strchr(name, '=');
    const char *value = equals && equals[1] ? equals + 1 : "on";
    name[strcspn(name, "=")] = '\0';
    const int id = option_find(name + (strncmp(name, "amp;", 4) == 0 ? 4 : 0), &nearest);
    if (id < 0 || !(option_is_game_setting(id) || id == OPTION_DEFAULT_RULES || id == OPTION_ARENA))
        return true;
    ++*count;
    if ((id == OPTION_ARENA && words_find(value, arena_names()) < 0) || words_equal(value, "stdin"))
        return error_set(error, "The link asks for '%s', which this game does not have",
                         excerpt(value).text);
    return (fixed & option_bit(id)) || options_set(options, id, value, error) ||
           error_prefix(error, "The link's %s: ", option_at(id)->name);
}

static bool read_query(const char *link, Options *options, int *count, Error *error) {
    const OptionSet fixed = options->given & ~option_bit(OPTION_ARENA);
    for (const char *at = link + strcspn(link, "?#"); *at == '?' || *at == '&';) {
        char parameter[PARAMETER_LIMIT * 2];
        const size_t length = strcspn(++at, "?&#");
        const size_t kept = length < sizeof parameter ? length : 0; /* none of ours is so long */
        memcpy(parameter, at, kept);
        parameter[kept] = '\0';
        parameter[strcspn(parameter, SPACES)] = '\0';
        if (!read_parameter(parameter, fixed, options, count, error))
            return false;
        at += length;
    }
    return true;
}

bool game_link_read(const char *link, Options *options, char **text, Error *error) {
    const char *mark = strstr(link, ARENA_MARK);
    int count = 0;
    *text = NULL;
    if (strlen(link) > LINK_SIZE_LIMIT)
        return too_long(error);
    if (!options_set(options, OPTION_ARENA, option_at(OPTION_ARENA)->initial, error) ||
        !read_query(link, options, &count, error))
        return false;
    if (!mark)
        return count > 0 ||
               error_set(error,
                         "The link holds no arena or rules. An invitation goes under Online, "
                         "or after --join");
    if (count == 0)
        options_set_number(options, OPTION_DEFAULT_RULES, true);
    *text = arena_link_read(mark + strlen(ARENA_MARK), error);
    if (!*text)
        return false;
    const char *built_in = arena_link_built_in(*text);
    if (built_in) {
        free(*text);
        *text = NULL;
    }
    return options_set(options, OPTION_ARENA, built_in ? built_in : LINK_ARENA_NAME, error);
}
