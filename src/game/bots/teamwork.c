#include "game/bots/teamwork.h"

#include "game/doubles.h"
#include "game/smash.h"

/* A player counts as this much further from a ball that it cannot get to. */
static const double OUT_OF_REACH = 2 * COURT_WIDTH;

/* How far a player has to go to meet a ball, once it has had `reaction` seconds. */
static double distance_to_ball(const Match *match, const Arena *arena, int player,
                               const Arrival *arrival, double reaction) {
    const Mode *mode = arena->mode;
    const Player *self = &match->players[player];
    const double y = arrival->position.y;
    const double distance = fabs(vec2_dot(vec2_sub(arrival->position, self->position), mode->axis));
    const double seconds = arrival->time - match->time - real_max(reaction, self->stun_left);
    const double range = match->rules.paddle_speed * mode->speed_share * real_max(seconds, 0);
    if ((!mode->jumps && (y < self->lane_top || y > self->lane_bottom)) ||
        smash_held_ball(match, player))
        return distance + 2 * OUT_OF_REACH;
    /* A forward paddle that is late had better leave the ball to the back one. */
    const double margin = doubles_is_forward(match, player) ? 0 : self->size / 2;
    return distance > range + margin ? distance + OUT_OF_REACH : distance;
}

/* Notes whose a ball is, and returns whether it is this bot's. A person hears no call, and a smash
 * that is still being aimed may go anywhere, so those are decided afresh each time. */
static bool call_ball(BotState *state, const Match *match, int slot, int player) {
    const HoldStage stage = match->balls[slot].hold.stage;
    state->calls[slot] =
        (BallCall){state->has_bot_partner && (stage == HOLD_NONE || hold_is_locked(stage)),
                   tactics_shot_key(match, slot), player};
    return player == state->player;
}

/* Is a ball that it can meet this bot's? */
static bool is_own_ball(BotState *state, const Match *match, const Arena *arena, const Arrival *own,
                        const Arrival *partners) {
    const int partner = player_partner(state->player);
    if (!partners->found || partners->ball != own->ball)
        return call_ball(state, match, own->ball, state->player);
    /* A person may miss any ball, so a bot behind one leaves none. */
    if (!state->has_bot_partner && doubles_is_forward(match, partner))
        return true;
    if (own->time != partners->time &&
        (own->time < partners->time) != doubles_is_forward(match, state->player))
        return own->time < partners->time; /* the ball is already past the forward paddle */
    const BallCall *call = &state->calls[own->ball];
    if (call->is_final && call->key == tactics_shot_key(match, own->ball) &&
        match->players[call->player].stun_left == 0)
        return call->player == state->player;

    const double reaction = state->skill.reaction_ticks * TICK;
    const double lead = distance_to_ball(match, arena, partner, partners, reaction) -
                        distance_to_ball(match, arena, state->player, own, reaction);
    const bool is_own = lead > 0 || (lead == 0 && state->player < partner);
    return call_ball(state, match, own->ball, is_own ? state->player : partner);
}

Arrival teamwork_next_ball(BotState *state, const Match *match, const Arena *arena, Reach own,
                           Reach partners) {
    const Arrival arrival = forecast_arrival(match, arena, own);
    if (!match->rules.doubles || !arrival.found)
        return arrival;
    const Arrival other =
        partners.at == own.at ? arrival : forecast_arrival(match, arena, partners);
    if (is_own_ball(state, match, arena, &arrival, &other))
        return arrival;
    if (match_ball_count(match) == 1)
        return (Arrival){0};
    Match rest = *match;
    rest.balls[arrival.ball].live = false;
    return forecast_arrival(&rest, arena, own);
}

double teamwork_waiting_place(const BotState *state, const Match *match, const Arena *arena,
                              double middle, double spread) {
    if (!match->rules.doubles)
        return middle;
    const int partner = player_partner(state->player);
    const double ahead =
        vec2_dot(vec2_sub(match->players[state->player].position, match->players[partner].position),
                 arena->mode->axis);
    return ahead > 0 || (ahead == 0 && state->player > partner) ? middle + spread : middle - spread;
}

bool teamwork_has_pickup(const BotState *state, const Match *match) {
    const Projectile *pickup = &match->pickups[state->side];
    const Player *self = &match->players[state->player];
    if (!doubles_has_forward_lanes(match))
        return pickup->live && pickup->position.y >= self->lane_top &&
               pickup->position.y <= self->lane_bottom;
    const bool is_past_forward =
        (pickup->position.x - side_x(state->side, FORWARD_INSET)) * side_facing(state->side) < 0;
    return pickup->live && is_past_forward != doubles_is_forward(match, state->player);
}
