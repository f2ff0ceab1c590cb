#include "config/arena/source.h"

#include <stdlib.h>
#include <string.h>

enum { KEYWORD_SIZE = 16, SETTING_SIZE = 1024 };

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n' || text[1] == '\0';
    return count;
}

static bool index_lines(ArenaSource *source, const void *bytes, size_t size) {
    Reader *reader = &source->reader;
    const size_t length = strlen(reader->text);
    source->size = size;
    source->line_count = count_lines(reader->text);
    source->bytes = (unsigned char *)text_to_utf8(bytes, &source->size);
    source->text = malloc(length + 1);
    source->values = malloc(length + 1);
    source->words = calloc((size_t)source->line_count + 1, sizeof(const char *));
    source->value_of = calloc((size_t)source->line_count + 1, sizeof(const char *));
    if (!source->bytes || !source->text || !source->values || !source->words || !source->value_of)
        return false;
    memcpy(source->text, reader->text, length + 1);
    reader->find_comment = arena_find_comment;
    while (reader_next_line(reader)) {
        char *copy = source->values + (reader->rest - reader->text);
        memcpy(copy, reader->rest, strlen(reader->rest) + 1);
        source->words[reader->line] = reader->rest;
        source->value_of[reader->line] = arena_cut_value(copy);
    }
    return true;
}

bool source_open(ArenaSource *source, const void *bytes, size_t size, Error *error) {
    ArenaSource fresh = {0};
    if (!reader_open_bytes(&fresh.reader, "arena", bytes, size, error))
        return false;
    if (!index_lines(&fresh, bytes, size)) {
        source_close(&fresh);
        error_set(error, "arena: out of memory");
        return false;
    }
    source_close(source);
    *source = fresh;
    return true;
}

void source_close(ArenaSource *source) {
    free(source->bytes);
    free(source->text);
    free(source->values);
    free((void *)source->words);
    free((void *)source->value_of);
    reader_close(&source->reader);
    *source = (ArenaSource){0};
}

const char *source_words(const ArenaSource *source, int line) {
    return line >= 1 && line <= source->line_count && source->words[line] ? source->words[line]
                                                                          : "";
}

int source_find(const ArenaSource *source, const char *keyword) {
    for (int line = 1; line <= source->line_count; line++) {
        const char *words = source_words(source, line);
        words += reader_gap_length(words);
        const size_t length = reader_word_length(words);
        char first[KEYWORD_SIZE] = "";
        if (length < sizeof first)
            memcpy(first, words, length);
        if (words_equal(first, keyword))
            return line;
    }
    return 0;
}

const char *source_value(const ArenaSource *source, const char *keyword) {
    const int line = source_find(source, keyword);
    return line ? source->value_of[line] : "";
}

const char *source_name_in(const char *bytes, size_t size, TextBuffer *name) {
    ArenaSource source = {0};
    Error ignored;
    text_set(name, "%s",
             source_open(&source, bytes, size, &ignored) ? source_value(&source, "name") : "");
    source_close(&source);
    return name->text;
}

/* Where the parts of a line begin in `bytes`. */
typedef struct {
    size_t start, words, after_words, comment, ending, next;
} LineSpan;

static const char *bytes_of(const ArenaSource *source) {
    return (const char *)source->bytes;
}

static size_t ending_length(const char *ending) {
    return ending[0] == '\r' && ending[1] == '\n' ? 2 : ending[0] != '\0';
}

/* Finds where the comment starts in a line as it was saved. The reader finds comments in the
   normalised line, whose offsets differ. But normalising keeps every '#', ';' and '/', so the
   comment starts at the same occurrence of its first character in both. */
static size_t comment_offset(const char *saved, const char *simplified) {
    const char *comment = simplified + arena_find_comment(simplified);
    if (*comment == '\0' || *comment == '\n')
        return strcspn(saved, "\r\n");
    const char *found = strchr(saved, *comment);
    for (const char *at = simplified; at < comment; at++) {
        if (*at == *comment)
            found = strchr(found + 1, *comment);
    }
    return (size_t)(found - saved);
}

static LineSpan span_of(const ArenaSource *source, int line) {
    const char *bytes = bytes_of(source);
    const char *simplified = source->text;
    LineSpan span = {.next = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0};
    for (int at = 0; at == 0 || at < line; at++) {
        if (at > 0) {
            simplified += strcspn(simplified, "\n");
            simplified += *simplified == '\n';
        }
        span.start = span.next;
        span.ending = span.start + strcspn(bytes + span.start, "\r\n");
        span.next = span.ending + ending_length(bytes + span.ending);
    }
    span.words = span.start + strspn(bytes + span.start, " \t");
    span.after_words = span.comment = span.start + comment_offset(bytes + span.start, simplified);
    while (span.after_words > span.words && strchr(" \t", bytes[span.after_words - 1]))
        span.after_words--;
    return span;
}

