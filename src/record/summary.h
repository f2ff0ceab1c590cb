/* Prints the result of one match, played or recorded, as text or as JSON. docs/headless.md lists
   the fields. */
#ifndef PONG_RECORD_SUMMARY_H
#define PONG_RECORD_SUMMARY_H

#include "game/session.h"
#include "record/json.h"
#include "record/recording/recording.h"

#include <stdio.h>

/* Room for the JSON of a session's summary, and for what a caller adds to it. */
enum { SUMMARY_SIZE = 4 * JSON_LIST_SIZE };

void summary_print_text(FILE *out, const Session *session);

/* These write the fields without the braces, so that the caller can add more. */
void summary_print_json(FILE *out, const Session *session);
void summary_put_json(Json *json, const Session *session);

/* Prints the same summary as far as a recording stores it, and then the recording's points. The
   JSON is a complete object. */
void summary_print_recording(FILE *out, const Recording *recording, bool as_json);

#endif
