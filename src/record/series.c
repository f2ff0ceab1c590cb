#include "record/series.h"

#include "config/options.h"
#include "game/doubles.h"

#include <inttypes.h>

/* The assumed reaction time of a player, in seconds. */
static const double REACTION = 0.25;

static void start_shot(const Series *series, ShotRecord *shot, const Event *event, double time) {
    *shot = (ShotRecord){event->serial, .fixed_at = time};
    for (int player = 0; player < match_player_count(event->match); player++)
        shot->players[player] = series->arena->mode->box(&event->match->players[player]);
}

static void follow_leg(Series *series, const Event *event) {
    ShotRecord *shot = &series->shots[event->ball];
    const Leg *leg = event->leg;
    if (shot->serial != event->serial)
        start_shot(series, shot, event, event->match_time - leg->duration);
    for (int player = 0; player < match_player_count(event->match); player++) {
        const int side = player_side(player);
        const double face = doubles_paddle_face(event->match, player, leg->start.radius);
        const double before = (leg->start.position.x - face) * side_facing(side);
        const double after = (leg->end.position.x - face) * side_facing(side);
        if (before > 0 && after <= 0) {
            const double early = leg->duration * after / (after - before);
            shot->arrived_at[player] = event->match_time - early;
            shot->arrivals[player] = vec2_step(leg->end.position, leg->start.velocity, -early);
        }
    }
    if (leg->hit && leg->hit->group == GROUP_PLAYER)
        series->hits[leg->hit->id - ID_PLAYER]++;
    if (leg->aimed)
        start_shot(series, shot, event, event->match_time);
}

/* Was it impossible for a loser to reach the point where the ball crossed the paddle's line, or
   where it landed? */
static bool is_out_of_reach(const Series *series, const ShotRecord *shot, const Event *goal,
                            int loser) {
    const Mode *mode = series->arena->mode;

    const bool crossed = !mode->needs_ground && shot->arrived_at[loser] > 0;
    const Vec2 place = crossed ? shot->arrivals[loser] : goal->position;
    const double time = (crossed ? shot->arrived_at[loser] : goal->match_time) - shot->fixed_at;
    const Box *player = &shot->players[loser];
    const double gap = fabs(vec2_dot(vec2_sub(place, player->center), mode->axis)) -
                       vec2_dot(player->half, mode->axis) - player->radius -
                       series->arena->ball_radius;
    return gap > goal->match->rules.paddle_speed * mode->speed_share * real_max(time - REACTION, 0);
}

static void notify(void *context, const Event *event) {
    Series *series = context;
    if (event->type == EVENT_LEG) {
        follow_leg(series, event);
    } else if (event->type == EVENT_LOCK) {
        start_shot(series, &series->shots[event->ball], event, event->match_time);
    } else if (event->type == EVENT_GOAL && !event->late) {
        const bool is_own_goal = event->match->balls[event->ball].hitter == 1 - event->side;
        bool beats_all = !is_own_goal;
        for (int loser = 1 - event->side; loser < match_player_count(event->match); loser += SIDES)
            beats_all =
                beats_all && is_out_of_reach(series, &series->shots[event->ball], event, loser);
        series->own_goals += is_own_goal;
        series->out_of_reach += beats_all;
    }
}

void series_attach(Series *series, Session *session) {
    series->arena = session->setup.arena;
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        series->shots[slot].serial = NOBODY;
    session_add_observer_of(session, (Observer){notify, series},
                            event_bit(EVENT_LEG) | event_bit(EVENT_LOCK) | event_bit(EVENT_GOAL));
}

void series_add(Series *series, const Match *match) {
    series->matches++;
    ++*(match->winner == NOBODY ? &series->unfinished : &series->wins[match->winner]);
    series->points += match->score[0] + match->score[1];
    series->paddle_hits += match->stats.paddle_hits;
    series->ticks += match->ticks;
    series->lets += match->stats.lets;
    series->smashes += match->stats.smashes;
    series->stalls += match->stats.stalls;
    series->top_speed = real_max(series->top_speed, match->stats.top_speed);
    series->hash = series->hash * 0x100000001B3U ^ match_hash(match);
}

void series_add_observed(Series *series, const Match *match, const Series *observer) {
    for (int player = 0; player < PLAYER_LIMIT; player++)
        series->hits[player] += observer->hits[player];
    series->own_goals += observer->own_goals;
    series->out_of_reach += observer->out_of_reach;
    series_add(series, match);
}

static double per_point(const Series *series, double amount) {
    return series->points > 0 ? amount / (double)series->points : 0;
}

