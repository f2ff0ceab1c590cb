#include "record/recording/record_file.h"

#include "os/folders.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static void fail(RecordFile *record, const char *cause) {
    if (record->failed)
        return;
    record->failed = true;
    record->recorder.trouble = "it cannot be written";
    error_set(&record->error, "pong: cannot write the recording to %s: %s", record->path, cause);
    Error warning = record->error;
    error_append(&warning, "; the match goes on without it");
    error_print(warning.text);
}

/* Takes the next name that nothing has, by making an empty file of it. */
static bool claim_next_path(RecordFile *record) {
    const char *path = record->first_path;
    const char *name = os_file_name(path);
    const char *dot = strrchr(name, '.');
    const char *extension = dot && dot > name ? dot : name + strlen(name);
    do {
        errno = ENAMETOOLONG;
        if (snprintf(record->path, PATH_SIZE, "%.*s-%" PRId64 "%s", (int)(extension - path), path,
                     ++record->number, extension) >= PATH_SIZE)
            return false;
        if (os_create_file(record->path, "", 0))
            return true;
    } while (errno == EEXIST);
    return false;
}

static void write_out(RecordFile *record, const Packer *bytes) {
    if (record->failed)
        return;
    if (bytes->failed)
        fail(record, "out of memory");
    else if (fwrite(bytes->bytes, 1, bytes->size, record->file) != bytes->size ||
             fflush(record->file) != 0)
        fail(record, strerror(errno));
}

static void begin_file(RecordFile *record) {
    if (record->number > 0 && os_file_kind(record->first_path) == FILE_IS_SPECIAL) {
        fail(record, "a pipe or a device takes only one match");
        return;
    }
    const bool named = record->number == 0 ? ++record->number : claim_next_path(record);
    record->file = named ? os_open(record->path, "wb") : NULL;
    if (record->file)
        write_out(record, &record->recorder.opening);
    else
        fail(record, strerror(errno));
}

static void end_file(RecordFile *record) {
    Packer ending = {0};
    if (!record->file)
        return;
    recorder_put_ending(&record->recorder, &ending);
    write_out(record, &ending);
    pack_free(&ending);
    if (fclose(record->file) != 0)
        fail(record, strerror(errno));
    record->file = NULL;
}

static void write_part(void *context, const Packer *part) {
    RecordFile *record = context;
    if (!record->file)
        begin_file(record);
    write_out(record, part);
    if (record->recorder.standing.winner != NOBODY)
        end_file(record);
}

static void end_match(RecordFile *record, bool even_unplayed) {
    Recorder *recorder = &record->recorder;
    if (even_unplayed || recorder->standing.ticks > recorder->first_tick)
        recorder_flush(recorder);
    if (recorder->trouble)
        fail(record, recorder->trouble);
    end_file(record);
}

void record_file_init(RecordFile *record, const char *path) {
    record->first_path = *path ? path : NULL;
    (void)snprintf(record->path, PATH_SIZE, "%s", path);
}

void record_file_watch(RecordFile *record, Session *session) {
    end_match(record, false);
    if (!record->first_path || record->failed)
        return;
    recorder_start(&record->recorder, session, NULL, (PartSink){write_part, record});
    if (record->recorder.trouble)
        fail(record, record->recorder.trouble);
}

void record_file_close(RecordFile *record, bool even_unplayed) {
    end_match(record, even_unplayed);
    recorder_free(&record->recorder);
}
