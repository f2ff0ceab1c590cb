#include "config/player_records.h"

#include "config/safe_write.h"
#include "os/files.h"

#include <string.h>

enum { VERSION = 3, NAME_SIZE = 32 };

/* The lines that a file may have: the records without assists, the same with them, these two, and
   then each stage's own. */
enum { FIELD_ASSISTED = RECORD_COUNT };
enum { FIELD_VERSION = 2 * RECORD_COUNT, FIELD_STAGES_BEATEN, FIELD_STAGES };
enum { STAGE_STARS_LINE, STAGE_ASSISTED_LINE, STAGE_LOSSES_LINE, STAGE_OPENED_LINE, STAGE_FIELDS };
enum { FIELD_COUNT = FIELD_STAGES + TOUR_STAGES * STAGE_FIELDS };

static const char *const NAMES[FIELD_STAGES] = {
    [RECORD_RALLY] = "longest-rally",
    [RECORD_SPEED] = "fastest-return",
    [RECORD_ENDLESS] = "endless-run",
    [FIELD_VERSION] = "version",
    [FIELD_STAGES_BEATEN] = "stages-beaten",
    [FIELD_ASSISTED + RECORD_RALLY] = "longest-rally-assisted",
    [FIELD_ASSISTED + RECORD_SPEED] = "fastest-return-assisted",
    [FIELD_ASSISTED + RECORD_ENDLESS] = "endless-run-assisted",
};

static const struct {
    const char *suffix;
    int limit;
} STAGE_LINES[STAGE_FIELDS] = {{"stars", STAGE_STARS},
                               {"stars-assisted", STAGE_STARS},
                               {"losses", LOSSES_TO_PASS},
                               {"opened", 1}};

/* Version 1 has no stage's lines, but says how many of these have been beaten. */
enum { FIRST_ORDER_COUNT = 10 };
static const char *const FIRST_ORDER[FIRST_ORDER_COUNT + 1] = {
    "pip", "slab", "carom", "dice", "hopper", "anvil", "mason", "joker", "vector", "kernel"};

static const Range ANY_RECORD = {0, 1e15, true};

typedef struct {
    char texts[FIELD_COUNT][NAME_SIZE];
    const char *list[FIELD_COUNT + 1]; /* ends in NULL */
} FieldNames;

typedef enum { READ_WHOLE, READ_DAMAGED, READ_REFUSED } ReadResult;

typedef struct {
    Records *records;
    WarningSink warnings;
} RecordsUpdate;

/* A line for an assisted record is 0 unless that is the better one. */
static void to_fields(const Records *records, double fields[FIELD_COUNT]) {
    fields[FIELD_VERSION] = VERSION;
    fields[FIELD_STAGES_BEATEN] = 0;
    for (int id = 0; id < RECORD_COUNT; id++) {
        fields[id] = records->best[id] - records->assisted[id];
        fields[FIELD_ASSISTED + id] = records->assisted[id] > 0 ? records->best[id] : 0;
    }
    for (int stage = 0; stage < TOUR_STAGES; stage++) {
        const StageRecord *record = &records->stages[stage];
        double *lines = &fields[FIELD_STAGES + stage * STAGE_FIELDS];
        lines[STAGE_STARS_LINE] = record->stars - record->assisted_stars;
        lines[STAGE_ASSISTED_LINE] = record->assisted_stars > 0 ? record->stars : 0;
        lines[STAGE_LOSSES_LINE] = record->losses;
        lines[STAGE_OPENED_LINE] = record->opened;
    }
}

static void from_fields(Records *records, const double fields[FIELD_COUNT]) {
    for (int id = 0; id < RECORD_COUNT; id++) {
        records->best[id] = real_max(fields[id], fields[FIELD_ASSISTED + id]);
        records->assisted[id] = records->best[id] - fields[id];
    }
    for (int stage = 0; stage < TOUR_STAGES; stage++) {
        const double *lines = &fields[FIELD_STAGES + stage * STAGE_FIELDS];
        const int stars = (int)real_max(lines[STAGE_STARS_LINE], lines[STAGE_ASSISTED_LINE]);
        records->stages[stage] =
            (StageRecord){stars, (int)lines[STAGE_LOSSES_LINE], (int)lines[STAGE_OPENED_LINE],
                          .assisted_stars = stars - (int)lines[STAGE_STARS_LINE]};
    }
}

static void name_fields(FieldNames *names) {
    for (int id = 0; id < FIELD_STAGES; id++)
        names->list[id] = NAMES[id];
    for (int id = FIELD_STAGES; id < FIELD_COUNT; id++) {
        (void)snprintf(names->texts[id], NAME_SIZE, "%s-%s",
                       tour_stage((id - FIELD_STAGES) / STAGE_FIELDS)->key,
                       STAGE_LINES[(id - FIELD_STAGES) % STAGE_FIELDS].suffix);
        names->list[id] = names->texts[id];
    }
    names->list[FIELD_COUNT] = NULL;
}

