#include "config/test_case.h"

#include "config/script_file.h"
#include "game/tick.h"

#include <stdlib.h>
#include <string.h>

TestCase test_case_at(const TestFile *file, int index) {
    int low = 0;
    for (int high = file->test_count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if (file->tests[middle].first_case <= index)
            low = middle;
        else
            high = middle;
    }
    return (TestCase){file, &file->tests[low], index};
}

const TestLine *test_case_line(TestCase test_case, int index) {
    const int own = index - test_case.file->shared_count;
    if (own >= test_case.test->line_count)
        return NULL;
    return &test_case.file->lines[own < 0 ? index : test_case.test->first_line + own];
}

static bool has_values(const TestLine *line) {
    return line->kind == TEST_SET || line->kind == TEST_FOR;
}

/* The case's value of a `set` or `for` line. The last `for` changes fastest, as the last digit of
   a number does. Call this for each line in turn, with `*stride` at first the test's case count. */
static const char *next_value(TestCase test_case, const TestLine *line, int *stride) {
    *stride /= line->value_count;
    return line
        ->values[(test_case.index - test_case.test->first_case) / *stride % line->value_count];
}

const char *test_case_name(TestCase test_case, TextBuffer *name) {
    int stride = test_case.test->case_count;
    int swept = 0;
    const TestLine *line = NULL;
    text_set(name, "%s", test_case.test->name);
    for (int i = 0; (line = test_case_line(test_case, i)) != NULL; i++) {
        if (line->kind == TEST_FOR)
            text_append(name, "%s%s %s", swept++ ? ", " : " (", option_at(line->option)->name,
                        next_value(test_case, line, &stride));
    }
    if (swept > 0)
        text_append(name, ")");
    return name->text;
}

static bool names_a_file(int option, const char *value) {
    return option == OPTION_SCRIPT || (option == OPTION_ARENA && !arena_name_is_built_in(value));
}

/* A relative path starts from the test file's folder. Returns the text of `out`. */
static const char *path_from(const TestFile *file, const char *path, TextBuffer *out) {
    const char *own = file->reader.name;
    const bool is_absolute = *path == '/' || *path == '\\' || (*path && path[1] == ':');
    text_set(out, "%.*s%s", is_absolute ? 0 : (int)(os_file_name(own) - own), own, path);
    return out->text;
}

bool test_file_uses(const TestFile *file, const char *path) {
    const Test *last = &file->tests[file->test_count - 1];
    TextBuffer named;
    for (const TestLine *line = file->lines;
         line < file->lines + last->first_line + last->line_count; line++) {
        for (int i = 0; has_values(line) && i < line->value_count; i++) {
            if (names_a_file(line->option, line->values[i]) &&
                os_same_file(path, path_from(file, line->values[i], &named)))
                return true;
        }
    }
    return os_same_file(path, file->reader.name);
}

typedef struct {
    TestCase test_case;
    Invocation *invocation;
    WarningSink warnings;
    int given_on[OPTION_COUNT]; /* the last line that gave each option, or 0 */
    int count[TEST_LINE_KINDS]; /* of the lines of each kind */
} Builder;

static bool fail_on(const Builder *builder, int line, Error *error) {
    return error_prefix(error, "%s:%d: ", builder->test_case.file->reader.name, line);
}

static bool apply_options(Builder *builder, Error *error) {
    Options *options = &builder->invocation->options;
    int stride = builder->test_case.test->case_count;
    const TestLine *line = NULL;
    double seconds = 0;
    TextBuffer path;
    options_init(options);
    options->rules.seed = 1;
    options->run.headless = true;
    for (int i = 0; (line = test_case_line(builder->test_case, i)) != NULL; i++) {
        builder->count[line->kind]++;
        if (line->kind == TEST_RUN)
            seconds += line->seconds;
        if (!has_values(line))
            continue;
        const char *value = next_value(builder->test_case, line, &stride);
        if (names_a_file(line->option, value))
            value = path_from(builder->test_case.file, value, &path);
        builder->given_on[line->option] = line->number;
        if (!options_set(options, line->option, value, error))
            return fail_on(builder, line->number, error);
    }
    options_set_number(options, OPTION_SECONDS, seconds);
    return true;
}

/* The case's `arena` or `script` lines as a file of their own, whose lines keep their numbers. */
typedef struct {
    Reader reader;
    int *numbers;
} InnerFile;

