#include "app/workshop/fields.h"

#include "app/common/arena_picker.h"
#include "app/workshop/experiment.h"
#include "app/workshop/geometry.h"
#include "config/options.h"
#include "game/modes/mode.h"
#include "game/pickup_kind.h"

#include <string.h>

static const double DEFAULT_PERIOD = 4; /* seconds */

enum { WORDS_SIZE = 48 }; /* of what follows a keyword */

enum {
    BOX = 1 << SHAPE_BOX,
    CIRCLE = 1 << SHAPE_CIRCLE,
    WALL = 1 << SHAPE_WALL,
    BRICKS = 1 << SHAPE_BRICKS,
    ZONE = 1 << SHAPE_ZONE
};

typedef struct {
    const char *name;
    unsigned kinds; /* a bit for each ShapeKind that has the field */
    PropertyId property;
    bool is_second; /* the field is the second of the property's two numbers */
    double step;
    Range range;
    double fallback; /* the value when the line leaves it out */
    struct {
        const char *zero;                /* the whole text when the value is 0 */
        const char *positive, *negative; /* replace the name and the sign */
    } labels;                            /* each may be NULL */
    /* Set these two for a value that is computed, rather than written in the line. */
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
    const double period = of[PROPERTY_EVERY].x > 0 ? of[PROPERTY_EVERY].x : DEFAULT_PERIOD;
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
    geometry_rotate(shape, degrees - get_heading(shape));
}

static const ShapeField SHAPE_FIELDS[] = {
    /* TRANSLATORS: this and the next are a piece's values in the workshop. A number follows. */
    {TR_MARK("Width"), BOX | BRICKS | ZONE, PROPERTY_SIZE, false, 10, .range = {0, 2000, false}},
    {TR_MARK("Height"), BOX | BRICKS | ZONE, PROPERTY_SIZE, true, 10, .range = {0, 2000, false}},
    {TR_MARK("Radius"), CIRCLE, PROPERTY_RADIUS, false, 5, .range = {5, 1000, false}},
    {TR_MARK("Length"), WALL, .step = 25, {25, 1e4, false}, .get = get_length, set_length},
    {TR_MARK("Angle"), WALL, .step = 15, {-360, 360, false}, .get = get_heading, set_heading},
    {TR_MARK("Angle"), BOX | ZONE, PROPERTY_ANGLE, false, 15, .range = {-360, 360, false}},
    {TR_MARK("Rounding"), BOX, PROPERTY_ROUND, false, 2, .range = {0, 1000, false}},
    {TR_MARK("Columns"), BRICKS, PROPERTY_GRID, false, 1, .range = {1, PIECE_LIMIT, true}},
    {TR_MARK("Rows"), BRICKS, PROPERTY_GRID, true, 1, .range = {1, PIECE_LIMIT, true}},
    {TR_MARK("Gap"), BRICKS, PROPERTY_GAP, false, 1, .range = {0, 200, false}},
    {TR_MARK("Spin"),
     BOX,
     PROPERTY_SPIN,
     false,
     30,
     {-3600, 3600, false},
     .labels = {TR_MARK("No spin"), NULL, NULL}},
    {TR_MARK("Slide"),
     BOX | CIRCLE,
     .step = 50,
     {0, 1600, false},
     0,
     {TR_MARK("No slide"), NULL, NULL},
     get_slide,
     set_slide},
    {TR_MARK("Seconds"), BOX | CIRCLE, PROPERTY_EVERY, false, 0.5, .range = {0.5, 3600, false}},
    {TR_MARK("Hits"),
     BOX | CIRCLE,
     PROPERTY_HITS,
     false,
     1,
     {0, UINT8_MAX, true},
     .labels = {TR_MARK("Unbreakable"), TR_MARK("Hits to break"), NULL}},
    {TR_MARK("Hits"),
     BRICKS,
     PROPERTY_HITS,
     false,
     1,
     {1, UINT8_MAX, true},
     .fallback = 1,
     {NULL, TR_MARK("Hits to break"), NULL}},
    {TR_MARK("Bounciness"),
     BOX | CIRCLE | WALL | BRICKS,
     PROPERTY_BOUNCE,
     false,
     0.1,
     {0.5, 2, false},
     .fallback = 1},
    {TR_MARK("Wind x"),
     ZONE,
     PROPERTY_PUSH,
     false,
     250,
     {-1e5, 1e5, false},
     .labels = {TR_MARK("No side wind"), TR_MARK("Wind right"), TR_MARK("Wind left")}},
    {TR_MARK("Wind y"),
     ZONE,
     PROPERTY_PUSH,
     true,
     250,
     {-1e5, 1e5, false},
     .labels = {TR_MARK("No updraught"), TR_MARK("Wind down"), TR_MARK("Wind up")}},
};

