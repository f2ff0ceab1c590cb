#include "game/tick.h"

#include "game/bodies.h"
#include "game/collider.h"
#include "game/doubles.h"
#include "game/movers.h"
#include "game/pickups.h"
#include "game/player.h"
#include "game/rally.h"
#include "game/score.h"
#include "game/smash.h"
#include "game/warning.h"

#include <string.h>

static const RuleSet CLASSIC_RULES = {.needs_paddles = false}; /* the mode alone */

static const RuleSet *const RULE_SETS[] = {
    [RULES_CLASSIC] = &CLASSIC_RULES,
    [RULES_SMASH] = &SMASH_RULES,
};
_Static_assert(sizeof RULE_SETS / sizeof(const RuleSet *) == RULES_COUNT, "every set has a row");

/* What happens when a collider of group `a` first touches one of group `b`. `react` gets the
   Collider.index of each. */
static const struct {
    Group a, b;
    void (*react)(const Step *step, int a, int b, Vec2 point);
} CONTACT_RULES[] = {
    {GROUP_PLAYER, GROUP_PICKUP, pickups_collect},
    {GROUP_BOLT, GROUP_PLAYER, pickups_bolt_hits_player},
    {GROUP_BOLT, GROUP_SOLID, pickups_bolt_hits_solid},
    {GROUP_BOLT, GROUP_GROUND, pickups_bolt_hits_solid},
};

bool match_allows_rules(const Arena *arena, RuleSetId rule_set) {
    return !RULE_SETS[rule_set]->needs_paddles || !arena->mode->jumps;
}

void match_init(Match *match, const Arena *arena, const Rules *rules, uint64_t seed) {
    memset(match, 0, sizeof *match);
    match->rules = *rules;
    if (!match_allows_rules(arena, rules->rule_set))
        match->rules.rule_set = RULES_CLASSIC;
    if (match->rules.rule_set != RULES_SMASH)
        match->rules.wide_swing = 0;
    if (!warning_applies(rules, arena))
        match->rules.warning = 0;
    match->is_padded = warning_needs_padding(rules, arena);
    match->random = random_stream(seed, 0);
    pairs_register(&match->pairs, GROUP_BALL, GROUP_SOLID);
    pairs_register(&match->pairs, GROUP_BALL, GROUP_PLAYER);
    pairs_register(&match->pairs, GROUP_BALL, GROUP_ZONE);
    pairs_register(&match->pairs, GROUP_PLAYER, GROUP_PICKUP);
    pairs_register(&match->pairs, GROUP_BOLT, GROUP_PLAYER);
    pairs_register(&match->pairs, GROUP_BOLT, GROUP_SOLID);
    for (int player = 0; player < match_player_count(match); player++) {
        const int side = player_side(player);
        match->players[player] =
            arena->mode->player_at_start(arena, side, rules->paddle_size[side]);
    }
    for (int i = 0; i < arena->spinner_count; i++)
        match->spinner_angles[i] = arena->pieces[arena->spinners[i]].angle;
    arena->mode->begin(match, arena);
    score_init(match);
    pickups_init(match);
}

bool match_place_ball(Match *match, const Arena *arena, Vec2 position, Vec2 direction) {
    /* A ball may touch a solid, so test a ball that is smaller by more than any rounding error. */
    if (!bodies_ball_fits(match, arena, position, -1e-9))
        return false;
    match->rules.warning = 0;
    match->is_padded = false;
    /* Scaled first, so that squaring a huge or tiny heading can neither overflow nor vanish. */
    const double longer = real_max(fabs(direction.x), fabs(direction.y));
    score_serve(match, position,
                longer > 0 ? vec2_unit(vec2(direction.x / longer, direction.y / longer))
                           : vec2(0, 0));
    return true;
}

static void react(void *context, const Contact *contact) {
    const Step *step = context;
    if (step_wants(step, EVENT_CONTACT)) {
        const Collider a = collider_of(step->arena, contact->a);
        const int slot = a.kind == COLLIDER_BALL ? a.index : NOBODY;
        const int serial = slot == NOBODY ? 0 : step->match->balls[slot].serial;
        step_emit(step, &(Event){EVENT_CONTACT, contact->time, .ball = slot, .serial = serial,
                                 .contact = contact});
    }
    if (contact->phase != CONTACT_ENTER)
        return;
    const Collider a = collider_of(step->arena, contact->a);
    const Collider b = collider_of(step->arena, contact->b);
    for (size_t i = 0; i < sizeof CONTACT_RULES / sizeof *CONTACT_RULES; i++) {
        if (CONTACT_RULES[i].a == a.group && CONTACT_RULES[i].b == b.group)
            CONTACT_RULES[i].react(step, a.index, b.index, contact->overlap.point);
    }
}

