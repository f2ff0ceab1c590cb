#include "game/modes/runner.h"

static const double RADIUS = 56;  /* at the usual paddle size */
static const double FLAT_TOP = 8; /* half the width added between the round sides */
static const double FEET_HALF = 0.5;

/* A surface whose normal points up at least this much can be stood on: 45 degrees. */
static const double FLOOR_NORMAL = 0.7;

/* A struck ball has the speed to rise this high, plus a share of its pace. */
static const double LIFT_HEIGHT = 430;
static const double PACE_SHARE = 0.28;
static const double MOTION_SHARE = 0.18; /* of the runner's own velocity */

/* A large ball is forgiving: each unit of extra radius turns a return further up and to the net. */
static const double LIFT_PER_UNIT = 0.05;
static const double LIFT_LEAN = 0.9; /* forwards, for each unit upwards */

Player runner_at_start(const Arena *arena, int side, double size) {
    Player runner = {
        .position = {side_x(side, RUNNER_INSET), 0}, .size = size, .footing = FOOTING_GROUND};
    runner.position.y =
        ground_height(&arena->ground, runner.position.x) - runner_box(&runner).radius;
    return runner;
}

Box runner_box(const Player *runner) {
    const double scale =
        real_clamp(runner->size, RUNNER_SMALLEST, RUNNER_LARGEST) / DEFAULT_PADDLE_SIZE;
    return box_upright(runner->position, vec2(FLAT_TOP * scale, 0), RADIUS * scale);
}

Box runner_feet(const Player *runner) {
    const Vec2 sole = {runner->position.x, runner->position.y + runner_box(runner).radius};
    return box_upright(sole, vec2(FEET_HALF, FEET_HALF), 0);
}

double runner_jump_speed(const Arena *arena) {
    return sqrt(2 * arena->gravity * RUNNER_JUMP_HEIGHT);
}

double runner_standing_y(const Player *runner, const Arena *arena, double x) {
    const Box box = runner_box(runner);
    return ground_standing_y(&arena->ground, &box, x);
}

Vec2 runner_clamp(const Player *runner, const Arena *arena, int side, Vec2 position) {
    const Box box = runner_box(runner);
    const double left = side * COURT_WIDTH / 2;
    const double half_width = box.half.x + box.radius;
    const double x = real_clamp(position.x, left + half_width, left + COURT_WIDTH / 2 - half_width);
    return vec2(x, real_min(position.y, runner_standing_y(runner, arena, x)));
}

void runner_finish_move(Step *step, int side) {
    Player *runner = &step->match->players[side];
    world_body(&step->world, ID_FEET + side)->box = runner_feet(runner);
    if (runner->fall_speed > 0 && !body_moves(world_body(&step->world, ID_PLAYER + side))) {
        runner->fall_speed = 0; /* its fall was stopped, perhaps by a ball */
    } else if (runner->footing != FOOTING_GROUND) {
        /* One that slides down slowly gathers no more speed than a fall from the top. */
        const double fastest = sqrt(2 * step->arena->gravity * COURT_HEIGHT);
        runner->fall_speed =
            real_min(runner->fall_speed + step->arena->gravity * step->dt, fastest);
    }
}

/* How far the normals of the solids that a runner touches point up: the most, and the least. */
typedef struct {
    double most, least;
} NormalRange;

static NormalRange touching_normals(const Step *step, int side) {
    const Box box = runner_box(&step->match->players[side]);
    IdSet touching = step->match->contacts.touching[ID_PLAYER + side];
    NormalRange up = {0, 0};
    for (int id = idset_pop(&touching); id != ID_NONE; id = idset_pop(&touching)) {
        Overlap overlap;
        if (!(runner_solids(step) & group_bit(contacts_group(&step->world, id))))
            continue;
        const Box solid = contacts_box(&step->world, id, step->dt);
        if (box_overlap(&box, &solid, &overlap))
            up = (NormalRange){real_max(up.most, -overlap.normal.y),
                               real_min(up.least, -overlap.normal.y)};
    }
    return up;
}

void runner_find_footing(const Step *step, int side) {
    Player *runner = &step->match->players[side];
    const double height =
        runner_standing_y(runner, step->arena, runner->position.x) - runner->position.y;
    /* Against a steep slope the body rests, and the feet touch nothing. */
    const bool on_ground =
        height <= FEET_HALF || !idset_is_empty(&step->match->contacts.touching[ID_FEET + side]);
    const NormalRange up = touching_normals(step, side);
    const bool on_solid = up.most > FLOOR_NORMAL;
    if (up.least < -FLOOR_NORMAL) /* its head has met a roof */
        runner->fall_speed = real_max(runner->fall_speed, 0);

    if (runner->fall_speed >= 0 && (on_ground || on_solid)) {
        runner->footing = on_solid && (!on_ground || height > 0) ? FOOTING_SOLID : FOOTING_GROUND;
        runner->fall_speed = 0;
    } else if (runner->footing != FOOTING_SOLID || up.most == 0) {
        runner->footing = FOOTING_AIR; /* not yet while it slips over the edge of a solid */
    }
}

Vec2 runner_platform_velocity(Step *step, int side) {
    const Player *runner = &step->match->players[side];
    const Box box = runner_box(runner);
    for (int i = 0; i < step->arena->slider_count && runner->footing == FOOTING_SOLID; i++) {
        const Body *slider = world_body(&step->world, ID_PIECE + step->arena->sliders[i]);
        Overlap overlap;
        if (!step->match->sliders[i].waiting && box_overlap(&box, &slider->box, &overlap) &&
            -overlap.normal.y > FLOOR_NORMAL)
            return slider->velocity;
    }
    return vec2(0, 0);
}

double runner_lift(const Arena *arena) {
    return real_max(arena->ball_radius - BALL_RADIUS, 0) * LIFT_PER_UNIT;
}

Vec2 runner_return(const Arena *arena, int side, double pace, Vec2 from_center, Vec2 motion) {
    const double speed = real_max(pace, sqrt(2 * arena->gravity * LIFT_HEIGHT) + PACE_SHARE * pace);
    const Vec2 over_net = {LIFT_LEAN * side_facing(side), -1};
    const Vec2 way = vec2_step(vec2_unit(from_center), over_net, runner_lift(arena));
    const Vec2 heading = vec2_step(vec2_scale(way, speed), motion, MOTION_SHARE);
    return vec2_scale(vec2_unit(heading), speed);
}