void series_print_text(FILE *out, const Series *series, const MatchSetup *setup) {
    const char *const *who = option_at(OPTION_P1)->choices;
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(
        out,
        "Arena         %s, %" PRId64 " matches from seed %" PRIu64 "\n"
        "Wins          p1 (%s) %" PRId64 " - %" PRId64 " p2 (%s), %" PRId64 " unfinished\n"
        "Points        %" PRId64 ", of %.1f hits and %.1f s each\n"
        "Own goals     %" PRId64 " (%.1f%% of points)\n"
        "Out of reach  %" PRId64 " (%.1f%% of points)\n"
        "Ball          %" PRId64 " lets, %" PRId64 " stalls, top speed %.0f\n",
        escape_for_terminal(setup->arena->name, name), series->matches, setup->seed,
        who[setup->who[0]], series->wins[0], series->wins[1], who[setup->who[1]],
        series->unfinished, series->points, per_point(series, (double)series->paddle_hits),
        per_point(series, (double)series->ticks / TICK_RATE), series->own_goals,
        100 * per_point(series, (double)series->own_goals), series->out_of_reach,
        100 * per_point(series, (double)series->out_of_reach), series->lets, series->stalls,
        series->top_speed);
    for (int player = 0; setup->rules.doubles && player < PLAYER_LIMIT; player++)
        (void)fprintf(out, "Hits by p%d    %" PRId64 " (%s)\n", player + 1, series->hits[player],
                      who[setup->who[player]]);
}

void series_print_json(FILE *out, const Series *series, const MatchSetup *setup) {
    char seconds[NUMBER_SIZE];
    char speed[NUMBER_SIZE];
    char name[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
    (void)fprintf(
        out,
        "\"matches\":%" PRId64 ",\"wins\":[%" PRId64 ",%" PRId64 "],\"unfinished\":%" PRId64
        ",\"points\":%" PRId64 ",\"paddle_hits\":%" PRId64 ",\"seconds\":%s,\"own_goals\":%" PRId64
        ",\"out_of_reach\":%" PRId64 ",\"lets\":%" PRId64 ",\"stalls\":%" PRId64
        ",\"smashes\":%" PRId64 ",\"top_speed\":%s"
        ",\"arena\":\"%s\",\"seed\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\"",
        series->matches, series->wins[0], series->wins[1], series->unfinished, series->points,
        series->paddle_hits, words_format_number((double)series->ticks / TICK_RATE, seconds),
        series->own_goals, series->out_of_reach, series->lets, series->stalls, series->smashes,
        words_format_number(series->top_speed, speed), escape_for_json(setup->arena->name, name),
        setup->seed, series->hash);
    for (int player = 0; player < rules_player_count(&setup->rules); player++)
        (void)fprintf(out, "%s%" PRId64, player == 0 ? ",\"player_hits\":[" : ",",
                      series->hits[player]);
    (void)fputc(']', out);
}

enum { WORK_PER_CALL = 64 }; /* ticks and bounces together */

static const double SIGNIFICANT_DEVIATIONS = 2.58; /* standard deviations */

static void start_match(Fairness *fairness, MatchSetup setup) {
    session_init(&fairness->session, &setup);
    series_attach(&fairness->series, &fairness->session);
}

void fairness_begin(Fairness *fairness, const Arena *arena, const Rules *rules) {
    fairness->arena = *arena;
    fairness->series = (Series){0};
    start_match(fairness,
                (MatchSetup){&fairness->arena, .rules = *rules,
                             .who = {PLAYER_NORMAL, PLAYER_NORMAL, PLAYER_NORMAL, PLAYER_NORMAL},
                             .seed = 1});
}

static bool is_over(const Match *match) {
    return match->phase == PHASE_OVER ||
           match->ticks >= (int64_t)FAIRNESS_MATCH_SECONDS * TICK_RATE;
}

void fairness_advance(Fairness *fairness) {
    const Match *match = &fairness->session.match;
    const int64_t until = match->ticks + match->stats.bounces + WORK_PER_CALL;
    if (fairness_is_done(fairness))
        return;
    while (!is_over(match) && match->ticks + match->stats.bounces < until)
        session_step(&fairness->session);
    if (is_over(match)) {
        MatchSetup next = fairness->session.setup;
        next.seed++;
        series_add(&fairness->series, match);
        start_match(fairness, next);
    }
}

bool series_is_lopsided(const Series *series) {
    const double lead = (double)(series->wins[0] - series->wins[1]);
    return fabs(lead) > SIGNIFICANT_DEVIATIONS * sqrt((double)(series->wins[0] + series->wins[1]));
}
