#include "game/modes/runner.h"

#include "game/movers.h"
#include "game/player.h"

static const double RADIUS = 56;  /* at the usual paddle size */
static const double FLAT_TOP = 8; /* half the width added between the round sides */
static const double FEET_HALF = 0.5;

/* A surface whose normal points up at least this much can be stood on: 45 degrees. */
static const double FLOOR_NORMAL = 0.7;

/* A struck ball gets the speed to rise this high, plus a share of its base speed. */
static const double LIFT_HEIGHT = 430;
static const double BASE_SPEED_SHARE = 0.28;
static const double MOTION_SHARE = 0.18; /* of the runner's own velocity */

/* A large ball is forgiving: each unit of extra radius turns a return further up and to the net. */
static const double LIFT_PER_UNIT = 0.05;
static const double LIFT_LEAN = 0.9; /* forwards, for each unit upwards */

/* A runner's size follows the paddle size, between these limits. */
static const double RUNNER_SMALLEST = 96;
static const double RUNNER_LARGEST = 256;

/* A runner that falls to within this of the ground lands, so its feet never hover just above it. */
static const double RUNNER_LANDING_GAP = 2;

/* A runner stays this far inside a solid that blocks it, so that their contact lasts. Between steps
   it is never more than twice this far inside. */
static const double RUNNER_SKIN = 0.01;

/* The groups that block a runner: none, in a bot's forecast. */
static Groups runner_solids(const Step *step) {
    return step->match->pairs.against[GROUP_PLAYER] & group_bit(GROUP_SOLID);
}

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

/* The y of the runner's centre when it stands on the ground at `x`. */
static double runner_standing_y(const Player *runner, const Arena *arena, double x) {
    const Box box = runner_box(runner);
    return ground_standing_y(&arena->ground, &box, x);
}

/* The nearest place to `position` that is on the runner's own side and above the ground. */
static Vec2 runner_clamp(const Player *runner, const Arena *arena, int side, Vec2 position) {
    const Box box = runner_box(runner);
    const double left = side * COURT_WIDTH / 2;
    const double half_width = box.half.x + box.radius;
    const double x = real_clamp(position.x, left + half_width, left + COURT_WIDTH / 2 - half_width);
    return vec2(x, real_min(position.y, runner_standing_y(runner, arena, x)));
}

void runner_finish_move(Step *step, int player) {
    Player *runner = &step->match->players[player];
    world_body(&step->world, ID_FEET + player)->box = runner_feet(runner);
    if (runner->fall_speed > 0 && !body_moves(world_body(&step->world, ID_PLAYER + player))) {
        runner->fall_speed = 0; /* something stopped its fall, perhaps a ball */
    } else if (runner->footing != FOOTING_GROUND) {
        /* A runner that slides down slowly must not gather more speed than a fall from the top. */
        const double fastest = sqrt(2 * step->arena->gravity * COURT_HEIGHT);
        runner->fall_speed =
            real_min(runner->fall_speed + step->arena->gravity * step->dt, fastest);
    }
}

/* How far the normals of the solids that a runner touches point up: the most, and the least. */
typedef struct {
    double most, least;
} NormalRange;

