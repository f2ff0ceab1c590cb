/* An arena's text, for an editor to change a line or a shape at a time, and to parse even when some
   lines are bad.

       source_open(&source, bytes, size, &error);
       source_replace(&source, source_find(&source, "look"), "look beach");
       ... write source.bytes ...
       source_close(&source);

   A change touches only the words of its line. The rest stays: other lines, the line's indent and
   comment, the byte order mark and the line endings. Another encoding becomes UTF-8. */
#ifndef PONG_CONFIG_ARENA_SOURCE_H
#define PONG_CONFIG_ARENA_SOURCE_H

#include "config/arena/file.h"
#include "config/arena/keywords.h"
#include "config/reader.h"

/* Owns all that it points to. Any change invalidates the pointers that were taken from it. All
   zeros is closed. */
typedef struct {
    unsigned char *bytes; /* the file, in UTF-8 */
    size_t size;
    char *text; /* the same, as text_normalise leaves it */
    int line_count;
    const char **words; /* for source_words; they point into the reader */
    Reader reader;
    char *values;          /* a copy of the reader's lines, each cut after its value */
    const char **value_of; /* for source_value; they point into `values` */
} ArenaSource;

/* Copies `bytes`, which may be any text, valid arena or not. A failure leaves `source` as it was,
   and success frees what it held. */
bool source_open(ArenaSource *source, const void *bytes, size_t size, Error *error);
void source_close(ArenaSource *source);

/* A line without its comment and outer blanks. Lines count from 1, and one out of range is "". */
const char *source_words(const ArenaSource *source, int line);

/* The first line with this keyword, or 0. */
int source_find(const ArenaSource *source, const char *keyword);

/* What follows the keyword on the first line that has it, or "". */
const char *source_value(const ArenaSource *source, const char *keyword);

/* What the `name` line of an arena's text gives, or "". Returns the buffer's text. */
const char *source_name_in(const char *bytes, size_t size, TextBuffer *name);

/* The functions that change the text return false, with nothing changed, if the file would grow
   past READER_SIZE_LIMIT, or if `words` holds a comment or a line break. */
bool source_replace(ArenaSource *source, int line, const char *words);

/* The new line is number `after` + 1. */
bool source_insert(ArenaSource *source, int after, const char *words);

/* A comment on the line stays, as a line of its own. */
bool source_remove(ArenaSource *source, int line);

/* For a keyword that is given once: replaces its line, or adds one above the shapes. An empty
   `value` removes it. A text is put in quotes if it would not read back without. */
bool source_set(ArenaSource *source, const char *keyword, const char *value);

typedef enum {
    SHAPE_BOX,
    SHAPE_CIRCLE,
    SHAPE_WALL,
    SHAPE_BRICKS,
    SHAPE_ZONE,
    SHAPE_GROUND,
    SHAPE_KINDS
} ShapeKind;

/* The numbers on a shape's line. They may break an arena's rules, since an editor must be able to
   hold such a shape; source_parse_lenient reports it. */
typedef struct {
    ShapeKind kind;
    PropertyValues values;
    Ground chain; /* the points of a wall or the ground; others have none */
} ArenaShape;

/* False if the line is not a shape, or its words cannot be read as one. */
bool source_shape(const ArenaSource *source, int line, ArenaShape *shape);

/* Like source_replace and source_insert. Numbers are written exactly, but clamped to their ranges,
   so the line can always be read again. A line that already gives the same shape is left alone. */
bool source_replace_shape(ArenaSource *source, int line, const ArenaShape *shape);
bool source_insert_shape(ArenaSource *source, int after, const ArenaShape *shape);

enum { LINE_ERROR_LIMIT = 32 };

typedef struct {
    int line;
    Error reason; /* in the parser's words */
} LineError;

/* The first error is the one that arena_parse would report. */
typedef struct {
    int count;
    LineError all[LINE_ERROR_LIMIT];
} LineErrors;

/* Builds a valid arena from the lines that have no error, and lists the other lines in `errors`.
   Once `errors` is full, the next bad line and all after it are left out. `lines` gets the line of
   each piece. */
void source_parse_lenient(const ArenaSource *source, Arena *arena, ArenaLines *lines,
                          LineErrors *errors);

/* Why a line was left out, or NULL. */
const Error *line_errors_reason(const LineErrors *errors, int line);

#endif
