/* A folder for one test program's files, with an arenas/ folder in it. */
#ifndef PONG_TESTS_SCRATCH_H
#define PONG_TESTS_SCRATCH_H

/* Makes both in the current folder, or empties them of files. */
void scratch_begin(const char *folder);

/* Each returns the path of `name` in the folder, which is good until the next call. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);

/* Empty if there is no such file. The text is good until the next call. */
const char *scratch_read(const char *name);

/* Removes a file or an empty folder, if there is one. */
void scratch_remove(const char *path);

#endif
