/* A move is first guessed, by walking, falling and sliding out of what is in the way. The guess is
   then swept, and if it is not clear, a smaller move is tried. Standing still always is clear. */
#include "game/modes/runner_move.h"

#include "game/modes/runner.h"
#include "game/modes/runner_room.h"

/* Enough for the steepest ground that an arena file can hold. */
enum { CLIFF_HALVINGS = 24 };

/* How often a move, or a moving solid's, is halved before it is given up. */
enum { MOVE_HALVINGS = 8, SOLID_HALVINGS = 5 };

/* A stride goes straight, and may cut this deep through a crest of the ground. */
static const double CREST_DEPTH = 1;

/* The fastest that a moving solid shoves a runner, in units per second. */
static const double SHOVE_SPEED = 1920;

/* A runner that cannot drop this far is wedged, and has a footing. */
static const double WEDGED_DROP = 0.5;

typedef struct {
    Step *step;
    int side;
    const Player *runner;
    Groups solids;
    double reach; /* the furthest that it can go by itself, along either axis */
} RunnerMove;

/* Slides a runner that would end the step at `target` out of the solids there. `*shoved` is set if
   one of them moves. */
static Vec2 avoid_solids(const RunnerMove *mover, Vec2 target, bool *shoved) {
    World *world = &mover->step->world;
    Box box = runner_box(mover->runner);
    box.center = target;
    IdSet blocking = contacts_find(world, &box, mover->solids, mover->step->dt);
    for (int id = idset_pop(&blocking); id != ID_NONE; id = idset_pop(&blocking)) {
        const Box solid = contacts_box(world, id, mover->step->dt);
        const Body *body = world_body(world, id);
        Overlap overlap;
        if (box_overlap(&box, &solid, &overlap) && overlap.depth > 2 * RUNNER_SKIN) {
            box.center = vec2_step(box.center, overlap.normal, overlap.depth - RUNNER_SKIN);
            *shoved |= body && body_moves(body);
        }
    }
    return box.center;
}

/* Where a runner is after a move, were there no solids. */
static Vec2 free_move(const RunnerMove *mover, Vec2 move) {
    const Player *runner = mover->runner;
    const Arena *arena = mover->step->arena;
    Vec2 target = runner_clamp(runner, arena, mover->side, vec2_add(runner->position, move));
    const double standing_y = runner_standing_y(runner, arena, target.x);
    if (runner->footing == FOOTING_GROUND ||
        (runner->fall_speed >= 0 && target.y > standing_y - RUNNER_LANDING_GAP))
        target.y = standing_y;
    return target;
}

static bool is_blocked(const RunnerMove *mover, Vec2 move) {
    Box box = runner_box(mover->runner);
    box.center = free_move(mover, move);
    return mover->solids && !runner_fits(&box, &mover->step->world, mover->solids, mover->step->dt);
}

/* The part of a move's stride that a runner covers before a solid is in its way. */
static double clear_stride(const RunnerMove *mover, Vec2 move) {
    /* Half a radius at a time, so that no speed carries a runner through a thin wall. */
    const double pace = runner_box(mover->runner).radius / 2;
    double clear = 0;
    while (clear != move.x) {
        double next = real_clamp(move.x, clear - pace, clear + pace);
        if (!is_blocked(mover, vec2(next, move.y))) {
            clear = next;
        } else if (mover->runner->footing != FOOTING_GROUND) {
            return next; /* it slides along the solid */
        } else {         /* a walker cannot slide up or down, so it stops where they touch */
            while (fabs(next - clear) > RUNNER_SKIN) {
                const double middle = (clear + next) / 2;
                if (is_blocked(mover, vec2(middle, move.y)))
                    next = middle;
                else
                    clear = middle;
            }
            break;
        }
    }
    return clear;
}

static bool cuts_crest(const RunnerMove *mover, Vec2 target) {
    const Box box = runner_box(mover->runner);
    return ground_cuts_crest(&mover->step->arena->ground, &box, target, CREST_DEPTH);
}

/* Shortens a stride until the ground moves the runner no further up or down than it would walk, and
   no crest stands in its way. */
