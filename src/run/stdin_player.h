/* A player that is another program: it is sent the match as lines of JSON on standard output, and
   answers with keys on standard input. docs/headless.md has the protocol. */
#ifndef PONG_RUN_STDIN_PLAYER_H
#define PONG_RUN_STDIN_PLAYER_H

#include "base/error.h"
#include "game/session.h"
#include "record/json.h"

/* The line of JSON that tells a program how the match stands, and what has happened since the
   last. */

enum { PROMPT_EVENTS_SIZE = 60000 };

/* It starts zeroed. */
typedef struct {
    char text[PROMPT_EVENTS_SIZE + 4 * JSON_LIST_SIZE];
    char events[PROMPT_EVENTS_SIZE];
    size_t events_length;
    int64_t events_dropped; /* for lack of room */
} StdinPrompt;

enum { ANSWER_SIZE = 256 };

typedef struct {
    bool waits; /* for each answer; otherwise the latest one holds */
    int64_t ask_every;
    bool plays[SIDES];
    Input held[SIDES];
    int64_t asked_tick;

    bool ended;    /* the run is to stop */
    Status status; /* and why, if not merely because the input ended */
    Error error;

    int next_side; /* whose answer comes next */
    int64_t line;  /* answers so far */
    size_t answer_length;
    char answers[16 * ANSWER_SIZE]; /* read, and not yet used */

    StdinPrompt prompt;
    size_t prompt_length, sent;
    double blocked_since; /* by the wall clock; 0 while its questions are being read */
} StdinPlayer;

void stdin_player_init(StdinPlayer *player, int64_t ask_every, bool waits);

/* Takes over the session's stdin sides, from its first tick on. */
void stdin_player_attach(StdinPlayer *player, Session *session);

/* Asks about the coming tick if that is due, as its reading of the inputs would. A caller that does
   this first can stop before the tick, if the program has ended. */
void stdin_player_ask(StdinPlayer *player, const Match *match);

/* Sends what is left. False if the program takes no more, so that a summary would wait for ever. */
bool stdin_player_finish(StdinPlayer *player);

#endif
