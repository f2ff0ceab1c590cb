/* Loads and saves the settings file: `name = value` lines, named as the flags are. */
#ifndef PONG_CONFIG_SETTINGS_H
#define PONG_CONFIG_SETTINGS_H

#include "config/options.h"
#include "config/reader.h"

bool settings_exist(const char *path);

/* Finds another of the player's files: KIND.txt beside settings.txt, and otherwise SETTINGS.KIND.
   False if there is none, because the settings have no path, or are a device or a pipe. */
bool settings_companion_path(const char *settings, const char *kind, char path[PATH_SIZE]);

/* A CommentFinder. A path or an address is free text, but any comment may follow a whole value, as
   in "arena = pinball #mine". */
size_t settings_find_comment(const char *line);

/* Cuts a line that has no comment into its name and the text of its value. */
bool settings_split_line(char *line, const char **name, const char **text, Error *error);

/* Applies one line, which has no comment and is cut up in the process. `id` gets its option.
   `reader` takes any warning, and may be NULL. */
bool settings_apply_line(const Reader *reader, char *line, Options *options, int *id, Error *error);

enum { SETTINGS_LINE_SIZE = PATH_SIZE + 64 };

/* Writes an option's line, without a line break, and returns its end. */
char *settings_format_line(char *out, const Options *options, int id);

/* Applies the good lines of a file to `options`, and warns of the bad ones. Fails only if the file
   cannot be read. */
bool settings_load(const char *path, Options *options, WarningSink warnings, Error *error);

/* The same for text that is open in a reader. */
void settings_parse(Reader *reader, Options *options, WarningSink warnings);

/* Reads the file again and rewrites only the lines of the `changed` options, so edits by hand or by
   another run stay. Fails, leaving the file alone, if it is not plain and writable, if another run
   is saving it, or if the result would not load. */
bool settings_save(const char *path, const Options *options, OptionSet changed, Error *error);

#endif
