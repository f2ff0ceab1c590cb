/* Changing a file that the game keeps for the user, so that neither a crash nor another game loses
   any of it. */
#ifndef PONG_CONFIG_USER_FILE_H
#define PONG_CONFIG_USER_FILE_H

#include "base/error.h"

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