int shape_field_count(void) {
    return (int)(sizeof SHAPE_FIELDS / sizeof *SHAPE_FIELDS);
}

bool shape_field_applies(int field, const ArenaShape *shape) {
    return (SHAPE_FIELDS[field].kinds >> shape->kind & 1) &&
           (SHAPE_FIELDS[field].property != PROPERTY_EVERY || get_slide(shape) > 0);
}

const char *shape_field_name(int field) {
    return tr(SHAPE_FIELDS[field].name);
}

/* A computed value is rounded. Otherwise the rounding of a wall's points could leave it just short
   of a step, and stepping would get stuck there. Adding 0.0 turns -0 into 0. */
static double value_of(const ShapeField *field, const ArenaShape *shape) {
    const Vec2 pair = shape->values.of[field->property];
    const double number = field->is_second ? pair.y : pair.x;
    if (field->get)
        return round(field->get(shape)) + 0.0;
    return number == 0 ? field->fallback : number;
}

Phrase shape_field_text(int field, const ArenaShape *shape) {
    const ShapeField *row = &SHAPE_FIELDS[field];
    const double value = value_of(row, shape);
    const char *label = value < 0 ? row->labels.negative : row->labels.positive;
    if (value == 0 && row->labels.zero)
        return phrase_of(tr(row->labels.zero));
    return tr_format("%s %g", tr(label ? label : row->name), label ? fabs(value) : value);
}

/* The next multiple of `step` from `value` in `direction`, clamped to `range`. A value that is
   already outside the range moves no further out. */
static double next_value(double value, double step, int direction, Range range) {
    const double next =
        geometry_round(direction * (floor(geometry_round(direction * value / step)) + 1) * step);
    return real_clamp(next, real_min(range.low, value), real_max(range.high, value)) + 0.0;
}

void shape_field_step(int field, ArenaShape *shape, int direction) {
    const ShapeField *row = &SHAPE_FIELDS[field];
    const double value = next_value(value_of(row, shape), row->step, direction, row->range);
    Vec2 *pair = &shape->values.of[row->property];
    if (row->set)
        row->set(shape, value);
    else
        *(row->is_second ? &pair->y : &pair->x) = value == row->fallback ? 0 : value;
    if (row->property == PROPERTY_SIZE)
        geometry_resize(shape, *pair);
}

static const char LEVEL_GROUND[] = "ground 0 825  1600 825";
static const char NET[] = UNTRANSLATED("box at 800 725 size 16 200 round 8");

const char *arena_field_name(const Draft *draft) {
    const char *name = draft->arena.name;
    bool is_ours = strcmp(name, ARENA_UNNAMED) == 0;
    TextBuffer line;
    text_set(&line, UNTRANSLATED("name %s\n"), name);
    for (int id = 0; id < EXAMPLE_COUNT; id++)
        is_ours |= strstr(example_at((ExampleId)id)->arena, line.text) != NULL;
    return is_ours ? tr(name) : arena_tr(&draft->arena, name);
}

const Mode *arena_field_mode(const ArenaSource *source) {
    for (int id = 0; id < MODE_COUNT; id++) {
        if (words_equal(source_value(source, "mode"), mode_at((ModeId)id)->name))
            return mode_at((ModeId)id);
    }
    return mode_at(MODE_PONG);
}

