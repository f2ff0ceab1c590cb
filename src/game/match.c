#include "game/match.h"

#include "game/pickups.h"
#include "game/player.h"
#include "game/rally.h"
#include "game/runner.h"
#include "game/runner_move.h"
#include "game/runner_room.h"
#include "game/score.h"

#include <string.h>

static Pairs mode_pairs(Mode mode, bool closed) {
    Pairs pairs = {{0}};
    pairs_register(&pairs, GROUP_BALL, GROUP_SOLID);
    pairs_register(&pairs, GROUP_BALL, GROUP_PLAYER);
    pairs_register(&pairs, GROUP_BALL, GROUP_ZONE);
    pairs_register(&pairs, GROUP_BALL, closed || mode == MODE_VOLLEY ? GROUP_END_WALL : GROUP_GOAL);
    pairs_register(&pairs, GROUP_PLAYER, GROUP_PICKUP);
    pairs_register(&pairs, GROUP_BOLT, GROUP_PLAYER);
    pairs_register(&pairs, GROUP_BOLT, GROUP_SOLID);
    if (mode == MODE_VOLLEY) {
        pairs_register(&pairs, GROUP_BALL, GROUP_GROUND);
        pairs_register(&pairs, GROUP_BOLT, GROUP_GROUND);
        pairs_register(&pairs, GROUP_FEET, GROUP_GROUND);
        pairs_register(&pairs, GROUP_PLAYER, GROUP_SOLID);
    }
    return pairs;
}

void match_init(Match *match, const Arena *arena, const Rules *rules, uint64_t seed) {
    memset(match, 0, sizeof *match);
    match->rules = *rules;
    match->pairs = mode_pairs(arena->mode, rules->closed);
    match->random = random_stream(seed, 0);
    for (int side = 0; side < SIDES; side++)
        match->players[side] = player_at_start(arena, side, rules->paddle_size[side]);
    for (int i = 0; i < arena->spinner_count; i++)
        match->spinner_angles[i] = arena->pieces[arena->spinners[i]].angle;
    for (int side = 0; side < SIDES && arena->mode == MODE_VOLLEY; side++) {
        World world;
        match_world(match, arena, &world);
        runner_find_room(&match->players[side], arena, &world, side);
    }
    score_init(match);
    pickups_init(match);
}

void match_world(const Match *match, const Arena *arena, World *world) {
    world->scenery = &arena->scenery;
    world->body_count = 0;
    for (int side = 0; side < SIDES; side++)
        world_add(world, (Body){ID_PLAYER + side, GROUP_PLAYER,
                                player_box(&match->players[side], arena->mode), .spin = 0});
    for (int i = 0; i < arena->spinner_count; i++) {
        const Piece *piece = &arena->pieces[arena->spinners[i]];
        Body spinner = {ID_PIECE + arena->spinners[i], GROUP_SOLID, piece->box,
                        .spin = piece->spin};
        spinner.box.axis = trig_direction(match->spinner_angles[i]);
        world_add(world, spinner);
    }
    for (int side = 0; side < SIDES && arena->mode == MODE_VOLLEY; side++)
        world_add(world, (Body){ID_FEET + side, GROUP_FEET, runner_feet(&match->players[side]),
                                .spin = 0});
    if (arena->pickup_count > 0)
        pickups_add_bodies(match, world);
}

bool match_ball_fits(const Match *match, const Arena *arena, Vec2 position, double room) {
    const Box ball = box_disc(position, BALL_RADIUS + room);
    World world;
    match_world(match, arena, &world);
    const IdSet inside = contacts_find(&world, &ball, match_solid_groups(match), 0);
    return idset_is_empty(&inside) &&
           (arena->ground.count == 0 || position.y <= ground_height(&arena->ground, position.x));
}

bool match_place_ball(Match *match, const Arena *arena, Vec2 position, Vec2 direction) {
    /* A ball may touch a solid, so the test is of one smaller by more than rounding. */
    if (!match_ball_fits(match, arena, position, -1e-9))
        return false;
    /* Scaled first, so that squaring a huge or tiny heading can neither overflow nor vanish. */
    const double longer = real_max(fabs(direction.x), fabs(direction.y));
    score_serve(match, position, vec2_unit(vec2(direction.x / longer, direction.y / longer)));
    return true;
}

int match_ball_count(const Match *match) {
    int count = 0;
    for (int i = 0; i < BALL_LIMIT; i++)
        count += match->balls[i].live;
    return count;
}

double match_ball_speed(const Match *match) {
    double speed = 0;
    for (int i = 0; i < BALL_LIMIT; i++) {
        if (match->balls[i].live)
            speed = real_max(speed, vec2_length(match->balls[i].velocity));
    }
    return speed;
}

static void react(void *context, const Contact *contact) {
    Step *step = context;
    step_tell(step, (Event){.type = EVENT_CONTACT, .time = contact->time, .contact = contact});
    if (contact->a >= ID_BOLT || (contact->b >= ID_PICKUP && contact->b < ID_BOLT))
        pickups_react(step, contact);
}

ContactListener step_listener(Step *step) {
    return (ContactListener){react, step};
}

static void turn_spinners(const Step *step) {
    for (int i = 0; i < step->arena->spinner_count; i++) {
        double *angle = &step->match->spinner_angles[i];
        *angle = trig_wrap(*angle + step->world.bodies[SIDES + i].spin * step->dt);
    }
}

static void detect_contacts(Step *step) {
    const World *world = &step->world;
    Groups present = world->scenery->groups;
    for (int i = 0; i < world->body_count; i++)
        present |= group_bit(world->bodies[i].group);
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (step->match->pairs.against[body->group] & present)
            contacts_update(&step->match->contacts, world, &step->match->pairs, body, step->dt,
                            step_listener(step));
    }
}

void match_step(Match *match, const Arena *arena, const Input inputs[SIDES], double dt,
                const Observer *observer) {
    match_step_within(match, arena, inputs, dt, observer, &(Effort){FLIGHT_EFFORT_LIMIT});
}

void match_step_within(Match *match, const Arena *arena, const Input inputs[SIDES], double dt,
                       const Observer *observer, Effort *effort) {
    if (dt <= 0)
        return;
    Step step; /* field by field: clearing the unused bodies would cost more than the rest */
    step.match = match;
    step.arena = arena;
    step.inputs = inputs;
    step.dt = dt;
    step.effort = effort;
    step.observer = observer;
    match_world(match, arena, &step.world);

    Vec2 targets[SIDES];
    for (int side = 0; side < SIDES; side++)
        targets[side] = player_plan(&step, side);
    if (arena->mode == MODE_VOLLEY)
        runner_keep_clear(&step);
    rally_fly(&step); /* may hold a player or a spinner still */
    for (int side = 0; side < SIDES; side++)
        player_arrive(&step, side, targets[side]);
    turn_spinners(&step);

    detect_contacts(&step);
    for (int side = 0; side < SIDES && arena->mode == MODE_VOLLEY; side++)
        runner_find_footing(&step, side);
    if (arena->pickup_count > 0)
        pickups_update(&step);
    for (int side = 0; side < SIDES && arena->pickup_count == 0; side++)
        player_grow(&step, side, match->rules.paddle_size[side]);
    score_update(&step);
    match->ticks++;
    match->time += dt;
}
