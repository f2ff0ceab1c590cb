/* Writes the workshop's ball experiment as a test file, which expects what the ball does now. */
#ifndef PONG_APP_WORKSHOP_TEST_TEXT_H
#define PONG_APP_WORKSHOP_TEST_TEXT_H

#include "app/workshop/experiment.h"

/* The test's name: that of the case that is shown, or else of the arena. */
const char *test_text_name(const Experiment *experiment, const Arena *arena);

/* The experiment must be up to date. The caller frees the result, which is NULL on failure. */
char *test_text_of(const Experiment *experiment, const Arena *arena, Error *error);

#endif
