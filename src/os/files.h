/* Files, folders and paths, alike on every system. Every path is UTF-8. A function that acts on a
   file sets errno when it returns false or NULL. */
#ifndef PONG_OS_FILES_H
#define PONG_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Like fopen. */
FILE *os_open(const char *path, const char *mode);

/* Opens a file for appending, creates it if it is missing, and locks it until it is closed. Other
   processes can still read the file, but this call fails for them with EBUSY. */
FILE *os_open_exclusive(const char *path);

/* Creates the file if it is missing, and lets only its owner read it, where the disk allows that.
   On Windows it does nothing, as a file has the rights of its folder. */
void os_make_private(const char *path);

/* Closes a file from os_open_exclusive, and removes it if it is empty and `path` still leads to it.
   A symbolic link to the file stays. */
bool os_close_and_remove_empty(FILE *file, const char *path);

/* Truncates an open file to no bytes. */
bool os_empty_file(FILE *file);

/* Is it a pipe, a device, or an inherited descriptor such as /dev/stdout? A stream can only be
   appended to, and never emptied or replaced. */
bool os_is_stream(const char *path);

/* Opens such a stream for writing. */
FILE *os_open_stream(const char *path);

typedef enum {
    FILE_IS_MISSING,
    FILE_IS_PLAIN,
    FILE_IS_READ_ONLY,  /* even if root could write to it */
    FILE_IS_SPECIAL,    /* a folder, pipe or device */
    FILE_IS_UNREACHABLE /* an attempt to open it gives the reason */
} FileKind;

/* What a path leads to, through any symbolic links. Never blocks, even on a pipe. */
FileKind os_file_kind(const char *path);

/* A number that changes when the file is written or replaced, and is higher for a file that was
   written a second or more later; 0 if it is missing. */
uint64_t os_file_stamp(const char *path);

/* Do two paths lead to one file on a disk, whether or not it exists yet? NULL is standard output.
   Always false for pipes and devices, which hold nothing that could be overwritten. */
bool os_same_file(const char *first, const char *second);

/* Does the path still lead to this open file? */
bool os_is_open_file(const char *path, FILE *file);

/* Could the path be opened for writing? Neither creates nor changes the file. Fails with EBUSY if
   it is open with os_open_exclusive. */
bool os_can_write(const char *path);

/* Writes a new file and syncs it to the disk. A failure leaves no file. Fails with EEXIST if the
   name is taken. */
bool os_create_file(const char *path, const char *bytes, size_t size);

/* Replaces a plain or missing file by writing a temporary one and renaming it, so that a crash
   leaves the old file or the new one. Writes through a symbolic link. A failure leaves the old
   file, as when it is open with os_open_exclusive. */
bool os_replace_file(const char *path, const char *bytes, size_t size);

/* Replaces any file that has the new name. */
bool os_rename(const char *from, const char *to);

bool os_remove_file(const char *path);
bool os_remove_folder(const char *path); /* only an empty one */

typedef union {
    int folder;  /* POSIX */
    void *mutex; /* Windows */
} FileLock;

enum { LOCK_TIMEOUT_MS = 500 };

/* Takes the lock that guards changes to a file, until os_unlock or the end of the process. False if
   another process holds it for LOCK_TIMEOUT_MS. Succeeds at once where the system has no locks. */
bool os_lock(const char *path, FileLock *lock);
void os_unlock(FileLock lock);

/* `name` is valid only during the call. */
typedef void (*FolderCallback)(void *context, const char *name);

/* Calls `visit` for each entry of a folder, in no order, and perhaps for "." and ".." too. */
bool os_list_folder(const char *path, FolderCallback visit, void *context);

/* The parent folder must exist. Also succeeds if the name is already taken. */
bool os_make_folder(const char *path);

/* The path need not exist. */
bool os_absolute_path(const char *path, char *out, size_t size);

/* The path of this program's executable, after any symbolic links. */
bool os_program_path(char *out, size_t size);

/* The path of `name` in the user's data folder; false if there is no such folder. This is where
   SDL_GetPrefPath looks, but it needs no SDL and creates no folder. */
bool os_data_path(const char *name, char *path, size_t size);

/* The last part of a path. */
const char *os_file_name(const char *path);

#endif
