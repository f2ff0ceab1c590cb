#include "config/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void name_clean(const void *bytes, size_t size, char name[PERSON_NAME_SIZE]) {
    const char *text = bytes;
    size_t kept = 0;
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        const size_t length = (size_t)utf8_decode(text + at, size - at, &code);
        if (length > 0 && !text_is_control(code) && (code != ' ' || kept > 0)) {
            if (kept + length > PERSON_NAME_LIMIT)
                break;
            memcpy(name + kept, text + at, length);
            kept += length;
        }
        at += length > 0 ? length : 1;
    }
    while (kept > 0 && name[kept - 1] == ' ')
        kept--;
    name[kept] = '\0';
}

bool name_parse(const char *text, char name[PERSON_NAME_SIZE], Error *error) {
    char clean[PERSON_NAME_SIZE];
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ')
        size--;
    if (size == 0)
        return error_set(error, "a name cannot be empty");
    if (size > PERSON_NAME_LIMIT)
        return error_set(error, "the name '%s' is over the limit of %d bytes", excerpt(text).text,
                         PERSON_NAME_LIMIT);
    name_clean(text, size, clean);
    if (strlen(clean) != size)
        return error_set(error,
                         utf8_valid_length(text, size) < size
                             ? TR_MARK("the name '%s' is not UTF-8")
                             : TR_MARK("the name '%s' has a control character"),
                         excerpt(text).text);
    memcpy(name, clean, size + 1);
    return true;
}

/* Names in files ------------------------------------------------------------------------------- */

enum { HEX_DIGITS = 4 };

bool name_equal_in_file(const char *a, const char *b) {
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    return *a == *b;
}

/* The quotes that a name may be in: ours, and what people and word processors put instead. */
static const char *const QUOTES[][2] = {
    {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};

/* The closing quote that goes with an opening one at `text`, or NULL. */
static const char *closing_quote(const char *text) {
    for (size_t i = 0; i < sizeof QUOTES / sizeof *QUOTES; i++) {
        if (strncmp(text, QUOTES[i][0], strlen(QUOTES[i][0])) == 0)
            return QUOTES[i][1];
    }
    return NULL;
}

/* The length, with its quotes, of the quoted name at `text`; or 0 if there is none. */
static size_t quoted_length(const char *text) {
    const char *closing = closing_quote(text);
    for (size_t at = closing ? strlen(closing) : 0; closing && text[at] != '\0'; at++) {
        if (strncmp(text + at, closing, strlen(closing)) == 0)
            return at + strlen(closing);
        at += text[at] == '\\' && text[at + 1] != '\0';
    }
    return 0;
}

/* A quote that is never closed ends the search. */
size_t name_find_comment(const char *line) {
    size_t comment = reader_find_comment(line);
    for (size_t at = 0; at < comment; at++) {
        if ((at > 0 && !strchr(" \t=:,", line[at - 1])) || !closing_quote(line + at))
            continue;
        const size_t length = quoted_length(line + at);
        if (length == 0)
            break;
        at += length - 1;
        if (at >= comment)
            comment = at + 1 + reader_find_comment(line + at + 1);
    }
    return comment;
}

/* Undoes name_quote. `out` gets at most `size` bytes and a NUL. */
static void unescape(const char *text, size_t size, char *out) {
    for (const char *end = text + size; text < end; text++) {
        char digits[HEX_DIGITS + 1] = "";
        if (*text == '\\' && text[1] == 'u' && end - text >= 2 + HEX_DIGITS)
            memcpy(digits, text + 2, HEX_DIGITS);
        const bool is_code = strspn(digits, "0123456789abcdefABCDEF") == HEX_DIGITS;
        const uint32_t code = is_code ? (uint32_t)strtoul(digits, NULL, 16) : 0;
        if (code > 0) {
            out += utf8_encode(code, out);
            text += 1 + HEX_DIGITS;
        } else {
            text += *text == '\\' && text + 1 < end && strchr("\\\"'", text[1]);
            *out++ = *text;
        }
    }
    *out = '\0';
}

bool name_read(Reader *reader, char name[PERSON_NAME_SIZE], Error *error) {
    char text[QUOTED_NAME_SIZE];
    char *start = reader->rest + strspn(reader->rest, " \t=:,");
    const char *closing = closing_quote(start);
    const size_t length = closing ? quoted_length(start) : strcspn(start, " \t,");
    const size_t quote = closing ? strlen(closing) : 0;
    if (length == 0)
        return error_set(error, closing ? TR_MARK("a name's closing quote is missing")
                                        : TR_MARK("a name is missing"));
    reader->rest = start + length;
    unescape(start + quote, length - 2 * quote < sizeof text ? length - 2 * quote : sizeof text - 1,
             text);
    return name_parse(text, name, error);
}

/* The reader would simplify some characters, such as a wide space, so those are written as
   \uXXXX. */
const char *name_quote(const char *name, char out[QUOTED_NAME_SIZE]) {
    char *at = out;
    for (int length = 0; *name != '\0'; name += length) {
        char character[UTF8_LONGEST + 1] = "";
        uint32_t code = 0;
        length = utf8_decode(name, UTF8_LONGEST, &code);
        memcpy(character, name, (size_t)length);
        text_normalise(character);
        if (strlen(character) != (size_t)length)
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\u%04x", (uint16_t)code);
        else
            at += strlen(escape_for_json(character, at));
    }
    *at = '\0';
    return out;
}