/* The line ending that the first line has. */
static const char *line_ending(const ArenaSource *source) {
    const char *ending = bytes_of(source) + span_of(source, 1).ending;
    if (*ending != '\r')
        return "\n";
    return ending_length(ending) == 2 ? "\r\n" : "\r";
}

/* Replaces the bytes from `from` up to `to` with the three texts, joined. */
static bool splice(ArenaSource *source, size_t from, size_t to, const char *const texts[3]) {
    const size_t size =
        source->size - (to - from) + strlen(texts[0]) + strlen(texts[1]) + strlen(texts[2]);
    char *bytes = malloc(size + 1);
    Error error;
    if (!bytes)
        return false;
    (void)snprintf(bytes, size + 1, "%.*s%s%s%s%s", (int)from, bytes_of(source), texts[0], texts[1],
                   texts[2], bytes_of(source) + to);
    const bool opened = source_open(source, bytes, size, &error);
    free(bytes);
    return opened;
}

static bool fits_a_line(const char *words) {
    return strpbrk(words, "\r\n") == NULL && words[arena_find_comment(words)] == '\0' &&
           utf8_valid_length(words, strlen(words)) == strlen(words);
}

bool source_replace(ArenaSource *source, int line, const char *words) {
    const LineSpan span = span_of(source, line);
    return fits_a_line(words) &&
           splice(source, span.words, span.after_words, (const char *[]){"", words, ""});
}

bool source_insert(ArenaSource *source, int after, const char *words) {
    const LineSpan span = span_of(source, after);
    const size_t at = after > 0 ? span.next : span.start;
    const bool unended = after > 0 && span.ending == span.next;
    const char *ending = line_ending(source);
    return fits_a_line(words) &&
           splice(source, at, at,
                  (const char *[]){unended ? ending : "", words, unended ? "" : ending});
}

bool source_remove(ArenaSource *source, int line) {
    const LineSpan span = span_of(source, line);
    const char *const nothing[] = {"", "", ""};
    if (span.comment < span.ending)
        return splice(source, span.words, span.comment, nothing);
    return splice(source, span.start, span.next, nothing);
}

/* The last line that has one of the settings which usually open a file, or 0. */
static int last_setting_line(const ArenaSource *source) {
    static const char *const settings[] = {"name", "about", "mode", "look", "gravity", "ball"};
    int last = 0;
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        const int line = source_find(source, settings[i]);
        last = line > last ? line : last;
    }
    return last;
}

/* Writes the plainest line that reads back as `value`, even with a comment after it. */
static bool format_setting(const char *keyword, const char *value, char words[SETTING_SIZE]) {
    static const char *const forms[][2] = {{"", ""}, {"= ", ""}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        char trial[SETTING_SIZE + sizeof " # note"];
        if (snprintf(words, SETTING_SIZE, "%s %s%s%s", keyword, forms[i][0], value, forms[i][1]) >=
            SETTING_SIZE)
            return false;
        (void)snprintf(trial, sizeof trial, "%s # note", words);
        trial[arena_find_comment(trial)] = '\0';
        if (strcmp(arena_cut_value(reader_trim(trial)), value) == 0)
            return true;
    }
    return false;
}

bool source_set(ArenaSource *source, const char *keyword, const char *value) {
    const int line = source_find(source, keyword);
    char words[SETTING_SIZE];
    if (strcmp(value, source_value(source, keyword)) == 0 && (*value || !line))
        return true;
    if (*value == '\0')
        return source_remove(source, line);
    if (!format_setting(keyword, value, words))
        return false;
    return line ? source_replace(source, line, words)
                : source_insert(source, last_setting_line(source), words);
}

enum { WORDS_SIZE = (GROUND_POINT_LIMIT + PROPERTY_COUNT) * 2 * NUMBER_SIZE };

static const char *const SHAPE_KEYWORDS[SHAPE_KINDS + 1] = {
    [SHAPE_BOX] = "box",       [SHAPE_CIRCLE] = "circle", [SHAPE_WALL] = "wall",
    [SHAPE_BRICKS] = "bricks", [SHAPE_ZONE] = "zone",     [SHAPE_GROUND] = "ground"};

/* The order in which properties are written. */
static const PropertyId ORDER[PROPERTY_COUNT] = {
    PROPERTY_AT,    PROPERTY_SIZE, PROPERTY_RADIUS, PROPERTY_GRID, PROPERTY_GAP,
    PROPERTY_ANGLE, PROPERTY_SPIN, PROPERTY_ROUND,  PROPERTY_PUSH, PROPERTY_SLIDE,
    PROPERTY_EVERY, PROPERTY_HITS, PROPERTY_BOUNCE};

static bool read_chain(Reader *reader, Ground *chain, Error *error) {
    if (!reader_split_points(reader, error))
        return false;
    while (reader_has_word(reader) && !reader_is_at_name(reader)) {
        if (chain->count == GROUND_POINT_LIMIT ||
            !properties_read_point(reader, &chain->points[chain->count++], error))
            return false;
    }
    return chain->count >= 2;
}

