#include "game/tour.h"

static const double PADDLE_SPEED = 900;
static const double SPEEDUP = 0.06;
static const double TOP_SPEED = 3; /* times the serve speed */
static const double ENDLESS_SPEEDUP = 0.03;

/* Each skill is: reaction_ticks, error, aim, timing, style, never_misses_serve. */
/* clang-format off */
static const TourStage STAGES[STAGE_COUNT] = {
    {"Pip-1", "Just out of the box",
     "Move your paddle to meet the ball",
     "classic", RULES_CLASSIC, 3, 650, {90, 135, 0.15, 0.1, STYLE_PLAIN, true}},
    {"Slab-2", "A wall: sends it straight back",
     "Hit with the end of your paddle to send the ball steeply",
     "classic", RULES_CLASSIC, 3, 750, {70, 80, 0, 0.1, STYLE_WALL, true}},
    {"Carom-3", "Loves a bank shot",
     "Wait for the bounce, and then move",
     "prism", RULES_CLASSIC, 3, 750, {58, 54, 0.6, 0.1, STYLE_BANK_SHOTS, true}},
    {"Dice-4", "A gambler: goes for broke",
     "Catch the pickups that drift your way",
     "party", RULES_CLASSIC, 5, 800, {48, 32, 0.85, 0.1, STYLE_GAMBLER, true}},
    {"Hopper-5", "Lobs it back, and waits",
     "Stand just behind the ball to head it over the net",
     "beach", RULES_CLASSIC, 3, 800, {68, 95, 0.3, 0.1, STYLE_PLAIN, true}},
    {"Anvil-6", "A wall: it never swings",
     "Swing as the ball arrives, and then aim",
     "furnace", RULES_SMASH, 3, 800, {66, 90, 0, 0.1, STYLE_WALL, true}},
    {"Mason-7", "A wall among walls",
     "Bricks guard each corner, but only once",
     "rampart", RULES_CLASSIC, 3, 850, {44, 42, 0, 0.1, STYLE_WALL, true}},
    {"Joker-8", "A gambler: smashes anywhere",
     "Read the line, and swing as the ring runs out",
     "windmill", RULES_SMASH, 5, 800, {42, 36, 0.8, 0.05, STYLE_GAMBLER, true}},
    {"Vector-9", "Banks shots, and seldom misses",
     "The sliding gates cut bank shots short",
     "sluice", RULES_CLASSIC, 5, 900, {28, 22, 0.65, 0.04, STYLE_BANK_SHOTS, true}},
    {"Kernel-10", "Harder than Hard",
     "It feints: trust the line only once it locks",
     "furnace", RULES_SMASH, 5, 800, {16, 15, 0.9, 0.018, STYLE_PLAIN, false}},
    {"Monolith", "Fills its goal, and cannot miss",
     "The ball only gets faster: keep it up",
     "classic", RULES_CLASSIC, 1, 700, {60, 0, 0, 0, STYLE_WALL, true}},
};
/* clang-format on */

const TourStage *tour_stage(int stage) {
    return &STAGES[stage];
}

bool tour_is_unlocked(int stage, int beaten) {
    return stage <= beaten || stage == STAGE_ENDLESS;
}

MatchSetup tour_setup(int stage, const Arena *arena, uint64_t seed) {
    const TourStage *row = &STAGES[stage];
    MatchSetup setup = {.arena = arena,
                        .rules = {.serve_speed = row->serve_speed,
                                  .max_speed = row->serve_speed * TOP_SPEED,
                                  .speedup = SPEEDUP,
                                  .paddle_speed = PADDLE_SPEED,
                                  .paddle_size = {DEFAULT_PADDLE_SIZE, DEFAULT_PADDLE_SIZE},
                                  .points = row->points,
                                  .rule_set = row->rule_set},
                        .who = {[TOUR_HUMAN] = PLAYER_HUMAN, [TOUR_OPPONENT] = PLAYER_NORMAL},
                        .skills = {[TOUR_OPPONENT] = &row->skill},
                        .seed = seed};
    if (stage == STAGE_ENDLESS) {
        setup.rules.paddle_size[TOUR_OPPONENT] = COURT_HEIGHT;
        setup.rules.speedup = ENDLESS_SPEEDUP;
        setup.rules.max_speed = BALL_SPEED_LIMIT;
    }
    return setup;
}
