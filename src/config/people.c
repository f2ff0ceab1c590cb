#include "config/people.h"

#include "config/safe_write.h"
#include "config/settings.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

const char *const KIT_WORDS[KIT_COUNT + 1] = {
    [KIT_NONE] = "none",     [KIT_BLUE] = "blue",     [KIT_ORANGE] = "orange",
    [KIT_YELLOW] = "yellow", [KIT_PURPLE] = "purple", [KIT_GREEN] = "green",
    [KIT_PINK] = "pink",     [KIT_MINT] = "mint",     [KIT_COUNT] = NULL};

/* The list ------------------------------------------------------------------------------------- */

static int find_by(const People *people, const char *name, NameTest *is_equal) {
    for (int i = 0; i < people->count; i++) {
        if (is_equal(people->all[i].name, name))
            return i;
    }
    return -1;
}

int people_find(const People *people, const char *name) {
    const int exact = find_by(people, name, name_equal_in_file);
    return exact >= 0 ? exact : find_by(people, name, name_equal);
}

static Kit rarest_kit(const People *people) {
    int uses[KIT_COUNT] = {0};
    int rarest = KIT_NONE + 1;
    for (int i = 0; i < people->count; i++)
        uses[people->all[i].kit]++;
    for (int kit = rarest; kit < KIT_COUNT; kit++)
        rarest = uses[kit] < uses[rarest] ? kit : rarest;
    return (Kit)rarest;
}

/* -1 for "", or if there is no room. */
static int add_from_file(People *people, const char *name) {
    const int found = find_by(people, name, name_equal_in_file);
    if (found >= 0 || *name == '\0' || people->count == PEOPLE_LIMIT)
        return found;
    Person *person = &people->all[people->count];
    *person = (Person){.kit = rarest_kit(people)};
    (void)snprintf(person->name, sizeof person->name, "%s", name);
    return people->count++;
}

static int find_or_add(People *people, const char *name) {
    const int found = people_find(people, name);
    return found >= 0 ? found : add_from_file(people, name);
}

static void delete_at(People *people, int gone) {
    const size_t after = (size_t)(--people->count - gone);
    memmove(people->all + gone, people->all + gone + 1, after * sizeof *people->all);
    memmove(people->wins + gone, people->wins + gone + 1, after * sizeof *people->wins);
    people->all[people->count] = (Person){0};
    memset(people->wins[people->count], 0, sizeof *people->wins);
    for (int i = 0; i < people->count; i++) {
        memmove(people->wins[i] + gone, people->wins[i] + gone + 1, after * sizeof(int));
        people->wins[i][people->count] = 0;
    }
    for (int *player = people->players; player < people->players + PLAYER_LIMIT; player++)
        *player = *player == gone + 1 ? 0 : *player - (*player > gone);
}

/* An `index` of -1 leaves the player nameless. */
static void set_player(People *people, int player, int index) {
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (i == player || people->players[i] == index + 1)
            people->players[i] = i == player ? index + 1 : 0;
    }
}

static bool add_wins(People *people, int winner, int loser, int count) {
    if (loser < 0 || loser == winner)
        return false;
    const int total = people->wins[winner][loser] + count;
    people->wins[winner][loser] = total < 0 ? 0 : total > WINS_LIMIT ? WINS_LIMIT : total;
    return true;
}

static bool rename_at(People *people, int index, const char name[PERSON_NAME_SIZE]) {
    const int holder = people_find(people, name);
    if (*name == '\0' || (holder >= 0 && holder != index))
        return false;
    memcpy(people->all[index].name, name, PERSON_NAME_SIZE);
    return true;
}

bool people_apply(People *people, const PeopleChange *change) {
    const bool adds = change->type != PEOPLE_RENAME && change->type != PEOPLE_DELETE;
    const int index = adds ? find_or_add(people, change->name) : people_find(people, change->name);
    if (index < 0 && (change->type != PEOPLE_SET_PLAYER || change->name[0] != '\0'))
        return false;
    switch (change->type) {
    case PEOPLE_ADD:
        break;
    case PEOPLE_RECOLOR:
        people->all[index].kit = (Kit)change->value;
        break;
    case PEOPLE_RENAME:
        return rename_at(people, index, change->other);
    case PEOPLE_DELETE:
        delete_at(people, index);
        break;
    case PEOPLE_SET_PLAYER:
        set_player(people, change->value, index);
        break;
    case PEOPLE_WIN:
        return add_wins(people, index, find_or_add(people, change->other), change->value);
    }
    return true;
}