static NormalRange touching_normals(const Step *step, int player) {
    const Box box = runner_box(&step->match->players[player]);
    IdSet touching = step->match->contacts.touching[ID_PLAYER + player];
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

void runner_find_footing(const Step *step, int player) {
    Player *runner = &step->match->players[player];
    const double height =
        runner_standing_y(runner, step->arena, runner->position.x) - runner->position.y;
    /* Against a steep slope the body rests, and the feet touch nothing. */
    const bool on_ground =
        height <= FEET_HALF || !idset_is_empty(&step->match->contacts.touching[ID_FEET + player]);
    const NormalRange up = touching_normals(step, player);
    const bool on_solid = up.most > FLOOR_NORMAL;
    if (up.least < -FLOOR_NORMAL) /* its head has met a roof */
        runner->fall_speed = real_max(runner->fall_speed, 0);

    if (runner->fall_speed >= 0 && (on_ground || on_solid)) {
        runner->footing = on_solid && (!on_ground || height > 0) ? FOOTING_SOLID : FOOTING_GROUND;
        runner->fall_speed = 0;
    } else if (runner->footing != FOOTING_SOLID || up.most == 0) {
        runner->footing = FOOTING_AIR; /* but not while it is slipping over the edge of a solid */
    }
}

/* The velocity of the slider that the runner stands on, or none. */
static Vec2 runner_platform_velocity(Step *step, int player) {
    const Player *runner = &step->match->players[player];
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

Vec2 runner_return(const Arena *arena, int side, double base_speed, Vec2 from_center, Vec2 motion) {
    const double speed = real_max(base_speed, sqrt(2 * arena->gravity * LIFT_HEIGHT) +
                                                  BASE_SPEED_SHARE * base_speed);
    const Vec2 over_net = {LIFT_LEAN * side_facing(side), -1};
    const Vec2 way = vec2_step(vec2_unit(from_center), over_net, runner_lift(arena));
    const Vec2 heading = vec2_step(vec2_scale(way, speed), motion, MOTION_SHARE);
    return vec2_scale(vec2_unit(heading), speed);
}

/* Tests of where a runner fits, and which ways it can go. */

/* A runner moves straight within a step, so sliding round a corner may cut the corner this deep. */
static const double GRAZE = 0.1;

/* A runner is swept as a row of balls, which fill its flat top to within a twentieth of a unit. */
enum { ROW_BALLS = 5 };

/* If this much effort cannot show that a spinner misses the runner, assume that it hits. */
enum { COLLISION_EFFORT = 2000 };

/* The step, in units of size or of distance, of the search for room at the start. */
enum { SEARCH_STEP = 4 };

/* A runner that cannot go this far to the left, to the right or up is shut in. */
static const double ESCAPE_ROOM = 60;
enum { ROOM_CHECK_TICKS = 16 }; /* ticks between checks for that room */

static bool is_inside(const Box *runner, const Box *solid) {
    Overlap overlap;
    return box_overlap(runner, solid, &overlap) && overlap.depth > 2 * RUNNER_SKIN;
}

/* Is a runner of this shape below the top wall and clear of the `solids`, at `time` in the step? */
static bool runner_fits(const Box *box, const World *world, Groups solids, double time) {
    IdSet touching = contacts_find(world, box, solids, time);
    for (int id = idset_pop(&touching); id != ID_NONE; id = idset_pop(&touching)) {
        const Box solid = contacts_box(world, id, time);
        if (is_inside(box, &solid))
            return false;
    }
    return box->center.y - box->radius >= -2 * RUNNER_SKIN;
}

/* Would this body and the runner get into each other in a step of `dt` seconds? */
static bool runner_collides(const Body *runner, const Body *solid, double dt) {
    const Box *box = &runner->box;
    Effort effort = COLLISION_EFFORT;
    Impact impact;
    for (int i = 0; i < ROW_BALLS; i++) {
        const Vec2 offset = {box->half.x * (2.0 * i / (ROW_BALLS - 1) - 1), 0};
        const Ball ball = {vec2_add(box->center, offset), runner->velocity, box->radius - GRAZE};
        if (sweep_body(&ball, solid, 0, dt, &effort, &impact) || effort < 0)
            return true;
    }
    const Box runner_then = body_box_at(runner, dt);
    const Box solid_then = body_box_at(solid, dt);
    return is_inside(&runner_then, &solid_then);
}

/* Would the runner get into any of the `solids` in that step? */
static bool runner_collides_any(const Body *runner, const World *world, Groups solids, double dt) {
    const Vec2 move = vec2_scale(runner->velocity, dt);
    Box swept = runner->box;
    swept.center = vec2_step(swept.center, move, 0.5);
    swept.half = vec2_step(swept.half, vec2(fabs(move.x), fabs(move.y)), 0.5);
    IdSet nearby = world_near(world, box_bounds(&swept));
    for (int id = idset_pop(&nearby); id != ID_NONE; id = idset_pop(&nearby)) {
        if ((solids & group_bit(world->scenery->group[id])) &&
            runner_collides(runner, &(Body){.box = world->scenery->boxes[id]}, dt))
            return true;
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if ((solids & group_bit(body->group)) && runner_collides(runner, body, dt))
            return true;
    }
    return false;
}

static bool has_room(const Step *step, int player, Vec2 way) {
    const Player *runner = &step->match->players[player];
    Box box = runner_box(runner);
    for (int half = 1; half <= 2; half++) {
        const Vec2 place = vec2_step(runner->position, way, ESCAPE_ROOM * half / 2);
        box.center = runner_clamp(runner, step->arena, player_side(player), place);
        if (box.center.x != place.x ||
            !runner_fits(&box, &step->world, runner_solids(step), step->dt))
            return false;
    }
    return true;
}

void runner_ask_for_room(const Step *step, int player) {
    const Input input = step->inputs[player];
    if (step->arena->spinner_count + step->arena->slider_count == 0 ||
        step->tick % ROOM_CHECK_TICKS != 0 || (input.x == 0 && input.y >= 0) ||
        has_room(step, player, vec2(0, -1)) || has_room(step, player, vec2(-1, 0)) ||
        has_room(step, player, vec2(1, 0)))
        return;
    Box area = runner_box(&step->match->players[player]);
    area.radius += ESCAPE_ROOM;
    movers_give_way(step->match, step->arena, &area);
}

bool runner_fit_size(const Step *step, int player, Player *resized) {
    const Player *runner = &step->match->players[player];
    const double growth = runner_box(resized).radius - runner_box(runner).radius;
    const Vec2 free = {resized->position.x, resized->position.y - growth};
    resized->position = runner_clamp(resized, step->arena, player_side(player), free);
    const Box box = runner_box(resized);
    const Groups solids = runner_solids(step);
    /* Growing against the end of its half may push the runner sideways, but not up a cliff. */
    return free.y - resized->position.y <= PLAYER_GROW_RATE * step->dt &&
           runner_fits(&box, &step->world, solids, step->dt);
}

/* Stands the runner on the ground as near to `x` as its half allows. True if it fits there. */
static bool stand(Player *runner, const Arena *arena, const World *world, int side, double x) {
    runner->position = runner_clamp(runner, arena, side, vec2(x, COURT_HEIGHT));
    const Box box = runner_box(runner);
    return runner_fits(&box, world, group_bit(GROUP_SOLID), 0);
}

static bool stand_nearby(Player *runner, const Arena *arena, const World *world, int side) {
    for (int away = 0; away < RUNNER_INSET; away += SEARCH_STEP) {
        if (stand(runner, arena, world, side, side_x(side, RUNNER_INSET + away)) ||
            stand(runner, arena, world, side, side_x(side, RUNNER_INSET - away)))
            return true;
    }
    return false;
}

void runner_find_room(Player *runner, const Arena *arena, const World *world, int side) {
    const double home = side_x(side, RUNNER_INSET);
    const double size = runner->size;
    while (!stand(runner, arena, world, side, home)) {
        if (runner->size > RUNNER_SMALLEST) {
            runner->size = real_min(runner->size, RUNNER_LARGEST) - SEARCH_STEP;
            continue;
        }
        runner->size = size;
        if (stand_nearby(runner, arena, world, side))
            return;
        runner->size = real_min(size, RUNNER_SMALLEST);
        /* Where the ground leaves no room at all, the runner is stuck in it, but on court. */
        if (!stand_nearby(runner, arena, world, side))
            runner->position = vec2(home, runner_box(runner).radius);
        return;
    }
}

void runner_spread(Player *runner, const Arena *arena, const World *world, int player) {
    const int side = player_side(player);
    const double stride = side_facing(side) * (player < SIDES ? -SEARCH_STEP : SEARCH_STEP);
    for (int gone = 0; gone < RUNNER_SPREAD; gone += SEARCH_STEP) {
        Player next = *runner;
        if (!stand(&next, arena, world, side, runner->position.x + stride) ||
            fabs(next.position.y - runner->position.y) > SEARCH_STEP) /* a cliff */
            return;
        *runner = next;
    }
}

/* Planning a move. First guess where it ends, by walking, falling and sliding out of solids. Then
   sweep the path to the guess, and if that is not clear, try a smaller move. Standing still is
   always clear. */

/* Enough for the steepest ground that an arena file can hold. */
enum { CLIFF_HALVINGS = 24 };

/* How often the runner's move, or a mover's speed, is halved before it is set to zero. */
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
    double reach; /* the furthest that the runner can go unshoved, along either axis */
} MovePlan;

/* Slides a runner that would end the step at `target` out of the solids there. `*shoved` is set if
   one of them moves. */
static Vec2 avoid_solids(const MovePlan *plan, Vec2 target, bool *shoved) {
    World *world = &plan->step->world;
    Box box = runner_box(plan->runner);
    box.center = target;
    IdSet blocking = contacts_find(world, &box, plan->solids, plan->step->dt);
    for (int id = idset_pop(&blocking); id != ID_NONE; id = idset_pop(&blocking)) {
        const Box solid = contacts_box(world, id, plan->step->dt);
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
static Vec2 free_move(const MovePlan *plan, Vec2 move) {
    const Player *runner = plan->runner;
    const Arena *arena = plan->step->arena;
    Vec2 target = runner_clamp(runner, arena, plan->side, vec2_add(runner->position, move));
    const double standing_y = runner_standing_y(runner, arena, target.x);
    if (runner->footing == FOOTING_GROUND ||
        (runner->fall_speed >= 0 && target.y > standing_y - RUNNER_LANDING_GAP))
        target.y = standing_y;
    return target;
}

static bool is_blocked(const MovePlan *plan, Vec2 move) {
    Box box = runner_box(plan->runner);
    box.center = free_move(plan, move);
    return plan->solids && !runner_fits(&box, &plan->step->world, plan->solids, plan->step->dt);
}

/* The part of a move's stride that a runner covers before a solid is in its way. */
static double clear_stride(const MovePlan *plan, Vec2 move) {
    /* Half a radius at a time, so that no speed carries a runner through a thin wall. */
    const double increment = runner_box(plan->runner).radius / 2;
    double clear = 0;
    while (clear != move.x) {
        double next = real_clamp(move.x, clear - increment, clear + increment);
        if (!is_blocked(plan, vec2(next, move.y))) {
            clear = next;
        } else if (plan->runner->footing != FOOTING_GROUND) {
            return next; /* in the air, it slides along the solid */
        } else {         /* a walker cannot slide up or down, so it stops where they touch */
            while (fabs(next - clear) > RUNNER_SKIN) {
                const double middle = (clear + next) / 2;
                if (is_blocked(plan, vec2(middle, move.y)))
                    next = middle;
                else
                    clear = middle;
            }
            break;
        }
    }
    return clear;
}

static bool cuts_crest(const MovePlan *plan, Vec2 target) {
    const Box box = runner_box(plan->runner);
    return ground_cuts_crest(&plan->step->arena->ground, &box, target, CREST_DEPTH);
}

/* Shortens a stride until the ground moves the runner no further up or down than it would walk, and
   no crest stands in its way. */
static double climbing_stride(const MovePlan *plan, Vec2 move) {
    const Player *runner = plan->runner;
    const Arena *arena = plan->step->arena;
    const double most = fabs(move.x);
    const double from = runner->footing == FOOTING_GROUND
                            ? runner_standing_y(runner, arena, runner->position.x)
                            : runner->position.y;
    for (int halvings = 0; halvings < CLIFF_HALVINGS && move.x != 0; halvings++) {
        const double rise = from - runner_standing_y(runner, arena, runner->position.x + move.x);
        if ((runner->footing == FOOTING_GROUND ? fabs(rise) : rise) <= most &&
            !cuts_crest(plan, free_move(plan, move)))
            break;
        move.x /= 2;
    }
    return move.x;
}

/* Can the runner go straight to `target`, which is on its half and above the ground? */
static bool can_reach(const MovePlan *plan, Vec2 target, bool shoved) {
    const Step *step = plan->step;
    const Vec2 way = vec2_sub(target, plan->runner->position);
    const double reach = plan->reach + (shoved ? SHOVE_SPEED * step->dt : 0);
    const Body body = {.box = runner_box(plan->runner),
                       .velocity = {way.x / step->dt, way.y / step->dt}};
    return fabs(way.x) <= reach && fabs(way.y) <= reach && !cuts_crest(plan, target) &&
           !(plan->solids && runner_collides_any(&body, &step->world, plan->solids, step->dt));
}

/* Guesses where a move ends, and returns true if the runner can get there. */
static bool try_move(const MovePlan *plan, Vec2 move, Vec2 *target) {
    const Player *runner = plan->runner;
    bool shoved = false;
    move.x = clear_stride(plan, move);
    const Vec2 unhindered = free_move(plan, move);
    *target = avoid_solids(plan, unhindered, &shoved);
    if (runner->footing == FOOTING_GROUND && !(shoved && target->y < unhindered.y))
        target->y = COURT_HEIGHT; /* a walker keeps to the ground, unless it is lifted */
    *target = runner_clamp(runner, plan->step->arena, plan->side, *target);
    return can_reach(plan, *target, shoved);
}

static bool would_hit(const MovePlan *plan, const Body *solid) {
    const Body standing = {.box = runner_box(plan->runner)};
    return body_moves(solid) && (plan->solids & group_bit(solid->group)) &&
           runner_collides(&standing, solid, plan->step->dt);
}

static bool is_in_the_way(const MovePlan *plan) {
    const World *world = &plan->step->world;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (would_hit(plan, body))
            return true;
    }
    return false;
}

/* When a mover pushes the runner into the ground or another solid, there may still be room to one
   side. Looks for that room in all directions, nearest first. */
static bool try_shove_aside(const MovePlan *plan, Vec2 *target) {
    static const double shares[] = {0.125, 0.375, 1};
    static const Vec2 ways[] = {{-1, 1}, {1, 1},       {-1, 0},     {1, 0},
                                {0, 1},  {-0.7, -0.7}, {0.7, -0.7}, {0, -1}};
    const Step *step = plan->step;
    Box box = runner_box(plan->runner);
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        for (size_t j = 0; j < sizeof ways / sizeof *ways; j++) {
            const Vec2 aside =
                vec2_step(plan->runner->position, ways[j], shares[i] * SHOVE_SPEED * step->dt);
            *target = box.center = runner_clamp(plan->runner, step->arena, plan->side, aside);
            if (runner_fits(&box, &step->world, plan->solids, step->dt) &&
                can_reach(plan, *target, true))
                return true;
        }
    }
    return false;
}

/* Multiplies the speed of each solid that would hit the runner where it is. */
static void slow_solids(const MovePlan *plan, double share) {
    World *world = &plan->step->world;
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (would_hit(plan, body)) {
            body->spin *= share;
            body->velocity = vec2_scale(body->velocity, share);
        }
    }
}

