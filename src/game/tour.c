#include "game/tour.h"

#include "game/translatable.h"

static const double PADDLE_SPEED = 900;
static const double SPEEDUP = 0.06;
static const double TOP_SPEED = 3; /* times the serve speed */
static const double ENDLESS_SPEEDUP = 0.03;

/* Each skill is: reaction_ticks, error, aim, timing, style, never_misses_serve. */
/* clang-format off */
static const TourStage STAGES[STAGE_COUNT] = {
    {"pip", "Pip-1", TR_MARK("Just out of the box"),
     TR_MARK("Move your paddle to meet the ball"),
     "classic", RULES_CLASSIC, 3, 650, {90, 135, 0.15, 0.1, STYLE_PLAIN, true},
     {FEAT_RALLY, 4, 0}, false},
    {"slab", "Slab-2", TR_MARK("A wall: sends it straight back"),
     TR_MARK("Hit with the end of your paddle to send the ball steeply"),
     "classic", RULES_CLASSIC, 3, 750, {70, 80, 0, 0.1, STYLE_WALL, true},
     {FEAT_RALLY, 6, 0}, false},
    {"anvil", "Anvil-3", TR_MARK("A wall: it never swings"),
     TR_MARK("Swing as the ball arrives, and then aim"),
     "furnace", RULES_SMASH, 3, 800, {66, 90, 0, 0.1, STYLE_WALL, true},
     {FEAT_SMASHES, 3, 0}, true},
    {"carom", "Carom-4", TR_MARK("Loves a bank shot"),
     TR_MARK("Wait for the bounce, and then move"),
     "prism", RULES_CLASSIC, 3, 750, {58, 54, 0.6, 0.1, STYLE_BANK_SHOTS, true},
     {FEAT_RALLY, 6, 0}, false},
    {"dice", "Dice-5", TR_MARK("A gambler: goes for broke"),
     TR_MARK("Catch the pickups that drift your way"),
     "party", RULES_CLASSIC, 5, 800, {48, 32, 0.85, 0.1, STYLE_GAMBLER, true},
     {FEAT_PICKUPS, 3, 1}, false},
    {"hopper", "Hopper-6", TR_MARK("Lobs it back, and waits"),
     TR_MARK("Stand just behind the ball to head it over the net"),
     "beach", RULES_CLASSIC, 3, 800, {68, 95, 0.3, 0.1, STYLE_PLAIN, true},
     {FEAT_RALLY, 8, 0}, false},
    {"mason", "Mason-7", TR_MARK("A wall among walls"),
     TR_MARK("Bank shots break the bricks, and they stay broken"),
     "rampart", RULES_CLASSIC, 3, 850, {44, 42, 0, 0.1, STYLE_WALL, true},
     {FEAT_RALLY, 10, 0}, false},
    {"joker", "Joker-8", TR_MARK("A gambler: smashes anywhere"),
     TR_MARK("Read the line, and swing as the ring runs out"),
     "windmill", RULES_SMASH, 5, 800, {42, 36, 0.8, 0.05, STYLE_GAMBLER, true},
     {FEAT_SMASHES, 10, 0}, false},
    {"vector", "Vector-9", TR_MARK("Banks shots, and seldom misses"),
     TR_MARK("The sliding gates cut bank shots short"),
     "sluice", RULES_CLASSIC, 5, 900, {28, 22, 0.65, 0.04, STYLE_BANK_SHOTS, true},
     {FEAT_RALLY, 14, 1}, false},
    {"kernel", "Kernel-10", TR_MARK("Harder than Hard"),
     TR_MARK("It feints: trust the line only once it locks"),
     "furnace", RULES_SMASH, 5, 800, {16, 15, 0.9, 0.018, STYLE_PLAIN, false},
     {FEAT_SMASHES, 12, 2}, false},
    {"monolith", "Monolith", TR_MARK("Fills its goal, and cannot miss"),
     TR_MARK("The ball only gets faster: keep it up"),
     "classic", RULES_CLASSIC, 1, 700, {60, 0, 0, 0, STYLE_WALL, true},
     {FEAT_RALLY, 0, 0}, false},
};
/* clang-format on */

const TourStage *tour_stage(int stage) {
    return &STAGES[stage];
}

bool tour_is_passed(StageRecord record) {
    return record.stars == 0 && record.losses >= LOSSES_TO_PASS;
}

bool tour_is_unlocked(const StageRecord records[TOUR_STAGES], int stage) {
    if (stage == 0 || stage == STAGE_ENDLESS)
        return true;
    const StageRecord own = records[stage];
    return own.stars > 0 || own.losses > 0 || own.opened || records[stage - 1].stars > 0 ||
           tour_is_passed(records[stage - 1]);
}

int tour_stars(int stage, const Match *match, const Scorecard *card) {
    const StarRules rules = STAGES[stage].stars;
    const int64_t counts[] = {[FEAT_RALLY] = match->stats.longest_rally,
                              [FEAT_SMASHES] = card->smashes[TOUR_HUMAN],
                              [FEAT_PICKUPS] = card->pickups[TOUR_HUMAN]};
    if (match->winner != TOUR_HUMAN)
        return 0;
    if (counts[rules.feat] < rules.count)
        return 1;
    return match->score[TOUR_OPPONENT] > rules.conceded ? 2 : 3;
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
