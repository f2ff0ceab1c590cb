#include "app/common/roster.h"

#include "app/system/platform.h"

#include <string.h>

static void warn_once(Roster *roster, Error *why) {
    error_prefix(why, "Names and tallies last only for now: ");
    if (!roster->has_warned)
        notice_warn_and_print(roster->notice, why->text);
    roster->has_warned = true;
}

static void set_name(char name[PERSON_NAME_SIZE], const char *text) {
    char clean[PERSON_NAME_SIZE] = ""; /* `text` may be `name` */
    name_clean(text, strlen(text), clean);
    memcpy(name, clean, sizeof clean);
}

/* Whoever sits in a seat of that name gets the new one. */
static void rename_seats(Roster *roster, const char *name, const char *new_name) {
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) {
        if (name_equal(roster->seats[seat], name))
            set_name(roster->seats[seat], new_name);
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
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) {
        if (people->seats[seat] > 0)
            set_name(roster->seats[seat], people->all[people->seats[seat] - 1].name);
    }
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) /* nobody sits in two seats unasked */
        rename_seats(roster, options->run.names[seat], "");
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) {
        roster->is_flagged[seat] = options_given(options, OPTION_P1_NAME + seat);
        if (roster->is_flagged[seat])
            set_name(roster->seats[seat], options->run.names[seat]);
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
    return platform_storage_error() && error_set(error, "%s", platform_storage_error());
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
    notice_format(roster->notice, "The game remembers %d people. Delete one to make room for %s",
                  PEOPLE_LIMIT, name);
    return false;
}

Person roster_person(const Roster *roster, const char *name) {
    Person person = {0};
    set_name(person.name, name);
    const int index = people_find(&roster->people, person.name);
    return index >= 0 ? roster->people.all[index] : person;
}

Person roster_seated(const Roster *roster, int player, PlayerKind who) {
    return roster_person(
        roster, who == PLAYER_HUMAN || roster->is_flagged[player] ? roster->seats[player] : "");
}

void roster_line_up(const Roster *roster, const PlayerKind *who, int count,
                    Person people[PLAYER_LIMIT]) {
    for (int player = 0; player < PLAYER_LIMIT; player++)
        people[player] = player < count ? roster_seated(roster, player, who[player]) : (Person){0};
}

bool roster_add(Roster *roster, const char *name) {
    return has_room_for(roster, name) &&
           change(roster, (PeopleChange){.type = PEOPLE_ADD}, name, "");
}

void roster_seat(Roster *roster, int player, const char *name) {
    const Person person = roster_person(roster, name);
    rename_seats(roster, person.name, "");
    set_name(roster->seats[player], person.name);
    roster->is_flagged[player] = false;
    roster->is_newly_taken[player] = person.name[0] != '\0';
    (void)change(roster, (PeopleChange){PEOPLE_SEAT, .value = player},
                 has_room_for(roster, person.name) ? person.name : "", "");
}

bool roster_rename(Roster *roster, const char *name, const char *new_name) {
    const Person before = roster_person(roster, name);
    if (!change(roster, (PeopleChange){.type = PEOPLE_RENAME}, name, new_name))
        return false;
    rename_seats(roster, before.name, new_name);
    return true;
}

void roster_recolor(Roster *roster, const char *name, Kit kit) {
    (void)change(roster, (PeopleChange){PEOPLE_RECOLOR, .value = (int)kit}, name, "");
}

void roster_delete(Roster *roster, const char *name) {
    const Person person = roster_person(roster, name);
    rename_seats(roster, person.name, "");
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
