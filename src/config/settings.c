#include "config/settings.h"

#include "config/arena/folder.h"

#include <string.h>

enum { NAME_SIZE = 64 };

static const char BLANKS[] = " \t\v\f";

bool settings_exist(const char *path) {
    return os_file_kind(path) != FILE_IS_MISSING;
}

/* Where the name and the value of a line are. */
typedef struct {
    size_t name, name_length, value;
} Parts;

/* A name may be written as its flag is, and '=' or ':' may follow it. Before one of those it may
   hold blanks, unless the ':' is that of a path or an address. */
static Parts parts_of(const char *line) {
    static const char in_a_name[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_ \t";
    Parts parts = {.name = strspn(line, " \t\v\f-")};
    const char *name = line + parts.name;
    const char *sign = name + strspn(name, in_a_name);
    if (*sign != '=' && (*sign != ':' || sign[1] == '/' || sign[1] == '\\'))
        sign = name + strcspn(name, " \t\v\f=:#\n");
    parts.name_length = (size_t)(sign - name);
    while (parts.name_length > 0 && strchr(BLANKS, name[parts.name_length - 1]))
        parts.name_length--;
    sign += strspn(sign, BLANKS);
    sign += *sign == '=' || *sign == ':';
    parts.value = (size_t)(sign - line) + strspn(sign, BLANKS);
    return parts;
}

static void join_with_dashes(char *name) {
    for (char *gap = strpbrk(name, "_ "); gap; gap = strpbrk(gap, "_ "))
        *gap = '-';
}

static bool holds_text(const char *line, Parts parts) {
    char name[NAME_SIZE] = "";
    if (parts.name_length < sizeof name)
        memcpy(name, line + parts.name, parts.name_length);
    join_with_dashes(name);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (option_at(id)->kind == VALUE_TEXT && words_equal(name, option_at(id)->name))
            return true;
    }
    return false;
}

/* Is this the whole of an arena's name, an arena's path or an address, with a blank after it? */
static bool is_complete(const char *value, size_t length) {
    char copy[PATH_SIZE] = "";
    if (length == 0 || length >= sizeof copy || !strchr(BLANKS, value[length - 1]))
        return false;
    const char *text = reader_trim(memcpy(copy, value, length));
    return arena_name_is_built_in(text) || arena_stem_length(text) < strlen(text) ||
           strstr(text, "://") != NULL;
}

size_t settings_find_comment(const char *line) {
    const Parts parts = parts_of(line);
    if (!holds_text(line, parts))
        return reader_find_comment(line);
    const char *value = line + parts.value;
    const size_t quoted = reader_quoted_length(value);
    if (quoted > 0)
        return parts.value + quoted + reader_find_comment(value + quoted);
    const size_t usual = reader_find_comment(value);
    return parts.value + (is_complete(value, usual) ? usual : reader_find_comment_in_text(value));
}

static char *without_quotes(char *value) {
    static const char *const quotes[][2] = {
        {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};
    const size_t length = strlen(value);
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++) {
        const size_t size = strlen(quotes[i][0]);
        if (length >= 2 * size && strncmp(value, quotes[i][0], size) == 0 &&
            strcmp(value + length - size, quotes[i][1]) == 0) {
            value[length - size] = '\0';
            return value + size;
        }
    }
    return value;
}

bool settings_split_line(char *line, const char **name, const char **text, Error *error) {
    const Parts parts = parts_of(line);
    char *after_name = line + parts.name + parts.name_length;
    if (parts.name_length == 0 || after_name[strspn(after_name, BLANKS)] == '\0')
        return error_set(error, "expected 'name = value', but found '%s'", excerpt(line).text);
    char *value = reader_trim(line + parts.value);
    if (*value && value[strlen(value) - 1] == ';' && !holds_text(line, parts))
        value[strlen(value) - 1] = '\0';
    *text = without_quotes(reader_trim(value));
    *after_name = '\0';
    join_with_dashes(line + parts.name);
    *name = line + parts.name;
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

static void skip_line(const Reader *reader, int line, Error *why) {
    error_append(why, "; the line is skipped");
    reader_warn(reader, line, why);
}

void settings_parse(Reader *reader, Options *options, WarningSink warnings) {
    int top_speed_line = 0;
    Error why;
    reader->find_comment = settings_find_comment;
    reader_set_warner(reader, warnings);
    while (reader_next_line(reader)) {
        int id = 0;
        if (!settings_apply_line(reader->rest, options, &id, &why)) {
            skip_line(reader, reader->line, &why);
        } else if (id == OPTION_MAX_BALL_SPEED) {
            top_speed_line = reader->line;
        } else if (option_at(id)->kind == VALUE_TEXT) {
            char text[PATH_SIZE];
            options_format(options, id, text);
            reader_warn_of_cut_text(reader, text);
        }
    }
    if (top_speed_line && options->rules.max_ball_speed < options->rules.ball_speed) {
        options->given &= ~option_bit(OPTION_MAX_BALL_SPEED);
        error_set(&why, "max-ball-speed is below the serve speed, %g", options->rules.ball_speed);
        skip_line(reader, top_speed_line, &why);
    }
}

bool settings_load(const char *path, Options *options, WarningSink warnings, Error *error) {
    Reader reader;
    if (!reader_open(&reader, path, error))
        return false;
    settings_parse(&reader, options, warnings);
    reader_close(&reader);
    return true;
}
