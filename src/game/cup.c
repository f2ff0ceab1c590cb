#include "game/cup.h"

#include <string.h>

enum { FINAL = 1, DRAW_STREAM = 0xC0B };

static void set_pair(int pair[SIDES], int left, int right) {
    pair[0] = left;
    pair[1] = right;
}

static bool is_same_pair(const int a[SIDES], const int b[SIDES]) {
    return a[0] == b[0] && a[1] == b[1];
}

/* A knockout ----------------------------------------------------------------------------------- */

static int first_tie(const CupState *state, int round) {
    return 1 << (state->rounds - round);
}

int cup_round_of(const Cup *cup, int tie) {
    int round = cup->state.rounds;
    for (; tie > FINAL; tie /= 2)
        round--;
    return round;
}

int cup_find_tie(const Cup *cup, const int players[SIDES]) {
    for (int tie = FINAL; tie < 1 << cup->state.rounds; tie++) {
        if (is_same_pair(cup->state.ties[tie].players, players))
            return tie;
    }
    return 0;
}

static bool is_ready(const CupTie *tie) {
    return tie->winner == NOBODY && tie->players[0] != NOBODY && tie->players[1] != NOBODY;
}

static void send_through(CupState *state, int tie, int side) {
    const int winner = state->ties[tie].players[side];
    const int loser = state->ties[tie].players[1 - side];
    state->ties[tie].winner = winner;
    if (loser != NOBODY)
        state->is_out[loser] = true;
    if (tie > FINAL)
        state->ties[tie / 2].players[tie % 2] = winner;
    else
        state->champion = winner;
}

/* As in a seeded draw: each round pairs the first with the last, the second with the last but one,
   and so on. The places past the last entrant are the byes. */
static void fill_bracket(CupState *state, int count) {
    int seeds[2 * CUP_LIMIT] = {[FINAL] = 0};
    for (state->rounds = 1; 1 << state->rounds < count;)
        state->rounds++;
    for (int size = 1; size < count; size *= 2) {
        for (int tie = size; tie < 2 * size; tie++) {
            seeds[tie + tie] = seeds[tie];
            seeds[tie + tie + 1] = 2 * size - 1 - seeds[tie];
            state->ties[tie] = (CupTie){{NOBODY, NOBODY}, .winner = NOBODY};
        }
    }
    for (int tie = first_tie(state, 1); tie < 1 << state->rounds; tie++) {
        const int opponent = seeds[tie + tie + 1];
        set_pair(state->ties[tie].players, seeds[tie], opponent < count ? opponent : NOBODY);
        if (opponent >= count)
            send_through(state, tie, 0);
    }
}

static void give_walkovers(CupState *state) {
    for (int tie = (1 << state->rounds) - 1; tie >= FINAL; tie--) {
        for (int side = 0; side < SIDES && is_ready(&state->ties[tie]); side++) {
            if (state->has_left[state->ties[tie].players[side]])
                send_through(state, tie, 1 - side);
        }
    }
}

/* The first tie that is ready in the earliest round, or 0. If that round has another, it
   spares `tired` from playing twice running. */
static int find_next_tie(const CupState *state, int tired) {
    int found = 0;
    for (int round = 1; round <= state->rounds && !found; round++) {
        for (int tie = first_tie(state, round); tie < 2 * first_tie(state, round); tie++) {
            const int *players = state->ties[tie].players;
            if (!is_ready(&state->ties[tie]))
                continue;
            if (players[0] != tired && players[1] != tired)
                return tie;
            found = tie;
        }
    }
    return found;
}

static void plan_knockout(CupState *state) {
    give_walkovers(state);
    state->next_tie = find_next_tie(state, state->holder);
    state->is_over |= state->next_tie == 0;
    if (state->is_over)
        return;
    CupState later = *state;
    send_through(&later, state->next_tie, 0);
    give_walkovers(&later);
    const int *next = state->ties[state->next_tie].players;
    const int *after = later.ties[find_next_tie(&later, next[0])].players;
    set_pair(state->next, next[0], next[1]);
    for (int side = 0; side < SIDES; side++)
        state->after_next[side] =
            later.champion != NOBODY || after[side] == next[0] ? NOBODY : after[side];
}