/* The largest part of a move that can be made: along both axes, or else along one. */
static Vec2 part_of_move(const MovePlan *plan, Vec2 move) {
    const Vec2 here = plan->runner->position;
    for (int halvings = 0; halvings <= MOVE_HALVINGS; halvings++) {
        const Vec2 parts[] = {move, {0, move.y}, {move.x, 0}};
        for (int i = 0; i < (move.x != 0 && move.y != 0 ? 3 : 1); i++) {
            Vec2 target;
            if (try_move(plan, parts[i], &target) && (target.x != here.x || target.y != here.y))
                return target;
        }
        move = vec2_scale(move, 0.5);
    }
    return here;
}

/* Where the ground leaves no room for any runner, it starts in the ground, under the top wall. */
static bool is_buried(const MovePlan *plan) {
    const Player *runner = plan->runner;
    return runner->position.y == runner_box(runner).radius &&
           runner_standing_y(runner, plan->step->arena, runner->position.x) <
               runner->position.y - 2 * RUNNER_SKIN;
}

static Vec2 walk_buried(const MovePlan *plan, double stride) {
    const Step *step = plan->step;
    const Vec2 here = plan->runner->position;
    const double x =
        runner_clamp(plan->runner, step->arena, plan->side, vec2(here.x + stride, 0)).x;
    const Body body = {.box = runner_box(plan->runner), .velocity = {(x - here.x) / step->dt, 0}};
    return runner_collides_any(&body, &step->world, plan->solids, step->dt) ? here
                                                                            : vec2(x, here.y);
}

