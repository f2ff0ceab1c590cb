#include "config/entrants.h"

#include "config/reader.h"

#include <string.h>

const char *const ENTRANT_KINDS[] = {[PLAYER_HUMAN] = "human",
                                     [PLAYER_EASY] = "easy",
                                     [PLAYER_NORMAL] = "normal",
                                     [PLAYER_HARD] = "hard",
                                     NULL};

int entrants_find_by(const Entrants *entrants, const char *name, NameTest *is_equal) {
    for (int i = 0; i < entrants->count; i++) {
        if (is_equal(entrants->all[i].name, name))
            return i;
    }
    return NOBODY;
}

int entrants_find(const Entrants *entrants, const char *name) {
    const int exact = entrants_find_by(entrants, name, name_equal_in_file);
    return exact != NOBODY ? exact : entrants_find_by(entrants, name, name_equal);
}

bool entrants_add(Entrants *entrants, const Entrant *entrant, Error *error) {
    return entrants_add_by(entrants, entrant, name_equal, error);
}

bool entrants_add_by(Entrants *entrants, const Entrant *entrant, NameTest *is_equal, Error *error) {
    if (entrants_find_by(entrants, entrant->name, is_equal) != NOBODY)
        return error_set(error, "'%s' is there twice; each player needs a name of their own",
                         entrant->name);
    if (entrants->count == CUP_LIMIT)
        return error_set(error, "there is no room for '%s'; a cup is for %d to %d players",
                         entrant->name, CUP_LEAST, CUP_LIMIT);
    entrants->all[entrants->count++] = *entrant;
    return true;
}

/* The last colon starts the level, so a person with one in their name is NAME:human. */
static bool parse_entrant(char *text, Entrant *entrant, Error *error) {
    char *colon = strrchr(text, ':');
    int kind = PLAYER_HUMAN;
    if (colon && !words_choose(reader_trim(colon + 1), ENTRANT_KINDS, TR_MARK("unknown level"),
                               &kind, error))
        return false;
    if (colon)
        *colon = '\0';
    entrant->who = (PlayerKind)kind;
    return name_parse(text, entrant->name, error);
}

bool entrants_add_list(Entrants *entrants, const char *list, Error *error) {
    Entrants longer = *entrants;
    for (int number = 1;; number++) {
        const size_t length = strcspn(list, ",");
        char text[PATH_SIZE];
        Entrant entrant = {0};
        (void)snprintf(text, sizeof text, "%.*s", (int)length, list);
        if (!parse_entrant(text, &entrant, error))
            return error_prefix(error, "player %d: ", number);
        if (!entrants_add(&longer, &entrant, error))
            return false;
        list += length;
        if (*list == '\0' || *++list == '\0')
            break;
    }
    *entrants = longer;
    return true;
}

bool entrants_of_flag(Entrants *entrants, const Options *flags, Error *error) {
    entrants->count = 0;
    if (!entrants_add_list(entrants, flags->run.cup, error))
        return false;
    if (entrants->count < CUP_LEAST)
        return error_set(error, "a cup is for %d to %d players, with commas between, and not %d",
                         CUP_LEAST, CUP_LIMIT, entrants->count);
    for (int i = 0; i < entrants->count && flags->run.headless; i++) {
        if (entrants->all[i].who == PLAYER_HUMAN)
            return error_set(error,
                             "'%s' is a person, and headless all must be computers; add a level, "
                             "as in '%s:normal'",
                             entrants->all[i].name, entrants->all[i].name);
    }
    return !options_given(flags, OPTION_POINTS) || flags->rules.points > 0 ||
           error_set(error, "with --points 0 no match would end");
}
