#include "app/workshop/fields.h"

#include "app/workshop/geometry.h"

static const double USUAL_PERIOD = 4; /* seconds */

enum {
    BOX = 1 << SHAPE_BOX,
    CIRCLE = 1 << SHAPE_CIRCLE,
    WALL = 1 << SHAPE_WALL,
    BRICKS = 1 << SHAPE_BRICKS,
    ZONE = 1 << SHAPE_ZONE
};

typedef struct {
    const char *name;
    unsigned kinds;
    PropertyId property;
    bool is_second; /* of its two numbers */
    double step;
    Range range;
    double usual; /* what it is when the line leaves it out */
    struct {
        const char *none;          /* all that is said for 0 */
        const char *above, *below; /* said before a number's size, in place of the name */
    } words;                       /* each is optional */
    /* For one that is not simply a number of the line. */
    double (*get)(const ArenaShape *shape);
    void (*set)(ArenaShape *shape, double value);
} ShapeField;

static double get_slide(const ArenaShape *shape) {
    return vec2_length(shape->values.of[PROPERTY_SLIDE]);
}

/* A new slide goes towards the middle of the court's height. */
static void set_slide(ArenaShape *shape, double length) {
    Vec2 *of = shape->values.of;
    const Vec2 inwards = {0, of[PROPERTY_AT].y > COURT_HEIGHT / 2 ? -1 : 1};
    const Vec2 direction = get_slide(shape) > 0 ? vec2_unit(of[PROPERTY_SLIDE]) : inwards;
    const double period = of[PROPERTY_EVERY].x > 0 ? of[PROPERTY_EVERY].x : USUAL_PERIOD;
    of[PROPERTY_SLIDE] = geometry_snap_point(vec2_scale(direction, length), 0.1);
    of[PROPERTY_EVERY].x = length > 0 ? period : 0;
}

static double get_length(const ArenaShape *shape) {
    double length = 0;
    for (int i = 1; i < shape->chain.count; i++)
        length += vec2_length(vec2_sub(shape->chain.points[i], shape->chain.points[i - 1]));
    return length;
}

static void set_length(ArenaShape *shape, double length) {
    geometry_scale(shape, length / real_max(get_length(shape), 1));
}

static double get_heading(const ArenaShape *shape) {
    const Vec2 link = vec2_sub(shape->chain.points[1], shape->chain.points[0]);
    return atan2(link.y, link.x) / DEGREE;
}

static void set_heading(ArenaShape *shape, double degrees) {
    geometry_turn(shape, degrees - get_heading(shape));
}

static const ShapeField SHAPE_FIELDS[] = {
    {"Width", BOX | BRICKS | ZONE, PROPERTY_SIZE, false, 10, .range = {0, 2000, false}},
    {"Height", BOX | BRICKS | ZONE, PROPERTY_SIZE, true, 10, .range = {0, 2000, false}},
    {"Radius", CIRCLE, PROPERTY_RADIUS, false, 5, .range = {5, 1000, false}},
    {"Length", WALL, .step = 25, {25, 1e4, false}, .get = get_length, set_length},
    {"Angle", WALL, .step = 15, {-360, 360, false}, .get = get_heading, set_heading},
    {"Angle", BOX | ZONE, PROPERTY_ANGLE, false, 15, .range = {-360, 360, false}},
    {"Rounding", BOX, PROPERTY_ROUND, false, 2, .range = {0, 1000, false}},
    {"Columns", BRICKS, PROPERTY_GRID, false, 1, .range = {1, PIECE_LIMIT, true}},
    {"Rows", BRICKS, PROPERTY_GRID, true, 1, .range = {1, PIECE_LIMIT, true}},
    {"Gap", BRICKS, PROPERTY_GAP, false, 1, .range = {0, 200, false}},
    {"Spin", BOX, PROPERTY_SPIN, false, 30, {-3600, 3600, false}, .words = {"No spin", NULL, NULL}},
    {"Slide",
     BOX | CIRCLE,
     .step = 50,
     {0, 1600, false},
     0,
     {"No slide", NULL, NULL},
     get_slide,
     set_slide},
    {"Seconds", BOX | CIRCLE, PROPERTY_EVERY, false, 0.5, .range = {0.5, 3600, false}},
    {"Hits",
     BOX | CIRCLE,
     PROPERTY_HITS,
     false,
     1,
     {0, UINT8_MAX, true},
     .words = {"Unbreakable", "Hits to break", NULL}},
    {"Hits",
     BRICKS,
     PROPERTY_HITS,
     false,
     1,
     {1, UINT8_MAX, true},
     .usual = 1,
     {NULL, "Hits to break", NULL}},
    {"Bounciness",
     BOX | CIRCLE | WALL | BRICKS,
     PROPERTY_BOUNCE,
     false,
     0.1,
     {0.5, 2, false},
     .usual = 1},
    {"Wind x",
     ZONE,
     PROPERTY_PUSH,
     false,
     250,
     {-1e5, 1e5, false},
     .words = {"No side wind", "Wind right", "Wind left"}},
    {"Wind y",
     ZONE,
     PROPERTY_PUSH,
     true,
     250,
     {-1e5, 1e5, false},
     .words = {"No updraught", "Wind down", "Wind up"}},
};

int shape_field_count(void) {
    return (int)(sizeof SHAPE_FIELDS / sizeof *SHAPE_FIELDS);
}

bool shape_field_applies(int field, const ArenaShape *shape) {
    return (SHAPE_FIELDS[field].kinds >> shape->kind & 1) &&
           (SHAPE_FIELDS[field].property != PROPERTY_EVERY || get_slide(shape) > 0);
}

const char *shape_field_name(int field) {
    return SHAPE_FIELDS[field].name;
}

/* One that is worked out is rounded, or the rounding of points could keep it from a next step. */
static double value_of(const ShapeField *field, const ArenaShape *shape) {
    const Vec2 pair = shape->values.of[field->property];
    const double number = field->is_second ? pair.y : pair.x;
    if (field->get)
        return round(field->get(shape)) + 0.0;
    return number == 0 ? field->usual : number;
}

void shape_field_text(int field, const ArenaShape *shape, char text[FIELD_TEXT_SIZE]) {
    const ShapeField *row = &SHAPE_FIELDS[field];
    const double value = value_of(row, shape);
    const char *own = value < 0 ? row->words.below : row->words.above;
    if (value == 0 && row->words.none)
        (void)snprintf(text, FIELD_TEXT_SIZE, "%s", row->words.none);
    else
        (void)snprintf(text, FIELD_TEXT_SIZE, "%s %g", own ? own : row->name,
                       own ? fabs(value) : value);
}

double field_next_value(double value, double step, int direction, Range range) {
    const double next =
        geometry_round(direction * (floor(geometry_round(direction * value / step)) + 1) * step);
    return real_clamp(next, real_min(range.low, value), real_max(range.high, value)) + 0.0;
}

void shape_field_step(int field, ArenaShape *shape, int direction) {
    const ShapeField *row = &SHAPE_FIELDS[field];
    const double value = field_next_value(value_of(row, shape), row->step, direction, row->range);
    Vec2 *pair = &shape->values.of[row->property];
    if (row->set)
        row->set(shape, value);
    else
        *(row->is_second ? &pair->y : &pair->x) = value == row->usual ? 0 : value;
    if (row->property == PROPERTY_SIZE)
        geometry_resize(shape, *pair);
}
