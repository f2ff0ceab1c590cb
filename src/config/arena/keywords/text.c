/* name TEXT, and about TEXT */
#include "config/arena/keyword.h"

#include <string.h>

static bool parse_text(const Reader *reader, char text[ARENA_TEXT_SIZE], Error *error) {
    const size_t length = strlen(reader->rest);
    if (length == 0 || length >= ARENA_TEXT_SIZE)
        return error_set(error, "expected a text of 1 to %d bytes", ARENA_TEXT_SIZE - 1);
    memcpy(text, reader->rest, length + 1);
    reader->rest[0] = '\0';
    return true;
}

static bool parse_name(Reader *reader, Arena *arena, Error *error) {
    return parse_text(reader, arena->name, error);
}

static bool parse_about(Reader *reader, Arena *arena, Error *error) {
    return parse_text(reader, arena->about, error);
}

const Keyword NAME_KEYWORD = {"name", false, parse_name};
const Keyword ABOUT_KEYWORD = {"about", false, parse_about};
