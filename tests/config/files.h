/* Scratch files, in the folder that the test runs in. */
#ifndef PONG_TESTS_FILES_H
#define PONG_TESTS_FILES_H

#include "config/settings.h"

void file_write(const char *path, const char *text);

/* The text is good until the next call. */
const char *file_read(const char *path);

/* Loads a settings file over the defaults, and returns its warnings, one a line. */
const char *file_load_settings(const char *path, Options *options);

#endif