LookId arena_field_look(const ArenaSource *source) {
    const int id = words_find(source_value(source, "look"), LOOK_NAMES);
    return id < 0 ? arena_field_mode(source)->look : (LookId)id;
}

/* The first `count` numbers on a keyword's line, or `fallback` if they are missing or invalid. */
static Vec2 numbers_of(const ArenaSource *source, const char *keyword, int count, Unit unit,
                       Vec2 fallback) {
    const char *words = source_value(source, keyword);
    const Range range = {-1e6, 1e6, false};
    Vec2 numbers = {0, 0};
    Reader reader;
    Error error;
    bool good =
        reader_open_bytes(&reader, "", words, strlen(words), &error) && reader_next_line(&reader);
    while (good && reader_is_at_name(&reader))
        reader_name(&reader);
    if (good && count == 2)
        reader_split_pair(&reader);
    good = good && reader_number(&reader, "", range, unit, &numbers.x, &error) &&
           (count == 1 || reader_number(&reader, "", range, unit, &numbers.y, &error));
    reader_close(&reader);
    return good ? numbers : fallback;
}

Vec2 arena_field_serve(const ArenaSource *source) {
    return numbers_of(source, "serve", 2, UNIT_LENGTH, arena_field_mode(source)->serve);
}

static Phrase format_mode(const ArenaSource *source) {
    return tr_format("Mode: %s", tr(arena_field_mode(source)->name));
}

static bool has_net(const ArenaSource *source) {
    ArenaShape shape;
    for (int line = 1; line <= source->line_count; line++) {
        if (source_shape(source, line, &shape) && shape.kind == SHAPE_BOX &&
            shape.values.of[PROPERTY_AT].x == COURT_WIDTH / 2 &&
            shape.values.of[PROPERTY_AT].y > COURT_HEIGHT / 2)
            return true;
    }
    return false;
}

/* Switching to a mode that needs ground adds ground and a net. Switching to any other removes
   them. */
static void step_mode(ArenaSource *source, int direction) {
    const Mode *now = arena_field_mode(source);
    const Mode *mode = mode_at((ModeId)(((int)now->id + direction + MODE_COUNT) % MODE_COUNT));
    source_set(source, "mode", mode->name);
    if (mode->needs_ground && !source_find(source, "ground")) {
        source_insert(source, source->line_count, LEVEL_GROUND);
        if (!has_net(source))
            source_insert(source, source->line_count, NET);
    }
    for (int line = source->line_count; line > 0 && !mode->needs_ground; line--) {
        if (strcmp(source_words(source, line), NET) == 0)
            source_remove(source, line);
    }
    if (!mode->needs_ground)
        source_set(source, "ground", "");
}

static Phrase format_look(const ArenaSource *source) {
    return tr_format("Look: %s", tr(LOOK_NAMES[arena_field_look(source)]));
}

static void step_look(ArenaSource *source, int direction) {
    source_set(source, "look",
               LOOK_NAMES[((int)arena_field_look(source) + direction + LOOK_COUNT) % LOOK_COUNT]);
}

static double ball_of(const ArenaSource *source) {
    return numbers_of(source, "ball", 1, UNIT_LENGTH, vec2(BALL_RADIUS, 0)).x;
}

static Phrase format_ball(const ArenaSource *source) {
    return tr_format("Ball radius %g", ball_of(source));
}

static void step_ball(ArenaSource *source, int direction) {
    char value[WORDS_SIZE];
    (void)snprintf(value, sizeof value, UNTRANSLATED("radius %g"),
                   next_value(ball_of(source), 2, direction, (Range){4, 40, false}));
    source_set(source, "ball", value);
}

static double gravity_of(const ArenaSource *source) {
    return numbers_of(source, "gravity", 1, UNIT_ACCELERATION,
                      vec2(arena_field_mode(source)->gravity, 0))
        .x;
}

static Phrase format_gravity(const ArenaSource *source) {
    return tr_format("Gravity %g", gravity_of(source));
}

