/* Who is in a cup, as a user gives it: "Ann,Bob,Zed:hard". */
#ifndef PONG_CONFIG_ENTRANTS_H
#define PONG_CONFIG_ENTRANTS_H

#include "config/names.h"
#include "config/options.h"
#include "game/cup.h"

/* "human", and the computer's levels, by PlayerKind. It ends in NULL. */
extern const char *const ENTRANT_KINDS[];

/* The index of the entrant with this name, or NOBODY. */
int entrants_find(const Entrants *entrants, const char *name);

/* Fails if the list is full, or has that name. */
bool entrants_add(Entrants *entrants, const Entrant *entrant, Error *error);

/* The same two, for a file's names. */
int entrants_find_by(const Entrants *entrants, const char *name, NameTest *is_equal);
bool entrants_add_by(Entrants *entrants, const Entrant *entrant, NameTest *is_equal, Error *error);

/* Adds each NAME or NAME:LEVEL of a list with commas between. A failure adds nobody. */
bool entrants_add_list(Entrants *entrants, const char *list, Error *error);

/* Sets `entrants` from --cup. Fails unless they make a cup that this run can play. */
bool entrants_of_flag(Entrants *entrants, const Options *flags, Error *error);

#endif
