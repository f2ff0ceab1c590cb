#include "app/match/current_cup.h"

#include "config/arena/folder.h"

#include <string.h>

/* Each of a cup's matches takes a seed, so the cups of one run are this far apart. */
enum { SEEDS_PER_CUP = CUP_STEP_LIMIT + 1 };

static void load(CurrentCup *current, bool warns) {
    Error error;
    const CupFileState state = cup_load(current->path, &current->saved, &current->stamp, &error);
    if (state == CUP_FILE_DAMAGED)
        error_prefix(&error, "The saved cup is damaged, and only its good lines count: ");
    if (state != CUP_FILE_WHOLE && warns)
        notice_warn_and_print(current->options->notice, &error);
}

/* Every failure gives a notice, as closing the game would now lose a result. */
static void write_file(CurrentCup *current) {
    Error error;
    error_set(&error, "there is no settings file to keep it beside");
    current->is_unsaved =
        current->path[0] == '\0' ||
        !cup_save(current->path, &current->saved, &current->stamp,
                  (WarningSink){notice_warn_and_print, current->options->notice}, &error);
    if (!current->is_unsaved)
        return;
    explain_failed_save(&error);
    error_prefix(&error, "The cup is not saved, so keep the game open: ");
    notice_warn_and_print(current->options->notice, &error);
}

void current_cup_init(CurrentCup *current, UserOptions *options, Roster *roster) {
    Error ignored;
    current->options = options;
    current->roster = roster;
    if (options_given(options->values, OPTION_CUP)) /* it has been checked */
        (void)entrants_add_list(&current->new_entrants, options->values->run.cup, &ignored);
    if (cup_path(options->values->run.config, current->path))
        load(current, true);
    else
        current->path[0] = '\0';
}

void current_cup_flush(CurrentCup *current) {
    if (current->is_unsaved)
        current_cup_refresh(current);
}

void current_cup_refresh(CurrentCup *current) {
    const uint32_t before = current->stamp;
    if (current->path[0] == '\0')
        return;
    if (current->is_unsaved)
        write_file(current);
    else
        load(current, false);
    current->is_open &= current->stamp == before;
}

void current_cup_save(CurrentCup *current) {
    const Options *chosen = current->options->values;
    Options *game = &current->saved.game;
    cup_copy_game(game, chosen);
    /* The next run may start in another folder. */
    if (!arena_name_is_built_in(chosen->rules.arena) &&
        !os_absolute_path(chosen->rules.arena, game->rules.arena, PATH_SIZE))
        game->given &= ~option_bit(OPTION_ARENA);
    write_file(current);
}

void current_cup_start(CurrentCup *current) {
    Entrants *entrants = &current->new_entrants;
    const double seed = current->options->values->rules.seed + current->started++ * SEEDS_PER_CUP;
    for (Entrant *one = entrants->all; one < entrants->all + entrants->count; one++) {
        if (one->who != PLAYER_HUMAN)
            continue;
        (void)roster_add(current->roster, one->name);
        const Person person = roster_person(current->roster, one->name);
        memcpy(one->name, person.name, sizeof one->name); /* "ann" is the Ann who is remembered */
    }
    cup_draw(&current->saved.cup, current->new_format, entrants,
             (uint64_t)real_min(seed, option_at(OPTION_SEED)->range.high));
    current->new_entrants.count = 0; /* the next list starts with those who end this cup */
    current->is_open = true;
    current_cup_save(current);
}

/* An arena that came with a backup has another path. If it has gone, a notice says so, and the
   chosen one stays. */
void current_cup_go_on(CurrentCup *current) {
    Options *chosen = current->options->values;
    Options *game = &current->saved.game;
    char found[PATH_SIZE];
    Error ignored;
    if (!arena_name_is_built_in(game->rules.arena) &&
        os_file_kind(game->rules.arena) == FILE_IS_MISSING &&
        arena_folder_look_up(current->options->folder, os_file_name(game->rules.arena), found,
                             &ignored) == 1)
        memcpy(game->rules.arena, found, PATH_SIZE);
    if (!user_options_load_arena(current->options, game->rules.arena))
        memcpy(game->rules.arena, chosen->rules.arena, PATH_SIZE);
    cup_copy_game(chosen, game);
    current->is_open = true;
}

