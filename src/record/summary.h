/* How a match stands, for people or for programs. */
#ifndef PONG_RECORD_SUMMARY_H
#define PONG_RECORD_SUMMARY_H

#include "game/session.h"

#include <stdio.h>

void summary_print_text(FILE *out, const Session *session);

/* Only the fields, so that the caller may add more before it closes the object. */
void summary_print_json(FILE *out, const Session *session);

#endif
