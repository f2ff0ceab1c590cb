#include "config/settings.h"

#include <string.h>

bool settings_exist(const char *path) {
    return os_file_kind(path) != FILE_IS_MISSING;
}

bool settings_split_line(char *line, const char **name, const char **text, Error *error) {
    char *equals = strchr(line, '=');
    if (!equals)
        return error_set(error, "expected 'name = value', but found '%s'", excerpt(line).text);
    *equals = '\0';
    *name = reader_trim(line);
    char *value = reader_trim(equals + 1);
    const size_t length = strlen(value);
    if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0]) {
        value[length - 1] = '\0';
        value++;
    }
    *text = value;
    return true;
}

bool settings_apply_line(char *line, Options *options, int *id, Error *error) {
    const char *name = NULL;
    const char *value = NULL;
    const char *nearest = NULL;
    if (!settings_split_line(line, &name, &value, error))
        return false;
    *id = option_find(name, &nearest);
    if (*id < 0) {
        error_set(error, "unknown setting '%s'", excerpt(name).text);
        return nearest && error_append(error, " (did you mean '%s'?)", nearest);
    }
    if (option_at(*id)->flag_only)
        return error_set(error, "'%s' works only as a flag", name);
    if ((*id == OPTION_P1 || *id == OPTION_P2) && words_equal(value, "stdin"))
        return error_set(error, "'%s = stdin' works only as a flag", name);
    return options_set(options, *id, value, error) || error_prefix(error, "%s: ", name);
}

static void skip_line(const Reader *reader, int line, Warner warner, Error *why) {
    reader_locate(reader, line, why);
    error_append(why, "; the line is skipped");
    if (warner.warn)
        warner.warn(warner.context, why->text);
}

void settings_parse(Reader *reader, Options *options, Warner warner) {
    int top_speed_line = 0;
    Error why;
    while (reader_next_line(reader)) {
        int id = 0;
        if (!settings_apply_line(reader->rest, options, &id, &why))
            skip_line(reader, reader->line, warner, &why);
        else if (id == OPTION_MAX_BALL_SPEED)
            top_speed_line = reader->line;
    }
    if (top_speed_line && options->rules.max_ball_speed < options->rules.ball_speed) {
        options->given &= ~option_bit(OPTION_MAX_BALL_SPEED);
        error_set(&why, "max-ball-speed is below the serve speed, %g", options->rules.ball_speed);
        skip_line(reader, top_speed_line, warner, &why);
    }
}

bool settings_load(const char *path, Options *options, Warner warner, Error *error) {
    Reader reader;
    if (!reader_open(&reader, path, error))
        return false;
    settings_parse(&reader, options, warner);
    reader_close(&reader);
    return true;
}
