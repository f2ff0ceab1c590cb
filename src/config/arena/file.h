/* Loads an arena, built in or from a file: parses each line with keywords.h, and then checks the
   rules that span lines. docs/arenas.md has the format. */
#ifndef PONG_CONFIG_ARENA_FILE_H
#define PONG_CONFIG_ARENA_FILE_H

#include "base/error.h"
#include "config/reader.h"
#include "game/arena.h"

/* The line on which each part of an arena was given, for messages; 0 if it was not given. */
typedef struct {
    int mode, serve, gravity, ground;
    int pieces[PIECE_LIMIT];
} ArenaLines;

#define ARENA_UNNAMED TR_MARK("Untitled")

/* The names of the built-in arenas, and then NULL. */
const char *const *arena_names(void);

/* Opens the text of the built-in arena with this name, or else of the file. On success the caller
   must call reader_close. */
bool arena_open(Reader *reader, const char *name, Error *error);

/* After a failure of one of these, `arena` holds nothing useful. */
bool arena_parse(Reader *reader, Arena *arena, Error *error);
bool arena_parse_and_close(Reader *reader, Arena *arena, WarningSink warnings, Error *error);
bool arena_load(const char *name_or_path, Arena *arena, Error *error);
bool arena_load_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                         Error *error);

/* Like arena_parse, but returns the number of the first bad line, or 0. `error` gets the reason
   without "FILE:LINE: ". */
int arena_parse_lines(Reader *reader, Arena *arena, ArenaLines *lines, Error *error);

#endif
