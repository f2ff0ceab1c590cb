/* A kind of line in an arena file. Each is in keywords/, and is one row of the table in file.c. */
#ifndef PONG_CONFIG_ARENA_KEYWORDS_H
#define PONG_CONFIG_ARENA_KEYWORDS_H

#include "config/arena/properties.h"

typedef struct {
    const char *name;
    bool repeats; /* it may be given more than once */
    /* Reads the rest of the current line into the arena. */
    bool (*parse)(Reader *reader, Arena *arena, Error *error);
} Keyword;

/* A CommentFinder: what follows `name` or `about` is free text. */
size_t arena_find_comment(const char *line);

/* What follows the keyword of a line that has no comment, without the punctuation around it. The
   line is cut after it. */
char *arena_cut_value(char *line);

/* Adds a piece, or says which limit it would pass. */
bool keyword_add_piece(Arena *arena, Piece piece, Error *error);

/* Reads points, as far as they go, into `line`, and adds a piece between each and the next. */
bool keyword_add_chain(Reader *reader, Arena *arena, PieceKind kind, Ground *line, Error *error);

#endif