/* Only people have tallies. */
static void count_in_tally(const CurrentCup *current, const CupStep *step, int count) {
    if (step->type != CUP_RESULT)
        return;
    const Entrant *all = current->saved.cup.entrants.all;
    const Entrant *winner = &all[step->players[cup_winning_side(step)]];
    const Entrant *loser = &all[step->players[1 - cup_winning_side(step)]];
    if (winner->who == PLAYER_HUMAN && loser->who == PLAYER_HUMAN)
        roster_count_win(current->roster, winner->name, loser->name, count);
}

bool current_cup_add(CurrentCup *current, CupStep step) {
    if (!cup_add(&current->saved.cup, step))
        return false;
    count_in_tally(current, &step, 1);
    current_cup_save(current);
    return true;
}

void current_cup_finish_match(CurrentCup *current, const Match *match) {
    if (current->is_playing)
        (void)current_cup_add(current, cup_result_of(&current->saved.cup, match));
    current->is_playing = false;
}

bool current_cup_join(CurrentCup *current, const char *name) {
    Cup *cup = &current->saved.cup;
    const int player = entrants_find(&cup->entrants, name);
    Entrant entrant = {.who = PLAYER_HUMAN};
    name_clean(name, strlen(name), entrant.name);
    if (player != NOBODY)
        return current_cup_add(current, (CupStep){CUP_JOIN, .players = {player}});
    if (entrant.name[0] == '\0' || !cup_add_entrant(cup, &entrant))
        return false;
    (void)roster_add(current->roster, entrant.name);
    current_cup_save(current);
    return true;
}

bool current_cup_change_step(CurrentCup *current, int index, const CupStep *other) {
    const CupStep old = current->saved.cup.steps[index];
    if (!cup_change_step(&current->saved.cup, index, other))
        return false;
    count_in_tally(current, &old, -1);
    if (other)
        count_in_tally(current, other, 1);
    current_cup_save(current);
    return true;
}

void current_cup_rename(CurrentCup *current, const char *name, const char *new_name) {
    Entrants *entrants = &current->saved.cup.entrants;
    current_cup_refresh(current);
    const int player = entrants_find(entrants, name);
    const int holder = entrants_find(entrants, new_name);
    if (player == NOBODY || entrants->all[player].who != PLAYER_HUMAN ||
        (holder != NOBODY && holder != player))
        return;
    name_clean(new_name, strlen(new_name), entrants->all[player].name);
    write_file(current);
}

Person current_cup_person(const CurrentCup *current, int player) {
    const Entrant *entrant = &current->saved.cup.entrants.all[player];
    Person person = roster_person(current->roster, entrant->name);
    memcpy(person.name, entrant->name, sizeof person.name);
    person.kit = entrant->who == PLAYER_HUMAN ? person.kit : KIT_NONE;
    return person;
}

MatchSetup current_cup_next_setup(const CurrentCup *current, MatchSetup usual) {
    const Cup *cup = &current->saved.cup;
    MatchSetup setup = cup_next_setup(cup, usual);
    for (int side = 0; side < SIDES; side++)
        setup.people[side] = current_cup_person(current, cup->state.next[side]);
    return setup;
}

const char *current_cup_round_name(const CurrentCup *current, int round) {
    static const char *const names[] = {TR_MARK("Final"), TR_MARK("Semi-final"),
                                        TR_MARK("Quarter-final"), TR_MARK("First round")};
    const Cup *cup = &current->saved.cup;
    if (cup->format == CUP_WINNER_STAYS)
        return tr("Winner stays on");
    return tr(
        names[cup->state.rounds - (round > 0 ? round : cup_round_of(cup, cup->state.next_tie))]);
}

CupTurn current_cup_turn(const CurrentCup *current, const char *name, int *side) {
    const Cup *cup = &current->saved.cup;
    const CupState *state = &cup->state;
    const int player = entrants_find(&cup->entrants, name);
    *side = NOBODY;
    if (!current->is_open || player == NOBODY || cup->entrants.all[player].who != PLAYER_HUMAN)
        return TURN_NONE;
    if (player == state->champion)
        return TURN_CHAMPION;
    if (state->is_over || state->is_out[player])
        return TURN_OUT;
    if (player == state->next[0] || player == state->next[1]) {
        *side = player == state->next[1];
        return current->is_playing ? TURN_PLAYING : TURN_NEXT;
    }
    return player == state->after_next[0] || player == state->after_next[1] ? TURN_AFTER_NEXT
                                                                            : TURN_WAITING;
}
