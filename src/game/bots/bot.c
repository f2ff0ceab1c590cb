#include "game/bots/bot.h"

#include "game/player.h"

static const BotSkill SKILLS[PLAYER_KIND_COUNT] = {
    [PLAYER_EASY] = {.reaction_ticks = 66, .error = 60, .aim = 0.3, .timing = 0.1},
    [PLAYER_NORMAL] = {.reaction_ticks = 44, .error = 37, .aim = 0.55, .timing = 0.055},
    [PLAYER_HARD] = {.reaction_ticks = 26, .error = 23, .aim = 0.8, .timing = 0.03},
};

/* The tactics of the rule sets that replace the mode's tactics. */
static const Tactics *const RULE_TACTICS[RULES_COUNT] = {[RULES_SMASH] = &SMASH_TACTICS};

/* A bot ignores a correction smaller than this, so it comes to rest instead of trembling. */
static const double DEAD_ZONE = 4;

/* A bot holds the jump key for this many seconds. */
static const double JUMP_PRESS = 0.1;

const BotSkill *bot_skill(PlayerKind kind) {
    return &SKILLS[kind];
}

void bot_init(Bot *bot, PlayerKind kind, const BotSkill *skill, int player, const Match *match,
              const Arena *arena, uint64_t seed) {
    const Tactics *special = RULE_TACTICS[match->rules.rule_set];
    const BotPlan stay = {.place = vec2_dot(match->players[player].position, arena->mode->axis)};
    const Random random = random_stream(seed, 1 + (uint64_t)player);
    *bot = (Bot){kind,
                 {player, player_side(player), *skill, random, stay, .shot = {.key = -1}},
                 .plan = stay,
                 .tactics = special ? special : arena->mode->tactics};
    if (kind == PLAYER_PATROL)
        bot->plan.place = side_x(player_side(player), 0);
}

/* Moves from one end of the lane to the other and back. The 1e-9 allows for rounding. */
static Input patrol(Bot *bot, const Match *match, const Mode *mode) {
    const MoveRange move_range = mode->tactics->move_range(match, bot->state.player);
    if (move_range.back < 1e-9)
        bot->plan.place = COURT_WIDTH;
    else if (move_range.forward < 1e-9)
        bot->plan.place = 0;
    return input_along(mode->axis, bot->plan.place > 0 ? 1 : -1);
}

static void replan(Bot *bot, const Match *match, const Arena *arena) {
    BotState *state = &bot->state;
    BotPlan plan = bot->tactics->plan(state, match, arena);
    for (int other = 1 - state->side; other < match_player_count(match); other += SIDES) {
        const Player *opponent = &match->players[other];
        plan.fire |= match->phase == PHASE_RALLY && fabs(match->players[state->player].position.y -
                                                         opponent->position.y) < opponent->size / 2;
    }
    bot->plan = state->next_plan;
    if (fabs(plan.place - bot->plan.place) < DEAD_ZONE)
        plan.place = bot->plan.place;
    state->next_plan = plan;
    bot->next_plan_tick = match->ticks + state->skill.reaction_ticks;
}

void bot_tell_partner(const Bot *bot, Bot *partner) {
    partner->state.has_bot_partner = bot->kind != PLAYER_PATROL;
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        partner->state.calls[slot] = bot->state.calls[slot];
}

Input bot_input(Bot *bot, const Match *match, const Arena *arena) {
    if (bot->kind == PLAYER_PATROL)
        return patrol(bot, match, arena->mode);
    if (match->ticks >= bot->next_plan_tick)
        replan(bot, match, arena);
    Input input = player_steer(match, arena->mode, bot->state.player, bot->plan.place);
    const double late = match->time - bot->plan.jump_at;
    if (bot->plan.jump_at > 0 && late >= 0 && late < JUMP_PRESS)
        input.y = -INPUT_FULL;
    input.action = bot->plan.fire;
    return bot->tactics->adjust_input
               ? bot->tactics->adjust_input(&bot->state, &bot->plan, match, arena, input)
               : input;
}
