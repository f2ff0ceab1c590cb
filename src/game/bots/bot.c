#include "game/bots/bot.h"

#include "game/bots/smash_tactics.h"
#include "game/player.h"

static const Skill SKILLS[WHO_COUNT] = {
    [WHO_EASY] = {.glance_ticks = 66, .error = 60, .aim = 0.3, .timing = 0.1},
    [WHO_NORMAL] = {.glance_ticks = 44, .error = 37, .aim = 0.55, .timing = 0.055},
    [WHO_HARD] = {.glance_ticks = 26, .error = 23, .aim = 0.8, .timing = 0.03},
};

/* In place of the mode's tactics, where a rule set needs its own. */
static const Tactics *const RULE_TACTICS[RULES_COUNT] = {[RULES_SMASH] = &SMASH_TACTICS};

/* A bot ignores a correction smaller than this, so it comes to rest instead of trembling. */
static const double GOOD_ENOUGH = 4;

/* It holds the jump key for this many seconds. */
static const double JUMP_PRESS = 0.1;

const Skill *bot_skill(Who who) {
    return &SKILLS[who];
}

void bot_init(Bot *bot, Who who, const Skill *skill, int side, const Match *match,
              const Arena *arena, uint64_t seed) {
    const Tactics *special = RULE_TACTICS[match->rules.set];
    const Plan stay = {.place = vec2_dot(match->players[side].position, arena->mode->axis)};
    const Random random = random_stream(seed, 1 + (uint64_t)side);
    *bot = (Bot){who,
                 {side, *skill, random, stay, .shot = {.key = -1}},
                 .plan = stay,
                 .tactics = special ? special : arena->mode->tactics};
    if (who == WHO_PATROL)
        bot->plan.place = side_x(side, 0);
}

/* End to end and back. It turns a hair early, which leaves room for rounding. */
static Input patrol(Bot *bot, const Match *match, const Mode *mode) {
    const Leeway leeway = mode->tactics->leeway(match, bot->mind.side);
    if (leeway.before < 1e-9)
        bot->plan.place = COURT_WIDTH;
    else if (leeway.after < 1e-9)
        bot->plan.place = 0;
    return input_along(mode->axis, bot->plan.place > 0 ? 1 : -1);
}

static void glance(Bot *bot, const Match *match, const Arena *arena) {
    Mind *mind = &bot->mind;
    const Player *foe = &match->players[1 - mind->side];
    Plan plan = bot->tactics->plan(mind, match, arena);
    plan.fire = match->phase == PHASE_RALLY &&
                fabs(match->players[mind->side].position.y - foe->position.y) < foe->size / 2;
    bot->plan = mind->next_plan;
    if (fabs(plan.place - bot->plan.place) < GOOD_ENOUGH)
        plan.place = bot->plan.place;
    mind->next_plan = plan;
    bot->next_glance = match->ticks + mind->skill.glance_ticks;
}

Input bot_input(Bot *bot, const Match *match, const Arena *arena) {
    if (bot->who == WHO_PATROL)
        return patrol(bot, match, arena->mode);
    if (match->ticks >= bot->next_glance)
        glance(bot, match, arena);
    Input input = player_steer(match, arena->mode, bot->mind.side, bot->plan.place);
    const double late = match->time - bot->plan.jump_at;
    if (bot->plan.jump_at > 0 && late >= 0 && late < JUMP_PRESS)
        input.y = -INPUT_FULL;
    input.action = bot->plan.fire;
    return bot->tactics->reflex ? bot->tactics->reflex(&bot->mind, &bot->plan, match, arena, input)
                                : input;
}