static bool add_knockout_result(Cup *cup, const CupStep *result) {
    const int number = cup_find_tie(cup, result->players);
    CupTie *tie = &cup->state.ties[number];
    if (number == 0 || !is_ready(tie))
        return false;
    set_pair(tie->score, result->score[0], result->score[1]);
    tie->is_played = true;
    send_through(&cup->state, number, cup_winning_side(result));
    return true;
}

/* Winner stays on ------------------------------------------------------------------------------ */

/* Takes a player off the court, or out of the line. */
static void take_out(CupState *state, int player) {
    int kept = 0;
    for (int i = 0; i < state->waiting; i++) {
        if (state->line[i] != player)
            state->line[kept++] = state->line[i];
    }
    state->waiting = kept;
    for (int side = 0; side < SIDES; side++)
        state->next[side] = state->next[side] == player ? NOBODY : state->next[side];
}

/* Whoever stays keeps their side, and so their keys. */
static void plan_winner_stays(CupState *state) {
    for (int side = 0; side < SIDES; side++) {
        const int front = state->line[0];
        if (state->next[side] == NOBODY && state->waiting > 0) {
            take_out(state, front);
            state->next[side] = front;
        }
        state->is_over |= state->next[side] == NOBODY;
    }
    set_pair(state->after_next, state->waiting > 0 ? state->line[0] : NOBODY, NOBODY);
    state->champion = state->is_over ? state->leader : NOBODY;
}

static bool add_winner_stays_result(CupState *state, const CupStep *result) {
    const int loser = result->players[1 - cup_winning_side(result)];
    if (!is_same_pair(state->next, result->players))
        return false;
    take_out(state, loser);
    state->line[state->waiting++] = loser;
    return true;
}

/* Either format -------------------------------------------------------------------------------- */

static void plan(Cup *cup) {
    CupState *state = &cup->state;
    state->is_over |= cup->step_count == CUP_STEP_LIMIT;
    (cup->format == CUP_KNOCKOUT ? plan_knockout : plan_winner_stays)(state);
    if (state->is_over) {
        set_pair(state->next, NOBODY, NOBODY);
        set_pair(state->after_next, NOBODY, NOBODY);
    }
}

static void go_to_start(Cup *cup) {
    CupState *state = &cup->state;
    *state = (CupState){{NOBODY, NOBODY}, .champion = NOBODY, .holder = NOBODY, .leader = NOBODY};
    cup->entrants.count = cup->starters;
    cup->step_count = 0;
    if (cup->format == CUP_KNOCKOUT)
        fill_bracket(state, cup->starters);
    for (int player = 0; player < cup->starters && cup->format == CUP_WINNER_STAYS; player++)
        state->line[state->waiting++] = player;
    plan(cup);
}

void cup_start(Cup *cup, CupFormat format, const Entrants *entrants, uint64_t seed) {
    cup->format = format;
    cup->seed = seed;
    cup->entrants = *entrants;
    cup->starters = entrants->count;
    go_to_start(cup);
}

void cup_draw(Cup *cup, CupFormat format, const Entrants *entrants, uint64_t seed) {
    Random random = random_stream(seed, DRAW_STREAM);
    Entrants drawn = *entrants;
    for (int i = drawn.count - 1; i > 0 && format == CUP_KNOCKOUT; i--) {
        const int other = random_below(&random, i + 1);
        const Entrant moved = drawn.all[other];
        drawn.all[other] = drawn.all[i];
        drawn.all[i] = moved;
    }
    cup_start(cup, format, &drawn, seed);
}

