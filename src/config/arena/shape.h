/* A line of an arena's source that draws something, as the numbers that it gives. It need not keep
   the rules: an editor must be able to hold a shape that breaks one, and review.h says which do. */
#ifndef PONG_CONFIG_ARENA_SHAPE_H
#define PONG_CONFIG_ARENA_SHAPE_H

#include "config/arena/properties.h"
#include "config/arena/source.h"

typedef enum {
    SHAPE_BOX,
    SHAPE_CIRCLE,
    SHAPE_WALL,
    SHAPE_BRICKS,
    SHAPE_ZONE,
    SHAPE_GROUND,
    SHAPE_KINDS
} ShapeKind;

typedef struct {
    ShapeKind kind;
    PropertyValues values;
    Ground chain; /* the points of a wall or the ground; others have none */
} ArenaShape;

/* False if the line is not a shape, or its words cannot be read as one. */
bool source_shape(const ArenaSource *source, int line, ArenaShape *shape);

/* As source_replace and source_insert. Numbers are written exactly, but kept within their ranges,
   so what is written can always be read again. A line that already says the same is left alone. */
bool source_replace_shape(ArenaSource *source, int line, const ArenaShape *shape);
bool source_insert_shape(ArenaSource *source, int after, const ArenaShape *shape);

#endif
