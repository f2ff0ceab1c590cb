#include "game/modes/runner_room.h"

#include "game/modes/runner.h"
#include "game/movers.h"
#include "game/player.h"

/* A runner that slides round a corner goes straight within each step, and may cut it this deep. */
static const double GRAZE = 0.1;

/* A runner is swept as a row of balls, which fill its flat top to within a twentieth of a unit. */
enum { ROW_BALLS = 5 };

/* A spinner that cannot be ruled out with this much is taken to meet the runner. */
enum { COLLISION_EFFORT = 2000 };

/* The units of size or of ground between the tries to fit a runner in. */
enum { SEARCH_STEP = 4 };

/* A runner that cannot go this far to the left, to the right or up is shut in. */
static const double ELBOW_ROOM = 60;
enum { ASK_TICKS = 16 }; /* between looks for that room */

static bool is_inside(const Box *runner, const Box *solid) {
    Overlap overlap;
    return box_overlap(runner, solid, &overlap) && overlap.depth > 2 * RUNNER_SKIN;
}

bool runner_fits(const Box *box, const World *world, Groups solids, double time) {
    IdSet touching = contacts_find(world, box, solids, time);
    for (int id = idset_pop(&touching); id != ID_NONE; id = idset_pop(&touching)) {
        const Box solid = contacts_box(world, id, time);
        if (is_inside(box, &solid))
            return false;
    }
    return box->center.y - box->radius >= -2 * RUNNER_SKIN;
}

bool runner_collides(const Body *runner, const Body *solid, double dt) {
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

bool runner_collides_any(const Body *runner, const World *world, Groups solids, double dt) {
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

static bool has_room(const Step *step, int side, Vec2 way) {
    const Player *runner = &step->match->players[side];
    Box box = runner_box(runner);
    for (int half = 1; half <= 2; half++) {
        const Vec2 place = vec2_step(runner->position, way, ELBOW_ROOM * half / 2);
        box.center = runner_clamp(runner, step->arena, side, place);
        if (box.center.x != place.x ||
            !runner_fits(&box, &step->world, runner_solids(step), step->dt))
            return false;
    }
    return true;
}

void runner_ask_for_room(const Step *step, int side) {
    const Input input = step->inputs[side];
    if (step->arena->spinner_count + step->arena->slider_count == 0 ||
        step->tick % ASK_TICKS != 0 || (input.x == 0 && input.y >= 0) ||
        has_room(step, side, vec2(0, -1)) || has_room(step, side, vec2(-1, 0)) ||
        has_room(step, side, vec2(1, 0)))
        return;
    Box area = runner_box(&step->match->players[side]);
    area.radius += ELBOW_ROOM;
    movers_give_way(step->match, step->arena, &area);
}

bool runner_fit_size(const Step *step, int side, Player *resized) {
    const Player *runner = &step->match->players[side];
    const double growth = runner_box(resized).radius - runner_box(runner).radius;
    const Vec2 free = {resized->position.x, resized->position.y - growth};
    resized->position = runner_clamp(resized, step->arena, side, free);
    const Box box = runner_box(resized);
    const Groups solids = runner_solids(step);
    /* The end of its half may move it over, but not up a cliff. */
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
