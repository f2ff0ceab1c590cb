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

/* Is an arena fair? Two like bots play a series in it, a few ticks at a time, so that a window can
   go on answering. It points into itself, so it must not be moved once it has begun. */

/* The same as --headless --matches 100 plays, seeds and all. */
enum { FAIRNESS_MATCHES = 100, FAIRNESS_MATCH_SECONDS = 600 };

typedef struct {
    Arena arena; /* a copy */
    Session session;
    Series series; /* of the matches that are over */
} Fairness;

void fairness_begin(Fairness *fairness, const Arena *arena, const Rules *rules);

/* Plays on for a small piece of work: a few ticks, or one that is full of bounces. */
void fairness_advance(Fairness *fairness);

static inline bool fairness_is_done(const Fairness *fairness) {
    return fairness->series.matches == FAIRNESS_MATCHES;
}

/* Is the split of the wins more uneven than luck would make it, 99 times in 100? */
bool series_is_lopsided(const Series *series);

#endif