bool people_merge(People *people, const People *other, int *left_out) {
    const int known = people->count;
    int places[PEOPLE_LIMIT]; /* where each of `other` is in `people` */
    bool has_risen = false;
    for (int i = 0; i < other->count; i++) {
        places[i] = add_from_file(people, other->all[i].name);
        *left_out += places[i] < 0;
        if (places[i] >= known)
            people->all[places[i]].kit = other->all[i].kit;
    }
    for (int a = 0; a < other->count; a++) {
        for (int b = 0; b < other->count && places[a] >= 0; b++) {
            if (places[b] >= 0 && other->wins[a][b] > people->wins[places[a]][places[b]]) {
                people->wins[places[a]][places[b]] = other->wins[a][b];
                has_risen = true;
            }
        }
    }
    return has_risen || people->count > known;
}

/* Reading the file ----------------------------------------------------------------------------- */

enum { LINE_VERSION, LINE_PERSON, LINE_TALLY, LINE_PLAYERS };
static const char *const LINE_WORDS[] = {"version", "person", "tally", "p1",
                                         "p2",      "p3",     "p4",    NULL};
_Static_assert(sizeof LINE_WORDS / sizeof *LINE_WORDS == LINE_PLAYERS + PLAYER_LIMIT + 1,
               "every player has a word");

static bool read_end(Reader *reader, Error *error) {
    return !reader_has_word(reader) ||
           error_set(error, "'%s' is too much; a name with a space goes in quotes",
                     excerpt(reader_name(reader)).text);
}

static bool read_count(Reader *reader, const char *what, int least, int *count, Error *error) {
    double value = 0;
    if (!reader_number(reader, what, (Range){least, WINS_LIMIT, true}, UNIT_NONE, &value, error))
        return false;
    *count = (int)value;
    return true;
}

/* Reads what follows a line's first word, as up to two changes. */
static bool read_changes(Reader *reader, int line, PeopleChange changes[2], Error *error) {
    PeopleChange *first = &changes[0];
    if (!name_read(reader, first->name, error))
        return false;
    if (line >= LINE_PLAYERS) {
        first->type = PEOPLE_SET_PLAYER;
        first->value = line - LINE_PLAYERS;
    } else if (line == LINE_PERSON && reader_has_word(reader)) {
        first->type = PEOPLE_RECOLOR;
        return reader_choose(reader, KIT_WORDS, TR_MARK("unknown colour"), &first->value, error);
    } else if (line == LINE_TALLY) {
        first->type = changes[1].type = PEOPLE_WIN;
        if (!read_count(reader, "wins", 0, &first->value, error) ||
            !name_read(reader, first->other, error) ||
            !read_count(reader, "wins", 0, &changes[1].value, error))
            return false;
        memcpy(changes[1].name, first->other, PERSON_NAME_SIZE);
        memcpy(changes[1].other, first->name, PERSON_NAME_SIZE);
        return !name_equal_in_file(first->name, first->other) ||
               error_set(error, "a tally needs two people");
    }
    return true;
}

static bool read_line(Reader *reader, People *people, int *version, Error *error) {
    PeopleChange changes[2] = {{.type = PEOPLE_ADD}, {.type = PEOPLE_ADD}};
    int line = 0;
    if (!reader_choose(reader, LINE_WORDS, TR_MARK("unknown keyword"), &line, error))
        return false;
    if (line == LINE_VERSION)
        return read_count(reader, "version", 1, version, error);
    if (!read_changes(reader, line, changes, error) || !read_end(reader, error))
        return false;
    const int a = add_from_file(people, changes[0].name);
    const int b = add_from_file(people, changes[0].other);
    if (a >= 0 && b >= 0 && people->wins[a][b] + people->wins[b][a] > 0)
        return error_set(error, "these two have a tally already");
    return (people_apply(people, &changes[0]) &&
            (line != LINE_TALLY || people_apply(people, &changes[1]))) ||
           error_set(error, "this is over the limit of %d people", PEOPLE_LIMIT);
}