static Range range_of(int id) {
    if (id >= FIELD_STAGES)
        return (Range){0, STAGE_LINES[(id - FIELD_STAGES) % STAGE_FIELDS].limit, true};
    return id == FIELD_STAGES_BEATEN ? (Range){0, FIRST_ORDER_COUNT, true} : ANY_RECORD;
}

bool records_merge(Records *records, const Records *other) {
    double own[FIELD_COUNT];
    double merged[FIELD_COUNT];
    bool rose = false;
    to_fields(records, own);
    to_fields(other, merged);
    for (int id = 0; id < FIELD_COUNT; id++)
        merged[id] = real_max(merged[id], own[id]);
    from_fields(records, merged);
    to_fields(records, merged); /* which drops an assisted record that is no better */
    for (int id = 0; id < FIELD_COUNT; id++)
        rose |= merged[id] > own[id];
    return rose;
}

void records_mark_assisted(Records *records) {
    memcpy(records->assisted, records->best, sizeof records->assisted);
    for (int stage = 0; stage < TOUR_STAGES; stage++)
        records->stages[stage].assisted_stars = records->stages[stage].stars;
}

bool records_path(const char *settings, char path[PATH_SIZE]) {
    return settings_companion_path(settings, "records", path);
}

static bool parse_line(char *line, const FieldNames *names, double fields[FIELD_COUNT],
                       Error *error) {
    const char *name = NULL;
    const char *text = NULL;
    double value = 0;
    if (!settings_split_line(line, &name, &text, error))
        return false;
    const int id = words_find(name, names->list);
    if (id < 0) { /* there are too many names to list */
        const char *nearest = words_nearest(name, names->list);
        error_set(error, "unknown record '%s'", excerpt(name).text);
        if (nearest)
            error_append(error, " (did you mean '%s'?)", nearest);
        return false;
    }
    if (!words_parse_number(text, range_of(id), &value, error))
        return error_prefix(error, "%s: ", names->list[id]);
    fields[id] = real_max(fields[id], value);
    return true;
}

/* Each stage that version 1 counts as beaten gets a star, and the one that came next stays open. */
static void migrate_stages(double fields[FIELD_COUNT]) {
    const int beaten = (int)fields[FIELD_STAGES_BEATEN];
    for (int stage = 0; stage < TOUR_STAGES && beaten > 0; stage++) {
        const int place = words_find(tour_stage(stage)->key, FIRST_ORDER);
        double *lines = &fields[FIELD_STAGES + stage * STAGE_FIELDS];
        lines[STAGE_STARS_LINE] = real_max(lines[STAGE_STARS_LINE], place >= 0 && place < beaten);
        lines[STAGE_OPENED_LINE] = real_max(lines[STAGE_OPENED_LINE], place == beaten);
    }
}

/* Reads on past a bad line: the version may come later, and in a later version's file an unknown
   line is no damage. */
static ReadResult parse(Reader *reader, Records *records, Error *error) {
    double fields[FIELD_COUNT] = {0};
    bool whole = true;
    Error ignored;
    FieldNames names;
    name_fields(&names);
    while (reader_next_line(reader)) {
        if (!parse_line(reader->rest, &names, fields, whole ? error : &ignored) && whole)
            whole = reader_prefix_location(reader, reader->line, error);
    }
    if (fields[FIELD_VERSION] > VERSION) {
        error_set(error, "%s is from a later version of pong, and is left alone", reader->name);
        return READ_REFUSED;
    }
    if (whole && fields[FIELD_VERSION] == 0)
        whole = error_set(error, "%s: the line 'version = %d' is missing", reader->name, VERSION);
    migrate_stages(fields);
    from_fields(records, fields);
    return whole ? READ_WHOLE : READ_DAMAGED;
}

bool records_parse(Reader *reader, Records *records, WarningSink warnings, Error *error) {
    const ReadResult result = parse(reader, records, error);
    if (result == READ_DAMAGED)
        warnings.warn(warnings.context, error);
    return result != READ_REFUSED;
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
        if (kind == FILE_IS_SPECIAL)
            error_set(error, "%s: it is not a plain file", path);
        else
            error_set_errno(error, "%s", path);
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
    double fields[FIELD_COUNT];
    char text[FIELD_COUNT * 2 * NAME_SIZE];
    FieldNames names;
    name_fields(&names);
    to_fields(records, fields);
    int used = snprintf(text, sizeof text, "# Records and progress in pong.\n%s = %d\n",
                        NAMES[FIELD_VERSION], VERSION);
    for (int id = 0; id < FIELD_COUNT; id++) {
        if (id < RECORD_COUNT || (fields[id] > 0 && id != FIELD_VERSION))
            used += snprintf(text + used, sizeof text - (size_t)used, "%s = %.0f\n", names.list[id],
                             real_min(fields[id], ANY_RECORD.high));
    }
    return user_file_write(path, text, strlen(text), error);
}

/* On entry, `error` describes the damage. */
static bool set_aside(const char *path, WarningSink warnings, Error *error) {
    char aside[PATH_SIZE];
    if (!user_file_set_aside(path, aside, error))
        return false;
    error_prefix(error, "The records were damaged, and are set aside as %s. ", aside);
    warnings.warn(warnings.context, error);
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
