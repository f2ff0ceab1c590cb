/* A kind of line in an arena file. Each is in keywords/, and is one row of the table in file.c. */
#ifndef PONG_CONFIG_ARENA_KEYWORDS_H
#define PONG_CONFIG_ARENA_KEYWORDS_H

#include "config/reader.h"
#include "game/arena.h"

/* The named numbers that follow a shape's keyword, such as `at 800 200 radius 30`. */

typedef enum {
    PROPERTY_AT,
    PROPERTY_SIZE,
    PROPERTY_RADIUS,
    PROPERTY_ANGLE,
    PROPERTY_SPIN,
    PROPERTY_ROUND,
    PROPERTY_PUSH,
    PROPERTY_SLIDE,
    PROPERTY_EVERY,
    PROPERTY_HITS,
    PROPERTY_BOUNCE,
    PROPERTY_GRID,
    PROPERTY_GAP,
    PROPERTY_COUNT
} PropertyId;

typedef struct {
    const char *name;
    int count; /* of numbers */
    Range range;
    Unit unit;
    const char *example;
} Property;

const Property *property_at(PropertyId id);

/* A line's properties. One with a single number has it in `x`; one left out is zero. */
typedef struct {
    Vec2 of[PROPERTY_COUNT];
} PropertyValues;

/* Reads properties in any order. The first `required` of the `count` in `allowed` must be there. */
bool properties_read(Reader *reader, const PropertyId *allowed, int count, int required,
                     PropertyValues *values, Error *error);

/* Reads a bare X Y. */
bool properties_read_point(Reader *reader, Vec2 *point, Error *error);

/* The box that `at`, `size`, `angle` and `round` describe. */
Box properties_box(const PropertyValues *values);

typedef enum {
    KEYWORD_NAME,
    KEYWORD_ABOUT,
    KEYWORD_MODE,
    KEYWORD_SERVE,
    KEYWORD_GRAVITY,
    KEYWORD_GROUND,
    KEYWORD_PICKUPS,
    KEYWORD_BOX,
    KEYWORD_CIRCLE,
    KEYWORD_WALL,
    KEYWORD_ZONE,
    KEYWORD_BRICKS,
    KEYWORD_BALL,
    KEYWORD_LOOK,
    KEYWORD_COUNT
} KeywordId;

typedef struct {
    const char *name;
    bool repeats; /* it may be given more than once */
    /* Reads the rest of the current line into the arena. */
    bool (*parse)(Reader *reader, Arena *arena, Error *error);
} Keyword;

const Keyword *keyword_at(KeywordId id);

/* A CommentFinder: what follows `name` or `about` is free text. */
size_t arena_find_comment(const char *line);

/* What follows the keyword of a line that has no comment, without the punctuation around it. The
   line is cut after it. */
char *arena_cut_value(char *line);

#endif
