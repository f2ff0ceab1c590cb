#include "app/workshop/geometry.h"

static const double ROTATION_PRECISION = 0.1; /* rotated points are rounded to this */
static const double MIN_THICKNESS = 16;       /* of a shape drawn by dragging */
static const Vec2 BRICK = {30, 60};           /* the rough size of each brick in a drawn block */

static const PropertyValues DEFAULTS[SHAPE_KINDS] = {
    [SHAPE_BOX] = {{[PROPERTY_SIZE] = {150, 30}, [PROPERTY_ROUND] = {8, 0}}},
    [SHAPE_CIRCLE] = {{[PROPERTY_RADIUS] = {40, 0}}},
    [SHAPE_BRICKS] =
        {{[PROPERTY_SIZE] = {60, 250}, [PROPERTY_GRID] = {2, 4}, [PROPERTY_GAP] = {4, 0}}},
    [SHAPE_ZONE] = {{[PROPERTY_SIZE] = {200, 300}, [PROPERTY_PUSH] = {0, -1000}}},
};

double geometry_round(double value) {
    return round(value * 1e6) / 1e6;
}

double geometry_snap(double value, double step) {
    return geometry_round(round(value / step) * step);
}

Vec2 geometry_snap_point(Vec2 point, double step) {
    return vec2(geometry_snap(point.x, step), geometry_snap(point.y, step));
}

Vec2 geometry_within_court(Vec2 point) {
    return vec2(real_clamp(point.x, 0, COURT_WIDTH), real_clamp(point.y, 0, COURT_HEIGHT));
}

static void set_ends(ArenaShape *shape, Vec2 from, Vec2 to) {
    shape->chain.count = 2;
    shape->chain.points[0] = geometry_within_court(from);
    shape->chain.points[1] = geometry_within_court(to);
}

void geometry_default_shape(ArenaShape *shape, ShapeKind kind, Vec2 at) {
    shape->kind = kind;
    shape->values = DEFAULTS[kind];
    shape->chain.count = 0;
    if (kind == SHAPE_WALL)
        set_ends(shape, vec2(at.x - 100, at.y), vec2(at.x + 100, at.y));
    else if (kind == SHAPE_GROUND)
        set_ends(shape, vec2(0, at.y), vec2(COURT_WIDTH, at.y));
    else
        shape->values.of[PROPERTY_AT] = at;
}

void geometry_shape_between(ArenaShape *shape, ShapeKind kind, Vec2 from, Vec2 to) {
    const Vec2 span = vec2_sub(to, from);
    const Vec2 size = {real_max(fabs(span.x), MIN_THICKNESS),
                       real_max(fabs(span.y), MIN_THICKNESS)};
    geometry_default_shape(shape, kind, kind == SHAPE_CIRCLE ? from : vec2_step(from, span, 0.5));
    if (kind == SHAPE_WALL)
        set_ends(shape, from, to);
    else if (kind == SHAPE_CIRCLE)
        shape->values.of[PROPERTY_RADIUS].x = real_max(round(vec2_length(span)), MIN_THICKNESS / 2);
    else
        geometry_resize(shape, size);
    if (kind == SHAPE_BRICKS)
        shape->values.of[PROPERTY_GRID] = vec2(real_clamp(round(size.x / BRICK.x), 1, 8),
                                               real_clamp(round(size.y / BRICK.y), 1, 12));
}

static Box bounding_box(const Ground *chain) {
    Bounds all = {chain->points[0], chain->points[0]};
    for (const Vec2 *point = chain->points; point < chain->points + chain->count; point++) {
        all.min = vec2(real_min(all.min.x, point->x), real_min(all.min.y, point->y));
        all.max = vec2(real_max(all.max.x, point->x), real_max(all.max.y, point->y));
    }
    const Vec2 half = vec2_scale(vec2_sub(all.max, all.min), 0.5);
    return box_upright(vec2_add(all.min, half), half, 0);
}

