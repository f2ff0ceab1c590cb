#include "record/escape.h"

#include <math.h>

/* Half the height of the usual runner. */
static const double ESCAPE_DISTANCE = 56;

/* A runner that stays within this distance counts as not having moved. */
static const double STANDSTILL = 10;

/* In a survey: the least ticks between two tries for a runner, and the most between key changes. */
enum { TRY_TICKS = TICK_RATE / 2, WANDER_TICKS = 2 * TICK_RATE };

static const Input KEYS[] = {{.x = -INPUT_FULL},
                             {.x = INPUT_FULL},
                             {.x = -INPUT_FULL, .y = -INPUT_FULL},
                             {.x = INPUT_FULL, .y = -INPUT_FULL},
                             {.y = -INPUT_FULL},
                             {0}};
enum { KEY_CHOICES = sizeof KEYS / sizeof *KEYS };

static double distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

static Input read_held(void *context, const Match *match, int player) {
    (void)match;
    (void)player;
    return *(const Input *)context;
}

/* Removes the balls, pickups and stuns, so that only the arena affects the runners. */
static void clear_court(Match *match) {
    match->phase = PHASE_OVER; /* so that nothing is served */
    match->rules.override_pickups = true;
    match->rules.pickups = 0;
    for (int player = 0; player < match_player_count(match); player++)
        match->players[player].stun_left = 0;
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        match->balls[slot].live = false;
}

/* Plays all the key combinations in step, so that it can stop as soon as one has escaped. */
static double try_keys(const Match *match, const Arena *arena, int player) {
    Session copies[KEY_CHOICES];
    Input held[KEY_CHOICES];
    for (int i = 0; i < KEY_CHOICES; i++) {
        held[i] = KEYS[i];
        session_resume(&copies[i], match, arena);
        session_set_controller(&copies[i], player, (Controller){read_held, &held[i]});
        clear_court(&copies[i].match);
    }
    for (int tick = 1; tick <= ESCAPE_SECONDS * TICK_RATE; tick++) {
        for (Session *copy = copies; copy < copies + KEY_CHOICES; copy++) {
            session_step(copy);
            if (distance(copy->match.players[player].position, match->players[player].position) >=
                ESCAPE_DISTANCE)
                return tick * TICK;
        }
    }
    return HUGE_VAL;
}

/* The seconds that the best combination of keys takes to move a runner 56 units. If none does so
   within ESCAPE_SECONDS, returns HUGE_VAL, or 0 if the runner would be stuck even without the
   moving solids. */
static double escape_seconds(const Match *match, const Arena *arena, int player) {
    const double seconds = try_keys(match, arena, player);
    if (seconds <= ESCAPE_SECONDS)
        return seconds;
    Arena still = *arena;
    still.spinner_count = still.slider_count = 0;
    Match alone = *match;
    alone.contacts = (ContactSet){0};
    return try_keys(&alone, &still, player) <= ESCAPE_SECONDS ? HUGE_VAL : 0;
}

static bool touches_mover(const Match *match, const Arena *arena, int player) {
    IdSet touching = match->contacts.touching[ID_PLAYER + player];
    for (int id = idset_pop(&touching); id != ID_NONE; id = idset_pop(&touching)) {
        if (id >= ID_PIECE &&
            (arena->pieces[id - ID_PIECE].spin != 0 || arena->pieces[id - ID_PIECE].period > 0))
            return true;
    }
    return false;
}

static double judge_escape(const Match *match, int player, Judge *judge) {
    const double seconds = escape_seconds(match, judge->arena, player);
    if (seconds > ESCAPE_SECONDS)
        judge_note_fault(judge, (Incident){"a runner could not get away", .ball = NOBODY,
                                           .solid = ID_PLAYER + player,
                                           .place = match->players[player].position});
    return seconds;
}

void escape_watch(EscapeAttempt attempts[PLAYER_LIMIT], const Event *event, Judge *judge) {
    if (event->type != EVENT_INPUT || !judge->arena->mode->jumps)
        return;
    for (int player = 0; player < match_player_count(event->match); player++) {
        EscapeAttempt *attempt = &attempts[player];
        const Vec2 place = event->match->players[player].position;
        if (distance(place, attempt->place) > STANDSTILL)
            *attempt = (EscapeAttempt){.place = place};
        if (event->inputs[player].x != 0 || event->inputs[player].y < 0)
            attempt->seconds += event->dt;
        attempt->by_mover |= touches_mover(event->match, judge->arena, player);
        if (attempt->by_mover && attempt->seconds >= ESCAPE_SECONDS) {
            judge_escape(event->match, player, judge);
            *attempt = (EscapeAttempt){.place = place};
        }
    }
}

EscapeSurvey escape_survey(Session *session, double seconds, Judge *judge) {
    const Match *match = &session->match;
    EscapeSurvey survey = {0};
    Random random = random_stream(session->setup.seed, 0);
    Input held[PLAYER_LIMIT] = {{0}};
    int next_keys[PLAYER_LIMIT] = {0};
    int next_try[PLAYER_LIMIT] = {0};
    clear_court(&session->match);
    for (int player = 0; player < match_player_count(match); player++)
        session_set_controller(session, player, (Controller){read_held, &held[player]});
    for (int tick = 0; tick < seconds * TICK_RATE && survey.slowest <= ESCAPE_SECONDS; tick++) {
        Vec2 before[PLAYER_LIMIT] = {{0}};
        for (int player = 0; player < match_player_count(match); player++) {
            before[player] = match->players[player].position;
            if (tick == next_keys[player]) {
                held[player] = KEYS[random_below(&random, KEY_CHOICES)];
                next_keys[player] += 1 + random_below(&random, WANDER_TICKS);
            }
        }
        session_step(session);
        for (int player = 0; player < match_player_count(match); player++) {
            if (tick < next_try[player] ||
                distance(match->players[player].position, before[player]) > 0.1 ||
                !touches_mover(match, judge->arena, player))
                continue;
            next_try[player] = tick + TRY_TICKS;
            survey.slowest = real_max(survey.slowest, judge_escape(match, player, judge));
            survey.tries++;
        }
    }
    for (int player = 0; player < match_player_count(match); player++)
        session->sources[player] = (InputSource){.kind = SOURCE_NOBODY};
    return survey;
}
