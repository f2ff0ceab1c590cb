#include "config/player_records.h"

#include "config/safe_write.h"
#include "game/tour.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>

enum { VERSION = 1, TEXT_SIZE = 512 };
enum { FIELD_VERSION = RECORD_COUNT, FIELD_COUNT };

static const char *const NAMES[FIELD_COUNT + 1] = {
    [RECORD_STAGES] = "stages-beaten", [RECORD_RALLY] = "longest-rally",
    [RECORD_SPEED] = "fastest-return", [RECORD_ENDLESS] = "endless-run",
    [FIELD_VERSION] = "version",
};

static const Range ANY_RECORD = {0, 1e15, true};

typedef enum { READ_WHOLE, READ_DAMAGED, READ_REFUSED } ReadResult;

typedef struct {
    Records *records;
    WarningSink warnings;
} RecordsUpdate;

bool records_merge(Records *records, const Records *other) {
    bool rose = false;
    for (int id = 0; id < RECORD_COUNT; id++) {
        rose |= other->best[id] > records->best[id];
        records->best[id] = real_max(records->best[id], other->best[id]);
    }
    return rose;
}

bool records_path(const char *settings, char path[PATH_SIZE]) {
    static const char usual[] = "settings.txt";
    const size_t folder = (size_t)(os_file_name(settings) - settings);
    if (*settings == '\0' || os_file_kind(settings) == FILE_IS_SPECIAL)
        return false;
    if (strcmp(settings + folder, usual) == 0)
        return snprintf(path, PATH_SIZE, "%.*srecords.txt", (int)folder, settings) < PATH_SIZE;
    return snprintf(path, PATH_SIZE, "%s.records", settings) < PATH_SIZE;
}

static bool parse_line(char *line, double fields[FIELD_COUNT], Error *error) {
    const char *name = NULL;
    const char *text = NULL;
    int id = 0;
    double value = 0;
    if (!settings_split_line(line, &name, &text, error) ||
        !words_choose(name, NAMES, "record", &id, error))
        return false;
    if (!words_parse_number(text, id == RECORD_STAGES ? (Range){0, TOUR_STAGES, true} : ANY_RECORD,
                            &value, error))
        return error_prefix(error, "%s: ", NAMES[id]);
    fields[id] = real_max(fields[id], value);
    return true;
}

/* Reads on past a bad line: the version may come later, and in a later version's file an unknown
   line is no damage. */
static ReadResult parse(Reader *reader, Records *records, Error *error) {
    double fields[FIELD_COUNT] = {0};
    bool whole = true;
    Error ignored;
    while (reader_next_line(reader)) {
        if (!parse_line(reader->rest, fields, whole ? error : &ignored) && whole)
            whole = reader_prefix_location(reader, reader->line, error);
    }
    if (fields[FIELD_VERSION] > VERSION) {
        error_set(error, "%s is from a later version of pong, and is left alone", reader->name);
        return READ_REFUSED;
    }
    if (whole && fields[FIELD_VERSION] != VERSION)
        whole = error_set(error, "%s: the line 'version = %d' is missing", reader->name, VERSION);
    memcpy(records->best, fields, sizeof records->best);
    return whole ? READ_WHOLE : READ_DAMAGED;
}

/* `records` gets what the good lines say, even of a damaged file. */
static ReadResult read_file(const char *path, Records *records, Error *error) {
    const FileKind kind = os_file_kind(path);
    Reader reader;
    *records = (Records){0};
    if (kind == FILE_IS_MISSING)
        return READ_WHOLE;
    FILE *file = kind == FILE_IS_SPECIAL ? NULL : os_open(path, "rb");
    if (!file) {
        error_set(error, "%s: %s", path,
                  kind == FILE_IS_SPECIAL ? "it is not a plain file" : strerror(errno));
        return READ_REFUSED;
    }
    (void)fclose(file);
    if (!reader_open(&reader, path, error)) /* the file opens, so it is not text */
        return READ_DAMAGED;
    const ReadResult result = parse(&reader, records, error);
    reader_close(&reader);
    return result;
}

static bool write_file(const char *path, const Records *records, Error *error) {
    char text[TEXT_SIZE];
    int used = snprintf(text, sizeof text, "# Records and progress in pong.\n%s = %d\n",
                        NAMES[FIELD_VERSION], VERSION);
    for (int id = 0; id < RECORD_COUNT; id++)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s = %.0f\n", NAMES[id],
                         real_min(records->best[id], ANY_RECORD.high));
    return user_file_write(path, text, strlen(text), error);
}

/* On entry, `error` describes the damage. */
static bool set_aside(const char *path, WarningSink warnings, Error *error) {
    char aside[PATH_SIZE];
    if (!user_file_set_aside(path, aside, error))
        return false;
    error_prefix(error, "The records were damaged, and are set aside as %s. ", aside);
    warnings.warn(warnings.context, error->text);
    return true;
}

static bool update_file(void *context, const char *path, Error *error) {
    const RecordsUpdate *update = context;
    Records stored;
    const ReadResult result = read_file(path, &stored, error);
    if (result == READ_REFUSED)
        return false;
    records_merge(update->records, &stored);
    if (result == READ_DAMAGED) {
        if (!set_aside(path, update->warnings, error))
            return false;
        stored = (Records){0};
    }
    return !records_merge(&stored, update->records) || write_file(path, &stored, error);
}

bool records_save(const char *path, Records *records, WarningSink warnings, Error *error) {
    return user_file_change(path, update_file, &(RecordsUpdate){records, warnings}, error);
}

bool records_load(const char *path, Records *records, WarningSink warnings, Error *error) {
    Records stored;
    const ReadResult result = read_file(path, &stored, error);
    if (result == READ_REFUSED)
        return false;
    records_merge(records, &stored);
    return result == READ_WHOLE || records_save(path, records, warnings, error) ||
           error_prefix(error, "The records are damaged: ");
}
