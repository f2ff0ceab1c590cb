#include "config/settings.h"

#include "config/arena/folder.h"
#include "config/safe_write.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 64 };

static const char BLANKS[] = " \t\v\f";

bool settings_exist(const char *path) {
    return os_file_kind(path) != FILE_IS_MISSING;
}

bool settings_companion_path(const char *settings, const char *kind, char path[PATH_SIZE]) {
    const int folder = (int)(os_file_name(settings) - settings);
    if (*settings == '\0' || os_file_kind(settings) == FILE_IS_SPECIAL)
        return false;
    if (strcmp(settings + folder, "settings.txt") == 0)
        return snprintf(path, PATH_SIZE, "%.*s%s.txt", folder, settings, kind) < PATH_SIZE;
    return snprintf(path, PATH_SIZE, "%s.%s", settings, kind) < PATH_SIZE;
}

/* Where the name and the value of a line are. */
typedef struct {
    size_t name, name_length, value;
} LineParts;

/* A name may start with dashes, as its flag does, and '=' or ':' may follow it. With such a
   separator the name may hold blanks, as in "Ball speed = 900". The ':' of a path or an address is
   no separator. */
static LineParts find_parts(const char *line) {
    static const char in_a_name[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_ \t";
    LineParts parts = {.name = strspn(line, " \t\v\f-")};
    const char *name = line + parts.name;
    const char *separator = name + strspn(name, in_a_name);
    if (*separator != '=' && (*separator != ':' || separator[1] == '/' || separator[1] == '\\'))
        separator = name + strcspn(name, " \t\v\f=:#\n");
    parts.name_length = (size_t)(separator - name);
    while (parts.name_length > 0 && strchr(BLANKS, name[parts.name_length - 1]))
        parts.name_length--;
    separator += strspn(separator, BLANKS);
    separator += *separator == '=' || *separator == ':';
    parts.value = (size_t)(separator - line) + strspn(separator, BLANKS);
    return parts;
}

static void join_with_dashes(char *name) {
    for (char *gap = strpbrk(name, "_ "); gap; gap = strpbrk(gap, "_ "))
        *gap = '-';
}

static bool has_text_value(const char *line, LineParts parts) {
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

/* Do the first `length` bytes end in a blank, and already make a whole value: a built-in arena, a
   path that ends in .arena, or a web address? */
static bool is_whole_value(const char *value, size_t length) {
    char copy[PATH_SIZE] = "";
    if (length == 0 || length >= sizeof copy || !strchr(BLANKS, value[length - 1]))
        return false;
    const char *text = reader_trim(memcpy(copy, value, length));
    return arena_name_is_built_in(text) || arena_stem_length(text) < strlen(text) ||
           strstr(text, "://") != NULL;
}

size_t settings_find_comment(const char *line) {
    const LineParts parts = find_parts(line);
    if (!has_text_value(line, parts))
        return reader_find_comment(line);
    const char *value = line + parts.value;
    const size_t quoted_length = reader_quoted_length(value);
    const size_t ordinary = reader_find_comment(value);
    if (quoted_length == 0 && is_whole_value(value, ordinary))
        return parts.value + ordinary;
    return parts.value + reader_find_comment_in_text(value, quoted_length);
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
    const LineParts parts = find_parts(line);
    char *after_name = line + parts.name + parts.name_length;
    if (parts.name_length == 0 || after_name[strspn(after_name, BLANKS)] == '\0')
        return error_set(error, "expected 'name = value', but found '%s'", excerpt(line).text);
    char *value = reader_trim(line + parts.value);
    if (*value && value[strlen(value) - 1] == ';' && !has_text_value(line, parts))
        value[strlen(value) - 1] = '\0';
    *text = without_quotes(reader_trim(value));
    *after_name = '\0';
    join_with_dashes(line + parts.name);
    *name = line + parts.name;
    return true;
}

/* Version 1.0.0 saved a speed such as 123.456 with three decimals, which a flag refuses as it could
   be thousands. A number that the game could have saved keeps its meaning, with a warning. */
static const char *respell_saved_number(const Reader *reader, const Option *option,
                                        const char *value, char number[NUMBER_SIZE]) {
    Error why;
    if (option->unit != UNIT_SPEED || !words_may_be_thousands(value, option->range, &why))
        return value;
    const double speed = strtod(value, NULL);
    if (strcmp(words_format_number(speed, number), value) != 0)
        return value;
    if (reader) {
        error_prefix(&why, "%s is read as %s, but ", option->name, value);
        reader_warn(reader, reader->line, &why);
    }
    return words_format_unambiguous(speed, number);
}

bool settings_apply_line(const Reader *reader, char *line, Options *options, int *id,
                         Error *error) {
    char number[NUMBER_SIZE];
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
    if (option_is_player(*id) && words_equal(value, "stdin"))
        return error_set(error, "'%s = stdin' works only as a flag", name);
    value = respell_saved_number(reader, option_at(*id), value, number);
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
    reader_set_warning_sink(reader, warnings);
    while (reader_next_line(reader)) {
        int id = 0;
        if (!settings_apply_line(reader, reader->rest, options, &id, &why)) {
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

enum { LINE_SIZE = SETTINGS_LINE_SIZE };

static const char NEW_FILE[] =
    "# Settings for pong, as name = value. The names are those of the flags in pong --help.\n";

typedef struct {
    const char *path;
    const Options *options; /* the values in this run */
    Options wanted;         /* what the new file must load as */
    OptionSet changed;      /* the options whose lines must be written */
    bool keeps_top_speed;
} SettingsEdit;

static char *append(char *out, const char *text, size_t length) {
    memcpy(out, text, length);
    out[length] = '\0';
    return out + length;
}

char *settings_format_line(char *out, const Options *options, int id) {
    static const char stripped[] = " \t\v\f\"'"; /* from the ends of a value without quotes */
    char value[PATH_SIZE];
    options_format(options, id, value);
    const bool bare = !strchr(stripped, value[0]) && !strchr(stripped, value[strlen(value) - 1]) &&
                      value[reader_find_comment(value)] == '\0';
    const char *quote = bare ? "" : strchr(value, '"') ? "'" : "\"";
    return out + snprintf(out, LINE_SIZE, "%s = %s%s%s", option_at(id)->name, quote, value, quote);
}

/* The option that a line sets, or -1 if it is blank or bad. */
static int option_set_by_line(const char *line, size_t length, Options *scratch) {
    char copy[LINE_SIZE] = {0};
    Error ignored;
    int id = -1;
    if (length >= sizeof copy)
        return -1;
    memcpy(copy, line, length);
    return settings_apply_line(NULL, copy, scratch, &id, &ignored) ? id : -1;
}

/* Copies `text` to `out`, and adds a line at the end for each changed option. With `in_place`, it
   instead rewrites the last good line that set the option, if there is one. */
static void merge_changes(const SettingsEdit *edit, const char *text, bool in_place, char *out) {
    const char *last[OPTION_COUNT] = {NULL};
    Options scratch = edit->wanted;
    for (const char *line = text; in_place && *line; line += *line == '\n') {
        const int id = option_set_by_line(line, settings_find_comment(line), &scratch);
        if (id >= 0 && (edit->changed & option_bit(id)))
            last[id] = line;
        line += strcspn(line, "\n");
    }
    *out = '\0';
    for (const char *line = text; *line; line += *line == '\n') {
        size_t replaced = 0;
        for (int id = 0; id < OPTION_COUNT; id++) {
            if (last[id] != line)
                continue;
            out = settings_format_line(out, &edit->wanted, id);
            replaced = settings_find_comment(line);
            while (line[replaced - 1] == ' ' || line[replaced - 1] == '\t') /* before a comment */
                replaced--;
        }
        const size_t length = strcspn(line, "\n");
        out = append(append(out, line + replaced, length - replaced), "\n", 1);
        line += length;
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if ((edit->changed & option_bit(id)) && !last[id])
            out = append(settings_format_line(out, &edit->wanted, id), "\n", 1);
    }
}

/* Loads `text` as the next run would. */
static bool load_text(const char *path, const char *text, Options *options, Error *error) {
    Reader reader;
    options_init(options);
    if (!reader_open_bytes(&reader, path, text, strlen(text), error))
        return false;
    settings_parse(&reader, options, (WarningSink){NULL, NULL});
    reader_close(&reader);
    return true;
}

/* A top speed below the serve speed would not load. This extra line raises the top speed, and
   leaves the user's own line to apply again once the serve speed is lowered. */
static void write_speed_override(const char *speed, char line[LINE_SIZE]) {
    (void)snprintf(line, LINE_SIZE, "max-ball-speed = %s  # while ball-speed is this high\n",
                   speed);
}

static void remove_speed_override(char *text, const char *speed) {
    char line[LINE_SIZE];
    write_speed_override(speed, line);
    char *found = strstr(text, line);
    if (found && (found == text || found[-1] == '\n'))
        memmove(found, found + strlen(line), strlen(found + strlen(line)) + 1);
}

/* Fills in `edit` from the file's `text`, and removes from `text` a speed override that is out of
   date. */
static bool plan_edit(SettingsEdit *edit, char *text, Error *error) {
    Options stored;
    Options changes = *edit->options;
    if (!load_text(edit->path, text, &stored, error))
        return false;
    changes.given = edit->changed;
    memset(changes.flag_given, 0, sizeof changes.flag_given);
    edit->wanted = stored;
    options_overlay(&edit->wanted, &changes);
    /* If the file binds the new key to another control, the two controls swap keys, so both lines
       change. */
    for (int id = OPTION_KEYS; id < OPTION_COUNT; id++) {
        if (!options_have_same_value(&stored, &edit->wanted, id))
            edit->changed |= option_bit(id);
    }
    edit->keeps_top_speed =
        options_given(&changes, OPTION_BALL_SPEED) && options_given(&stored, OPTION_MAX_BALL_SPEED);
    if (edit->keeps_top_speed) { /* the line has the second spelling if 1.0.0 wrote it */
        char number[NUMBER_SIZE];
        remove_speed_override(text, words_format_unambiguous(stored.rules.ball_speed, number));
        remove_speed_override(text, words_format_number(stored.rules.ball_speed, number));
    }
    return true;
}

/* Writes the new file into `out`. False unless every change would load from it. */
static bool compose_and_check(const SettingsEdit *edit, const char *text, bool in_place, char *out,
                              Error *error) {
    Options loaded;
    char number[NUMBER_SIZE];
    merge_changes(edit, text, in_place, out);
    if (load_text(edit->path, out, &loaded, error) && edit->keeps_top_speed &&
        loaded.rules.max_ball_speed > 0 && loaded.rules.max_ball_speed < loaded.rules.ball_speed)
        write_speed_override(words_format_unambiguous(loaded.rules.ball_speed, number),
                             out + strlen(out));
    if (!load_text(edit->path, out, &loaded, error))
        return false;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if ((edit->changed & option_bit(id)) &&
            !options_have_same_value(&loaded, &edit->wanted, id))
            return error_set(error, "%s: it cannot hold this value of '%s'", edit->path,
                             option_at(id)->name);
    }
    return true;
}

/* Tries to change lines in place. If a later line would undo such a change, appends the new lines
   instead. */
static bool rewrite(const SettingsEdit *edit, const char *text, Error *error) {
    char *out = malloc(strlen(text) + (size_t)(OPTION_COUNT + 1) * LINE_SIZE);
    if (!out)
        return error_set(error, "%s: out of memory", edit->path);
    const bool saved = (compose_and_check(edit, text, true, out, error) ||
                        compose_and_check(edit, text, false, out, error)) &&
                       user_file_write(edit->path, out, strlen(out), error);
    free(out);
    return saved;
}

static bool edit_file(void *context, const char *path, Error *error) {
    SettingsEdit *edit = context;
    Reader reader;
    if (!(settings_exist(path)
              ? reader_open(&reader, path, error)
              : reader_open_bytes(&reader, path, NEW_FILE, sizeof NEW_FILE - 1, error)))
        return false;
    const bool saved = plan_edit(edit, reader.text, error) && rewrite(edit, reader.text, error);
    reader_close(&reader);
    return saved;
}

bool settings_save(const char *path, const Options *options, OptionSet changed, Error *error) {
    SettingsEdit edit = {.path = path, .options = options, .changed = changed};
    return user_file_change(path, edit_file, &edit, error);
}
