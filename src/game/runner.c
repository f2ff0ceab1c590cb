#include "game/runner.h"

static const double RADIUS = 56;       /* at the usual paddle size */
static const double FLAT_TOP = 8;      /* half the width added between the round sides */
static const double SPEED_SHARE = 0.8; /* of the paddle speed */
static const double FEET_HALF = 0.5;

/* A runner falling to within this of the ground lands, so feet that touch are on the line. */
static const double LANDING_GAP = 2;

/* A runner stays this far inside a solid that blocks it, so that their contact lasts. */
static const double SKIN = 0.01;

/* A surface whose normal points up at least this much can be stood on: 45 degrees. */
static const double FLOOR_NORMAL = 0.7;

/* Enough for the steepest ground that an arena file can hold. */
enum { CLIFF_HALVINGS = 24 };

/* A struck ball has the speed to rise this high, plus a share of its pace. */
static const double LIFT_HEIGHT = 430;
static const double PACE_SHARE = 0.28;
static const double MOTION_SHARE = 0.18; /* of the runner's own velocity */

Box runner_box(const Player *runner) {
    const double scale = real_clamp(runner->size / USUAL_PADDLE_SIZE, 0.6, 1.6);
    return box_upright(runner->position, vec2(FLAT_TOP * scale, 0), RADIUS * scale);
}

Box runner_feet(const Player *runner) {
    const Vec2 sole = {runner->position.x, runner->position.y + runner_box(runner).radius};
    return box_upright(sole, vec2(FEET_HALF, FEET_HALF), 0);
}

double runner_speed(const Match *match) {
    return match->rules.paddle_speed * SPEED_SHARE;
}

double runner_jump_speed(const Arena *arena) {
    return sqrt(2 * arena->gravity * RUNNER_JUMP_HEIGHT);
}

double runner_standing_y(const Player *runner, const Arena *arena, double x) {
    return ground_height(&arena->ground, x) - runner_box(runner).radius;
}

Vec2 runner_confine(const Player *runner, const Arena *arena, int side, Vec2 position) {
    const Box box = runner_box(runner);
    const double left = side * COURT_WIDTH / 2;
    const double half_width = box.half.x + box.radius;
    const double x = real_clamp(position.x, left + half_width, left + COURT_WIDTH / 2 - half_width);
    return vec2(x, real_min(position.y, runner_standing_y(runner, arena, x)));
}

/* Slides a runner that would end the step at `target` out of the solids there. */
static Vec2 avoid_solids(const Step *step, const Player *runner, Vec2 target) {
    const Groups solids = step->match->pairs.against[GROUP_PLAYER] & group_bit(GROUP_SOLID);
    Box box = runner_box(runner);
    box.center = target;
    IdSet blocking = contacts_find(&step->world, &box, solids, step->dt);
    for (int id = idset_take(&blocking); id != ID_NONE; id = idset_take(&blocking)) {
        const Box solid = contacts_box(&step->world, id, step->dt);
        Overlap overlap;
        if (overlap_boxes(&box, &solid, &overlap) && overlap.depth > 2 * SKIN)
            box.center = vec2_step(box.center, overlap.normal, overlap.depth - SKIN);
    }
    return box.center;
}

/* Where a runner is after walking `stride` and falling for the step, were there no solids. */
static Vec2 free_move(const Step *step, int side, double stride) {
    const Player *runner = &step->match->players[side];
    const Vec2 move = {stride, runner->fall_speed * step->dt};
    Vec2 target = runner_confine(runner, step->arena, side, vec2_add(runner->position, move));
    const double standing_y = runner_standing_y(runner, step->arena, target.x);
    if (runner->footing == FOOTING_GROUND ||
        (runner->fall_speed >= 0 && target.y > standing_y - LANDING_GAP))
        target.y = standing_y;
    return target;
}

static bool is_blocked(const Step *step, int side, double stride) {
    const Vec2 wanted = free_move(step, side, stride);
    const Vec2 target = avoid_solids(step, &step->match->players[side], wanted);
    return target.x != wanted.x || target.y != wanted.y;
}

