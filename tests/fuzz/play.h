/* What the fuzz targets share. */
#ifndef PONG_TESTS_PLAY_H
#define PONG_TESTS_PLAY_H

#include "support/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Prints the message and aborts, unless `holds`. */
void fuzz_require(bool holds, const char *message);

/* A refusal must name the file, which is called "fuzz", and a line. */
void fuzz_check_refusal(const Error *error);

/* Plays the game's invocation under the judge, for a few seconds and through all of its script. */
void fuzz_play(Game *game);

#endif
