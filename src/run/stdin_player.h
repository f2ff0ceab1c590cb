/* A player that is another program: it is sent the match as lines of JSON on standard output, and
   answers with keys on standard input. docs/headless.md has the protocol. */
#ifndef PONG_RUN_STDIN_PLAYER_H
#define PONG_RUN_STDIN_PLAYER_H

#include "base/error.h"
#include "game/session.h"
#include "record/json.h"

enum { PROMPT_EVENTS_SIZE = 60000 };

/* Builds a prompt: the line of JSON with the match's state, and the events since the last
   prompt. */
typedef struct {
    size_t events_length;
    int64_t events_dropped; /* for lack of room */
    char text[PROMPT_EVENTS_SIZE + 4 * JSON_LIST_SIZE];
    char events[PROMPT_EVENTS_SIZE];
} StdinPrompt;

enum { ANSWER_SIZE = 256 };

typedef struct {
    bool waits; /* block for each answer; otherwise the latest answer holds */
    int64_t ask_every;
    bool plays[PLAYER_LIMIT];
    Input held[PLAYER_LIMIT];
    int64_t asked_tick;

    bool ended;    /* the run is to stop */
    Status status; /* STATUS_OK if it ended only because the input did */
    Error error;

    int next_answer; /* whose answer comes next */
    int64_t line;    /* answers so far */
    size_t answer_length;
    char answers[16 * ANSWER_SIZE]; /* read, and not yet used */

    size_t prompt_length, sent;
    double blocked_since; /* by the steady clock; 0 while the program reads its prompts */
    StdinPrompt prompt;   /* last, as its large buffers are not cleared */
} StdinPlayer;

void stdin_player_init(StdinPlayer *player, int64_t ask_every, bool waits);

/* Is any of the session's players a stdin player? */
bool stdin_player_is_in(const Session *session);

/* Becomes the controller of the session's stdin players. Call before the first tick. */
void stdin_player_attach(StdinPlayer *player, Session *session);

/* Sends the prompt for the next tick, if one is due, and reads the answers. session_step would do
   this too, but a caller that does it first can skip the tick if the program has ended. */
void stdin_player_ask(StdinPlayer *player, const Match *match);

/* Sends the rest of the last prompt. False if the program has stopped reading, in which case
   printing a summary would block for ever. */
bool stdin_player_finish(StdinPlayer *player);

#endif
