/* The volley mode: runners, who keep the ball off the ground on their side of a net, and the
   bots' tactics. runner.c moves the runners. */
#include "game/bodies.h"
#include "game/bots/teamwork.h"
#include "game/modes/runner.h"
#include "game/player.h"
#include "game/translatable.h"

/* The bots' tactics. */

static const double RUNNER_ERROR = 0.63; /* scales a bot's error: a head is smaller than a paddle */

/* A runner leaps at a ball only this near the net. */
static const double LEAP_RANGE = 330;

/* A bot stands at least this far behind the ball, so that a small error still sends it forward. */
static const double LEAST_LEAN = 0.4;

/* A ball that falls more slowly than this is too far from flying straight to extrapolate. */
static const double LEAST_FALL = 100;

/* Rates heading the arriving ball at `lean`, from 0 at the runner's top to 1 at its front. */
static double rate_header(const Match *match, const Arena *arena, int side, const Arrival *arrival,
                          double lean) {
    const Vec2 from_center = {lean * side_facing(side), -sqrt(1 - lean * lean)};
    Match copy = *match;
    MatchBall ball = match->balls[arrival->ball];
    ball.position = arrival->position;
    ball.velocity = runner_return(arena, side, ball.base_speed, from_center, vec2(0, 0));
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        copy.balls[slot].live = false;
    copy.balls[arrival->ball] = ball;

    const Player *opponent = &match->players[1 - side];
    const Arrival landing = forecast_arrival(
        &copy, arena, (Reach){1 - side, REACH_HEIGHT, 2 * runner_box(opponent).radius});
    if (!landing.found) /* the ball stays on this side: prefer a high one, to play again */
        return -lean;
    double apart = HUGE_VAL;
    for (int other = 1 - side; other < match_player_count(match); other += SIDES)
        apart = real_min(apart, fabs(landing.position.x - match->players[other].position.x));
    return 1 + apart / (1 + landing.time - match->time);
}

static double aim_runner(const BotState *state, const Match *match, const Arena *arena,
                         const Arrival *arrival) {
    double best = 0;
    double best_rating = -HUGE_VAL;
    const double most = 0.45 + 0.5 * state->skill.aim * state->shot.aim_share;
    for (int i = 0; i < AIM_CHOICES; i++) {
        const double lean = LEAST_LEAN + (most - LEAST_LEAN) * i / (AIM_CHOICES - 1);
        const double rating = rate_header(match, arena, state->side, arrival, lean);
        if (rating > best_rating) {
            best_rating = rating;
            best = lean;
        }
    }
    return best;
}

/* How much further a falling ball goes along x before it meets, at `lean`, a runner who stands at
   `place`. The forecast assumed level ground and one spot on the head. */
static double drift_to_head(const Arena *arena, const Box *runner, const Arrival *arrival,
                            double place, double lean) {
    if (arrival->velocity.y < LEAST_FALL)
        return 0;
    const double y = ground_standing_y(&arena->ground, runner, real_clamp(place, 0, COURT_WIDTH)) -
                     (runner->radius + arena->ball_radius) * sqrt(1 - lean * lean);
    return (y - arrival->position.y) * arrival->velocity.x / arrival->velocity.y;
}

static BotPlan plan_runner(BotState *state, const Match *match, const Arena *arena) {
    const Box box = runner_box(&match->players[state->player]);
    const double reach = box.radius + arena->ball_radius;
    const double head = box.radius + 0.9 * reach; /* a ball's height as it meets the forehead */
    const Reach overhead = {state->side, REACH_HEIGHT, head};
    BotPlan plan = {.place = teamwork_waiting_place(
                        state, match, arena, side_x(state->side, RUNNER_INSET), RUNNER_SPREAD)};
    Arrival arrival = teamwork_next_ball(state, match, arena, overhead, overhead);
    if (!arrival.found)
        return plan;
    tactics_begin_shot(state, match, &arrival);

    /* A bold bot meets a ball near the net at the top of a jump, if there is time to get there. */
    if (state->skill.aim * state->shot.aim_share > 0.4) {
        const Arrival high = forecast_arrival(
            match, arena, (Reach){state->side, REACH_HEIGHT, head + RUNNER_JUMP_HEIGHT});
        const double jump_at = high.time - runner_jump_speed(arena) / arena->gravity;
        const bool leaping = state->next_plan.jump_at > 0 && state->shot.aimed;
        if (high.found && fabs(high.position.x - COURT_WIDTH / 2) < LEAP_RANGE &&
            (leaping ||
             (!state->shot.aimed && jump_at > match->time + state->skill.reaction_ticks * TICK))) {
            arrival = high;
            plan.jump_at = jump_at;
        }
    }
    if (!state->shot.aimed)
        state->shot.aim = aim_runner(state, match, arena, &arrival);
    state->shot.aimed = true;
    const double lean = state->shot.aim;
    plan.place = arrival.position.x - lean * side_facing(state->side) * (reach + box.half.x);
    if (plan.jump_at == 0)
        plan.place += drift_to_head(arena, &box, &arrival, plan.place, lean);
    plan.place += RUNNER_ERROR * tactics_position_error(state, match, &arrival);
    return plan;
}

