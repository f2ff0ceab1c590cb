#include "library/solids.h"

#include <limits.h>
#include <string.h>

static const uint64_t WORLD_MARK = 0x31646C72776E6F70U;

_Static_assert(sizeof(PongWorld) + sizeof(Tree) <= PONG_WORLD_SIZE(0, 0) &&
                   sizeof(Solid) + 2 * sizeof(TreeNode) <=
                       PONG_WORLD_SIZE(1, 0) - PONG_WORLD_SIZE(0, 0) &&
                   sizeof(Flyer) <= PONG_WORLD_SIZE(0, 1) - PONG_WORLD_SIZE(0, 0),
               "PONG_WORLD_SIZE is enough");
_Static_assert(PONG_WORLD_SIZE(PONG_MAX_COUNT, PONG_MAX_COUNT) / PONG_MAX_COUNT ==
                   PONG_WORLD_SIZE(1, 1) - PONG_WORLD_SIZE(0, 0),
               "the largest world's size does not overflow");
_Static_assert(PONG_MAX_COUNT <= 1 << TREE_ID_BITS, "every id fits in a key");
_Static_assert(PONG_MAX_BOUNCES == FLIGHT_BOUNCE_LIMIT, "the header states the real limit");

const char *pong_status_text(PongStatus status) {
    switch (status) {
    case PONG_OK:
        return "no error";
    case PONG_ERROR_NULL:
        return "a pointer is NULL";
    case PONG_ERROR_STORAGE:
        return "the storage is smaller than PONG_WORLD_SIZE, or is not aligned for a double";
    case PONG_ERROR_NOT_A_WORLD:
        return "the world was not made by pong_world_init";
    case PONG_ERROR_COUNT:
        return "a number of solids, balls or hits is negative or too large";
    case PONG_ERROR_ID:
        return "the id is negative, or not below the number of solids given to pong_world_init";
    case PONG_ERROR_NO_SOLID:
        return "no solid has this id";
    case PONG_ERROR_POSITION:
        return "a coordinate or an angle is NaN or out of range";
    case PONG_ERROR_SIZE:
        return "a size or radius is NaN, negative or out of range";
    case PONG_ERROR_SPEED:
        return "a velocity or spin is NaN or out of range";
    case PONG_ERROR_TIME:
        return "the step's length is NaN, negative or above PONG_MAX_STEP";
    case PONG_ERROR_SLIDES_AND_SPINS:
        return "a solid cannot both slide and spin";
    case PONG_ERROR_INSIDE:
        return "a ball is inside a solid";
    case PONG_ERROR_BUSY:
        return "a callback cannot change the world during its step";
    case PONG_ERROR_STEER:
        return "steer gave different answers for the same hit";
    }
    return "not a PongStatus";
}

/* Checks. Every comparison is written so that a NaN fails it. */

static bool is_between(double value, double low, double high) {
    return value >= low && value <= high;
}

bool is_in_range(Vec2 position) {
    return fabs(position.x) <= PONG_MAX_LENGTH && fabs(position.y) <= PONG_MAX_LENGTH;
}

/* Rounding in its bounces must not make an error of a ball that was served at the limit. */
bool is_ball_velocity(PongVec2 velocity) {
    return vec2_length(from_public(velocity)) <= PONG_MAX_BALL_SPEED * 1.0001;
}

static bool is_aligned(const void *storage) {
    return (uintptr_t)storage % _Alignof(PongWorld) == 0;
}

static PongStatus check_world(const PongWorld *world) {
    if (!world)
        return PONG_ERROR_NULL;
    return is_aligned(world) && world->mark == WORLD_MARK ? PONG_OK : PONG_ERROR_NOT_A_WORLD;
}

PongStatus check_idle(const PongWorld *world) {
    const PongStatus status = check_world(world);
    return status == PONG_OK && world->stepping ? PONG_ERROR_BUSY : status;
}

