#include "config/arena/shape.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_SIZE = (GROUND_POINT_LIMIT + PROPERTY_COUNT) * 2 * NUMBER_SIZE };

static const char *const SHAPE_KEYWORDS[SHAPE_KINDS + 1] = {
    [SHAPE_BOX] = "box",       [SHAPE_CIRCLE] = "circle", [SHAPE_WALL] = "wall",
    [SHAPE_BRICKS] = "bricks", [SHAPE_ZONE] = "zone",     [SHAPE_GROUND] = "ground"};

/* As they are written. */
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

static char *put_number(char *out, const char *before, double value, Range range) {
    char number[NUMBER_SIZE];
    value = real_clamp(range.whole ? round(value) : value, range.low, range.high);
    return put(out, before, words_format_number(value + 0.0, number)); /* the sum turns -0 into 0 */
}

static void write_shape(const ArenaShape *shape, char *out) {
    const Range coordinate = property_at(PROPERTY_AT)->range;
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
        out = put_number(put(out, " ", property->name), " ", value.x, property->range);
        if (property->count == 2)
            out = put_number(out, " ", value.y, property->range);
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
