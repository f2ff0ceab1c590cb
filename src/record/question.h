/* The line of JSON that tells a program how the match stands, and what has happened since the
   last. */
#ifndef PONG_RECORD_QUESTION_H
#define PONG_RECORD_QUESTION_H

#include "record/json.h"

enum { QUESTION_EVENTS_SIZE = 60000 };

/* It starts zeroed. */
typedef struct {
    char text[QUESTION_EVENTS_SIZE + 4 * JSON_LIST_SIZE];
    char events[QUESTION_EVENTS_SIZE];
    size_t events_length;
    int64_t events_dropped; /* for lack of room */
} Question;

/* Gathers the events. */
Observer question_observer(Question *question);

void question_forget_events(Question *question);

/* Writes the line into `text`, and returns its length. */
size_t question_compose(Question *question, const Match *match);

#endif
