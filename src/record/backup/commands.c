#include "record/backup/commands.h"

#include "config/safe_write.h"
#include "record/backup/restore.h"

#include <errno.h>
#include <string.h>

static bool holds_anything(const char *path) {
    FILE *file = os_is_stream(path) ? NULL : os_open(path, "rb");
    const bool has_byte = file && fgetc(file) != EOF;
    if (file)
        (void)fclose(file);
    return has_byte;
}

/* Even an earlier backup stays, as it may be the one that the user meant to restore. */
static Status back_up(Home home, const char *path, Error *error) {
    Packer file = {0};
    Contents contents;
    Error summary = {.text = "Backed up "};
    if (holds_anything(path)) {
        error_set(error, "pong: %s is there already; give --backup a new file", path);
        return STATUS_BAD_INPUT;
    }
    const bool is_written = backup_make(home, &file, &contents, error) &&
                            (output_file_write(path, (const char *)file.bytes, file.size) ||
                             error_set(error, "%s: %s", path, output_file_cause(errno)));
    pack_free(&file);
    if (!is_written) {
        error_prefix(error, "pong: no backup was made: ");
        return STATUS_FAILED;
    }
    contents_describe(contents, &summary);
    (void)fprintf(os_is_stream(path) ? stderr : stdout, "%s\n", summary.text);
    return STATUS_OK;
}

/* The game may never have run on this device. A failure shows in the write that follows. */
static void make_folders_for(const char *file) {
    char folder[PATH_SIZE];
    for (const char *at = file + 1; at < os_file_name(file); at++) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(at - file), file);
        if (*at == '/' || *at == '\\')
            (void)os_make_folder(folder);
    }
}

static Status put_back(Home home, const char *path, Error *error) {
    static Restore restore; /* too large for a small stack */
    Error summary;
    Status status = STATUS_BAD_INPUT;
    if (restore_open(&restore, home, path, error)) {
        make_folders_for(home.settings);
        const bool is_done = restore_add_things(&restore, error) && restore_merge(&restore, error);
        status = is_done ? STATUS_OK : STATUS_FAILED;
    }
    if (status == STATUS_OK) {
        restore_describe(&restore, &summary);
        (void)puts(summary.text);
    } else {
        restore_undo(&restore);
        error_prefix(error, "pong: nothing was put back from %s: ", path);
    }
    restore_close(&restore);
    return status;
}

Status backup_run_command(const RunOptions *run, Error *error) {
    char own[PATH_SIZE];
    const bool has_own = os_data_path("pong/settings.txt", own, sizeof own);
    const Home home = {*run->config ? run->config : own, NULL};
    if (!*run->config && !has_own) {
        error_set(error, "pong: there is no folder for your things; give --config");
        return STATUS_FAILED;
    }
    os_catch_interrupts(); /* so that Ctrl-C does not leave it half done */
    return *run->backup ? back_up(home, run->backup, error) : put_back(home, run->restore, error);
}
