#include "config/arena/source.h"

#include "config/decode.h"
#include "config/encode.h"

#include <stdlib.h>
#include <string.h>

enum { KEYWORD_SIZE = 16, SETTING_SIZE = 1024 };

static const char BLANKS[] = " \t\v\f";

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n' || text[1] == '\0';
    return count;
}

static bool fill(ArenaSource *source, const void *bytes, size_t size) {
    const size_t length = strlen(source->reader.text);
    source->size = size;
    source->line_count = count_lines(source->reader.text);
    source->bytes = malloc(size + 1);
    source->text = malloc(length + 1);
    source->words = calloc((size_t)source->line_count + 1, sizeof(const char *));
    if (!source->bytes || !source->text || !source->words)
        return false;
    memcpy(source->bytes, bytes, size);
    memcpy(source->text, source->reader.text, length + 1);
    while (reader_next_line(&source->reader))
        source->words[source->reader.line] = source->reader.rest;
    return true;
}

bool source_open(ArenaSource *source, const void *bytes, size_t size, Error *error) {
    ArenaSource fresh = {0};
    if (!reader_open_bytes(&fresh.reader, "arena", bytes, size, error))
        return false;
    if (!fill(&fresh, bytes, size)) {
        source_close(&fresh);
        return error_set(error, "arena: out of memory");
    }
    source_close(source);
    *source = fresh;
    return true;
}

void source_close(ArenaSource *source) {
    free(source->bytes);
    free(source->text);
    free((void *)source->words);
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
        const size_t length = strcspn(words, BLANKS);
        char first[KEYWORD_SIZE] = "";
        if (length < sizeof first)
            memcpy(first, words, length);
        if (words_equal(first, keyword))
            return line;
    }
    return 0;
}

const char *source_value(const ArenaSource *source, const char *keyword) {
    const char *rest = source_words(source, source_find(source, keyword));
    rest += strcspn(rest, BLANKS);
    return rest + strspn(rest, BLANKS);
}

/* The file in its own code units, in which blanks, '#' and line breaks are found undecoded. */
typedef struct {
    const unsigned char *bytes;
    size_t size, step;
    size_t high; /* which byte of a pair */
} Units;

/* Where the parts of a line begin, in bytes. */
typedef struct {
    size_t start, words, after_words, ending, next;
    bool has_comment;
} Span;

static Units units_of(const ArenaSource *source) {
    const Encoding encoding = decode_detect(source->bytes, source->size);
    return (Units){source->bytes, source->size, encoding == ENCODING_UTF8 ? 1 : 2,
                   encoding == ENCODING_UTF16_LITTLE};
}

/* 0 at the end. */
static int unit_at(const Units *units, size_t at) {
    if (at + units->step > units->size)
        return 0;
    const unsigned char *bytes = units->bytes + at;
    return units->step == 1 ? *bytes : bytes[units->high] << 8 | bytes[1 - units->high];
}

static bool is_blank(int unit) {
    return unit == ' ' || unit == '\t';
}

static bool ends_line(int unit) {
    return unit == 0 || unit == '\r' || unit == '\n';
}

static Span span_from(const Units *units, size_t at) {
    Span span = {.start = at};
    while (is_blank(unit_at(units, at)))
        at += units->step;
    for (span.words = span.after_words = at; !ends_line(unit_at(units, at)); at += units->step) {
        span.has_comment |= unit_at(units, at) == '#';
        if (!span.has_comment && !is_blank(unit_at(units, at)))
            span.after_words = at + units->step;
    }
    span.ending = at;
    at += unit_at(units, at) == '\r' ? units->step : 0;
    span.next = at + (unit_at(units, at) == '\n' ? units->step : 0);
    return span;
}

static size_t mark_size(const Units *units) {
    if (units->size >= 3 && memcmp(units->bytes, "\xEF\xBB\xBF", 3) == 0)
        return 3;
    return unit_at(units, 0) == 0xFEFF ? 2 : 0;
}

static Span span_of(const ArenaSource *source, int line) {
    const Units units = units_of(source);
    Span span = span_from(&units, mark_size(&units));
    for (int at = 1; at < line; at++)
        span = span_from(&units, span.next);
    return span;
}

/* That of the first line. */
static const char *line_ending(const ArenaSource *source) {
    const Units units = units_of(source);
    const Span first = span_of(source, 1);
    if (unit_at(&units, first.ending) != '\r')
        return "\n";
    return first.next - first.ending > units.step ? "\r\n" : "\r";
}

/* Puts three texts in place of the bytes from `from` up to `to`. */
static bool splice(ArenaSource *source, size_t from, size_t to, const char *const texts[3]) {
    const size_t length = strlen(texts[0]) + strlen(texts[1]) + strlen(texts[2]);
    unsigned char *bytes = malloc(source->size + 2 * length + 1);
    Error error;
    if (!bytes)
        return false;
    memcpy(bytes, source->bytes, from);
    for (int i = 0; i < 3; i++)
        from += encode_like(source->bytes, source->size, texts[i], bytes + from);
    memcpy(bytes + from, source->bytes + to, source->size - to);
    const bool opened = source_open(source, bytes, from + source->size - to, &error);
    free(bytes);
    return opened;
}

static bool fits_a_line(const char *words) {
    return strpbrk(words, "#\r\n") == NULL;
}

bool source_replace(ArenaSource *source, int line, const char *words) {
    const Span span = span_of(source, line);
    return fits_a_line(words) &&
           splice(source, span.words, span.after_words, (const char *[]){"", words, ""});
}

bool source_insert(ArenaSource *source, int after, const char *words) {
    const Span span = span_of(source, after);
    const size_t at = after > 0 ? span.next : span.start;
    const bool unended = after > 0 && span.ending == span.next;
    const char *ending = line_ending(source);
    return fits_a_line(words) &&
           splice(source, at, at,
                  (const char *[]){unended ? ending : "", words, unended ? "" : ending});
}

bool source_remove(ArenaSource *source, int line) {
    const Span span = span_of(source, line);
    const Units units = units_of(source);
    const char *const nothing[] = {"", "", ""};
    if (span.has_comment)
        return splice(source, span.words, span_from(&units, span.after_words).words, nothing);
    return splice(source, span.start, span.next, nothing);
}

/* The last line of the settings that the file begins with, or 0. */
static int end_of_heading(const ArenaSource *source) {
    static const char *const settings[] = {"name", "about", "mode", "look", "gravity", "ball"};
    int last = 0;
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        const int line = source_find(source, settings[i]);
        last = line > last ? line : last;
    }
    return last;
}

bool source_set(ArenaSource *source, const char *keyword, const char *value) {
    const int line = source_find(source, keyword);
    char words[SETTING_SIZE];
    if (strcmp(value, source_value(source, keyword)) == 0 && (*value || !line))
        return true;
    if (*value == '\0')
        return source_remove(source, line);
    if (snprintf(words, sizeof words, "%s %s", keyword, value) >= (int)sizeof words)
        return false;
    return line ? source_replace(source, line, words)
                : source_insert(source, end_of_heading(source), words);
}
