/* A move is first guessed, by walking, falling and sliding out of what is in the way. The guess is
   then swept, and if it is not clear, a smaller move is tried. Standing still always is clear. */
#include "game/modes/runner_move.h"

#include "game/modes/runner.h"
#include "game/modes/runner_room.h"

/* Enough for the steepest ground that an arena file can hold. */
enum { CLIFF_HALVINGS = 24 };

/* How often a move, or a spinner's turn, is halved before it is given up. */
enum { MOVE_HALVINGS = 8, SPIN_HALVINGS = 5 };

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
} Mover;

/* Slides a runner that would end the step at `target` out of the solids there. `*shoved` is set if
   one of them moves. */
static Vec2 avoid_solids(const Mover *mover, Vec2 target, bool *shoved) {
    World *world = &mover->step->world;
    Box box = runner_box(mover->runner);
    box.center = target;
    IdSet blocking = contacts_find(world, &box, mover->solids, mover->step->dt);
    for (int id = idset_take(&blocking); id != ID_NONE; id = idset_take(&blocking)) {
        const Box solid = contacts_box(world, id, mover->step->dt);
        const Body *body = world_body(world, id);
        Overlap overlap;
        if (overlap_boxes(&box, &solid, &overlap) && overlap.depth > 2 * RUNNER_SKIN) {
            box.center = vec2_step(box.center, overlap.normal, overlap.depth - RUNNER_SKIN);
            *shoved |= body && body_moves(body);
        }
    }
    return box.center;
}

/* Where a runner is after a move, were there no solids. */
static Vec2 free_move(const Mover *mover, Vec2 move) {
    const Player *runner = mover->runner;
    const Arena *arena = mover->step->arena;
    Vec2 target = runner_confine(runner, arena, mover->side, vec2_add(runner->position, move));
    const double standing_y = runner_standing_y(runner, arena, target.x);
    if (runner->footing == FOOTING_GROUND ||
        (runner->fall_speed >= 0 && target.y > standing_y - RUNNER_LANDING_GAP))
        target.y = standing_y;
    return target;
}

static bool is_blocked(const Mover *mover, Vec2 move) {
    Box box = runner_box(mover->runner);
    box.center = free_move(mover, move);
    return mover->solids && !runner_fits(&box, &mover->step->world, mover->solids, mover->step->dt);
}

/* The part of a move's stride that a runner covers before a solid is in its way. */
static double clear_stride(const Mover *mover, Vec2 move) {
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

static bool cuts_crest(const Mover *mover, Vec2 target) {
    const Vec2 down = {0, runner_box(mover->runner).radius};
    return ground_crest(&mover->step->arena->ground, vec2_add(mover->runner->position, down),
                        vec2_add(target, down)) > CREST_DEPTH;
}

/* Shortens a stride until the ground moves the runner no further up or down than it would walk, and
   no crest stands in its way. */
static double climbing_stride(const Mover *mover, Vec2 move) {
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

/* Guesses where a move ends, and returns true if the runner can get there. */
static bool try_move(const Mover *mover, Vec2 move, Vec2 *target) {
    const Step *step = mover->step;
    const Player *runner = mover->runner;
    bool shoved = false;
    move.x = clear_stride(mover, move);
    *target = avoid_solids(mover, free_move(mover, move), &shoved);
    if (runner->footing == FOOTING_GROUND) /* a solid shoves a walker, and does not lift it */
        target->y = COURT_HEIGHT;
    *target = runner_confine(runner, step->arena, mover->side, *target);

    const Vec2 way = vec2_sub(*target, runner->position);
    const double reach = mover->reach + (shoved ? SHOVE_SPEED * step->dt : 0);
    const Body body = {.box = runner_box(runner), .velocity = {way.x / step->dt, way.y / step->dt}};
    return fabs(way.x) <= reach && fabs(way.y) <= reach && !cuts_crest(mover, *target) &&
           !(mover->solids && runner_meets_any(&body, &step->world, mover->solids, step->dt));
}

/* Of the solids that would hit the runner where it is, multiplies each spinner's spin and holds
   each slider. False if none would. */
static bool slow_solids(const Mover *mover, double share) {
    World *world = &mover->step->world;
    const Body standing = {.box = runner_box(mover->runner)};
    bool any = false;
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (body_moves(body) && (mover->solids & group_bit(body->group)) &&
            runner_meets(&standing, body, mover->step->dt)) {
            body->spin *= share;
            body->velocity = vec2(0, 0);
            any = true;
        }
    }
    return any;
}

/* The largest part of a move that can be made: along both axes, or else along one. */
static Vec2 part_of_move(const Mover *mover, Vec2 move) {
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

Vec2 runner_plan(Step *step, int side, Input input) {
    Player *runner = &step->match->players[side];
    if (runner->footing != FOOTING_AIR && input.y < -INPUT_FULL / 2) {
        runner->fall_speed = -runner_jump_speed(step->arena);
        runner->footing = FOOTING_AIR;
    }
    Vec2 move = {step->match->rules.paddle_speed * RUNNER_SPEED_SHARE * input_share(input.x) *
                     step->dt,
                 runner->fall_speed * step->dt};
    const Vec2 ride = vec2_scale(runner_ride(step, side), step->dt);
    const Mover mover = {step, side, runner, runner_solids(step),
                         fabs(move.x) + fabs(move.y) + vec2_length(ride) + RUNNER_LANDING_GAP};
    Vec2 target;
    if ((ride.x != 0 || ride.y != 0) && try_move(&mover, vec2_add(move, ride), &target))
        return target;

    move.x = climbing_stride(&mover, move);
    for (int halvings = 0; !try_move(&mover, move, &target); halvings++) {
        if (slow_solids(&mover, halvings < SPIN_HALVINGS ? 0.5 : 0))
            continue;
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
static bool hold_one(Step *step, Body *runner) {
    World *world = &step->world;
    const Groups solids = runner_solids(step);
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if ((solids & group_bit(body->group)) && (body_moves(body) || body_moves(runner)) &&
            runner_meets(runner, body, step->dt)) {
            body_hold(body_moves(body) ? body : runner);
            return true;
        }
    }
    return false;
}

void runner_keep_clear(Step *step) {
    while (step->arena->spinner_count + step->arena->slider_count > 0 &&
           (hold_one(step, world_body(&step->world, ID_PLAYER)) ||
            hold_one(step, world_body(&step->world, ID_PLAYER + 1))))
        continue;
}
