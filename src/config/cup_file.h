/* The cup that is being played, or was played last, in a file beside the settings.
   docs/games-night.md has the format. */
#ifndef PONG_CONFIG_CUP_FILE_H
#define PONG_CONFIG_CUP_FILE_H

#include "config/entrants.h"
#include "config/reader.h"

/* It is too large for a small stack. */
typedef struct {
    Cup cup;
    Options game; /* only those that cup_copy_game copies; unset if there is no cup */
} SavedCup;

/* Copies the options that a cup keeps: its arena and its rules. */
void cup_copy_game(Options *to, const Options *from);

/* Finds the file for a settings file, as records_path does. */
bool cup_path(const char *settings, char path[PATH_SIZE]);

typedef enum {
    CUP_FILE_WHOLE,
    CUP_FILE_DAMAGED, /* the error names the first bad line, and the good ones have been read */
    CUP_FILE_REFUSED  /* it cannot be read, or is from a later version; there is then no cup */
} CupFileState;

CupFileState cup_parse(Reader *reader, SavedCup *saved, Error *error);

/* The file's text, for the caller to free. NULL if memory runs out. */
char *cup_format(const SavedCup *saved);

/* A missing file is a whole one with no cup. `stamp` gets a number that identifies the contents of
   a whole file. */
CupFileState cup_load(const char *path, SavedCup *saved, uint32_t *stamp, Error *error);

/* Replaces the file, and renews `stamp`. If the file no longer has that stamp, as another game has
   written it, and it is unfinished or damaged, a copy is kept, with a warning. A failure leaves the
   file as it was. */
bool cup_save(const char *path, const SavedCup *saved, uint32_t *stamp, WarningSink warnings,
              Error *error);

#endif
