#include "game/bot.h"

#include "game/player.h"
#include "game/tactics.h"

static const Skill SKILLS[WHO_COUNT] = {
    [WHO_EASY] = {.glance_ticks = 66, .error = 60, .aim = 0.3},
    [WHO_NORMAL] = {.glance_ticks = 44, .error = 37, .aim = 0.55},
    [WHO_HARD] = {.glance_ticks = 26, .error = 23, .aim = 0.8},
};

/* A bot ignores a correction smaller than this, so it comes to rest instead of trembling. */
static const double GOOD_ENOUGH = 4;

/* It holds the jump key for this many seconds. */
static const double JUMP_PRESS = 0.1;

void bot_init(Bot *bot, Who who, int side, const Match *match, const Arena *arena, uint64_t seed) {
    const Vec2 position = match->players[side].position;
    const Plan stay = {.place = arena->mode == MODE_VOLLEY ? position.x : position.y};
    *bot = (Bot){
        .who = who,
        .side = side,
        .random = random_stream(seed, 1 + (uint64_t)side),
        .plan = stay,
        .next_plan = stay,
        .shot = {.key = -1},
    };
    if (who == WHO_PATROL)
        bot->plan.place = side_x(side, 0);
}

/* End to end and back. It turns a hair early, which leaves room for rounding. */
static Input patrol(Bot *bot, const Match *match, const Arena *arena) {
    const Box box = player_box(&match->players[bot->side], arena->mode);
    const Bounds bounds = box_bounds(&box);
    double room_before = bounds.min.y;
    double room_after = COURT_HEIGHT - bounds.max.y;
    if (arena->mode == MODE_VOLLEY) {
        const bool blocked = !idset_is_empty(&match->contacts.touching[ID_PLAYER + bot->side]);
        const double left = bot->side * COURT_WIDTH / 2;
        const bool before_start = box.center.x < side_x(bot->side, RUNNER_INSET);
        room_before = blocked && before_start ? 0 : bounds.min.x - left;
        room_after = blocked && !before_start ? 0 : left + COURT_WIDTH / 2 - bounds.max.x;
    }
    if (room_before < 1e-9)
        bot->plan.place = COURT_WIDTH;
    else if (room_after < 1e-9)
        bot->plan.place = 0;
    const int8_t axis = input_axis(bot->plan.place > 0 ? 1 : -1);
    return arena->mode == MODE_VOLLEY ? (Input){.x = axis} : (Input){.y = axis};
}

Input bot_input(Bot *bot, const Match *match, const Arena *arena) {
    if (bot->who == WHO_PATROL)
        return patrol(bot, match, arena);
    if (match->ticks >= bot->next_glance) {
        const Skill *skill = &SKILLS[bot->who];
        bot->plan = bot->next_plan;
        bot->next_plan = tactics_plan(bot, skill, match, arena);
        if (fabs(bot->next_plan.place - bot->plan.place) < GOOD_ENOUGH)
            bot->next_plan.place = bot->plan.place;
        bot->next_glance = match->ticks + skill->glance_ticks;
    }
    Input input = player_steer(match, arena->mode, bot->side, bot->plan.place);
    const double late = match->time - bot->plan.jump_at;
    if (bot->plan.jump_at > 0 && late >= 0 && late < JUMP_PRESS)
        input.y = -INPUT_FULL;
    input.action = bot->plan.fire;
    return input;
}
