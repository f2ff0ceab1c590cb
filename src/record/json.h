/* Writes the JSON that the trace, the summary and the stdin player's prompts have in common. */
#ifndef PONG_RECORD_JSON_H
#define PONG_RECORD_JSON_H

#include "base/error.h"
#include "game/match.h"
#include "game/person.h"
#include "os/os.h"

/* Text appended to a buffer that the caller owns. A piece that does not fit is dropped whole. */
typedef struct {
    char *bytes;
    size_t capacity, length;
} Json;

/* Enough for any one of the lists below. */
enum { JSON_LIST_SIZE = 2048 };

PRINTF_LIKE(2) void json_put(Json *json, const char *format, ...);

/* Writes `before`, and then a number with as few digits as read back exactly. */
void json_number(Json *json, const char *before, double value);

/* Writes `before`, and then a person's name as a string. */
void json_name(Json *json, const char *before, const char *name);

/* Each writes a comma and then its fields. Those of json_projectiles are "pickups" and "bolts". A
   player has a "name" if `people` is not NULL, and otherwise a "size". */
void json_balls(Json *json, const Match *match);
void json_players(Json *json, const Match *match, const Person *people);
void json_projectiles(Json *json, const Match *match);

#endif
