#include "game/bodies.h"

#include "game/movers.h"
#include "game/pickups.h"

void bodies_build_world(const Match *match, const Arena *arena, double dt, World *world) {
    const Mode *mode = arena->mode;
    world->scenery = &arena->scenery;
    world->gone = match->broken;
    world->body_count = 0;
    for (int player = 0, count = match_player_count(match); player < count; player++)
        world_add(world, (Body){ID_PLAYER + player, GROUP_PLAYER,
                                mode->box(&match->players[player]), .spin = 0});
    for (int i = 0; i < arena->spinner_count; i++)
        world_add(world, movers_spinner(match, arena, i));
    for (int i = 0; i < arena->slider_count; i++)
        world_add(world, movers_slider(match, arena, i, dt));
    if (mode->add_sensors)
        mode->add_sensors(match, world);
    if (match_pickups(match, arena))
        pickups_add_bodies(match, world);
}

bool bodies_ball_fits(const Match *match, const Arena *arena, Vec2 position, double room) {
    const Box ball = box_disc(position, arena->ball_radius + room);
    World world;
    bodies_build_world(match, arena, TICK, &world);
    const IdSet inside = contacts_find(&world, &ball, match_solid_groups(match), 0);
    return idset_is_empty(&inside) && !arena_is_underground(arena, position);
}
