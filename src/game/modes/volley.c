/* Volley: two runners, who keep the ball off the ground on their side of a net. */
#include "game/bodies.h"
#include "game/bots/runner_tactics.h"
#include "game/modes/player_hit.h"
#include "game/modes/runner.h"
#include "game/modes/runner_move.h"
#include "game/modes/runner_room.h"

enum { TOUCH_LIMIT = 3 };

/* Bounces off a runner within this many seconds count as one touch. */
static const double TOUCH_SECONDS = 0.2;

/* A file need not say which piece is its net: it is whatever stands where the halves meet, too near
   the ground for the ball to pass under it. */
static void mark_net(Arena *arena) {
    const double middle = COURT_WIDTH / 2;
    for (Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const Bounds bounds = box_bounds(&piece->box);
        piece->is_net =
            piece->kind != PIECE_GROUND && bounds.min.x <= middle && middle <= bounds.max.x &&
            bounds.max.y + 2 * arena->ball_radius > ground_height(&arena->ground, middle);
    }
}

static void begin(Match *match, const Arena *arena) {
    pairs_register(&match->pairs, GROUP_BALL, GROUP_END_WALL);
    pairs_register(&match->pairs, GROUP_BALL, GROUP_GROUND);
    pairs_register(&match->pairs, GROUP_BOLT, GROUP_GROUND);
    pairs_register(&match->pairs, GROUP_FEET, GROUP_GROUND);
    pairs_register(&match->pairs, GROUP_PLAYER, GROUP_SOLID);
    World world;
    bodies_build_world(match, arena, TICK, &world);
    for (int side = 0; side < SIDES; side++)
        runner_find_room(&match->players[side], arena, &world, side);
}

static double lob_angle(Random *random) {
    return -random_between(random, 58, 70);
}

/* Within a jump of where the runner starts. */
static double pickup_height(const Arena *arena, int side, double share) {
    return ground_height(&arena->ground, side_x(side, RUNNER_INSET)) - 160 - share * 140;
}

static void add_feet(const Match *match, World *world) {
    for (int side = 0; side < SIDES; side++)
        world_add(world, (Body){ID_FEET + side, GROUP_FEET, runner_feet(&match->players[side]),
                                .spin = 0});
}

static void after_contacts(const Step *step, int side) {
    runner_find_footing(step, side);
    runner_ask_for_room(step, side);
}

static void hit_runner(PlayerHit *hit) {
    MatchBall *ball = hit->ball;
    if (ball->hitter != hit->side) {
        player_hit_return(hit);
        ball->touches = 1;
        ball->touched_at = hit->moment;
    } else if (hit->moment - ball->touched_at > TOUCH_SECONDS && !hit->match->rules.closed) {
        ball->touches++;
        ball->touched_at = hit->moment;
    }
    hit->fault = ball->touches > TOUCH_LIMIT;
    /* Aiming from lower down would drive the ball under the runner, unless it is lifted. */
    hit->aimed = hit->normal.y <= (runner_lift(hit->arena) > 0 ? FRONT_NORMAL : -FRONT_NORMAL);
    if (hit->aimed)
        hit->velocity = runner_return(hit->arena, hit->side, ball->pace, hit->offset, hit->motion);
}

const Mode VOLLEY_MODE = {
    .id = MODE_VOLLEY,
    .name = "volley",
    .needs_ground = true,
    .gravity = 1800,
    .look = LOOK_HILLS,
    .serve = {COURT_WIDTH / 2, 200},
    .clearance_size = DEFAULT_PADDLE_SIZE,
    .clearance_name = "runner's start",
    .finish_arena = mark_net,
    .axis = {1, 0},
    .speed_share = RUNNER_SPEED_SHARE,
    .jumps = true,
    .touch_limit = TOUCH_LIMIT,
    .player_at_start = runner_at_start,
    .box = runner_box,
    .fit_size = runner_fit_size,
    .begin = begin,
    .serve_angle = lob_angle,
    .pickup_height = pickup_height,
    .add_sensors = add_feet,
    .plan = runner_plan_move,
    .prevent_overlaps = runner_prevent_overlaps,
    .hit = hit_runner,
    .arrive = runner_finish_move,
    .after_contacts = after_contacts,
    .tactics = &RUNNER_TACTICS,
};