static bool read_shape(Reader *reader, ArenaShape *shape, Error *error) {
    const int kind =
        reader_next_line(reader) ? words_find(reader_name(reader), SHAPE_KEYWORDS) : -1;
    if (kind < 0)
        return false;
    shape->kind = (ShapeKind)kind;
    shape->chain.count = 0;
    if ((kind == SHAPE_WALL || kind == SHAPE_GROUND) && !read_chain(reader, &shape->chain, error))
        return false;
    return properties_read(reader, ORDER, PROPERTY_COUNT, 0, &shape->values, error);
}

bool source_shape(const ArenaSource *source, int line, ArenaShape *shape) {
    const char *words = source_words(source, line);
    Reader reader;
    Error error;
    if (*words == '\0' || !reader_open_bytes(&reader, "", words, strlen(words), &error))
        return false;
    const bool good = read_shape(&reader, shape, &error);
    reader_close(&reader);
    return good;
}

static char *put(char *out, const char *before, const char *word) {
    return out + snprintf(out, NUMBER_SIZE + 2, "%s%s", before, word);
}

static char *put_number(char *out, const char *before, double value, const Property *property) {
    const Range range = property->range;
    char number[NUMBER_SIZE];
    value = real_clamp(range.whole ? round(value) : value, range.low, range.high);
    value += 0.0; /* turns -0 into 0 */
    /* The reader warns that a rate such as 1.234 could be thousands. */
    const bool is_rate = property->unit == UNIT_ACCELERATION || property->unit == UNIT_SPIN;
    return put(out, before,
               is_rate ? words_format_unambiguous(value, number)
                       : words_format_number(value, number));
}

static void write_shape(const ArenaShape *shape, char *out) {
    const Property *coordinate = property_at(PROPERTY_AT);
    out = put(out, "", SHAPE_KEYWORDS[shape->kind]);
    for (int i = 0; i < shape->chain.count; i++) {
        out = put_number(out, i > 0 ? "  " : " ", shape->chain.points[i].x, coordinate);
        out = put_number(out, " ", shape->chain.points[i].y, coordinate);
    }
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        const Property *property = property_at(ORDER[i]);
        const Vec2 value = shape->values.of[ORDER[i]];
        const bool needed = ORDER[i] == PROPERTY_AT && shape->chain.count == 0;
        if (!needed && value.x == 0 && value.y == 0)
            continue;
        out = put_number(put(out, " ", property->name), " ", value.x, property);
        if (property->count == 2)
            out = put_number(out, " ", value.y, property);
    }
}

static bool line_equals(const ArenaSource *source, int line, const char *words, char *scratch) {
    ArenaShape old;
    if (!source_shape(source, line, &old))
        return false;
    write_shape(&old, scratch);
    return strcmp(words, scratch) == 0;
}

bool source_replace_shape(ArenaSource *source, int line, const ArenaShape *shape) {
    char *words = malloc((size_t)2 * WORDS_SIZE);
    if (!words)
        return false;
    write_shape(shape, words);
    const bool done =
        line_equals(source, line, words, words + WORDS_SIZE) || source_replace(source, line, words);
    free(words);
    return done;
}

bool source_insert_shape(ArenaSource *source, int after, const ArenaShape *shape) {
    char *words = malloc(WORDS_SIZE);
    if (!words)
        return false;
    write_shape(shape, words);
    const bool done = source_insert(source, after, words);
    free(words);
    return done;
}

const Error *line_errors_reason(const LineErrors *errors, int line) {
    for (int i = 0; i < errors->count; i++) {
        if (errors->all[i].line == line)
            return &errors->all[i].reason;
    }
    return NULL;
}

static void join_good_lines(const ArenaSource *source, const LineErrors *errors, int last,
                            char *out) {
    for (int line = 1; line <= last; line++) {
        const char *words = source_words(source, line);
        const size_t length = *words && !line_errors_reason(errors, line) ? strlen(words) : 0;
        memcpy(out, words, length);
        out += length;
        *out++ = '\n';
    }
    *out = '\0';
}

/* Runs the ordinary parser, blanks the line that it rejects, and runs it again until it succeeds.
 */
void source_parse_lenient(const ArenaSource *source, Arena *arena, ArenaLines *lines,
                          LineErrors *errors) {
    char nothing[1];
    char *buffer = malloc(strlen(source->text) + 2);
    char *text = buffer ? buffer : nothing;
    int last = buffer ? source->line_count : 0;
    Error error;
    errors->count = 0;
    for (;;) {
        join_good_lines(source, errors, last, text);
        Reader reader = {.next_line = text};
        const int line = arena_parse_lines(&reader, arena, lines, &error);
        if (line == 0)
            break;
        if (errors->count < LINE_ERROR_LIMIT)
            errors->all[errors->count++] = (LineError){line, error};
        else
            last = line - 1;
    }
    free(buffer);
}