static double climbing_stride(const RunnerMove *mover, Vec2 move) {
    const Player *runner = mover->runner;
    const Arena *arena = mover->step->arena;
    const double most = fabs(move.x);
    const double from = runner->footing == FOOTING_GROUND
                            ? runner_standing_y(runner, arena, runner->position.x)
                            : runner->position.y;
    for (int halvings = 0; halvings < CLIFF_HALVINGS && move.x != 0; halvings++) {
        const double rise = from - runner_standing_y(runner, arena, runner->position.x + move.x);
        if ((runner->footing == FOOTING_GROUND ? fabs(rise) : rise) <= most &&
            !cuts_crest(mover, free_move(mover, move)))
            break;
        move.x /= 2;
    }
    return move.x;
}

/* Can the runner go straight to `target`, which is on its half and above the ground? */
static bool can_reach(const RunnerMove *mover, Vec2 target, bool shoved) {
    const Step *step = mover->step;
    const Vec2 way = vec2_sub(target, mover->runner->position);
    const double reach = mover->reach + (shoved ? SHOVE_SPEED * step->dt : 0);
    const Body body = {.box = runner_box(mover->runner),
                       .velocity = {way.x / step->dt, way.y / step->dt}};
    return fabs(way.x) <= reach && fabs(way.y) <= reach && !cuts_crest(mover, target) &&
           !(mover->solids && runner_collides_any(&body, &step->world, mover->solids, step->dt));
}

/* Guesses where a move ends, and returns true if the runner can get there. */
static bool try_move(const RunnerMove *mover, Vec2 move, Vec2 *target) {
    const Player *runner = mover->runner;
    bool shoved = false;
    move.x = clear_stride(mover, move);
    const Vec2 unhindered = free_move(mover, move);
    *target = avoid_solids(mover, unhindered, &shoved);
    if (runner->footing == FOOTING_GROUND && !(shoved && target->y < unhindered.y))
        target->y = COURT_HEIGHT; /* a walker keeps to the ground, unless it is lifted */
    *target = runner_clamp(runner, mover->step->arena, mover->side, *target);
    return can_reach(mover, *target, shoved);
}

static bool would_hit(const RunnerMove *mover, const Body *solid) {
    const Body standing = {.box = runner_box(mover->runner)};
    return body_moves(solid) && (mover->solids & group_bit(solid->group)) &&
           runner_collides(&standing, solid, mover->step->dt);
}

static bool is_in_the_way(const RunnerMove *mover) {
    const World *world = &mover->step->world;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (would_hit(mover, body))
            return true;
    }
    return false;
}

/* A solid may push the runner into the ground, or another solid, while there is room to one side.
   This looks all round for that room, nearest first. */
static bool try_shove_aside(const RunnerMove *mover, Vec2 *target) {
    static const double shares[] = {0.125, 0.375, 1};
    static const Vec2 ways[] = {{-1, 1}, {1, 1},       {-1, 0},     {1, 0},
                                {0, 1},  {-0.7, -0.7}, {0.7, -0.7}, {0, -1}};
    const Step *step = mover->step;
    Box box = runner_box(mover->runner);
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        for (size_t j = 0; j < sizeof ways / sizeof *ways; j++) {
            const Vec2 aside =
                vec2_step(mover->runner->position, ways[j], shares[i] * SHOVE_SPEED * step->dt);
            *target = box.center = runner_clamp(mover->runner, step->arena, mover->side, aside);
            if (runner_fits(&box, &step->world, mover->solids, step->dt) &&
                can_reach(mover, *target, true))
                return true;
        }
    }
    return false;
}

/* Multiplies the speed of each solid that would hit the runner where it is. */
static void slow_solids(const RunnerMove *mover, double share) {
    World *world = &mover->step->world;
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (would_hit(mover, body)) {
            body->spin *= share;
            body->velocity = vec2_scale(body->velocity, share);
        }
    }
}

