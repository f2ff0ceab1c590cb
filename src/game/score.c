#include "game/score.h"

#include "game/bodies.h"
#include "game/bricks.h"
#include "game/warning.h"

/* Seconds before a serve. The first is short: the players have only just chosen to start. */
static const double FIRST_COUNTDOWN = 0.9;
static const double COUNTDOWN = 1.5;

/* A let is called when no player has had the ball for LET_SECONDS, and also for as long as it takes
   to fly LET_DISTANCE at the serve speed. */
static const double LET_SECONDS = 8;
static const double LET_DISTANCE = 4 * COURT_WIDTH;

/* Where shots wait, a trapped ball is too fast to watch. It gets only the distance that it would
   fly at WARNING_ABOVE_SPEED, but at least this many seconds. */
static const double SHORTEST_LET = 0.1;

/* Each hit on a brick extends the wait for a let by this share of it. That is enough for a ball
   that is breaking its way out, but not for one that drifts from brick to brick. */
static const double LET_EXTENSION = 1.0 / 16;

/* A serve moves out of a runner's way in steps of so many units. */
enum { SERVE_SHIFT = 10, SERVE_SHIFT_LIMIT = 250 };

void score_init(Match *match) {
    match->phase = PHASE_COUNTDOWN;
    match->countdown = FIRST_COUNTDOWN;
    match->receiver = random_below(&match->random, SIDES);
    match->winner = NOBODY;
}

int score_countdown(const Match *match) {
    if (match->phase != PHASE_COUNTDOWN)
        return 0;
    const double whole = match->next_serial == 0 ? FIRST_COUNTDOWN : COUNTDOWN;
    return 1 + (int)real_min(3 * match->countdown / whole, 2);
}

static bool wins(const Rules *rules, int own, int other) {
    return rules->points > 0 && own >= rules->points && own - other >= (rules->points == 1 ? 1 : 2);
}

bool score_is_match_point(const Match *match, int side) {
    return match->phase != PHASE_OVER && !match->rules.closed &&
           wins(&match->rules, match->score[side] + 1, match->score[1 - side]);
}

void score_serve(Match *match, Vec2 position, Vec2 direction) {
    MatchBall *ball = match->balls;
    while (ball->live && ball < match->balls + BALL_LIMIT - 1)
        ball++;
    *ball = (MatchBall){
        .live = true,
        .serial = match->next_serial++,
        .position = position,
        .velocity = vec2_scale(direction, match->rules.serve_speed),
        .base_speed = match->rules.serve_speed,
        .hitter = NOBODY,
    };
    match->phase = PHASE_RALLY;
    match->countdown = 0;
    match->idle = 0;
    match->stats.rally = 0;
}

static bool has_winner(const Match *match) {
    return wins(&match->rules, match->score[0], match->score[1]) ||
           wins(&match->rules, match->score[1], match->score[0]);
}

/* Finds where to serve from: the serve point, or if a runner stands there, the nearest clear place,
   preferably above. Returns false if there is none. */
static bool find_serve_place(const Match *match, const Arena *arena, Vec2 *place) {
    static const Vec2 ways[] = {{0, -1}, {-0.7, -0.7}, {0.7, -0.7}, {-1, 0}, {1, 0}, {0, 1}};
    bool clear = true;
    for (int player = 0; player < match_player_count(match); player++) {
        const Box box = arena->mode->box(&match->players[player]);
        clear &= box_gap(&box, arena->serve).distance >= arena->ball_radius;
    }
    *place = arena->serve;
    for (int distance = SERVE_SHIFT; !clear && distance <= SERVE_SHIFT_LIMIT;
         distance += SERVE_SHIFT) {
        for (size_t i = 0; !clear && i < sizeof ways / sizeof *ways; i++) {
            *place = vec2_step(arena->serve, ways[i], distance);
            clear = place->x > 0 && place->x < COURT_WIDTH && place->y > 0 &&
                    bodies_ball_fits(match, arena, *place, 1);
        }
    }
    return clear;
}

static void serve(const Step *step) {
    Match *match = step->match;
    const Arena *arena = step->arena;
    Vec2 place;
    match->countdown = 0;
    if (!find_serve_place(match, arena, &place))
        return; /* try again in the next step */
    const double angle = arena->mode->serve_angle(&match->random);
    const Vec2 heading = trig_direction(angle * DEGREE);
    score_serve(match, place, vec2(-side_facing(match->receiver) * heading.x, heading.y));
    warning_hold_new(match, arena, &match->balls[0], 0); /* the only ball */
    step_emit_at_end(step, EVENT_SERVE, match->receiver, place);
}

void score_goal(const Step *step, int slot, int scorer, double time) {
    Match *match = step->match;
    const bool late = has_winner(match);
    const int touch_limit = step->arena->mode->touch_limit;
    match->balls[slot].live = false;
    if (!late) {
        match->score[scorer]++;
        match->receiver = 1 - scorer;
    }
    step_emit(step, &(Event){.type = EVENT_GOAL,
                             .time = time,
                             .side = scorer,
                             .ball = slot,
                             .serial = match->balls[slot].serial,
                             .speed = vec2_length(match->balls[slot].velocity),
                             .position = match->balls[slot].position,
                             .late = late,
                             .fault = touch_limit > 0 && match->balls[slot].touches > touch_limit});
}

static void end_rally(Step *step, Phase next) {
    Match *match = step->match;
    if (match_ball_count(match) > 0) {
        for (int slot = 0; slot < BALL_LIMIT; slot++) {
            contacts_remove(&match->contacts, ID_BALL + slot, step->dt, step->listener);
            match->balls[slot].live = false;
        }
        step_emit_at_end(step, EVENT_RESET, NOBODY, step->arena->serve);
    }
    match->phase = next;
    match->countdown = COUNTDOWN;
}

static double let_seconds(const Rules *rules) {
    return rules->warning > 0
               ? real_max(SHORTEST_LET, LET_SECONDS * WARNING_ABOVE_SPEED / rules->serve_speed)
               : real_max(LET_SECONDS, LET_DISTANCE / rules->serve_speed);
}

void score_postpone_let(Match *match) {
    match->idle = real_max(0, match->idle - LET_EXTENSION * let_seconds(&match->rules));
}

static void update_rally(Step *step) {
    Match *match = step->match;
    match->idle += step->dt;
    for (int side = 0; side < SIDES; side++) {
        if (wins(&match->rules, match->score[side], match->score[1 - side])) {
            match->winner = side;
            end_rally(step, PHASE_OVER);
            step_emit_at_end(step, EVENT_WIN, side, match->players[side].position);
            return;
        }
    }
    if (match_ball_count(match) == 0) {
        end_rally(step, PHASE_COUNTDOWN);
    } else if (!match->rules.closed && match->idle > let_seconds(&match->rules)) {
        match->stats.lets++;
        end_rally(step, PHASE_COUNTDOWN);
        step_emit_at_end(step, EVENT_LET, NOBODY, step->arena->serve);
    }
}

void score_update(Step *step) {
    Match *match = step->match;
    if (match->phase == PHASE_RALLY) {
        update_rally(step);
    } else if (match->phase == PHASE_COUNTDOWN) {
        const int shown = score_countdown(match);
        bricks_restore(step);
        match->countdown -= step->dt;
        if (match->countdown <= 0)
            serve(step);
        else if (score_countdown(match) != shown)
            step_emit_at_end(step, EVENT_COUNTDOWN, NOBODY, step->arena->serve);
    }
}