static void detect_contacts(const Step *step) {
    const World *world = &step->world;
    if (world->body_count == match_player_count(step->match) &&
        !(step->match->pairs.against[GROUP_PLAYER] & world->scenery->groups))
        return; /* paddles alone touch nothing */
    Groups present = world->scenery->groups;
    for (int i = 0; i < world->body_count; i++)
        present |= group_bit(world->bodies[i].group);
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (step->match->pairs.against[body->group] & present)
            contacts_update(&step->match->contacts, world, &step->match->pairs, body, step->dt,
                            step->listener);
    }
}

static void begin_forward_paddles(Step *step) {
    step->has_forward = (match_solid_groups(step->match) & group_bit(GROUP_PLAYER)) != 0;
    for (int side = 0; side < SIDES; side++)
        step->opens_at[side] =
            doubles_is_open(step->match, step->arena, player_partner(side)) ? -1 : HUGE_VAL;
}

static void play_with_players(Step *step, bool has_pickups) {
    const Mode *mode = step->arena->mode;
    const Match *match = step->match;
    const int count = match_player_count(match);
    Vec2 targets[PLAYER_LIMIT];
    for (int player = 0; player < count; player++)
        targets[player] = player_plan_move(step, player);
    if (mode->prevent_overlaps)
        mode->prevent_overlaps(step);
    if (doubles_has_forward_lanes(match))
        begin_forward_paddles(step);
    rally_fly(step); /* may stop a player or a mover */
    for (int player = 0; player < count; player++)
        player_finish_move(step, player, targets[player]);
    movers_finish_step(step);

    detect_contacts(step);
    for (int player = 0; player < count && mode->after_contacts; player++)
        mode->after_contacts(step, player);
    if (has_pickups)
        pickups_move(step);
    for (int player = 0; player < count; player++) {
        if (has_pickups)
            player_resize(step, player, pickups_update_effects(step, player));
        else if (match->players[player].size != match->rules.paddle_size[player_side(player)])
            player_resize(step, player, 1);
    }
    if (has_pickups)
        pickups_spawn(step);
}

static void play_step(Step *step) {
    const bool has_pickups = match_pickups(step->match, step->arena) != 0;
    /* In a bot's forecast balls pass through the players, who then need not even be moved. */
    if (has_pickups || step->rule_set->take_input ||
        (match_solid_groups(step->match) & group_bit(GROUP_PLAYER))) {
        play_with_players(step, has_pickups);
    } else {
        rally_fly(step);
        movers_finish_step(step);
    }
    if (step->rule_set->end_step)
        step->rule_set->end_step(step);
    if (step->match->rules.warning > 0 || step->rule_set->end_stage) /* or no ball is ever held */
        warning_update(step);
    score_update(step);
}

void match_step(Match *match, const Arena *arena, const Input *inputs, double dt,
                const Observer *observer) {
    match_step_within(match, arena, inputs, dt, observer, ALL_EVENTS,
                      &(Effort){FLIGHT_EFFORT_LIMIT});
}

void match_step_within(Match *match, const Arena *arena, const Input *inputs, double dt,
                       const Observer *observer, EventSet wanted, Effort *effort) {
    if (dt <= 0)
        return;
    Step step; /* field by field: clearing the unused bodies would cost more than the rest */
    step.match = match;
    step.arena = arena;
    step.rule_set = RULE_SETS[match->rules.rule_set];
    step.inputs = inputs;
    step.dt = dt;
    step.effort = effort;
    step.observer = observer;
    step.wanted = observer ? wanted : 0;
    step.listener = (ContactListener){react, &step};
    step.tick = match->ticks;
    step.began = match->time;
    step.has_forward = false;
    bodies_build_world(match, arena, dt, &step.world);
    play_step(&step);
    match->ticks++;
    match->time += dt;
    step_emit_at_end(&step, EVENT_END, NOBODY, vec2(0, 0));
}
