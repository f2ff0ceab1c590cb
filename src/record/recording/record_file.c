#include "record/recording/record_file.h"

#include "os/files.h"
#include "record/recording/recording.h"

#include <errno.h>
#include <string.h>

/* On entry, `error` is the cause. */
static bool describe_failure(const RecordFile *record, Error *error) {
    return error_prefix(error, UNTRANSLATED("pong: cannot write the recording to %s: "),
                        record->path);
}

static void fail(RecordFile *record, Error cause) {
    if (record->failed)
        return;
    record->failed = true;
    record->recorder.failure = UNTRANSLATED("it cannot be written");
    record->error = cause;
    describe_failure(record, &record->error);
    Error warning = record->error;
    error_append(&warning, UNTRANSLATED("; the match goes on without it"));
    error_print(warning.text);
}

/* Writes a file under the next free name, which `path` gets. False sets errno. */
static bool create_numbered(RecordFile *record, const void *bytes, size_t size,
                            char path[PATH_SIZE]) {
    const char *first = record->first.path;
    const char *name = os_file_name(first);
    const char *dot = strrchr(name, '.');
    const char *extension = dot && dot > name ? dot : name + strlen(name);
    char stem[PATH_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)(extension - first), first);
    NumberedNames names = {stem, extension, .next = record->next_number};
    const bool created = output_file_create(&names, bytes, size, path);
    record->next_number = names.next;
    return created;
}

/* A recording that is damaged, or of a later version, is assumed to hold one. */
static bool holds_a_persons_match(const char *path) {
    RecordingInfo info;
    Error ignored;
    if (!recording_has_signature(path))
        return false;
    if (!recording_peek(path, &info, &ignored))
        return true;
    for (int player = 0; player < info.player_count; player++) {
        if (info.who[player] == PLAYER_HUMAN)
            return true;
    }
    return false;
}

/* Keeps what the file holds under a free name, unless that is nothing or a match between bots. The
   file is copied and not renamed, so that the lock and any links stay with the name. */
static void move_old_contents(RecordFile *record) {
    record->moved_a_match = recording_has_signature(record->path);
    if (record->moved_a_match && !holds_a_persons_match(record->path))
        return;
    Packer old = {0};
    if (!recording_read_file(record->path, true, &old) ||
        (old.size > 0 && !create_numbered(record, old.bytes, old.size, record->moved_to))) {
        Error cause;
        error_set_errno(&cause, record->moved_a_match
                                    ? TR_MARK("the match that it holds cannot be moved")
                                    : TR_MARK("what it holds cannot be moved"));
        fail(record, cause);
        record->moved_to[0] = '\0';
    }
    pack_free(&old);
}

/* These two return NULL on failure, having either set errno or called `fail`. */
static FILE *begin_first_file(RecordFile *record) {
    if (!output_file_claim(&record->first))
        return NULL;
    if (!record->first.is_stream)
        move_old_contents(record);
    return record->failed ? NULL : output_file_begin(&record->first);
}

static FILE *begin_later_file(RecordFile *record) {
    if (record->first.is_stream) {
        fail(record, error_of_marked(TR_MARK("a pipe or a device takes only one match")));
        return NULL;
    }
    const bool opened = create_numbered(record, "", 0, record->path) &&
                        output_file_open(&record->later, record->path);
    return opened ? output_file_begin(&record->later) : NULL;
}

static void write_out(RecordFile *record, const Packer *bytes) {
    if (record->failed)
        return;
    if (bytes->failed)
        fail(record, error_of_marked(TR_MARK("out of memory")));
    else if (fwrite(bytes->bytes, 1, bytes->size, record->file) != bytes->size ||
             fflush(record->file) != 0)
        fail(record, error_of_errno(errno));
}

static void begin_file(RecordFile *record) {
    record->file = record->first.has_begun ? begin_later_file(record) : begin_first_file(record);
    if (!record->file) {
        fail(record, output_file_error(errno));
        return;
    }
    pack_bytes(&record->written, record->path, strlen(record->path) + 1);
    write_out(record, &record->recorder.header);
}

static void end_file(RecordFile *record) {
    Packer trailer = {0};
    if (!record->file)
        return;
    recorder_pack_trailer(&record->recorder, &trailer);
    write_out(record, &trailer);
    pack_free(&trailer);
    /* Close a pipe now, so that its reader sees the end: it takes only one match. */
    if (!output_file_close(record->first.is_stream ? &record->first : &record->later))
        fail(record, error_of_errno(errno));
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
    if (recorder->failure)
        fail(record, error_of_marked(recorder->failure));
    end_file(record);
}

bool record_file_check_outputs(const RunOptions *run, Error *error) {
    const struct {
        const char *what, *path;
    } outputs[] = {{"trace", run->trace}, {"video", run->video}, {"screenshot", run->screenshot}};
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++) {
        const char *path = outputs[i].path;
        if (strcmp(path, "-") != 0 && !os_is_stream(path) && holds_a_persons_match(path))
            return error_set(error,
                             UNTRANSLATED("pong: the %s (%s) would overwrite a recorded match; "
                                          "give it a file of its own"),
                             outputs[i].what, path);
    }
    return true;
}

bool record_file_open(RecordFile *record, const char *path, Error *error) {
    (void)snprintf(record->path, PATH_SIZE, "%s", path);
    record->next_number = 2;
    if (*path == '\0' || output_file_open(&record->first, path))
        return true;
    *error = output_file_error(errno);
    return describe_failure(record, error);
}

void record_file_attach(RecordFile *record, Session *session) {
    end_match(record, false);
    if (!record->first.path || record->failed)
        return;
    recorder_start(&record->recorder, session, (PartSink){write_part, record});
    if (record->recorder.failure)
        fail(record, error_of_marked(record->recorder.failure));
}

void record_file_close(RecordFile *record, bool even_unplayed) {
    end_match(record, even_unplayed);
    recorder_free(&record->recorder);
    if (!output_file_close(&record->later) || !output_file_close(&record->first))
        fail(record, error_of_errno(errno));
}

void record_file_print_list(const RecordFile *record) {
    TextBuffer line;
    if (record->moved_to[0] != '\0') {
        text_set(&line, "pong: moved %s was in %s to %s",
                 record->moved_a_match ? "the match that" : "what", record->first.path,
                 record->moved_to);
        error_print(line.text);
    }
    const char *paths = (const char *)record->written.bytes;
    for (size_t at = 0; at < record->written.size; at += strlen(paths + at) + 1) {
        text_set(&line, "pong: recorded %s", paths + at);
        error_print(line.text);
    }
}

void record_file_print_json(const RecordFile *record, FILE *out) {
    char escaped[ESCAPE_GROWTH * PATH_SIZE];
    if (record->moved_to[0] != '\0')
        (void)fprintf(out, ",\"moved\":\"%s\"", escape_for_json(record->moved_to, escaped));
    const char *paths = (const char *)record->written.bytes;
    for (size_t at = 0; at < record->written.size; at += strlen(paths + at) + 1)
        (void)fprintf(out, "%s\"%s\"", at == 0 ? ",\"recorded\":[" : ",",
                      escape_for_json(paths + at, escaped));
    if (record->written.size > 0)
        (void)fputc(']', out);
}

void record_file_free(RecordFile *record) {
    pack_free(&record->written);
}
