/* Kinds of pickup by name, in an arena file or in the value of --pickups. */
#ifndef PONG_CONFIG_PICKUP_LIST_H
#define PONG_CONFIG_PICKUP_LIST_H

#include "base/words.h"
#include "game/pickup_kind.h"

/* The value of the option that leaves it to the arena. Any other is a PickupSet. */
enum { PICKUPS_OF_ARENA = -1, PICKUPS_ALL = (1 << PICKUP_KINDS) - 1 };

/* Adds the kind that `word` names. */
bool pickup_list_add_name(const char *word, PickupSet *set, Error *error);

/* Reads kinds joined by commas, or "none", or "arena"; and writes them so. */
bool pickup_list_parse(const char *text, int *value, Error *error);
void pickup_list_format(int value, char *out, size_t size);

#endif