static const Solid *solid_at(const PongWorld *world, int id) {
    return (const Solid *)(world + 1) + id;
}

static PongStatus check_present(const PongWorld *world, int id) {
    if (id < 0 || id >= world->solid_limit)
        return PONG_ERROR_ID;
    return solid_at(world, id)->present ? PONG_OK : PONG_ERROR_NO_SOLID;
}

static bool slides(const PongSolid *solid) {
    return solid->velocity.x != 0 || solid->velocity.y != 0;
}

static bool is_mover(const PongSolid *solid) {
    return slides(solid) || solid->spin != 0;
}

static PongStatus check_solid(const PongSolid *solid) {
    if (!solid)
        return PONG_ERROR_NULL;
    if (!is_in_range(from_public(solid->center)) ||
        !is_between(solid->angle, -PONG_MAX_ANGLE, PONG_MAX_ANGLE))
        return PONG_ERROR_POSITION;
    if (!is_between(solid->half.x, 0, PONG_MAX_LENGTH) ||
        !is_between(solid->half.y, 0, PONG_MAX_LENGTH) ||
        !is_between(solid->radius, 0, PONG_MAX_LENGTH))
        return PONG_ERROR_SIZE;
    if (!is_between(vec2_length(from_public(solid->velocity)), 0, PONG_MAX_SOLID_SPEED) ||
        !is_between(solid->spin, -PONG_MAX_SPIN, PONG_MAX_SPIN))
        return PONG_ERROR_SPEED;
    if (slides(solid) && solid->spin != 0)
        return PONG_ERROR_SLIDES_AND_SPINS;
    return solid->hits < 0 ? PONG_ERROR_COUNT : PONG_OK;
}

/* A solid that the ball is inside, or ID_NONE. */
static int solid_around(const PongWorld *world, const PongBall *ball) {
    const Ball still = {from_public(ball->position), {0, 0}, ball->radius};
    Effort effort = INT_MAX;
    TreeSearch search;
    const Tree *tree = (const Tree *)solid_at(world, world->solid_limit); /* tree_of, but const */
    tree_search(&search, tree, &still);
    for (int id; (id = tree_next(&search, 0, &effort)) != ID_NONE;) {
        const Solid *solid = solid_at(world, id);
        const Body body = solid_body(solid);
        if (!(solid->shown.groups & ball->ignores) &&
            box_gap(&body.box, still.position).distance < ball->radius - PONG_TOLERANCE)
            return id;
    }
    return ID_NONE;
}

PongStatus pong_check_ball(const PongWorld *world, const PongBall *ball, int *solid) {
    if (solid)
        *solid = ID_NONE;
    const PongStatus status = ball ? check_idle(world) : PONG_ERROR_NULL;
    if (status != PONG_OK)
        return status;
    if (!is_in_range(from_public(ball->position)))
        return PONG_ERROR_POSITION;
    if (!is_between(ball->radius, PONG_MIN_RADIUS, PONG_MAX_LENGTH))
        return PONG_ERROR_SIZE;
    if (!is_ball_velocity(ball->velocity))
        return PONG_ERROR_SPEED;
    const int around = solid_around(world, ball);
    if (solid)
        *solid = around;
    return around == ID_NONE ? PONG_OK : PONG_ERROR_INSIDE;
}

/* Shapes. */

PongSolid pong_box(double x, double y, double width, double height) {
    return (PongSolid){.center = {x, y}, .half = {width / 2, height / 2}};
}

PongSolid pong_disc(double x, double y, double radius) {
    return (PongSolid){.center = {x, y}, .radius = radius};
}

/* atan2, without the C library, whose last bit differs between platforms. Each round adds the sine
   of the angle that is still missing, which cubes the error. */
static double angle_of(Vec2 axis) {
    double angle = axis.x >= 0 ? axis.y * (PI / 2) : (axis.y < 0 ? -PI : PI) - axis.y * (PI / 2);
    for (int round = 0; round < 4; round++)
        angle += vec2_cross(trig_direction(angle), axis);
    return angle;
}