Vec2 runner_plan_move(Step *step, int player, Input input) {
    Player *runner = &step->match->players[player];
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
    const Vec2 ride = vec2_scale(runner_platform_velocity(step, player), step->dt);
    const MovePlan plan = {step, player_side(player), runner, runner_solids(step),
                           fabs(move.x) + fabs(move.y) + vec2_length(ride) + RUNNER_LANDING_GAP};
    if (is_buried(&plan))
        return walk_buried(&plan, move.x);
    Vec2 target;
    if ((ride.x != 0 || ride.y != 0) && try_move(&plan, vec2_add(move, ride), &target))
        return target;

    move.x = climbing_stride(&plan, move);
    for (int halvings = 0; !try_move(&plan, move, &target); halvings++) {
        if (is_in_the_way(&plan)) {
            if (try_shove_aside(&plan, &target))
                return target;
            slow_solids(&plan, halvings < SOLID_HALVINGS ? 0.5 : 0);
            continue;
        }
        /* Caught between two steep solids, it must be able to jump out. */
        if (move.y > 0 && !try_move(&plan, vec2(0, WEDGED_DROP), &target)) {
            runner->footing = FOOTING_SOLID;
            runner->fall_speed = 0;
        }
        return part_of_move(&plan, move);
    }
    return target;
}

/* Finds the first solid that would collide with the runner. Stops that solid, or the runner if the
   solid is still. Returns false if there is none. */
static bool stop_first_collision(Step *step, Body *runner) {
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
    if (step->arena->spinner_count + step->arena->slider_count == 0)
        return;
    /* Each stop may cause another collision, so begin again after it. */
    for (int player = 0; player < match_player_count(step->match);)
        player = stop_first_collision(step, step_player_body(step, player)) ? 0 : player + 1;
}
