/* Changing a file that the game keeps for the user, so that neither a crash nor another game loses
   any of it. */
#ifndef PONG_CONFIG_SAFE_WRITE_H
#define PONG_CONFIG_SAFE_WRITE_H

#include "base/error.h"

#include <stdint.h>

/* Writing a file without losing what is there: piece by piece, in one go, or under a free name.
   Every false or NULL sets errno. */

/* A file that is written while a run goes on, and by only one run at a time. It stays as it was,
   or missing, until output_file_begin. All zeros is closed. */
typedef struct {
    const char *path; /* borrowed; "-" is standard output */
    FILE *file;
    bool is_stream; /* see os_is_stream */
    bool is_claimed, has_begun;
} OutputFile;

/* Changes nothing, but fails at once if another run has the file. */
bool output_file_open(OutputFile *output, const char *path);

/* Keeps other runs from the file that now has the name, and makes an empty one if there is none.
   Call it only to look at the old contents just before output_file_begin. */
bool output_file_claim(OutputFile *output);

/* The stream to write to. The first call empties the file. */
FILE *output_file_begin(OutputFile *output);

bool output_file_close(OutputFile *output);

/* Like strerror, for the failures above. */
const char *output_file_cause(int number);

/* Writes a whole file. A full disk or a crash leaves the old one. */
bool output_file_write(const char *path, const char *bytes, size_t size);

/* File names that differ by a number: STEM.EXT, STEM-2.EXT, STEM-3.EXT and so on. */
typedef struct {
    const char *stem;
    const char *extension; /* with its dot, or "" */
    int64_t next;          /* the number to try first, or 0 for the name without one */
    /* If not NULL, it tells which names to pass over even though no file has them. */
    bool (*is_reserved)(const void *context, const char *path);
    const void *context;
} NumberedNames;

/* Writes a new file under the first name that is free, which `path` gets. It replaces none, and
   a failure leaves none. */
bool output_file_create(NumberedNames *names, const char *bytes, size_t size, char path[PATH_SIZE]);

/* Reads the file as it now is, which may be missing, and writes it with user_file_write. */
typedef bool FileChange(void *context, const char *path, Error *error);

/* Calls `change` while no other game can. It fails without that if the file is not a plain and
   writable one, or another game keeps it for too long. */
bool user_file_change(const char *path, FileChange *change, void *context, Error *error);

/* These two are for a FileChange. A failure leaves the file as it was. */
bool user_file_write(const char *path, const char *text, Error *error);

/* Moves the file to a name that is not in use, which `aside` gets. */
bool user_file_set_aside(const char *path, char aside[PATH_SIZE], Error *error);

#endif
