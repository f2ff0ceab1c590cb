/* The summary of a cup: its matches in the order in which they were played, and its champion. */
#ifndef PONG_RECORD_CUP_SUMMARY_H
#define PONG_RECORD_CUP_SUMMARY_H

#include "game/cup.h"

#include <stdio.h>

void cup_print_text(FILE *out, const Cup *cup);

/* Prints the fields, without braces around them. */
void cup_print_json(FILE *out, const Cup *cup);

#endif
