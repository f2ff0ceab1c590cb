#include "config/arena/properties.h"

static const double SLIDE_SPEED_LIMIT = 1e4; /* units per second */

static const Property PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_AT] = {"at", 2, {-1e4, 1e4, false}, UNIT_LENGTH, "at 800 200"},
    [PROPERTY_SIZE] = {"size", 2, {0, 1e4, false}, UNIT_LENGTH, "size 200 20"},
    [PROPERTY_RADIUS] = {"radius", 1, {0, 1e4, false}, UNIT_LENGTH, "radius 30"},
    [PROPERTY_ANGLE] = {"angle", 1, {-3600, 3600, false}, UNIT_DEGREES, "angle 30"},
    [PROPERTY_SPIN] = {"spin", 1, {-3600, 3600, false}, UNIT_SPIN, "spin 90"},
    [PROPERTY_ROUND] = {"round", 1, {0, 1e4, false}, UNIT_LENGTH, "round 6"},
    [PROPERTY_PUSH] = {"push", 2, {-1e5, 1e5, false}, UNIT_ACCELERATION, "push 0 -600"},
    [PROPERTY_SLIDE] = {"slide", 2, {-1e4, 1e4, false}, UNIT_LENGTH, "slide 0 300 every 4"},
    [PROPERTY_EVERY] = {"every", 1, {0.01, 3600, false}, UNIT_SECONDS, "slide 0 300 every 4"},
    [PROPERTY_HITS] = {"hits", 1, {1, UINT8_MAX, true}, UNIT_NONE, "hits 2"},
    [PROPERTY_BOUNCE] = {"bounce", 1, {0.5, 2, false}, UNIT_FACTOR, "bounce 1.5"},
    [PROPERTY_GRID] = {"grid", 2, {1, PIECE_LIMIT, true}, UNIT_NONE, "grid 2 10"},
    [PROPERTY_GAP] = {"gap", 1, {0, 1e4, false}, UNIT_LENGTH, "gap 4"},
};

const Property *property_at(PropertyId id) {
    return &PROPERTIES[id];
}

static bool read_number(Reader *reader, const Property *property, const char *what, double *value,
                        Error *error) {
    return reader_number(reader, what, property->range, property->unit, value, error);
}

bool properties_read(Reader *reader, const PropertyId *allowed, int count, int required,
                     PropertyValues *values, Error *error) {
    const char *names[PROPERTY_COUNT + 1] = {NULL};
    bool seen[PROPERTY_COUNT] = {false};
    *values = (PropertyValues){0};
    for (int i = 0; i < count; i++)
        names[i] = PROPERTIES[allowed[i]].name;
    while (reader_has_word(reader)) {
        int i = 0;
        if (!reader_choose(reader, names, "property", &i, error))
            return false;
        const Property *property = &PROPERTIES[allowed[i]];
        Vec2 *value = &values->of[allowed[i]];
        if (seen[i])
            return error_set(error, "'%s' is given twice", property->name);
        seen[i] = true;
        if (property->count == 2)
            reader_split_pair(reader);
        if (!read_number(reader, property, property->name, &value->x, error) ||
            (property->count == 2 &&
             !read_number(reader, property, property->name, &value->y, error)))
            return false;
    }
    for (int i = 0; i < required; i++) {
        if (!seen[i])
            return error_set(error, "'%s' is missing, as in '%s'", names[i],
                             PROPERTIES[allowed[i]].example);
    }
    return true;
}

bool properties_apply(const PropertyValues *values, Piece *piece, Error *error) {
    piece->spin = values->of[PROPERTY_SPIN].x * DEGREE;
    piece->slide = values->of[PROPERTY_SLIDE];
    piece->period = values->of[PROPERTY_EVERY].x;
    piece->hits = (int)values->of[PROPERTY_HITS].x;
    piece->bounce = values->of[PROPERTY_BOUNCE].x;
    const double trip = 2 * vec2_length(piece->slide);
    if ((trip > 0) != (piece->period > 0))
        return error_set(error, "a slide needs both an offset and a time, as in '%s'",
                         PROPERTIES[PROPERTY_SLIDE].example);
    if (trip > SLIDE_SPEED_LIMIT * piece->period)
        return error_set(error, "slide: that is %g units a second; the limit is %g",
                         trip / piece->period, SLIDE_SPEED_LIMIT);
    if (trip > 0 && piece->spin != 0)
        return error_set(error, "a box can slide or spin, but not both");
    if (piece->hits > 0 && (trip > 0 || piece->spin != 0))
        return error_set(error, "hits: only a still solid can break, and this one %s",
                         trip > 0 ? "slides" : "spins");
    return true;
}

Box properties_box(const PropertyValues *values) {
    const double round = values->of[PROPERTY_ROUND].x;
    return (Box){
        .center = values->of[PROPERTY_AT],
        .half = {values->of[PROPERTY_SIZE].x / 2 - round, values->of[PROPERTY_SIZE].y / 2 - round},
        .axis = trig_direction(values->of[PROPERTY_ANGLE].x * DEGREE),
        .radius = round,
    };
}

bool properties_read_point(Reader *reader, Vec2 *point, Error *error) {
    return read_number(reader, &PROPERTIES[PROPERTY_AT], "a point's x", &point->x, error) &&
           read_number(reader, &PROPERTIES[PROPERTY_AT], "a point's y", &point->y, error);
}
