/* The line of JSON that tells a program how the match stands, and what has happened since the
   last. */
#ifndef PONG_RUN_QUESTION_H
#define PONG_RUN_QUESTION_H

#include "record/json.h"

enum { PROMPT_EVENTS_SIZE = 60000 };

/* It starts zeroed. */
typedef struct {
    char text[PROMPT_EVENTS_SIZE + 4 * JSON_LIST_SIZE];
    char events[PROMPT_EVENTS_SIZE];
    size_t events_length;
    int64_t events_dropped; /* for lack of room */
} StdinPrompt;

/* Gathers the events. */
Observer prompt_observer(StdinPrompt *prompt);

void prompt_clear_events(StdinPrompt *prompt);

/* Writes the line into `text`, and returns its length. */
size_t prompt_compose(StdinPrompt *prompt, const Match *match);

#endif
