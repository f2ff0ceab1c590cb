/* Arena files, built in or the user's own. docs/arenas.md has the format. */
#ifndef PONG_CONFIG_ARENA_FILE_H
#define PONG_CONFIG_ARENA_FILE_H

#include "base/error.h"
#include "config/reader.h"
#include "game/arena.h"

/* The rules of an arena that only the whole file can be held to. */

/* The lines that things were given on, to blame a fault on. 0 is none. */
typedef struct {
    int mode, serve, gravity, ground;
    int pieces[PIECE_LIMIT];
} ArenaLines;

#define ARENA_UNNAMED "Untitled"

/* The names of the built-in arenas, and then NULL. */
const char *const *arena_names(void);

/* Opens the text of a built-in arena, or else of a file. */
bool arena_open(Reader *reader, const char *name, Error *error);

/* After a failure of one of these, `arena` holds nothing useful. */
bool arena_parse(Reader *reader, Arena *arena, Error *error);
bool arena_parse_and_close(Reader *reader, Arena *arena, WarningSink warnings, Error *error);
bool arena_load(const char *name_or_path, Arena *arena, Error *error);
bool arena_load_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                         Error *error);

/* As arena_parse, but it returns the line at fault, or 0, and `error` has only the reason. */
int arena_parse_lines(Reader *reader, Arena *arena, ArenaLines *lines, Error *error);

#endif
