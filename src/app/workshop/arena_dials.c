#include "app/workshop/arena_dials.h"

#include "config/arena/shape.h"
#include "config/pickup_list.h"
#include "game/modes/mode_table.h"
#include "game/pickups/table.h"

#include <string.h>

static const char LEVEL_GROUND[] = "ground 0 825  1600 825";
static const char NET[] = "box at 800 725 size 16 200 round 8";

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

/* The first `count` numbers on a keyword's line, or `usual` where there are none that make sense.
 */
static Vec2 numbers_of(const ArenaSource *source, const char *keyword, int count, Unit unit,
                       Vec2 usual) {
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
    return good ? numbers : usual;
}

Vec2 arena_field_serve(const ArenaSource *source) {
    return numbers_of(source, "serve", 2, UNIT_LENGTH, arena_field_mode(source)->serve);
}

static void say_mode(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    (void)snprintf(text, FIELD_TEXT_SIZE, "Mode: %s", arena_field_mode(source)->name);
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

/* A mode that needs ground is given some, and a net; one that refuses it loses them again. */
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

static void say_look(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    (void)snprintf(text, FIELD_TEXT_SIZE, "Look: %s", LOOK_NAMES[arena_field_look(source)]);
}

static void step_look(ArenaSource *source, int direction) {
    source_set(source, "look",
               LOOK_NAMES[((int)arena_field_look(source) + direction + LOOK_COUNT) % LOOK_COUNT]);
}

static double ball_of(const ArenaSource *source) {
    return numbers_of(source, "ball", 1, UNIT_LENGTH, vec2(BALL_RADIUS, 0)).x;
}

static void say_ball(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    (void)snprintf(text, FIELD_TEXT_SIZE, "Ball radius %g", ball_of(source));
}

static void step_ball(ArenaSource *source, int direction) {
    char value[FIELD_TEXT_SIZE];
    (void)snprintf(value, sizeof value, "radius %g",
                   field_next_value(ball_of(source), 2, direction, (Range){4, 40, false}));
    source_set(source, "ball", value);
}

static double gravity_of(const ArenaSource *source) {
    return numbers_of(source, "gravity", 1, UNIT_ACCELERATION,
                      vec2(arena_field_mode(source)->gravity, 0))
        .x;
}

static void say_gravity(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    (void)snprintf(text, FIELD_TEXT_SIZE, "Gravity %g", gravity_of(source));
}

/* The mode's own is left unsaid, so that it follows a change of mode. */
static void step_gravity(ArenaSource *source, int direction) {
    const double gravity =
        field_next_value(gravity_of(source), 200, direction, (Range){0, 2e4, false});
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

static void join_pickups(PickupSet set, const char *between, char text[FIELD_TEXT_SIZE]) {
    text[0] = '\0';
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        const size_t used = strlen(text);
        if (set & pickup_bit(kind))
            (void)snprintf(text + used, FIELD_TEXT_SIZE - used, "%s%s", used ? between : "",
                           pickup_at((PickupKind)kind)->name);
    }
}

static void say_pickups(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    const PickupSet set = pickups_of(source);
    join_pickups(set, " + ", text);
    if (set == 0 || set == PICKUPS_ALL)
        (void)snprintf(text, FIELD_TEXT_SIZE, "%s pickups", set ? "All" : "No");
}

static void step_pickups(ArenaSource *source, int direction) {
    char value[FIELD_TEXT_SIZE];
    join_pickups((pickups_of(source) + (PickupSet)direction) & PICKUPS_ALL, " ", value);
    source_set(source, "pickups", value);
}

static void set_serve(ArenaSource *source, Vec2 at) {
    char value[FIELD_TEXT_SIZE] = "";
    if (vec2_length(vec2_sub(at, arena_field_mode(source)->serve)) > 0)
        (void)snprintf(value, sizeof value, "at %.10g %.10g", at.x, at.y);
    source_set(source, "serve", value);
}

static void say_serve_x(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    (void)snprintf(text, FIELD_TEXT_SIZE, "Serve x %g", arena_field_serve(source).x);
}

static void step_serve_x(ArenaSource *source, int direction) {
    const Vec2 at = arena_field_serve(source);
    set_serve(
        source,
        vec2(field_next_value(at.x, 50, direction, (Range){150, COURT_WIDTH - 150, false}), at.y));
}

static void say_serve_y(const ArenaSource *source, char text[FIELD_TEXT_SIZE]) {
    (void)snprintf(text, FIELD_TEXT_SIZE, "Serve y %g", arena_field_serve(source).y);
}

static void step_serve_y(ArenaSource *source, int direction) {
    const Vec2 at = arena_field_serve(source);
    set_serve(source, vec2(at.x, field_next_value(at.y, 50, direction,
                                                  (Range){50, COURT_HEIGHT - 50, false})));
}

const ArenaField ARENA_FIELDS[ARENA_FIELD_COUNT] = {
    {"Mode", say_mode, step_mode},          {"Look", say_look, step_look},
    {"Ball radius", say_ball, step_ball},   {"Pickups", say_pickups, step_pickups},
    {"Gravity", say_gravity, step_gravity}, {"Serve x", say_serve_x, step_serve_x},
    {"Serve y", say_serve_y, step_serve_y},
};
