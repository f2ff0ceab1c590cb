/* The sums of many matches, for --matches: is an arena fair, and are its points earned? */
#ifndef PONG_RECORD_SERIES_H
#define PONG_RECORD_SERIES_H

#include "game/session.h"

#include <stdio.h>

/* A ball's way to the goal since a player last set its course, or since it came into play. */
typedef struct {
    int serial;
    double fixed_at;          /* the match's time */
    Box players[SIDES];       /* as they were then */
    double arrived_at[SIDES]; /* when it last came in over the line of each paddle's face */
    Vec2 arrivals[SIDES];     /* and where */
} ShotRecord;

/* It starts zeroed. */
typedef struct {
    int64_t matches, wins[SIDES], unfinished;
    int64_t points, paddle_hits, ticks, own_goals, out_of_reach, lets, stalls, smashes;
    double top_speed;
    uint64_t hash; /* of the matches' hashes, in order */

    const Arena *arena;
    ShotRecord shots[BALL_LIMIT];
} Series;

/* Follows a session from its first tick on; series_add then counts it, however far it got. */
void series_attach(Series *series, Session *session);
void series_add(Series *series, const Match *match);

/* `setup` is the first match's. The JSON is only the fields, as with summary_print_json. */
void series_print_text(FILE *out, const Series *series, const MatchSetup *setup);
void series_print_json(FILE *out, const Series *series, const MatchSetup *setup);

#endif
