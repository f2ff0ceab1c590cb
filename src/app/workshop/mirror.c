#include "app/workshop/mirror.h"

#include "app/workshop/geometry.h"

static const double ALIKE = 1e-4;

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
    return vec2_length(vec2_sub(a, b)) < ALIKE;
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
    const double same_again = ours[PROPERTY_SIZE].x == ours[PROPERTY_SIZE].y ? 90 : 180;
    for (int id = 0; id < PROPERTY_COUNT; id++) {
        if (id != PROPERTY_ANGLE && !is_near(ours[id], theirs[id]))
            return false;
    }
    return a->kind == b->kind && chains_are_alike(&a->chain, &b->chain) &&
           fabs(remainder(ours[PROPERTY_ANGLE].x - theirs[PROPERTY_ANGLE].x, same_again)) < ALIKE;
}

static bool is_own_image(const ArenaShape *shape, Mirror mirror) {
    ArenaShape image = *shape;
    mirror_shape(&image, mirror);
    return mirror_is_alike(shape, &image);
}

/* Of two shapes in one place, each has a twin of its own if there are two. */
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