Box geometry_box(const ArenaShape *shape) {
    PropertyValues values = shape->values;
    const Vec2 size = values.of[PROPERTY_SIZE];
    if (shape->chain.count > 0)
        return bounding_box(&shape->chain);
    if (shape->kind == SHAPE_CIRCLE)
        return box_disc(values.of[PROPERTY_AT], values.of[PROPERTY_RADIUS].x);
    values.of[PROPERTY_ROUND].x =
        real_min(values.of[PROPERTY_ROUND].x, real_min(size.x, size.y) / 2);
    return properties_box(&values);
}

Box geometry_frame(Box box, double margin) {
    const double more = box.radius + margin;
    return (Box){box.center, vec2_add(box.half, vec2(more, more)), box.axis, 0};
}

double geometry_distance(const ArenaShape *shape, Vec2 point) {
    const Box box = geometry_box(shape);
    double least = shape->chain.count > 0 ? HUGE_VAL : box_gap(&box, point).distance;
    for (int i = 1; i < shape->chain.count; i++) {
        const Box link = box_segment(shape->chain.points[i - 1], shape->chain.points[i]);
        least = real_min(least, box_gap(&link, point).distance);
    }
    return least;
}

/* Clamps a move so that the span from `low` to `high` stays between 0 and `limit`. A span that is
   already outside moves no further out. */
static double clamp_move(double by, double low, double high, double limit) {
    return real_clamp(by, real_min(-low, 0), real_max(limit - high, 0));
}

static Vec2 moved(Vec2 point, Vec2 by) {
    return vec2(by.x == 0 ? point.x : geometry_round(point.x + by.x),
                by.y == 0 ? point.y : geometry_round(point.y + by.y));
}

void geometry_move(ArenaShape *shape, Vec2 by) {
    const Box box = geometry_box(shape);
    const bool is_ground = shape->kind == SHAPE_GROUND;
    const double depth = is_ground ? box.half.y : 0;
    by = vec2(is_ground ? 0 : clamp_move(by.x, box.center.x, box.center.x, COURT_WIDTH),
              clamp_move(by.y, box.center.y - depth, box.center.y + depth, COURT_HEIGHT));
    for (int i = 0; i < shape->chain.count; i++)
        shape->chain.points[i] = moved(shape->chain.points[i], by);
    if (shape->chain.count == 0)
        shape->values.of[PROPERTY_AT] = moved(shape->values.of[PROPERTY_AT], by);
}

/* Rotates a chain by the angle of `axis`, and scales it by the length of `axis`. */
static void transform_chain(ArenaShape *shape, Vec2 axis) {
    const Vec2 middle = geometry_box(shape).center;
    for (Vec2 *point = shape->chain.points; point < shape->chain.points + shape->chain.count;
         point++)
        *point = geometry_snap_point(vec2_add(middle, vec2_rotate(vec2_sub(*point, middle), axis)),
                                     ROTATION_PRECISION);
}

static Vec2 swapped(Vec2 pair) {
    return vec2(pair.y, pair.x);
}

void geometry_rotate(ArenaShape *shape, double degrees) {
    const Vec2 axis = trig_direction(degrees * DEGREE);
    Vec2 *of = shape->values.of;
    if (degrees == 0)
        return;
    switch (shape->kind) {
    case SHAPE_BOX:
    case SHAPE_ZONE:
        of[PROPERTY_ANGLE].x = geometry_round(remainder(of[PROPERTY_ANGLE].x + degrees, 360));
        break;
    case SHAPE_CIRCLE:
        of[PROPERTY_SLIDE] =
            geometry_snap_point(vec2_rotate(of[PROPERTY_SLIDE], axis), ROTATION_PRECISION);
        break;
    case SHAPE_BRICKS:
        if (lround(degrees / 90) % 2 != 0) {
            of[PROPERTY_SIZE] = swapped(of[PROPERTY_SIZE]);
            of[PROPERTY_GRID] = swapped(of[PROPERTY_GRID]);
        }
        break;
    case SHAPE_WALL:
        transform_chain(shape, axis);
        break;
    case SHAPE_GROUND:
    case SHAPE_KINDS:
        break;
    }
}

void geometry_scale(ArenaShape *shape, double factor) {
    transform_chain(shape, vec2(factor, 0));
}

void geometry_resize(ArenaShape *shape, Vec2 size) {
    Vec2 *of = shape->values.of;
    of[PROPERTY_SIZE] = size;
    of[PROPERTY_ROUND].x = real_min(of[PROPERTY_ROUND].x, real_min(size.x, size.y) / 2);
}

