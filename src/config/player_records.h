/* The player's records and progress, in a file beside the settings. docs/playing.md has the
   format. */
#ifndef PONG_CONFIG_PLAYER_RECORDS_H
#define PONG_CONFIG_PLAYER_RECORDS_H

#include "config/settings.h"
#include "game/tour.h"

typedef enum { RECORD_RALLY, RECORD_SPEED, RECORD_ENDLESS, RECORD_COUNT } RecordId;

/* Whole numbers. A best only ever rises, and so does the best without assists, which is the best
   less its assisted part. So two sets merge by taking the higher of each. */
typedef struct {
    double best[RECORD_COUNT];
    StageRecord stages[TOUR_STAGES];
    double assisted[RECORD_COUNT]; /* the part of each best that only an assist has reached */
} Records;

/* Makes all that is in `records` count as won with an assist. */
void records_mark_assisted(Records *records);

/* Sets each record to the higher of the two. False if `records` did not change. */
bool records_merge(Records *records, const Records *other);

/* Finds the records file for a settings file. False if there is none, because the settings have no
   path, or are a device or a pipe. */
bool records_path(const char *settings, char path[PATH_SIZE]);

/* Both merge the file, which may be missing, into `records`, and records_save also writes the
   result back. A damaged file is renamed, with a warning, and its good lines are kept. A file
   of an earlier version is read whole, and rewritten once a record rises. They fail,
   leaving the file alone, if it cannot be read or written, or is from a later version. */
bool records_load(const char *path, Records *records, WarningSink warnings, Error *error);
bool records_save(const char *path, Records *records, WarningSink warnings, Error *error);

/* Sets `records` from a file's text, and warns if that is damaged. False if it is from a later
   version. */
bool records_parse(Reader *reader, Records *records, WarningSink warnings, Error *error);

#endif