/* The lines follow those of `start`, which all count as line number `start_on`. Call inner_close
   afterwards, even after a failure. */
static bool inner_open(InnerFile *inner, const Builder *builder, TestLineKind kind,
                       const char *start, int start_on, Error *error) {
    const TestLine *line = NULL;
    size_t size = strlen(start) + 1;
    int count = 0;
    for (int i = 0; (line = test_case_line(builder->test_case, i)) != NULL; i++)
        size += line->kind == kind ? strlen(line->text) + 1 : 0;
    char *text = malloc(size);
    inner->numbers = malloc(size * sizeof(int));
    inner->reader = (Reader){builder->test_case.file->reader.name, text, text,
                             .line_numbers = inner->numbers, .warnings = builder->warnings};
    if (!text || !inner->numbers)
        return error_set(error, "%s: out of memory", inner->reader.name);
    for (const char *at = strchr(start, '\n'); at; at = strchr(at + 1, '\n'))
        inner->numbers[count++] = start_on;
    size_t used = (size_t)snprintf(text, size, "%s", start);
    for (int i = 0; (line = test_case_line(builder->test_case, i)) != NULL; i++) {
        if (line->kind == kind) {
            used += (size_t)snprintf(text + used, size - used, "%s\n", line->text);
            inner->numbers[count++] = line->number;
        }
    }
    return true;
}

static void inner_close(InnerFile *inner) {
    reader_close(&inner->reader);
    free(inner->numbers);
}

/* `arena` lines add to the arena that is set, or else to a bare court. */
static bool load_arena(const Builder *builder, Error *error) {
    Arena *arena = &builder->invocation->arena;
    const int set_on = builder->given_on[OPTION_ARENA];
    InnerFile inner;
    if ((set_on || builder->count[TEST_ARENA] == 0) &&
        !arena_load_regular_and_warn(builder->invocation->options.rules.arena, arena,
                                     builder->warnings, error))
        return fail_on(builder, set_on, error);
    if (builder->count[TEST_ARENA] == 0)
        return true;
    if (set_on && arena->piece_count > 0 && arena->text[0] == '\0') {
        error_set(error, "this arena's text is too long to add 'arena' lines to");
        return fail_on(builder, set_on, error);
    }
    const bool loaded =
        inner_open(&inner, builder, TEST_ARENA, set_on ? arena->text : "", set_on, error) &&
        arena_parse(&inner.reader, arena, error);
    inner_close(&inner);
    return loaded;
}

static bool load_script(const Builder *builder, Error *error) {
    Invocation *invocation = builder->invocation;
    const char *path = invocation->options.run.script;
    const int set_on = builder->given_on[OPTION_SCRIPT];
    InnerFile inner = {0};
    bool loaded = true;
    if (set_on && builder->count[TEST_SCRIPT] > 0) {
        loaded = error_set(error, "a script file cannot go with 'script' lines");
    } else if (set_on && os_file_kind(path) == FILE_IS_SPECIAL) { /* every case reads it again */
        loaded = error_set(error, "%s: this is not a plain file", path);
    } else if (set_on) {
        loaded = reader_open(&inner.reader, path, error);
        reader_set_warning_sink(&inner.reader, builder->warnings);
    } else if (builder->count[TEST_SCRIPT] > 0) {
        loaded = inner_open(&inner, builder, TEST_SCRIPT, "", 0, error);
    }
    if (loaded && inner.reader.text)
        loaded = script_parse(&inner.reader, &invocation->script, error);
    inner_close(&inner);
    return loaded || (set_on && fail_on(builder, set_on, error));
}

bool test_case_set_up(TestCase test_case, TestScene *scene, WarningSink warnings, Error *error) {
    Invocation *invocation = &scene->invocation;
    Builder builder = {test_case, invocation, .warnings = warnings};
    int culprit = OPTION_RULES;
    invocation->script = (Script){0};
    test_case_name(test_case, &scene->name);
    if (!apply_options(&builder, error) || !load_arena(&builder, error) ||
        !load_script(&builder, error))
        return false;
    if (!match_allows_rules(&invocation->arena, (RuleSetId)invocation->options.rules.set))
        error_set(error, "these need an arena with paddles");
    else if (invocation_prepare_match(invocation, &culprit, error))
        return true;
    error_prefix(error, "%s: ", option_at(culprit)->name);
    return fail_on(&builder, builder.given_on[culprit], error);
}