PongSolid pong_wall(double x1, double y1, double x2, double y2) {
    const Box box = box_segment(vec2(x1, y1), vec2(x2, y2));
    const bool is_finite = box.half.x < HUGE_VAL;
    return (PongSolid){.center = to_public(box.center),
                       .half = to_public(box.half),
                       .angle = is_finite ? angle_of(box.axis) : 0};
}

Body solid_body(const Solid *solid) {
    const PongSolid *shown = &solid->shown;
    Body body = {
        .box = {from_public(shown->center), from_public(shown->half), solid->axis, shown->radius},
        .velocity = from_public(shown->velocity),
        .spin = shown->spin};
    if (solid->held)
        body_stop(&body);
    return body;
}

Bounds solid_bounds(const Solid *solid, double dt) {
    const Body body = solid_body(solid);
    if (body.spin != 0) {
        const Box disc = box_disc(body.box.center, box_outer_radius(&body.box));
        return box_bounds(&disc);
    }
    const Box end = body_box_at(&body, dt);
    return bounds_around(box_bounds(&body.box), box_bounds(&end));
}

/* The world. */

PongStatus pong_world_init(PongWorld *world, size_t size, int solids, int balls) {
    if (!is_between(solids, 0, PONG_MAX_COUNT) || !is_between(balls, 0, PONG_MAX_COUNT))
        return PONG_ERROR_COUNT;
    if (!world)
        return PONG_ERROR_NULL;
    if (size < PONG_WORLD_SIZE(solids, balls) || !is_aligned(world))
        return PONG_ERROR_STORAGE;
    *world = (PongWorld){WORLD_MARK, solids, balls, .first_mover = ID_NONE};
    memset(solids_of(world), 0, (size_t)solids * sizeof(Solid));
    tree_init(tree_of(world), solids);
    return PONG_OK;
}

void solid_forget(PongWorld *world, int id) {
    Solid *solids = solids_of(world);
    const Solid *solid = &solids[id];
    solids[id].present = false;
    if (!is_mover(&solid->shown))
        return;
    if (solid->next_mover != ID_NONE)
        solids[solid->next_mover].previous_mover = solid->previous_mover;
    if (solid->previous_mover != ID_NONE)
        solids[solid->previous_mover].next_mover = solid->next_mover;
    else
        world->first_mover = solid->next_mover;
}

PongStatus pong_remove_solid(PongWorld *world, int id) {
    PongStatus status = check_idle(world);
    if (status == PONG_OK)
        status = check_present(world, id);
    if (status == PONG_OK) {
        tree_remove(tree_of(world), id);
        solid_forget(world, id);
    }
    return status;
}

PongStatus pong_set_solid(PongWorld *world, int id, const PongSolid *solid) {
    PongStatus status = check_solid(solid);
    if (status == PONG_OK)
        status = pong_remove_solid(world, id);
    if (status != PONG_OK && status != PONG_ERROR_NO_SOLID)
        return status;

    Solid *solids = solids_of(world);
    solids[id] = (Solid){.shown = *solid, .axis = trig_direction(solid->angle), .present = true};
    solids[id].shown.blocked = false;
    tree_add(tree_of(world), id, solid_bounds(&solids[id], 0));
    if (is_mover(solid)) {
        solids[id].previous_mover = ID_NONE;
        solids[id].next_mover = world->first_mover;
        if (world->first_mover != ID_NONE)
            solids[world->first_mover].previous_mover = id;
        world->first_mover = id;
    }
    return PONG_OK;
}

PongStatus pong_get_solid(const PongWorld *world, int id, PongSolid *solid) {
    PongStatus status = solid ? check_world(world) : PONG_ERROR_NULL;
    if (status == PONG_OK)
        status = check_present(world, id);
    if (status == PONG_OK)
        *solid = solid_at(world, id)->shown;
    return status;
}
