#include "config/settings.h"

#include "config/reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char NEW_FILE[] =
    "# Settings for pong, as name = value. The names are those of the flags in pong --help.\n";

bool settings_exist(const char *path) {
    FILE *file = os_open(path, "rb");
    if (!file)
        return errno != ENOENT && errno != ENOTDIR;
    (void)fclose(file);
    return true;
}

/* Applies one line, which has no comment and is cut up in the process. */
static bool apply_line(char *line, Options *options, int *id, Error *error) {
    char *equals = strchr(line, '=');
    if (!equals)
        return error_set(error, "expected 'name = value', but found '%.60s'", line);
    *equals = '\0';
    const char *name = reader_trim(line);
    char *value = reader_trim(equals + 1);
    const size_t length = strlen(value);
    if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0]) {
        value[length - 1] = '\0';
        value++;
    }

    const char *nearest = NULL;
    *id = option_find(name, &nearest);
    if (*id < 0) {
        error_set(error, "unknown setting '%.60s'", name);
        return nearest && error_append(error, " (did you mean '%s'?)", nearest);
    }
    if (option_at(*id)->flag_only)
        return error_set(error, "'%s' works only as a flag", name);
    return options_set(options, *id, value, error) || error_prefix(error, "%s: ", name);
}

static void skip_line(const Reader *reader, int line, Warner warner, Error *why) {
    reader_locate(reader, line, why);
    error_append(why, "; the line is skipped");
    warner.warn(warner.context, why->text);
}

bool settings_load(const char *path, Options *options, Warner warner, Error *error) {
    Reader reader;
    if (!reader_open(&reader, path, error))
        return false;
    int top_speed_line = 0;
    Error why;
    while (reader_next_line(&reader)) {
        int id = 0;
        if (!apply_line(reader.rest, options, &id, &why))
            skip_line(&reader, reader.line, warner, &why);
        else if (id == OPTION_MAX_BALL_SPEED)
            top_speed_line = reader.line;
    }
    if (top_speed_line && options->max_ball_speed < options->ball_speed) {
        options->given &= ~option_bit(OPTION_MAX_BALL_SPEED);
        error_set(&why, "max-ball-speed is below the serve speed, %g", options->ball_speed);
        skip_line(&reader, top_speed_line, warner, &why);
    }
    reader_close(&reader);
    return true;
}

static char *append(char *out, const char *text, size_t length) {
    memcpy(out, text, length);
    return out + length;
}

static char *append_setting(char *out, const Options *options, int id) {
    char value[PATH_SIZE];
    options_format(options, id, value);
    out = append(out, option_at(id)->name, strlen(option_at(id)->name));
    return append(append(out, " = ", 3), value, strlen(value));
}

/* The option that a line sets, or -1 if it is blank or bad. */
static int option_on(const char *line, size_t length, Options *scratch) {
    char copy[PATH_SIZE + 64] = {0};
    Error ignored;
    int id = -1;
    if (length >= sizeof copy)
        return -1;
    memcpy(copy, line, length);
    return apply_line(copy, scratch, &id, &ignored) ? id : -1;
}

/* Copies `text` to `out`, with each changed option on the last good line that set it before, or
   else on a new line at the end. Returns the end of the output. */
static char *merge(const char *text, const Options *options, OptionSet changed, char *out) {
    const char *last[OPTION_COUNT] = {NULL};
    Options scratch = *options;
    for (const char *line = text; *line; line += *line == '\n') {
        const int id = option_on(line, strcspn(line, "#\n"), &scratch);
        if (id >= 0 && (changed & option_bit(id)))
            last[id] = line;
        line += strcspn(line, "\n");
    }
    for (const char *line = text; *line; line += *line == '\n') {
        size_t replaced = 0;
        for (int id = 0; id < OPTION_COUNT; id++) {
            if (last[id] != line)
                continue;
            out = append_setting(out, options, id);
            replaced = strcspn(line, "#\n");
            while (line[replaced - 1] == ' ' || line[replaced - 1] == '\t') /* before a comment */
                replaced--;
        }
        const size_t length = strcspn(line, "\n");
        out = append(append(out, line + replaced, length - replaced), "\n", 1);
        line += length;
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if ((changed & option_bit(id)) && !last[id])
            out = append(append_setting(out, options, id), "\n", 1);
    }
    return out;
}

bool settings_save(const char *path, const Options *options, OptionSet changed, Error *error) {
    /* Read afresh, so that an edit made while the game runs is kept. */
    Reader reader;
    if (!(settings_exist(path)
              ? reader_open(&reader, path, error)
              : reader_open_bytes(&reader, path, NEW_FILE, sizeof NEW_FILE - 1, error)))
        return false;
    char *text = malloc(strlen(reader.text) + (size_t)OPTION_COUNT * (PATH_SIZE + 64));
    const bool saved =
        text &&
        os_replace_file(path, text, (size_t)(merge(reader.text, options, changed, text) - text));
    if (!saved)
        error_set(error, "%s: %s", path, strerror(errno));
    free(text);
    reader_close(&reader);
    return saved;
}
