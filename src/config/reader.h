/* The line reader that all our text files share. It decodes a file, drops comments and
   blank lines, and splits each line into words and numbers.

   Open a Reader, call reader_next_line until it is false, read each line's words, and close it. */
#ifndef PONG_CONFIG_READER_H
#define PONG_CONFIG_READER_H

#include "base/words.h"
#include "os/os.h"

enum { READER_SIZE_LIMIT = 1024 * 1024, READER_WORD_SIZE = 400 };

/* Receives a message for each line that is skipped, or that may be misread. `warn` may be NULL. */
typedef struct {
    void (*warn)(void *context, const Error *message);
    void *context;
} WarningSink;

/* Returns the offset at which a comment starts, or else the length of the line. The line ends at a
   \n or a NUL. */
typedef size_t CommentFinder(const char *line);

typedef struct {
    const char *name; /* for messages; the caller keeps it alive */
    char *text;       /* owned: the whole file as UTF-8, which reading cuts into lines */
    char *next_line;
    char *rest;                  /* what is unread of the current line, without its comment */
    int line;                    /* the current line's number, from 1 */
    const int *line_numbers;     /* optional, for lines taken from another file: their numbers */
    CommentFinder *find_comment; /* NULL means reader_find_comment */
    WarningSink warnings;
    Encoding encoding;
    int first_line_not_utf8;  /* 0 if there is none, and for UTF-16 */
    bool has_semicolon;       /* the line has a ';' that starts no comment */
    Excerpt doubtful_comment; /* the line's comment, if it may be meant as text; else "" */
    char word[READER_WORD_SIZE];
} Reader;

/* On success the caller must call reader_close. `name` stands for the file in messages. */
bool reader_open(Reader *reader, const char *path, Error *error);
bool reader_open_as(Reader *reader, const char *path, const char *name, Error *error);
bool reader_open_bytes(Reader *reader, const char *name, const void *bytes, size_t size,
                       Error *error);
void reader_close(Reader *reader);

/* Reads a file without decoding it, up to one byte past READER_SIZE_LIMIT. The caller frees the
   result. NULL on failure. */
char *reader_read_bytes(const char *path, const char *name, size_t *size, Error *error);

/* Sends the reader's warnings to `warnings`, starting with any about the file's encoding. */
void reader_set_warning_sink(Reader *reader, WarningSink warnings);

/* Puts "FILE:LINE: " before the message, and warns with it. */
void reader_warn(const Reader *reader, int line, Error *message);

/* Moves to the next line that holds more than a comment and punctuation. False at the end. */
bool reader_next_line(Reader *reader);

/* The comment rule, for every format:

   - A comment starts at any '#', and at a ';' or "//" that starts the line or follows a blank.
   - In free text, such as a name or a path, only a '#' with a blank after it starts a comment, so
     "Court #2" is whole.
   - In free text that is in quotes, nothing does.

   A format that has free text sets `find_comment` to a function that finds the text on a line, and
   then calls one of these two. Both return an offset, as a CommentFinder does. `quoted_length` is 0
   for text that is not in quotes. */
size_t reader_find_comment(const char *line);
size_t reader_find_comment_in_text(const char *text, size_t quoted_length);

/* If `text` is in quotes, with only a comma or a comment after them, its length with the quotes;
   else 0. */
size_t reader_quoted_length(const char *text);

/* Warns if the free text that was just read may have lost its end to a comment, as "C# major" and
   "Court # 2" do. */
void reader_warn_of_cut_text(const Reader *reader, const char *text);

/* Words are separated by blanks, quotes, brackets, '=', ':', ';', and commas outside numbers. These
   return the length of the word, or of the separators, at the start of `text`. */
size_t reader_word_length(const char *text);
size_t reader_gap_length(const char *text);

bool reader_has_word(const Reader *reader);

/* Does the next word begin with a letter? */
bool reader_is_at_name(const Reader *reader);

/* Reads the next word of the line, or "". The result is valid until the next word is read. */
const char *reader_name(Reader *reader);

/* Reads the next word as words_choose does. */
bool reader_choose(Reader *reader, const char *const *names, const char *unknown, int *index,
                   Error *error);

/* Reads up to the next blank, punctuation included. NULL at the end of the line. The result is
   valid until the reader is closed. */
const char *reader_word(Reader *reader);

/* Reads the next word as a number, and its unit if that follows. `what` names it in a message,
   untranslated: it is a file's keyword, or "" if the caller will name it. */
bool reader_number(Reader *reader, const char *what, Range range, Unit unit, double *value,
                   Error *error);

/* Call one of these before reading two numbers, or a list of points. They split numbers that are
   joined, as in 200x16 or 800,330. reader_split_points fails if the commas could as well be decimal
   commas. */
void reader_split_pair(Reader *reader);
bool reader_split_points(Reader *reader, Error *error);

/* Puts "FILE:LINE: " before the message, and returns false. */
bool reader_prefix_location(const Reader *reader, int line, Error *error);

/* Cuts the blanks off both ends of `text`, in place. */
char *reader_trim(char *text);

/* Converts a file to UTF-8 with a final NUL, for the caller to free; NULL on failure. `size` gets
   the new length, which counts any NULs within. A byte order mark and the line endings stay. */
char *text_to_utf8(const void *bytes, size_t *size);

#endif