static bool add_result(Cup *cup, const CupStep *result) {
    CupState *state = &cup->state;
    const int winner = result->players[cup_winning_side(result)];
    if (result->score[0] == result->score[1] ||
        !(cup->format == CUP_KNOCKOUT ? add_knockout_result(cup, result)
                                      : add_winner_stays_result(state, result)))
        return false;
    state->results++;
    state->wins[winner]++;
    state->streak = winner == state->holder ? state->streak + 1 : 1;
    state->holder = winner;
    if (state->streak > state->best_streak[winner])
        state->best_streak[winner] = state->streak;
    if (state->leader == NOBODY || state->wins[winner] > state->wins[state->leader])
        state->leader = winner;
    return true;
}

static bool add_drop(Cup *cup, int player) {
    CupState *state = &cup->state;
    if (player < 0 || player >= cup->entrants.count || state->is_out[player])
        return false;
    state->is_out[player] = state->has_left[player] = true;
    state->holder = state->holder == player ? NOBODY : state->holder;
    take_out(state, player);
    return true;
}

/* A newcomer is the entrant just past the count. */
static bool add_join(Cup *cup, int player) {
    CupState *state = &cup->state;
    if (cup->format != CUP_WINNER_STAYS || player < 0 || player >= CUP_LIMIT ||
        (player != cup->entrants.count && !state->has_left[player]))
        return false;
    cup->entrants.count += player == cup->entrants.count;
    state->is_out[player] = state->has_left[player] = false;
    state->line[state->waiting++] = player;
    return true;
}

bool cup_add(Cup *cup, CupStep step) {
    if (!cup_is_unfinished(cup) || (step.type == CUP_RESULT && !add_result(cup, &step)) ||
        (step.type == CUP_DROP && !add_drop(cup, step.players[0])) ||
        (step.type == CUP_JOIN && !add_join(cup, step.players[0])))
        return false;
    cup->state.is_over = step.type == CUP_END;
    cup->steps[cup->step_count++] = step;
    plan(cup);
    return true;
}

bool cup_add_entrant(Cup *cup, const Entrant *entrant) {
    const int player = cup->entrants.count;
    if (player == CUP_LIMIT)
        return false;
    cup->entrants.all[player] = *entrant;
    return cup_add(cup, (CupStep){CUP_JOIN, .players = {player}});
}

bool cup_change_step(Cup *cup, int index, const CupStep *other) {
    Cup changed = *cup;
    go_to_start(&changed);
    for (int i = 0; i < cup->step_count; i++) {
        if ((i != index || other) && !cup_add(&changed, i == index ? *other : cup->steps[i]))
            return false;
    }
    *cup = changed;
    return true;
}

/* Its matches ---------------------------------------------------------------------------------- */

MatchSetup cup_next_setup(const Cup *cup, MatchSetup usual) {
    MatchSetup setup = {usual.arena, .rules = usual.rules,
                        .seed = cup->seed + (uint64_t)cup->state.results};
    setup.rules.doubles = setup.rules.closed = false;
    setup.rules.points = setup.rules.points > 0 ? setup.rules.points : CUP_USUAL_POINTS;
    for (int side = 0; side < SIDES; side++) {
        const Entrant *entrant = &cup->entrants.all[cup->state.next[side]];
        setup.who[side] = entrant->who;
        memcpy(setup.people[side].name, entrant->name, sizeof entrant->name);
    }
    return setup;
}

bool cup_step_match(Session *session, int64_t *quiet_ticks) {
    const Match *match = &session->match;
    const int points = match->score[0] + match->score[1];
    session_step(session);
    *quiet_ticks = match->score[0] + match->score[1] > points ? 0 : *quiet_ticks + 1;
    return match->phase != PHASE_OVER &&
           *quiet_ticks < (int64_t)CUP_PATIENCE_MINUTES * 60 * TICK_RATE;
}

CupStep cup_result_of(const Cup *cup, const Match *match) {
    const int *next = cup->state.next;
    return (CupStep){CUP_RESULT, {next[0], next[1]}, {match->score[0], match->score[1]}};
}
