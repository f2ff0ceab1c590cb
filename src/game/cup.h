/* A cup: who is in it, what has happened, and from those who plays next. It is a knockout, or
   winner stays on. It plays no match itself, and has no pointers.

   A player is an index into `entrants`. Only the functions here change a Cup, but for its names. */
#ifndef PONG_GAME_CUP_H
#define PONG_GAME_CUP_H

#include "game/person.h"
#include "game/session.h"

enum { CUP_LEAST = 3, CUP_LIMIT = 16, CUP_STEP_LIMIT = 999 };
enum { CUP_USUAL_POINTS = 11 }; /* in place of a match that never ends */

typedef enum { CUP_KNOCKOUT, CUP_WINNER_STAYS } CupFormat;

typedef struct {
    char name[PERSON_NAME_SIZE];
    PlayerKind who;
} Entrant;

typedef struct {
    int count;
    Entrant all[CUP_LIMIT];
} Entrants;

typedef enum {
    CUP_RESULT,
    CUP_DROP, /* players[0] leaves. In a knockout, their next opponent goes through */
    CUP_JOIN, /* players[0] comes late, or comes back; not in a knockout */
    CUP_END   /* a knockout is abandoned, or winner stays on is finished */
} CupStepType;

/* Something that has happened. */
typedef struct {
    CupStepType type;
    int players[SIDES], score[SIDES];
} CupStep;

/* A match in a knockout's bracket. A player who is not known yet is NOBODY, as is a bye. */
typedef struct {
    int players[SIDES], score[SIDES];
    int winner;     /* a player, or NOBODY */
    bool is_played; /* false for a bye or a walkover */
} CupTie;

/* What follows from the steps. */
typedef struct {
    int next[SIDES];       /* who plays next, by side; NOBODY once it is over */
    int after_next[SIDES]; /* who is sure to play after that; either may be NOBODY */
    bool is_over;
    int champion; /* NOBODY until it is over, and if it was abandoned */
    int results;
    int wins[CUP_LIMIT];
    bool is_out[CUP_LIMIT]; /* knocked out, or has left */
    bool has_left[CUP_LIMIT];

    /* A knockout. Tie 1 is the final, and ties 2n and 2n + 1 lead to the two sides of tie n. */
    CupTie ties[CUP_LIMIT];
    int rounds, next_tie;

    /* Winner stays on. */
    int line[CUP_LIMIT], waiting; /* who is waiting, from the front; and how many */
    int holder, streak;           /* the last winner, or NOBODY; and their wins in a row */
    int best_streak[CUP_LIMIT];
    int leader; /* the first to reach the most wins, or NOBODY */
} CupState;

/* All zeros is no cup. */
typedef struct {
    CupFormat format;
    uint64_t seed;
    Entrants entrants; /* in the order of the draw, or of the line; then any who came late */
    int starters;
    int step_count;
    CupStep steps[CUP_STEP_LIMIT];
    CupState state;
} Cup;

/* Starts a cup between CUP_LEAST or more entrants, in the order given. In a knockout, the first
   of them get the byes, which are all in the first round and spread evenly over the bracket. */
void cup_start(Cup *cup, CupFormat format, const Entrants *entrants, uint64_t seed);

/* The same, but a knockout's order is drawn by lot, so that all have the same chance of a bye. */
void cup_draw(Cup *cup, CupFormat format, const Entrants *entrants, uint64_t seed);

static inline bool cup_is_unfinished(const Cup *cup) {
    return cup->entrants.count > 0 && !cup->state.is_over;
}

/* False, with nothing changed, for a step that cannot come now. A result needs a winner, and two
   players who are due to meet, on their sides. The cup ends by itself at CUP_STEP_LIMIT. */
bool cup_add(Cup *cup, CupStep step);

/* Adds a newcomer to the back of the line. False in a knockout, or if it is full or over. */
bool cup_add_entrant(Cup *cup, const Entrant *entrant);

/* Puts `other` in the place of a step, or with NULL takes that step back. False, with nothing
   changed, if a later step depends on it. */
bool cup_change_step(Cup *cup, int index, const CupStep *other);

/* The side that won a CUP_RESULT. */
static inline int cup_winning_side(const CupStep *result) {
    return result->score[1] > result->score[0];
}

/* A tie's round, from 1. */
int cup_round_of(const Cup *cup, int tie);

/* The tie in which these two meet, on these sides; or 0. */
int cup_find_tie(const Cup *cup, const int players[SIDES]);

/* The next match, with the arena and rules of `usual`. It is one against one and can be won, and
   each match has a seed of its own. */
MatchSetup cup_next_setup(const Cup *cup, MatchSetup usual);

/* Some rules let no point be scored. A match between computers is given up after this long without
   one. */
enum { CUP_PATIENCE_MINUTES = 10 };

/* Plays one tick. `quiet_ticks` counts those since the last point, from 0. False once the match is
   over or given up. */
bool cup_step_match(Session *session, int64_t *quiet_ticks);

/* The result of the next match, once that is over. */
CupStep cup_result_of(const Cup *cup, const Match *match);

#endif
