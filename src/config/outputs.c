#include "config/outputs.h"

#include "config/arena/folder.h"
#include "config/cup_file.h"
#include "config/people.h"
#include "config/player_records.h"
#include "config/safe_write.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *what;
    const char *path; /* empty if this run has none, and NULL for standard output */
} FileUse;

enum { OUTPUT_COUNT = 6 };

static const char *file_or_stdout(const char *path) {
    return strcmp(path, "-") == 0 ? NULL : path;
}

FILE *outputs_summary_stream(const Options *options) {
    return file_or_stdout(options->run.trace) && file_or_stdout(options->run.video) ? stdout
                                                                                    : stderr;
}

static FileUse output_at(const Options *flags, int index) {
    const bool piped = outputs_summary_stream(flags) != stdout;
    const FileUse outputs[OUTPUT_COUNT] = {
        {"the summary", (flags->run.headless || flags->run.json) && !piped ? NULL : ""},
        {"the trace", file_or_stdout(flags->run.trace)},
        {"the screenshot", flags->run.screenshot},
        {"the recording", flags->run.record},
        {"the video", file_or_stdout(flags->run.video)},
        {"the JUnit report", flags->run.junit},
    };
    return outputs[index];
}

static bool is_used(FileUse use) {
    return !use.path || use.path[0] != '\0';
}

static const char *path_for_message(FileUse use) {
    return use.path ? use.path : "standard output";
}

static bool are_distinct(FileUse output, FileUse other, Error *error) {
    if (!is_used(output) || !is_used(other) || !os_same_file(output.path, other.path))
        return true;
    return error_set(error, "pong: %s (%s) would overwrite %s (%s); give it a file of its own",
                     output.what, path_for_message(output), other.what, path_for_message(other));
}

static const char *arena_path(const char *name) {
    return arena_name_is_built_in(name) ? "" : name;
}

typedef struct {
    const Options *flags;
    Error *error;
    bool distinct;
} OverwriteCheck;

static void check_input(OverwriteCheck *check, FileUse input) {
    for (int i = 0; i < OUTPUT_COUNT; i++)
        check->distinct =
            check->distinct && are_distinct(output_at(check->flags, i), input, check->error);
}

bool outputs_are_distinct(const Options *flags, const Options *stored, Error *error) {
    char own[PATH_SIZE];
    char records[PATH_SIZE];
    char own_records[PATH_SIZE];
    char people[PATH_SIZE];
    char own_people[PATH_SIZE];
    char cup[PATH_SIZE];
    char own_cup[PATH_SIZE];
    const FileUse inputs[] = {
        {"the arena", arena_path(flags->rules.arena)},
        {"the arena that the settings name", arena_path(stored->rules.arena)},
        {"the arena that is edited", arena_path(flags->run.edit)},
        {"the script", flags->run.script},
        {"the recording that is watched", flags->run.watch},
        {"the settings", stored->run.config},
        {"your own settings", os_data_path("pong/settings.txt", own, sizeof own) ? own : ""},
        {"the records", records_path(stored->run.config, records) ? records : ""},
        {"your own records",
         os_data_path("pong/records.txt", own_records, sizeof own_records) ? own_records : ""},
        {"the list of people", people_path(stored->run.config, people) ? people : ""},
        {"your own list of people",
         os_data_path("pong/people.txt", own_people, sizeof own_people) ? own_people : ""},
        {"the saved cup", cup_path(stored->run.config, cup) ? cup : ""},
        {"your own saved cup",
         os_data_path("pong/cup.txt", own_cup, sizeof own_cup) ? own_cup : ""},
    };
    OverwriteCheck check = {flags, error, true};
    ArenaFolder folder;
    PathList arenas = {0};
    Error ignored; /* a folder that cannot be read is reported where it is needed */
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        check_input(&check, inputs[i]);
    arena_recent_add_to_list(stored->prefs.arena_files, &arenas);
    arena_folder_init(&folder, stored->run.config);
    (void)arena_folder_list(&folder, &arenas, &ignored);
    for (int i = 0; i < arenas.count; i++)
        check_input(&check, (FileUse){"your own arena", arenas.paths[i]});
    path_list_free(&arenas);
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        for (int j = 0; j < i; j++)
            check.distinct =
                check.distinct && are_distinct(output_at(flags, i), output_at(flags, j), error);
    }
    return check.distinct;
}

bool outputs_are_writable(const Options *flags, Error *error) {
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        const FileUse output = output_at(flags, i);
        if (output.path && is_used(output) && !os_can_write(output.path))
            return error_set(error, "pong: cannot write %s to %s: %s", output.what, output.path,
                             output_file_cause(errno));
    }
    return true;
}