/* The mode's default gravity is not written, so that it changes along with the mode. */
static void step_gravity(ArenaSource *source, int direction) {
    const double gravity = next_value(gravity_of(source), 200, direction, (Range){0, 2e4, false});
    char value[NUMBER_SIZE];
    source_set(source, "gravity",
               gravity == arena_field_mode(source)->gravity
                   ? ""
                   : words_format_unambiguous(gravity, value));
}

static PickupSet pickups_of(const ArenaSource *source) {
    const char *words = source_value(source, "pickups");
    PickupSet set = 0;
    Reader reader;
    Error error;
    if (!reader_open_bytes(&reader, "", words, strlen(words), &error))
        return 0;
    for (bool more = reader_next_line(&reader); more; more = reader_has_word(&reader))
        pickup_list_add_name(reader_name(&reader), &set, &error);
    reader_close(&reader);
    return set;
}

static Phrase join_pickups(PickupSet set, bool is_for_file) {
    TextBuffer text = {""};
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        const Pickup *pickup = pickup_at((PickupKind)kind);
        const char *between = is_for_file ? " " : " + ";
        if (set & pickup_bit(kind))
            text_append(&text, "%s%s", *text.text ? between : "",
                        is_for_file ? pickup->name : tr(pickup->label));
    }
    return phrase_of(text.text);
}

static Phrase format_pickups(const ArenaSource *source) {
    const PickupSet set = pickups_of(source);
    return set == 0 || set == PICKUPS_ALL
               ? tr_format(set ? TR_MARK("All pickups") : TR_MARK("No pickups"))
               : join_pickups(set, false);
}

static void step_pickups(ArenaSource *source, int direction) {
    const PickupSet next = (pickups_of(source) + (PickupSet)direction) & PICKUPS_ALL;
    source_set(source, "pickups", join_pickups(next, true).text);
}

static bool never_rebuilds(const ArenaSource *source) {
    return words_equal(source_value(source, "rebuild"), "never");
}

static Phrase format_rebuild(const ArenaSource *source) {
    return tr_format(never_rebuilds(source) ? TR_MARK("Bricks stay gone")
                                            : TR_MARK("Bricks return"));
}

static void step_rebuild(ArenaSource *source, int direction) {
    (void)direction;
    source_set(source, "rebuild", never_rebuilds(source) ? "" : "never");
}

static void set_serve(ArenaSource *source, Vec2 at) {
    char value[WORDS_SIZE] = "";
    if (vec2_length(vec2_sub(at, arena_field_mode(source)->serve)) > 0)
        (void)snprintf(value, sizeof value, UNTRANSLATED("at %.10g %.10g"), at.x, at.y);
    source_set(source, "serve", value);
}

static Phrase format_serve_x(const ArenaSource *source) {
    return tr_format("Serve x %g", arena_field_serve(source).x);
}

static void step_serve_x(ArenaSource *source, int direction) {
    const Vec2 at = arena_field_serve(source);
    set_serve(source,
              vec2(next_value(at.x, 50, direction, (Range){150, COURT_WIDTH - 150, false}), at.y));
}

static Phrase format_serve_y(const ArenaSource *source) {
    return tr_format("Serve y %g", arena_field_serve(source).y);
}

static void step_serve_y(ArenaSource *source, int direction) {
    const Vec2 at = arena_field_serve(source);
    set_serve(source,
              vec2(at.x, next_value(at.y, 50, direction, (Range){50, COURT_HEIGHT - 50, false})));
}

const ArenaField ARENA_FIELDS[ARENA_FIELD_COUNT] = {
    {TR_MARK("Mode"), format_mode, step_mode},
    {TR_MARK("Look"), format_look, step_look},
    {TR_MARK("Ball radius"), format_ball, step_ball},
    {TR_MARK("Pickups"), format_pickups, step_pickups},
    {TR_MARK("Gravity"), format_gravity, step_gravity},
    {TR_MARK("Serve x"), format_serve_x, step_serve_x},
    {TR_MARK("Serve y"), format_serve_y, step_serve_y},
    {TR_MARK("Rebuild"), format_rebuild, step_rebuild},
};