/* The largest part of a move that can be made: along both axes, or else along one. */
static Vec2 part_of_move(const RunnerMove *mover, Vec2 move) {
    const Vec2 here = mover->runner->position;
    for (int halvings = 0; halvings <= MOVE_HALVINGS; halvings++) {
        const Vec2 parts[] = {move, {0, move.y}, {move.x, 0}};
        for (int i = 0; i < (move.x != 0 && move.y != 0 ? 3 : 1); i++) {
            Vec2 target;
            if (try_move(mover, parts[i], &target) && (target.x != here.x || target.y != here.y))
                return target;
        }
        move = vec2_scale(move, 0.5);
    }
    return here;
}

/* Where the ground leaves no room for any runner, it starts in the ground, under the top wall. */
static bool is_buried(const RunnerMove *mover) {
    const Player *runner = mover->runner;
    return runner->position.y == runner_box(runner).radius &&
           runner_standing_y(runner, mover->step->arena, runner->position.x) <
               runner->position.y - 2 * RUNNER_SKIN;
}

static Vec2 walk_buried(const RunnerMove *mover, double stride) {
    const Step *step = mover->step;
    const Vec2 here = mover->runner->position;
    const double x =
        runner_clamp(mover->runner, step->arena, mover->side, vec2(here.x + stride, 0)).x;
    const Body body = {.box = runner_box(mover->runner), .velocity = {(x - here.x) / step->dt, 0}};
    return runner_collides_any(&body, &step->world, mover->solids, step->dt) ? here
                                                                             : vec2(x, here.y);
}

Vec2 runner_plan_move(Step *step, int side, Input input) {
    Player *runner = &step->match->players[side];
    if (runner->footing != FOOTING_AIR && input.y < -INPUT_FULL / 2) {
        runner->fall_speed = -runner_jump_speed(step->arena);
        runner->footing = FOOTING_AIR;
    }
    /* Its speed in the middle of the step puts it exactly on the parabola. */
    const bool falls = runner->footing == FOOTING_AIR || runner->fall_speed > 0;
    const double fall_speed =
        runner->fall_speed + (falls ? step->arena->gravity * step->dt / 2 : 0);
    Vec2 move = {step->match->rules.paddle_speed * RUNNER_SPEED_SHARE * input_share(input.x) *
                     step->dt,
                 fall_speed * step->dt};
    const Vec2 ride = vec2_scale(runner_platform_velocity(step, side), step->dt);
    const RunnerMove mover = {step, side, runner, runner_solids(step),
                              fabs(move.x) + fabs(move.y) + vec2_length(ride) + RUNNER_LANDING_GAP};
    if (is_buried(&mover))
        return walk_buried(&mover, move.x);
    Vec2 target;
    if ((ride.x != 0 || ride.y != 0) && try_move(&mover, vec2_add(move, ride), &target))
        return target;

    move.x = climbing_stride(&mover, move);
    for (int halvings = 0; !try_move(&mover, move, &target); halvings++) {
        if (is_in_the_way(&mover)) {
            if (try_shove_aside(&mover, &target))
                return target;
            slow_solids(&mover, halvings < SOLID_HALVINGS ? 0.5 : 0);
            continue;
        }
        /* Caught between two steep solids, it must be able to jump out. */
        if (move.y > 0 && !try_move(&mover, vec2(0, WEDGED_DROP), &target)) {
            runner->footing = FOOTING_SOLID;
            runner->fall_speed = 0;
        }
        return part_of_move(&mover, move);
    }
    return target;
}

/* Holds the runner or a moving solid that meets it. False if nothing had to be held. */
static bool stop_one(Step *step, Body *runner) {
    World *world = &step->world;
    const Groups solids = runner_solids(step);
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if ((solids & group_bit(body->group)) && (body_moves(body) || body_moves(runner)) &&
            runner_collides(runner, body, step->dt)) {
            body_stop(body_moves(body) ? body : runner);
            return true;
        }
    }
    return false;
}

void runner_prevent_overlaps(Step *step) {
    while (step->arena->spinner_count + step->arena->slider_count > 0 &&
           (stop_one(step, world_body(&step->world, ID_PLAYER)) ||
            stop_one(step, world_body(&step->world, ID_PLAYER + 1))))
        continue;
}