/* A runner that touches a solid is taken to be blocked in the direction away from its start. */
static MoveRange move_range(const Match *match, int player) {
    const Box box = runner_box(&match->players[player]);
    const Bounds bounds = box_bounds(&box);
    const bool blocked = !idset_is_empty(&match->contacts.touching[ID_PLAYER + player]);
    const int side = player_side(player);
    const double left = side * COURT_WIDTH / 2;
    const bool before_start = box.center.x < side_x(side, RUNNER_INSET);
    return (MoveRange){blocked && before_start ? 0 : bounds.min.x - left,
                       blocked && !before_start ? 0 : left + COURT_WIDTH / 2 - bounds.max.x};
}

static const Tactics RUNNER_TACTICS = {.plan = plan_runner, .move_range = move_range};

/* The rules. */

enum { TOUCH_LIMIT = 3 };

/* Bounces off a runner within this many seconds count as one touch. */
static const double TOUCH_SECONDS = 0.2;

/* Marks the net, which an arena file does not name. It is any piece that stands where the halves
   meet, too near the ground for the ball to pass under it. */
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
    for (int player = 0; player < match_player_count(match); player++) {
        runner_find_room(&match->players[player], arena, &world, player_side(player));
        if (match->rules.doubles)
            runner_spread(&match->players[player], arena, &world, player);
    }
}

static double lob_angle(Random *random) {
    return -random_between(random, 58, 70);
}

/* A pickup flies low enough to be reached by a jump from the runner's start. */
static double pickup_height(const Arena *arena, int side, double share) {
    return ground_height(&arena->ground, side_x(side, RUNNER_INSET)) - 160 - share * 140;
}

static void add_feet(const Match *match, World *world) {
    for (int player = 0; player < match_player_count(match); player++)
        world_add(world, (Body){ID_FEET + player, GROUP_FEET, runner_feet(&match->players[player]),
                                .spin = 0});
}

static void after_contacts(const Step *step, int player) {
    runner_find_footing(step, player);
    runner_ask_for_room(step, player);
}

static void hit_runner(PlayerHit *hit) {
    MatchBall *ball = hit->ball;
    if (ball->hitter != hit->side) {
        player_hit_return(hit);
        ball->touches = 1;
        ball->touched_at = hit->match_time;
    } else if (hit->match_time - ball->touched_at > TOUCH_SECONDS && !hit->match->rules.closed) {
        ball->touches++;
        ball->touched_at = hit->match_time;
    }
    hit->fault = ball->touches > TOUCH_LIMIT;
    /* Aiming from lower down would drive the ball under the runner, unless it is lifted. */
    hit->aimed = hit->normal.y <= (runner_lift(hit->arena) > 0 ? FRONT_NORMAL : -FRONT_NORMAL);
    if (hit->aimed)
        hit->velocity =
            runner_return(hit->arena, hit->side, ball->base_speed, hit->offset, hit->motion);
}

const Mode VOLLEY_MODE = {
    .id = MODE_VOLLEY,
    .name = TR_MARK("volley"),
    .needs_ground = true,
    .gravity = 1800,
    .look = LOOK_HILLS,
    .serve = {COURT_WIDTH / 2, 200},
    .clearance_size = DEFAULT_PADDLE_SIZE,
    .finish_arena = mark_net,
    .axis = {1, 0},
    .speed_share = RUNNER_SPEED_SHARE,
    .jumps = true,
    .touch_limit = TOUCH_LIMIT,
    .has_end_walls = true,
    .player_at_start = runner_at_start,
    .box = runner_box,
    .fit_size = runner_fit_size,
    .begin = begin,
    .serve_angle = lob_angle,
    .pickup_height = pickup_height,
    .add_sensors = add_feet,
    .plan_move = runner_plan_move,
    .prevent_overlaps = runner_prevent_overlaps,
    .hit = hit_runner,
    .finish_move = runner_finish_move,
    .after_contacts = after_contacts,
    .tactics = &RUNNER_TACTICS,
};
