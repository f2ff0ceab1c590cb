/* The player's records and progress, in a file beside the settings. docs/playing.md has the
   format. */
#ifndef PONG_CONFIG_PLAYER_RECORDS_H
#define PONG_CONFIG_PLAYER_RECORDS_H

#include "config/settings.h"

typedef enum { RECORD_STAGES, RECORD_RALLY, RECORD_SPEED, RECORD_ENDLESS, RECORD_COUNT } RecordId;

/* Whole numbers that only ever rise, so two sets merge by taking the higher of each. */
typedef struct {
    double best[RECORD_COUNT];
} Records;

/* Sets each record to the higher of the two. False if `records` did not change. */
bool records_merge(Records *records, const Records *other);

/* Finds the records file for a settings file. False if there is none, because the settings have no
   path, or are a device or a pipe. */
bool records_path(const char *settings, char path[PATH_SIZE]);

/* Both merge the file, which may be missing, into `records`, and records_save also writes the
   result back. A damaged file is renamed, with a warning, and its good lines are kept. They fail,
   leaving the file alone, if it cannot be read or written, or is from a later version. */
bool records_load(const char *path, Records *records, WarningSink warnings, Error *error);
bool records_save(const char *path, Records *records, WarningSink warnings, Error *error);

#endif
