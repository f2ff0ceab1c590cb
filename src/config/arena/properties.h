/* The named numbers that follow a shape's keyword, such as `at 800 200 radius 30`. */
#ifndef PONG_CONFIG_ARENA_PROPERTIES_H
#define PONG_CONFIG_ARENA_PROPERTIES_H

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

/* Gives a piece what `spin`, `slide`, `every`, `hits` and `bounce` ask for, if they go together. */
bool properties_apply(const PropertyValues *values, Piece *piece, Error *error);

/* The box that `at`, `size`, `angle` and `round` describe. */
Box properties_box(const PropertyValues *values);

#endif
