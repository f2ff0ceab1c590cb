/* name TEXT, and about TEXT */
#include "config/arena/keywords.h"

#include <string.h>

static const char BLANKS[] = " \t\v\f";

static bool takes_text(const char *keyword, size_t length) {
    char name[sizeof "about"] = "";
    if (length < sizeof name)
        memcpy(name, keyword, length);
    return words_equal(name, "name") || words_equal(name, "about");
}

/* The length of the blanks and any '=' or ':' after a keyword. A sign that stands apart from the
   keyword is part of the text if it is all of it, or runs on into punctuation, as in "name :-)". */
static size_t gap_before_text(const char *rest) {
    const size_t blanks = strspn(rest, BLANKS);
    const char *sign = rest + blanks;
    if (*sign != '=' && *sign != ':')
        return blanks;
    const size_t after = strspn(sign + 1, BLANKS);
    const bool is_text =
        strchr(after > 0 ? "\n" : "\n!$%&()*+,-./:;<=>?@[\\]^_`{|}~", sign[1 + after]) != NULL;
    return blanks > 0 && is_text ? blanks : blanks + 1 + after;
}

/* Quotes are part of a text, unless they are there to keep a '#' in it. */
static size_t quoted_length(const char *text) {
    const size_t length = reader_quoted_length(text);
    return memchr(text, '#', length) ? length : 0;
}

size_t arena_find_comment(const char *line) {
    const char *keyword = line + strspn(line, BLANKS);
    const size_t length = strcspn(keyword, " \t\v\f=:\n");
    if (!takes_text(keyword, length))
        return reader_find_comment(line);
    const char *text = keyword + length + gap_before_text(keyword + length);
    const size_t quoted = quoted_length(text);
    size_t end = quoted > 0 ? quoted + reader_find_comment(text + quoted)
                            : reader_find_comment_in_text(text);
    if (quoted == 0 && end > ARENA_TEXT_SIZE) /* too long for a text, so any '#' is a comment's */
        end = strcspn(text, "#\n");
    return (size_t)(text - line) + end;
}

/* Cuts the text out of what follows its keyword. */
static char *cut_text(char *rest) {
    char *text = rest + gap_before_text(rest);
    const size_t quoted = quoted_length(text);
    if (quoted > 0)
        text[quoted - 1] = '\0';
    return text + (quoted > 0);
}

char *arena_cut_value(char *line) {
    char *keyword = line + reader_gap_length(line);
    char *rest = keyword + reader_word_length(keyword);
    if (takes_text(keyword, (size_t)(rest - keyword)))
        return cut_text(rest);
    char *value = rest + reader_gap_length(rest);
    char *end = value;
    for (char *word = value; *word; word = end + reader_gap_length(end))
        end = word + reader_word_length(word);
    *end = '\0';
    return value;
}

static bool parse_text(Reader *reader, char text[ARENA_TEXT_SIZE], Error *error) {
    const char *value = cut_text(reader->rest);
    const size_t length = strlen(value);
    if (length == 0 || length >= ARENA_TEXT_SIZE)
        return error_set(error, "expected a text of 1 to %d bytes", ARENA_TEXT_SIZE - 1);
    memcpy(text, value, length + 1);
    reader->rest[0] = '\0';
    reader->has_semicolon = false;
    reader_warn_of_cut_text(reader, text);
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
