#include "app/common/roster.h"

#include <string.h>

static void warn_once(Roster *roster, Error *why) {
    error_prefix(why, "Names and tallies last only for now: ");
    if (!roster->has_warned)
        notice_warn_and_print(roster->notice, why);
    roster->has_warned = true;
}

static void set_name(char name[PERSON_NAME_SIZE], const char *text) {
    char clean[PERSON_NAME_SIZE] = ""; /* `text` may be `name` */
    name_clean(text, strlen(text), clean);
    memcpy(name, clean, sizeof clean);
}

bool roster_is_one_person(const Roster *roster, const char *a, const char *b) {
    return name_equal(a, b) && people_find(&roster->people, a) == people_find(&roster->people, b);
}

/* Any player of that name is left nameless. */
static void unseat(Roster *roster, const char *name) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (roster_is_one_person(roster, roster->players[player], name))
            set_name(roster->players[player], "");
    }
}

void roster_init(Roster *roster, const Options *options, Notice *notice) {
    const People *people = &roster->people;
    Error error;
    roster->notice = notice;
    if (!people_path(options->run.config, roster->path))
        roster->path[0] = '\0';
    else if (!people_load(roster->path, &roster->people,
                          (WarningSink){notice_warn_and_print, roster->notice}, &error))
        warn_once(roster, &error);
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (people->players[player] > 0)
            set_name(roster->players[player], people->all[people->players[player] - 1].name);
    }
    for (int player = 0; player < PLAYER_LIMIT; player++) /* nobody plays twice unasked */
        unseat(roster, options->run.names[player]);
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        roster->is_flagged[player] = options_given(options, OPTION_P1_NAME + player);
        if (roster->is_flagged[player])
            set_name(roster->players[player], options->run.names[player]);
    }
}

static bool apply_unsaved(void *context, People *people) {
    const Roster *roster = context;
    for (int i = 0; i < roster->unsaved_count; i++)
        (void)people_apply(people, &roster->unsaved[i]);
    return roster->unsaved_count > 0;
}

static bool save(Roster *roster, People *saved, Error *error) {
    if (roster->path[0] == '\0')
        return error_set(error, "there is no settings file to keep them beside");
    if (people_update(roster->path, saved, apply_unsaved, roster,
                      (WarningSink){notice_warn_and_print, roster->notice}, error))
        return true;
    explain_failed_save(error);
    return false;
}

void roster_refresh(Roster *roster) {
    People saved;
    Error error;
    const bool only_reads = roster->unsaved_count == 0;
    if (only_reads ? people_load(roster->path, &saved, (WarningSink){NULL, NULL}, &error)
                   : save(roster, &saved, &error)) {
        roster->people = saved;
        roster->unsaved_count = 0;
    } else if (!only_reads) {
        warn_once(roster, &error);
    }
}

void roster_deinit(Roster *roster) {
    if (roster->unsaved_count > 0)
        roster_refresh(roster);
    SDL_free(roster->unsaved);
    roster->unsaved = NULL;
}

static bool change(Roster *roster, PeopleChange change, const char *name, const char *other) {
    set_name(change.name, name);
    set_name(change.other, other);
    if (!people_apply(&roster->people, &change))
        return false;
    PeopleChange *unsaved =
        SDL_realloc(roster->unsaved, ((size_t)roster->unsaved_count + 1) * sizeof change);
    if (unsaved) {
        roster->unsaved = unsaved;
        unsaved[roster->unsaved_count++] = change;
        roster_refresh(roster);
    }
    return true;
}

/* Says so if the list is too full for this name. */
static bool has_room_for(const Roster *roster, const char *name) {
    if (roster->people.count < PEOPLE_LIMIT || *name == '\0' ||
        people_find(&roster->people, name) >= 0)
        return true;
    notice_show(roster->notice,
                tr_plural("The game remembers %d person. Delete one to make room for %s",
                          "The game remembers %d people. Delete one to make room for %s",
                          PEOPLE_LIMIT, PEOPLE_LIMIT, name)
                    .text);
    return false;
}

Person roster_person(const Roster *roster, const char *name) {
    Person person = {0};
    set_name(person.name, name);
    const int index = people_find(&roster->people, person.name);
    return index >= 0 ? roster->people.all[index] : person;
}

Person roster_player(const Roster *roster, int player, PlayerKind who) {
    return roster_person(
        roster, who == PLAYER_HUMAN || roster->is_flagged[player] ? roster->players[player] : "");
}

void roster_line_up(const Roster *roster, const PlayerKind *who, int count,
                    Person people[PLAYER_LIMIT]) {
    for (int player = 0; player < PLAYER_LIMIT; player++)
        people[player] = player < count ? roster_player(roster, player, who[player]) : (Person){0};
}

bool roster_add(Roster *roster, const char *name) {
    return has_room_for(roster, name) &&
           change(roster, (PeopleChange){.type = PEOPLE_ADD}, name, "");
}

void roster_set_player(Roster *roster, int player, const char *name) {
    const Person person = roster_person(roster, name);
    unseat(roster, person.name);
    set_name(roster->players[player], person.name);
    roster->is_flagged[player] = false;
    roster->is_newly_taken[player] = person.name[0] != '\0';
    (void)change(roster, (PeopleChange){PEOPLE_SET_PLAYER, .value = player},
                 has_room_for(roster, person.name) ? person.name : "", "");
}

bool roster_rename(Roster *roster, const char *name, const char *new_name) {
    bool is_theirs[PLAYER_LIMIT];
    for (int player = 0; player < PLAYER_LIMIT; player++)
        is_theirs[player] = roster_is_one_person(roster, roster->players[player], name);
    if (!change(roster, (PeopleChange){.type = PEOPLE_RENAME}, name, new_name))
        return false;
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (is_theirs[player])
            set_name(roster->players[player], new_name);
    }
    return true;
}

void roster_recolor(Roster *roster, const char *name, Kit kit) {
    (void)change(roster, (PeopleChange){PEOPLE_RECOLOR, .value = (int)kit}, name, "");
}

void roster_delete(Roster *roster, const char *name) {
    const Person person = roster_person(roster, name);
    unseat(roster, person.name);
    (void)change(roster, (PeopleChange){.type = PEOPLE_DELETE}, person.name, "");
}

void roster_count_win(Roster *roster, const char *winner, const char *loser, int count) {
    if (count < 0 && roster_wins(roster, winner, loser) == 0) /* one may have been deleted */
        return;
    if (has_room_for(roster, winner) && has_room_for(roster, loser))
        (void)change(roster, (PeopleChange){PEOPLE_WIN, .value = count}, winner, loser);
}

int roster_wins(const Roster *roster, const char *winner, const char *loser) {
    const int a = people_find(&roster->people, winner);
    const int b = people_find(&roster->people, loser);
    return a >= 0 && b >= 0 ? roster->people.wins[a][b] : 0;
}
