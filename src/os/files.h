/* Folders, and the adding and removing of their files. Every path is UTF-8, and every false sets
 * errno. */
#ifndef PONG_OS_FILES_H
#define PONG_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Hears the name of one thing in a folder. The name is good only until it returns. */
typedef void (*FolderCallback)(void *context, const char *name);

/* Visits everything in a folder, in no order, and perhaps "." and ".." too. It opens none of it. */
bool os_list_folder(const char *path, FolderCallback visit, void *context);

/* Makes a folder in one that exists. It is no failure if the name is already taken. */
bool os_make_folder(const char *path);

/* Writes a new file through to the disk, or leaves none. If anything has that name, it fails with
 * EEXIST. */
bool os_create_file(const char *path, const char *bytes, size_t size);

bool os_remove_file(const char *path);

/* Does the path still lead to this open file? */
bool os_is_open_file(const char *path, FILE *file);

/* Closes a file from os_open_exclusive, and removes it if it is empty and `path` still leads to it.
   A symbolic link to the file stays. */
bool os_close_and_remove_empty(FILE *file, const char *path);

/* A path that leads to the same place from any working folder. Nothing need be there. */
bool os_absolute_path(const char *path, char *out, size_t size);

/* The file that this program was started from, through any symbolic links. */
bool os_program_path(char *out, size_t size);

/* The last part of a path. */
const char *os_file_name(const char *path);

#endif