/* A later version's lines are no damage, so the warnings stop once that is known. */
bool people_parse(Reader *reader, People *people, WarningSink warnings, Error *error) {
    int version = 0;
    memset(people, 0, sizeof *people);
    reader->find_comment = name_find_comment;
    reader_set_warning_sink(reader, warnings);
    while (version <= VERSION && reader_next_line(reader)) {
        if (!read_line(reader, people, &version, error))
            reader_warn(reader, reader->line, error);
    }
    if (version <= VERSION)
        return true;
    memset(people, 0, sizeof *people);
    return error_set(error, "%s is from a later version of pong, and is left alone", reader->name);
}

/* Writing the file ----------------------------------------------------------------------------- */

char *people_format(const People *people) {
    enum { LINE_SIZE = 6 * PERSON_NAME_SIZE + 2 * NUMBER_SIZE };
    char a[QUOTED_NAME_SIZE];
    char b[QUOTED_NAME_SIZE];
    const int lines = people->count * (people->count + 1) / 2 + PLAYER_LIMIT + 1;
    char *text = malloc((size_t)lines * LINE_SIZE);
    if (!text)
        return NULL;
    char *at = text + snprintf(text, LINE_SIZE, "# Who plays pong here.\nversion = %d\n", VERSION);
    for (const Person *person = people->all; person < people->all + people->count; person++)
        at += snprintf(at, LINE_SIZE, "person \"%s\" %s\n", name_quote(person->name, a),
                       KIT_WORDS[person->kit]);
    for (int i = 0; i < people->count; i++) {
        for (int j = i + 1; j < people->count; j++) {
            if (people->wins[i][j] + people->wins[j][i] > 0)
                at += snprintf(at, LINE_SIZE, "tally \"%s\" %d \"%s\" %d\n",
                               name_quote(people->all[i].name, a), people->wins[i][j],
                               name_quote(people->all[j].name, b), people->wins[j][i]);
        }
    }
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (people->players[player] > 0)
            at += snprintf(at, LINE_SIZE, "%s \"%s\"\n", LINE_WORDS[LINE_PLAYERS + player],
                           name_quote(people->all[people->players[player] - 1].name, a));
    }
    return text;
}

/* The file on disk ----------------------------------------------------------------------------- */

bool people_path(const char *settings, char path[PATH_SIZE]) {
    return settings_companion_path(settings, "people", path);
}

bool people_load(const char *path, People *people, WarningSink warnings, Error *error) {
    const FileKind kind = os_file_kind(path);
    Reader reader;
    size_t size = 0;
    memset(people, 0, sizeof *people);
    if (kind == FILE_IS_MISSING)
        return true;
    if (kind == FILE_IS_SPECIAL)
        return error_set(error, "%s: it is not a plain file", path);
    char *bytes = reader_read_bytes(path, path, &size, error);
    if (!bytes)
        return false;
    const bool is_text = reader_open_bytes(&reader, path, bytes, size, error);
    free(bytes);
    if (!is_text && warnings.warn)
        warnings.warn(warnings.context, error);
    const bool is_read = !is_text || people_parse(&reader, people, warnings, error);
    reader_close(&reader);
    return is_read;
}

typedef struct {
    People *people;
    PeopleEdit *edit;
    void *context;
    WarningSink warnings;
} Update;

static void note_damage(void *is_damaged, const Error *message) {
    (void)message;
    *(bool *)is_damaged = true;
}

/* The damaged file is moved back if there is no room for the new one. */
static bool replace_damaged(const char *path, const char *text, WarningSink warnings,
                            Error *error) {
    char aside[PATH_SIZE];
    if (!user_file_set_aside(path, aside, error))
        return false;
    if (!user_file_write(path, text, strlen(text), error)) {
        (void)os_rename(aside, path);
        return false;
    }
    error_set(error, "The list of people had bad lines, so the old file is kept as %s", aside);
    warnings.warn(warnings.context, error);
    return true;
}

static bool update_file(void *context, const char *path, Error *error) {
    const Update *update = context;
    bool is_damaged = false;
    if (!people_load(path, update->people, (WarningSink){note_damage, &is_damaged}, error))
        return false;
    if (!update->edit(update->context, update->people))
        return true;
    char *text = people_format(update->people);
    if (!text)
        return error_set(error, "%s: out of memory", path);
    const bool is_written = is_damaged ? replace_damaged(path, text, update->warnings, error)
                                       : user_file_write(path, text, strlen(text), error);
    free(text);
    return is_written;
}

bool people_update(const char *path, People *people, PeopleEdit *edit, void *context,
                   WarningSink warnings, Error *error) {
    return user_file_change(path, update_file, &(Update){people, edit, context, warnings}, error);
}
