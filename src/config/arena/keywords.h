/* The lines of an arena file. Each starts with a keyword, and a shape's keyword is followed by
   properties: named numbers such as `at 800 200 radius 30`. A new keyword is a KeywordId, and a
   function and a row in keywords.c. */
#ifndef PONG_CONFIG_ARENA_KEYWORDS_H
#define PONG_CONFIG_ARENA_KEYWORDS_H

#include "config/reader.h"
#include "game/arena.h"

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
    int count; /* how many numbers follow the name */
    Range range;
    Unit unit;
    const char *example;
} Property;

const Property *property_at(PropertyId id);

/* A line's properties, by PropertyId. A single number is in `x`, and a missing property is zero. */
typedef struct {
    Vec2 of[PROPERTY_COUNT];
} PropertyValues;

/* Reads the rest of the line as properties, in any order. `allowed` has `count` ids, and its first
   `required` ids must be on the line. */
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
    KEYWORD_REBUILD,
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

/* Returns what follows the keyword, without the punctuation around it, and cuts the line after
   that. The line must have no comment. */
char *arena_cut_value(char *line);

#endif
