/* Totals over many matches, which show whether an arena is fair and whether its shots can be
   reached. --matches prints a Series, and the workshop plays one as a Fairness test. */
#ifndef PONG_RECORD_SERIES_H
#define PONG_RECORD_SERIES_H

#include "game/session.h"

#include <stdio.h>

/* A ball's flight since a player last aimed it, or since it came into play. */
typedef struct {
    int serial;
    double fixed_at;                 /* the match time at which the flight began */
    Box players[PLAYER_LIMIT];       /* the players at that time */
    double arrived_at[PLAYER_LIMIT]; /* when it last crossed each paddle's line, inwards */
    Vec2 arrivals[PLAYER_LIMIT];     /* where it did so */
} ShotRecord;

/* It starts zeroed. */
typedef struct {
    int64_t matches, wins[SIDES], unfinished;
    int64_t points, paddle_hits, ticks, own_goals, out_of_reach, lets, stalls, smashes;
    int64_t hits[PLAYER_LIMIT]; /* by each player */
    double top_speed;
    uint64_t hash; /* of the matches' hashes, in order */

    const Arena *arena;
    ShotRecord shots[BALL_LIMIT];
} Series;

/* series_attach observes a session from its first tick. series_add then adds that match to the
   totals, whether it finished or not. */
void series_attach(Series *series, Session *session);
void series_add(Series *series, const Match *match);

/* As series_add, for a match that was attached to another, zeroed Series, as on another thread. */
void series_add_observed(Series *series, const Match *match, const Series *observer);

/* `setup` is the first match's. The JSON has no braces, as with summary_print_json. */
void series_print_text(FILE *out, const Series *series, const MatchSetup *setup);
void series_print_json(FILE *out, const Series *series, const MatchSetup *setup);

/* The matches and seeds are the same as those of --headless --matches 100. */
enum { FAIRNESS_MATCHES = 100, FAIRNESS_MATCH_SECONDS = 600 };

/* A series between two equal bots, played a few ticks at a time so that a window stays responsive.
   It points into itself, so it must not be moved after fairness_begin. */
typedef struct {
    Arena arena; /* a copy */
    Session session;
    Series series; /* of the finished matches */
} Fairness;

void fairness_begin(Fairness *fairness, const Arena *arena, const Rules *rules);

/* Does a small piece of work: a few ticks, or one tick that has many bounces. */
void fairness_advance(Fairness *fairness);

static inline bool fairness_is_done(const Fairness *fairness) {
    return fairness->series.matches == FAIRNESS_MATCHES;
}

/* Is the split of the wins more uneven than luck would make it, 99 times in 100? */
bool series_is_lopsided(const Series *series);

#endif
