/* Writing files without losing what is there, even after a crash or beside another run.

   The output_file functions write a run's outputs: piece by piece, whole, or under a free name.
   They set errno when they fail. The user_file functions change a file that the game keeps for the
   user, such as the settings, and they fail with an Error. */
#ifndef PONG_CONFIG_SAFE_WRITE_H
#define PONG_CONFIG_SAFE_WRITE_H

#include "base/error.h"

#include <stdint.h>

/* A file that is written while a run goes on, and by only one run at a time. All zeros is
   closed. */
typedef struct {
    const char *path; /* borrowed; "-" is standard output */
    FILE *file;
    bool is_stream; /* see os_is_stream */
    bool is_new;    /* opening created the file */
    bool has_begun;
} OutputFile;

/* Locks the file, or fails at once if another run has it. The contents stay until
   output_file_begin. A missing file is created empty, and is removed on closing if never begun. */
bool output_file_open(OutputFile *output, const char *path);

/* Opens the path again if the user has renamed or removed the file since it was opened. Call this
   only to read the old contents just before output_file_begin. */
bool output_file_claim(OutputFile *output);

/* Returns the stream to write to, or NULL. The first call empties the file. */
FILE *output_file_begin(OutputFile *output);

bool output_file_close(OutputFile *output);

/* Like strerror, but explains EBUSY as another run's lock. The second can be translated. */
const char *output_file_cause(int number);
Error output_file_error(int number);

/* Writes a whole file, unless another run has it. A full disk or a crash leaves the old file. */
bool output_file_write(const char *path, const char *bytes, size_t size);

/* File names that differ by a number: STEM.EXT, STEM-2.EXT, STEM-3.EXT and so on. */
typedef struct {
    const char *stem;
    const char *extension; /* with its dot, or "" */
    int64_t next;          /* the number to try first, or 0 for the name without a number */
    /* Optional: true for a name to skip even though no file has it. */
    bool (*is_reserved)(const void *context, const char *path);
    const void *context;
} NumberedNames;

/* Writes a new file under the first free name, and puts that name in `path`. Never replaces a
   file, and leaves none behind after a failure. */
bool output_file_create(NumberedNames *names, const char *bytes, size_t size, char path[PATH_SIZE]);

/* Moves a file to the first free name, which may be the one that it has, and puts that name in
   `path`. Never replaces a file. After a failure, the file is where it was. */
bool output_file_move(NumberedNames *names, const char *from, char path[PATH_SIZE]);

/* Reads the file, which may be missing, and writes the changed text with user_file_write. */
typedef bool FileChange(void *context, const char *path, Error *error);

/* Calls `change` under a lock that all runs share. Fails without calling it if the file is not a
   plain, writable one, or if another run holds the lock for too long. */
bool user_file_change(const char *path, FileChange *change, void *context, Error *error);

/* Replaces the file's text. Call it from a FileChange. A failure leaves the file as it was. If the
   old text may have been misread, as it was not UTF-8, its bytes are kept as PATH.original, or
   PATH.original-2 and so on. */
bool user_file_write(const char *path, const char *text, size_t size, Error *error);

/* Renames a damaged file to a free name, and puts that name in `aside`. Call it from a
   FileChange. */
bool user_file_set_aside(const char *path, char aside[PATH_SIZE], Error *error);

#endif
