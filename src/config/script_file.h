/* Parses script files, which give the players timed input. docs/headless.md has the format. */
#ifndef PONG_CONFIG_SCRIPT_FILE_H
#define PONG_CONFIG_SCRIPT_FILE_H

#include "config/reader.h"
#include "game/session.h"

/* Reads the rest of the line as keys to hold, such as "down action". */
bool script_parse_keys(Reader *reader, Input *input, Error *error);

/* On success the caller must call script_free. */
bool script_parse(Reader *reader, Script *script, Error *error);
void script_free(Script *script);

#endif
