#include "config/arena_shapes.h"

typedef enum { AT, SIZE, RADIUS, ANGLE, SPIN, ROUND, PUSH, PROPERTY_COUNT } PropertyId;

typedef struct {
    const char *name;
    int count; /* of numbers */
    Range range;
    const char *example;
} Property;

static const Property PROPERTIES[PROPERTY_COUNT] = {
    [AT] = {"at", 2, {-1e4, 1e4, false}, "at 800 200"},
    [SIZE] = {"size", 2, {0, 1e4, false}, "size 200 20"},
    [RADIUS] = {"radius", 1, {0, 1e4, false}, "radius 30"},
    [ANGLE] = {"angle", 1, {-3600, 3600, false}, "angle 30"},
    [SPIN] = {"spin", 1, {-3600, 3600, false}, "spin 90"},
    [ROUND] = {"round", 1, {0, 1e4, false}, "round 6"},
    [PUSH] = {"push", 2, {-1e5, 1e5, false}, "push 0 -600"},
};

/* A line's properties. One with a single number has it in `x`; one left out is zero. */
typedef struct {
    Vec2 of[PROPERTY_COUNT];
} Values;

/* Reads properties in any order. The first `required` of the `count` in `allowed` must be there. */
static bool parse_properties(Reader *reader, const PropertyId *allowed, int count, int required,
                             Values *values, Error *error) {
    const char *names[PROPERTY_COUNT + 1] = {NULL};
    bool seen[PROPERTY_COUNT] = {false};
    *values = (Values){0};
    for (int i = 0; i < count; i++)
        names[i] = PROPERTIES[allowed[i]].name;
    while (reader_has_word(reader)) {
        int i = 0;
        if (!words_choose(reader_word(reader), names, "property", &i, error))
            return false;
        const Property *property = &PROPERTIES[allowed[i]];
        Vec2 *value = &values->of[allowed[i]];
        if (seen[i])
            return error_set(error, "'%s' is given twice", property->name);
        seen[i] = true;
        if (!reader_number(reader, property->name, property->range, &value->x, error) ||
            (property->count == 2 &&
             !reader_number(reader, property->name, property->range, &value->y, error)))
            return false;
    }
    for (int i = 0; i < required; i++) {
        if (!seen[i])
            return error_set(error, "'%s' is missing, as in '%s'", names[i],
                             PROPERTIES[allowed[i]].example);
    }
    return true;
}

static Box box_from(const Values *values) {
    const double round = values->of[ROUND].x;
    return (Box){
        .center = values->of[AT],
        .half = {values->of[SIZE].x / 2 - round, values->of[SIZE].y / 2 - round},
        .axis = trig_direction(values->of[ANGLE].x * DEGREE),
        .radius = round,
    };
}

static bool add_piece(Arena *arena, Piece piece, Error *error) {
    if (arena_add_piece(arena, piece))
        return true;
    if (arena->piece_count == PIECE_LIMIT)
        return error_set(error, "too many solid pieces; the limit is %d", PIECE_LIMIT);
    return error_set(error, "too many spinning boxes; the limit is %d", SPINNER_LIMIT);
}

bool arena_parse_box(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {AT, SIZE, ANGLE, SPIN, ROUND};
    Values values;
    if (!parse_properties(reader, allowed, 5, 2, &values, error))
        return false;
    const Box box = box_from(&values);
    if (values.of[SIZE].x == 0 && values.of[SIZE].y == 0)
        return error_set(error, "size: a box needs a width or a height above 0");
    if (box.half.x < 0 || box.half.y < 0)
        return error_set(error, "round: at most half of the smaller size, which is %g",
                         real_min(values.of[SIZE].x, values.of[SIZE].y) / 2);
    const double angle = trig_wrap(values.of[ANGLE].x * DEGREE);
    return add_piece(arena, (Piece){PIECE_BOX, box, angle, values.of[SPIN].x * DEGREE}, error);
}

bool arena_parse_circle(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {AT, RADIUS};
    Values values;
    if (!parse_properties(reader, allowed, 2, 2, &values, error))
        return false;
    if (values.of[RADIUS].x == 0)
        return error_set(error, "radius: it must be above 0");
    const Box box = box_disc(values.of[AT], values.of[RADIUS].x);
    return add_piece(arena, (Piece){.kind = PIECE_CIRCLE, .box = box}, error);
}

bool arena_parse_zone(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {AT, SIZE, PUSH, ANGLE};
    Values values;
    if (!parse_properties(reader, allowed, 4, 2, &values, error))
        return false;
    const Box box = box_from(&values);
    return arena_add_zone(arena, &box, values.of[PUSH]) ||
           error_set(error, "too many zones; the limit is %d", ZONE_LIMIT);
}

bool arena_parse_serve(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {AT};
    Values values;
    if (!parse_properties(reader, allowed, 1, 1, &values, error))
        return false;
    arena->serve = values.of[AT];
    return true;
}

static bool parse_point(Reader *reader, Vec2 *point, Error *error) {
    return reader_number(reader, "a point's x", PROPERTIES[AT].range, &point->x, error) &&
           reader_number(reader, "a point's y", PROPERTIES[AT].range, &point->y, error);
}

/* Reads points to the end of the line, and adds a piece between each and the next. */
static bool parse_chain(Reader *reader, Arena *arena, PieceKind kind, Ground *line, Error *error) {
    if (!parse_point(reader, &line->points[0], error))
        return false;
    if (!reader_has_word(reader))
        return error_set(error, "a line needs at least two points");
    for (line->count = 1; reader_has_word(reader); line->count++) {
        const Vec2 from = line->points[line->count - 1];
        Vec2 to = {0, 0};
        if (!parse_point(reader, &to, error))
            return false;
        if (vec2_length(vec2_sub(to, from)) < 1e-3)
            return error_set(error, "the point %g %g is the same as the one before", to.x, to.y);
        if (!add_piece(arena, (Piece){.kind = kind, .box = box_segment(from, to)}, error))
            return false;
        line->points[line->count] = to;
    }
    return true;
}
_Static_assert((int)GROUND_POINT_LIMIT > (int)PIECE_LIMIT, "the piece limit bounds a chain");

bool arena_parse_wall(Reader *reader, Arena *arena, Error *error) {
    Ground line;
    return parse_chain(reader, arena, PIECE_WALL, &line, error);
}

bool arena_parse_ground(Reader *reader, Arena *arena, Error *error) {
    Ground *ground = &arena->ground;
    if (!parse_chain(reader, arena, PIECE_GROUND, ground, error))
        return false;
    for (int i = 0; i < ground->count; i++) {
        const Vec2 point = ground->points[i];
        if (i > 0 && point.x < ground->points[i - 1].x + 1e-3)
            return error_set(error, "ground goes left to right, but x = %g follows x = %g", point.x,
                             ground->points[i - 1].x);
        if (point.y < 0 || point.y > COURT_HEIGHT)
            return error_set(error, "ground: y = %g is outside the court, 0 to 900", point.y);
    }
    if (ground->points[0].x > 0 || ground->points[ground->count - 1].x < COURT_WIDTH)
        return error_set(error, "ground must span the court's whole width, from x = 0 to x = 1600");
    return true;
}
