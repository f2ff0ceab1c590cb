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

/* Raises `records` to `other`. False if none rose. */
bool records_merge(Records *records, const Records *other);

/* The file that goes with a settings file. False if there is none: the settings have no path, or
   are a device or a pipe. */
bool records_path(const char *settings, char path[PATH_SIZE]);

/* Both raise `records` to those in the file, which may be missing; saving also raises the file's.
   A damaged file is set aside, which `warnings` hears of, and they go on without it. A failure
   leaves the file alone: it cannot be read or written, or it is a later version's. */
bool records_load(const char *path, Records *records, WarningSink warnings, Error *error);
bool records_save(const char *path, Records *records, WarningSink warnings, Error *error);

#endif
