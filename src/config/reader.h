/* The line reader that scripts, arenas and settings share. */
#ifndef PONG_CONFIG_READER_H
#define PONG_CONFIG_READER_H

#include "config/words.h"

enum { READER_SIZE_LIMIT = 1024 * 1024 };

typedef struct {
    const char *name; /* for messages; the caller keeps it alive */
    char *text;       /* owned: the whole file as UTF-8, which reading cuts into words */
    char *next_line;
    char *rest; /* what is unread of the current line, without its comment */
    int line;   /* the current line's number, from 1 */
} Reader;

/* On success the caller must reader_close it. */
bool reader_open(Reader *reader, const char *path, Error *error);
bool reader_open_as(Reader *reader, const char *path, const char *name, Error *error);
bool reader_open_bytes(Reader *reader, const char *name, const void *bytes, size_t size,
                       Error *error);
void reader_close(Reader *reader);

/* A file as it is, up to one byte past READER_SIZE_LIMIT, for the caller to free; or NULL. */
char *reader_read_bytes(const char *path, const char *name, size_t *size, Error *error);

/* Moves to the next line that holds more than a comment. False at the end. */
bool reader_next_line(Reader *reader);

/* The next word of the line, or NULL. */
const char *reader_word(Reader *reader);

bool reader_has_word(const Reader *reader);

/* Does the next word begin with a letter? */
bool reader_is_at_name(const Reader *reader);

/* Reads the next word as a number. `what` names it in a message. */
bool reader_number(Reader *reader, const char *what, Range range, double *value, Error *error);

/* Puts "FILE:LINE: " before the message, and returns false. */
bool reader_locate(const Reader *reader, int line, Error *error);

/* Cuts the blanks off both ends of `text`, in place. */
char *reader_trim(char *text);

#endif