/* The part of `stride` that a runner covers before a solid is in its way. */
static double clear_stride(const Step *step, int side, double stride) {
    const Player *runner = &step->match->players[side];
    /* Half a radius at a time, so that no speed carries a runner through a thin wall. */
    const double pace = runner_box(runner).radius / 2;
    double clear = 0;
    while (clear != stride) {
        double next = real_clamp(stride, clear - pace, clear + pace);
        if (!is_blocked(step, side, next)) {
            clear = next;
        } else if (runner->footing != FOOTING_GROUND) {
            return next; /* it slides along the solid */
        } else {         /* a walker cannot slide up or down, so it stops where they touch */
            while (fabs(next - clear) > SKIN) {
                const double middle = (clear + next) / 2;
                if (is_blocked(step, side, middle))
                    next = middle;
                else
                    clear = middle;
            }
            break;
        }
    }
    return clear;
}

/* Shortens a stride until the ground moves the runner no further up or down than it would walk. */
static double climbing_stride(const Player *runner, const Arena *arena, double stride) {
    const double most = fabs(stride);
    const double from = runner->footing == FOOTING_GROUND
                            ? runner_standing_y(runner, arena, runner->position.x)
                            : runner->position.y;
    for (int halvings = 0; halvings < CLIFF_HALVINGS && stride != 0; halvings++) {
        const double rise = from - runner_standing_y(runner, arena, runner->position.x + stride);
        if ((runner->footing == FOOTING_GROUND ? fabs(rise) : rise) <= most)
            break;
        stride /= 2;
    }
    return stride;
}

Vec2 runner_plan(Step *step, int side, Input input) {
    Player *runner = &step->match->players[side];
    if (runner->footing != FOOTING_AIR && input.y < -INPUT_FULL / 2) {
        runner->fall_speed = -runner_jump_speed(step->arena);
        runner->footing = FOOTING_AIR;
    }
    double stride = runner_speed(step->match) * input_share(input.x) * step->dt;
    stride = climbing_stride(runner, step->arena, stride);

    const Vec2 wanted = free_move(step, side, clear_stride(step, side, stride));
    Vec2 target = avoid_solids(step, runner, wanted);
    if (runner->footing == FOOTING_GROUND) /* a spinner shoves a walker, and does not lift it */
        target.y = COURT_HEIGHT;
    return runner_confine(runner, step->arena, side, target);
}

void runner_arrive(Step *step, int side) {
    Player *runner = &step->match->players[side];
    Body *feet = &step->world.bodies[SIDES + step->arena->spinner_count + side];
    feet->box = runner_feet(runner);
    if (runner->footing != FOOTING_GROUND) {
        /* A runner held in the air by a ball gathers no more speed than a fall from the top. */
        const double fastest = sqrt(2 * step->arena->gravity * COURT_HEIGHT);
        runner->fall_speed =
            real_min(runner->fall_speed + step->arena->gravity * step->dt, fastest);
    }
}

static void touch_ground(Player *runner, const Contact *contact, const IdSet *still_touching) {
    if (contact->phase != CONTACT_EXIT && runner->fall_speed >= 0) {
        runner->footing = FOOTING_GROUND;
        runner->fall_speed = 0;
    } else if (idset_is_empty(still_touching) && runner->footing == FOOTING_GROUND) {
        runner->footing = FOOTING_AIR; /* the last piece was left, not just a seam crossed */
    }
}

static void touch_solid(Player *runner, const Contact *contact) {
    const double up = -contact->overlap.normal.y;
    if (runner->footing == FOOTING_GROUND)
        return;
    if (contact->phase == CONTACT_EXIT) {
        runner->footing = FOOTING_AIR;
    } else if (up > FLOOR_NORMAL && runner->fall_speed >= 0) {
        runner->footing = FOOTING_SOLID;
        runner->fall_speed = 0;
    } else if (up < -FLOOR_NORMAL) {
        runner->fall_speed = real_max(runner->fall_speed, 0);
    }
}

void runner_react(const Step *step, const Contact *contact) {
    Match *match = step->match;
    if (contact->a >= ID_FEET)
        touch_ground(&match->players[contact->a - ID_FEET], contact,
                     &match->contacts.touching[contact->a]);
    else
        touch_solid(&match->players[contact->a - ID_PLAYER], contact);
}

Vec2 runner_return(const Arena *arena, double pace, Vec2 from_center, Vec2 motion) {
    const double speed = real_max(pace, sqrt(2 * arena->gravity * LIFT_HEIGHT) + PACE_SHARE * pace);
    const Vec2 heading = vec2_step(vec2_scale(vec2_unit(from_center), speed), motion, MOTION_SHARE);
    return vec2_scale(vec2_unit(heading), speed);
}
