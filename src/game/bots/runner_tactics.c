#include "game/bots/runner_tactics.h"

#include "game/modes/runner.h"

static const double RUNNER_ERROR = 0.63; /* a share of a paddle's: a head is a smaller target */

/* A runner leaps at a ball only this near the net. */
static const double LEAP_RANGE = 330;

/* How good it is to head the arriving ball `lean` of the way to the runner's front. */
static double rate_header(const Match *match, const Arena *arena, int side, const Arrival *arrival,
                          double lean) {
    const Vec2 from_center = {lean * side_facing(side), -sqrt(1 - lean * lean)};
    Match copy = *match;
    MatchBall ball = match->balls[arrival->ball];
    ball.position = arrival->position;
    ball.velocity = runner_return(arena, side, ball.pace, from_center, vec2(0, 0));
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        copy.balls[slot].live = false;
    copy.balls[arrival->ball] = ball;

    const Player *opponent = &match->players[1 - side];
    const Arrival landing = forecast_arrival(
        &copy, arena, (Reach){1 - side, REACH_HEIGHT, 2 * runner_box(opponent).radius});
    if (!landing.found) /* it stays on this side: then best a high ball that nears the net */
        return -fabs(lean - 0.25);
    return 1 + fabs(landing.position.x - opponent->position.x) / (1 + landing.time - match->time);
}

static double aim_runner(const BotState *state, const Match *match, const Arena *arena,
                         const Arrival *arrival) {
    double best = 0;
    double best_rating = -HUGE_VAL;
    for (int i = 1; i <= AIM_CHOICES; i++) {
        const double lean =
            (0.45 + 0.5 * state->skill.aim * state->shot.aim_share) * i / AIM_CHOICES;
        const double rating = rate_header(match, arena, state->side, arrival, lean);
        if (rating > best_rating) {
            best_rating = rating;
            best = lean;
        }
    }
    return best;
}

static BotPlan plan_runner(BotState *state, const Match *match, const Arena *arena) {
    const Box box = runner_box(&match->players[state->side]);
    const double reach = box.radius + arena->ball_radius;
    const double head = box.radius + 0.9 * reach; /* a ball's height as it meets the forehead */
    BotPlan plan = {.place = side_x(state->side, RUNNER_INSET)};
    Arrival arrival = forecast_arrival(match, arena, (Reach){state->side, REACH_HEIGHT, head});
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
    plan.place = arrival.position.x +
                 RUNNER_ERROR * tactics_position_error(state, match, &arrival) -
                 state->shot.aim * side_facing(state->side) * (reach + box.half.x);
    return plan;
}

/* A solid that it touches ends the way on that side of where it started. */
static MoveRange move_range(const Match *match, int side) {
    const Box box = runner_box(&match->players[side]);
    const Bounds bounds = box_bounds(&box);
    const bool blocked = !idset_is_empty(&match->contacts.touching[ID_PLAYER + side]);
    const double left = side * COURT_WIDTH / 2;
    const bool before_start = box.center.x < side_x(side, RUNNER_INSET);
    return (MoveRange){blocked && before_start ? 0 : bounds.min.x - left,
                       blocked && !before_start ? 0 : left + COURT_WIDTH / 2 - bounds.max.x};
}

const Tactics RUNNER_TACTICS = {.plan = plan_runner, .move_range = move_range};