static const double TOLERANCE = 1e-4;

static Vec2 image_of(Vec2 point, Mirror mirror) {
    return vec2(geometry_round(COURT_WIDTH - point.x),
                mirror == MIRROR_TURN ? geometry_round(COURT_HEIGHT - point.y) : point.y);
}

void mirror_shape(ArenaShape *shape, Mirror mirror) {
    const double down = mirror == MIRROR_TURN ? -1 : 1;
    Vec2 *of = shape->values.of;
    for (int i = 0; i < shape->chain.count; i++)
        shape->chain.points[i] = image_of(shape->chain.points[i], mirror);
    if (shape->chain.count == 0)
        of[PROPERTY_AT] = image_of(of[PROPERTY_AT], mirror);
    of[PROPERTY_ANGLE].x *= -down;
    of[PROPERTY_SPIN].x *= -down;
    of[PROPERTY_SLIDE] = vec2(-of[PROPERTY_SLIDE].x, down * of[PROPERTY_SLIDE].y);
    of[PROPERTY_PUSH] = vec2(-of[PROPERTY_PUSH].x, down * of[PROPERTY_PUSH].y);
}

static bool is_near(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b)) < TOLERANCE;
}

static bool chains_are_alike(const Ground *a, const Ground *b) {
    bool forwards = a->count == b->count;
    bool backwards = forwards;
    for (int i = 0; i < a->count && (forwards || backwards); i++) {
        forwards &= is_near(a->points[i], b->points[i]);
        backwards &= is_near(a->points[i], b->points[a->count - 1 - i]);
    }
    return forwards || backwards;
}

bool mirror_is_alike(const ArenaShape *a, const ArenaShape *b) {
    const Vec2 *ours = a->values.of;
    const Vec2 *theirs = b->values.of;
    const double period = ours[PROPERTY_SIZE].x == ours[PROPERTY_SIZE].y ? 90 : 180;
    for (int id = 0; id < PROPERTY_COUNT; id++) {
        if (id != PROPERTY_ANGLE && !is_near(ours[id], theirs[id]))
            return false;
    }
    return a->kind == b->kind && chains_are_alike(&a->chain, &b->chain) &&
           fabs(remainder(ours[PROPERTY_ANGLE].x - theirs[PROPERTY_ANGLE].x, period)) < TOLERANCE;
}

static bool is_own_image(const ArenaShape *shape, Mirror mirror) {
    ArenaShape image = *shape;
    mirror_shape(&image, mirror);
    return mirror_is_alike(shape, &image);
}

/* Identical shapes are paired in order: the nth copy of a shape goes with the nth copy of its
   image. */
int mirror_twin(const ArenaSource *source, int line, Mirror mirror) {
    ArenaShape shape;
    ArenaShape other;
    if (mirror == MIRROR_OFF || !source_shape(source, line, &shape))
        return 0;
    if (is_own_image(&shape, mirror))
        return line;
    int rank = 0;
    for (int at = 1; at < line; at++)
        rank += source_shape(source, at, &other) && mirror_is_alike(&shape, &other);
    mirror_shape(&shape, mirror);
    for (int at = 1; at <= source->line_count; at++) {
        if (source_shape(source, at, &other) && mirror_is_alike(&shape, &other) && rank-- == 0)
            return at;
    }
    return 0;
}

void mirror_ground(Ground *ground, int side) {
    const Ground old = *ground;
    const double middle = COURT_WIDTH / 2;
    int count = 0;
    for (int i = 0; i < old.count && count < GROUND_POINT_LIMIT / 2; i++) {
        const Vec2 point =
            side == 0 ? old.points[i] : image_of(old.points[old.count - 1 - i], MIRROR_FLIP);
        if (point.x <= middle)
            ground->points[count++] = point;
    }
    if (count == 0 || ground->points[0].x == middle) {
        *ground = old;
        return;
    }
    ground->count = count;
    for (int i = count - 1; i >= 0; i--) {
        if (ground->points[i].x < middle)
            ground->points[ground->count++] = image_of(ground->points[i], MIRROR_FLIP);
    }
}
