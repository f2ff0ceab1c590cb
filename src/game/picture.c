#include "game/picture.h"

#include "game/bodies.h"
#include "game/movers.h"
#include "game/pickups/drifters.h"
#include "game/smash.h"
#include "game/score.h"

#include <string.h>

static PlayerPicture picture_of_player(const Match *match, const Arena *arena, int side) {
    const Player *player = &match->players[side];
    PlayerPicture picture = {.box = arena->mode->box(player),
                             .stunned = player->stun_left > 0,
                             .match_point = score_is_match_point(match, side),
                             .score = match->score[side],
                             .swing = player->swing.left / SWING_SECONDS,
                             .swing_wait =
                                 player->swing.left > 0 ? 0 : player->swing.wait / SWING_WAIT};
    memcpy(picture.effects, player->effects, sizeof picture.effects);
    return picture;
}

static void take_pieces(Picture *picture, const Match *match, const Arena *arena) {
    memcpy(picture->spinner_angles, match->spinner_angles, sizeof picture->spinner_angles);
    for (int i = 0; i < arena->slider_count; i++)
        picture->slider_centers[i] = movers_slider(match, arena, i, TICK).box.center;
    for (int i = 0; i < arena->piece_count; i++)
        picture->hits_left[i] = (uint8_t)(arena->pieces[i].hits - match->damage[i]);
}

void picture_take_without_aims(Picture *picture, const Match *match, const Arena *arena) {
    const double moving = match_ball_speed(match);
    const double speed =
        moving > 0 || match->phase != PHASE_RALLY ? moving : match->tally.smash_speed;
    *picture = (Picture){
        .tick = match->ticks,
        .time = match->time,
        .phase = match->phase,
        .walled = (match_solid_groups(match) & group_bit(GROUP_END_WALL)) != 0,
        .naive = match->rules.naive,
        .countdown = score_countdown(match),
        .receiver = match->receiver,
        .winner = match->winner,
        .ball_count = match_ball_count(match),
        .speed = speed > 0 ? speed : match->rules.serve_speed,
        .rally = match->tally.rally,
        .longest_rally = match->tally.longest_rally,
        .stalls = match->tally.stalls,
        .top_speed = match->tally.top_speed,
        .rule_set = match->rules.set,
        .pickups_offered = match_pickups(match, arena),
        .smashes = match->tally.rally_smashes,
        .smash_speed = match->tally.smash_speed,
        .pickup_kind = match->pickup_kind,
    };
    take_pieces(picture, match, arena);
    for (int side = 0; side < SIDES; side++) {
        const Projectile *pickup = &match->pickups[side];
        picture->players[side] = picture_of_player(match, arena, side);
        picture->pickups[side] = (ProjectilePicture){pickup->live, pickups_box(pickup)};
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const MatchBall *ball = &match->balls[slot];
        picture->balls[slot] = (BallPicture){
            ball->live,       ball->position,
            ball->hitter,     arena->mode->touch_limit - ball->touches,
            ball->hold.stage, ball->hold.length > 0 ? ball->hold.left / ball->hold.length : 0};
    }
    for (int i = 0; i < BOLT_LIMIT; i++)
        picture->bolts[i] =
            (ProjectilePicture){match->bolts[i].live, pickups_bolt_box(&match->bolts[i])};
}

void picture_take(Picture *picture, const Match *match, const Arena *arena) {
    picture_take_without_aims(picture, match, arena);
    for (int side = 0; side < SIDES; side++)
        aim_line_find(&picture->players[side].aim, match, arena, side);
}

void picture_take_colliders(ColliderSnapshot *colliders, const Match *match, const Arena *arena) {
    bodies_build_world(match, arena, TICK, &colliders->world);
    colliders->ball_groups = match->pairs.against[GROUP_BALL];
    colliders->contacts = match->contacts;
}
