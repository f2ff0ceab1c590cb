#include "config/test_file.h"

#include "config/arena/folder.h"
#include "config/arena/keywords.h"
#include "config/settings.h"

#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\v\f";

enum { KEYWORD_TEST = TEST_LINE_KINDS, KEYWORD_VERSION };
static const char *const KEYWORDS[] = {[TEST_SET] = "set",
                                       [TEST_FOR] = "for",
                                       [TEST_ARENA] = "arena",
                                       [TEST_SCRIPT] = "script",
                                       [TEST_RUN] = "run",
                                       [TEST_EXPECT] = "expect",
                                       [KEYWORD_TEST] = "test",
                                       [KEYWORD_VERSION] = "version",
                                       NULL};

/* What the lines of one test have said so far, the shared ones included. */
typedef struct {
    int swept_on[OPTION_COUNT]; /* the line of each option's `for`, or 0 */
    int case_count;
    double seconds;
    bool runs, expects, expects_after_run;
} TestSoFar;

typedef struct {
    TestFile *file;
    Reader *reader;
    int line_count, value_count;
    TestSoFar so_far, shared;
    bool has_run;    /* among this test's own lines */
    Options scratch; /* values are tried out on these */
} Parser;

/* The length of the blanks after a keyword, with any one ':' or '=' among them. */
static size_t separator_length(const char *text) {
    size_t length = strspn(text, BLANKS);
    length += text[length] == ':' || text[length] == '=';
    return length + strspn(text + length, BLANKS);
}

/* A CommentFinder. What follows `set` and `arena` is read as in those files, and a test's name and
   an expected text in quotes are free text. */
static size_t find_comment(const char *line) {
    const size_t ordinary = reader_find_comment(line);
    const size_t start = reader_gap_length(line);
    const size_t end = start + reader_word_length(line + start);
    const size_t rest = end + separator_length(line + end);
    const size_t quote = strcspn(line, "\"'");
    char keyword[sizeof "version"] = "";
    if (ordinary < end || end - start >= sizeof keyword)
        return ordinary;
    switch (words_find(memcpy(keyword, line + start, end - start), KEYWORDS)) {
    case KEYWORD_TEST:
        return rest + reader_find_comment_in_text(line + rest, reader_quoted_length(line + rest));
    case TEST_SET:
        return rest + settings_find_comment(line + rest);
    case TEST_ARENA:
        return rest + arena_find_comment(line + rest);
    case TEST_EXPECT:
        return quote < ordinary ? quote + reader_find_comment_in_text(
                                              line + quote, reader_quoted_length(line + quote))
                                : ordinary;
    default:
        return ordinary;
    }
}

static bool find_option(const Parser *parser, const char *name, int *id, Error *error) {
    const char *nearest = NULL;
    *id = option_find(name + strspn(name, "-"), &nearest);
    if (*id < 0) {
        error_set(error, "unknown option '%s'", excerpt(name).text);
        return nearest && error_append(error, " (did you mean '%s'?)", nearest);
    }
    if (*id == OPTION_SECONDS)
        return error_set(error, "a test says how long to play with a line such as 'run 2'");
    if (!option_affects_match(*id))
        return error_set(error, "'%s' does not shape a match, so a test cannot set it", name);
    return *id == OPTION_BALL || !parser->so_far.swept_on[*id] ||
           error_set(error, "'%s' has its values from line %d", name, parser->so_far.swept_on[*id]);
}

static bool add_value(Parser *parser, TestLine *line, const char *value, Error *error) {
    parser->scratch.given = 0; /* or balls would add up */
    if (!options_set(&parser->scratch, line->option, value, error))
        return error_prefix(error, "%s: ", option_at(line->option)->name);
    if (options_use_stdin(&parser->scratch))
        return error_set(error, "no program can play in a test; use 'script' lines");
    if (line->value_count++ == 0)
        line->values = &parser->file->values[parser->value_count];
    parser->file->values[parser->value_count++] = value;
    return true;
}

static bool parse_set(Parser *parser, TestLine *line, char *text, Error *error) {
    const char *name = text;
    const char *value = "on"; /* for a switch that stands alone */
    const bool is_alone = text[strcspn(text, " \t\v\f=:")] == '\0';
    if ((!is_alone && !settings_split_line(text, &name, &value, error)) ||
        !find_option(parser, name, &line->option, error))
        return false;
    if (is_alone && option_at(line->option)->kind != VALUE_SWITCH)
        return error_set(error, "the value is missing, as in 'set %s %s'", name,
                         option_at(line->option)->placeholder);
    return add_value(parser, line, value, error);
}

/* Cuts off the next value of a `for` line: a word, or a text in quotes. NULL after the last. */
static char *cut_value(char **rest) {
    char *value = *rest + strspn(*rest, " \t\v\f,");
    char *end = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (*value == '\0')
        return NULL;
    if (end)
        value++;
    else
        end = value + strcspn(value, BLANKS);
    *rest = end + (*end != '\0');
    if (end[-1] == ',') /* as in "20, 160" */
        end--;
    *end = '\0';
    return value;
}

static bool parse_for(Parser *parser, TestLine *line, Error *error) {
    if (!find_option(parser, reader_name(parser->reader), &line->option, error))
        return false;
    char *rest = parser->reader->rest + separator_length(parser->reader->rest);
    for (const char *value = cut_value(&rest); value; value = cut_value(&rest)) {
        if (option_at(line->option)->kind == VALUE_NUMBER && strchr(value, ','))
            return error_set(error,
                             "'%s' could be one number or several; write numbers without commas, "
                             "and with spaces between them",
                             excerpt(value).text);
        if (!add_value(parser, line, value, error))
            return false;
    }
    if (line->value_count == 0)
        return error_set(error, "the values are missing, as in 'for ball-speed 1e2 1e5 1e9'");
    if (line->value_count > TEST_CASE_LIMIT / parser->so_far.case_count)
        return error_set(error, "the 'for' lines multiply to over %d cases, a file's limit",
                         TEST_CASE_LIMIT);
    parser->so_far.case_count *= line->value_count;
    parser->so_far.swept_on[line->option] = line->number;
    return true;
}

static bool is_at_end(const Reader *reader, Error *error) {
    return !reader_has_word(reader) ||
           error_set(error, "unexpected '%s' at the end of the line",
                     excerpt(reader->rest + reader_gap_length(reader->rest)).text);
}

static bool parse_run(Parser *parser, TestLine *line, Error *error) {
    static const char *const ticks[] = {"tick", "ticks", NULL};
    Reader *reader = parser->reader;
    if (!reader_number(reader, "run", (Range){0, SECONDS_LIMIT, false}, UNIT_SECONDS,
                       &line->seconds, error))
        return false;
    char *after_number = reader->rest;
    if (words_find(reader_name(reader), ticks) >= 0)
        line->seconds *= TICK;
    else
        reader->rest = after_number;
    if (line->seconds > 0 && ticks_in(line->seconds) == 0)
        return error_set(error, "this is too short to play; the least is 'run 1 tick', or %.4f s",
                         TICK);
    parser->has_run = parser->so_far.runs = true;
    parser->so_far.seconds += line->seconds;
    if (parser->so_far.seconds > SECONDS_LIMIT)
        return error_set(error, "the 'run' lines add up to more than 1e9 seconds");
    return is_at_end(reader, error);
}

/* Reads the operator at the start of `text`, and returns its length, or 0. */
static size_t parse_comparison(const char *text, Comparison *comparison) {
    static const struct {
        const char *sign;
        Comparison comparison;
    } signs[] = {{"==", IS_EQUAL}, {"!=", IS_UNEQUAL}, {"<=", IS_AT_MOST}, {">=", IS_AT_LEAST},
                 {"=", IS_EQUAL},  {"≠", IS_UNEQUAL},  {"≤", IS_AT_MOST},  {"≥", IS_AT_LEAST},
                 {"<", IS_LESS},   {">", IS_MORE}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        *comparison = signs[i].comparison;
        if (strncmp(text, signs[i].sign, strlen(signs[i].sign)) == 0)
            return strlen(signs[i].sign);
    }
    return 0;
}

/* Cuts " within D" off the end of a value, and returns the D, or NULL. */
static char *cut_within(char *value) {
    for (char *at = value + strcspn(value, BLANKS); *at; at += 1 + strcspn(at + 1, BLANKS)) {
        char word[sizeof "within"] = "";
        if (strcspn(at + 1, BLANKS) == strlen("within") &&
            words_equal(memcpy(word, at + 1, strlen("within")), "within")) {
            *at = '\0';
            return reader_trim(at + sizeof word);
        }
    }
    return NULL;
}

static bool parse_expect(Expectation *expectation, char *text, Error *error) {
    char *sign = text;
    size_t length = 0;
    while (*sign && (length = parse_comparison(sign, &expectation->comparison)) == 0)
        sign++;
    char *value = reader_trim(sign + length);
    if (sign == text || *value == '\0')
        return error_set(error, "expected a field, one of = != < <= > >= and a value, as in "
                                "'expect balls.0.x < 800' or 'expect balls.0.y = 380 within 0.01'");
    *sign = '\0';
    expectation->field = reader_trim(text);
    const size_t quoted_length = reader_quoted_length(value);
    if (quoted_length > 0) {
        value[quoted_length - 1] = '\0';
        expectation->value = value + 1;
        return true;
    }
    expectation->within = cut_within(value);
    expectation->value = reader_trim(value);
    if (!expectation->within)
        return true;
    if (expectation->comparison != IS_EQUAL && expectation->comparison != IS_UNEQUAL)
        return error_set(error, "'within' goes only with = and !=");
    return words_parse_number(expectation->within, (Range){0, 1e15, false}, &expectation->tolerance,
                              error) ||
           error_prefix(error, "within: ");
}

static void note_expectation(Parser *parser) {
    Error warning;
    parser->so_far.expects = true;
    parser->so_far.expects_after_run = parser->so_far.runs;
    if (parser->file->test_count == 0 && !parser->so_far.runs) {
        error_set(&warning, "this shared line is checked before anything is played; put it in each "
                            "test, below its 'run'");
        reader_warn(parser->reader, parser->reader->line, &warning);
    }
}

static bool parse_test_line(Parser *parser, TestLineKind kind, char *text, Error *error) {
    TestLine *line = &parser->file->lines[parser->line_count++];
    line->kind = kind;
    line->number = parser->reader->line;
    if (*text == '\0')
        return error_set(error, "nothing follows '%s'", KEYWORDS[kind]);
    if (parser->has_run && (kind == TEST_SET || kind == TEST_ARENA))
        return error_set(error, "the scene cannot change once it is playing; put this above the "
                                "first 'run', or start another 'test'");
    if (kind == TEST_ARENA && arena_name_is_built_in(text))
        return error_set(error, "to play in a built-in arena, write 'set arena %s'", text);
    switch (kind) {
    case TEST_SET:
        return parse_set(parser, line, text, error);
    case TEST_FOR:
        return parse_for(parser, line, error);
    case TEST_RUN:
        return parse_run(parser, line, error);
    case TEST_EXPECT:
        note_expectation(parser);
        return parse_expect(&line->expectation, text, error);
    default:
        line->text = text;
        return true;
    }
}

/* Ends the test that is being read, or the shared lines. An error has its location. */
static bool end_test(Parser *parser, Error *error) {
    TestFile *file = parser->file;
    if (file->test_count == 0) {
        file->shared_count = parser->line_count;
        parser->shared = parser->so_far;
        return true;
    }
    Test *test = &file->tests[file->test_count - 1];
    test->line_count = parser->line_count - test->first_line;
    test->case_count = parser->so_far.case_count;
    file->case_count += test->case_count;
    if (parser->so_far.expects && !parser->so_far.expects_after_run) {
        Error warning;
        error_set(&warning, "this test checks everything before anything is played; put a line "
                            "such as 'run 1' above an 'expect'");
        reader_warn(parser->reader, test->line_number, &warning);
    }
    if (!parser->so_far.expects)
        error_set(error, "this test expects nothing, so it cannot fail; add a line such as "
                         "'expect stalls = 0'");
    else if (file->case_count > TEST_CASE_LIMIT)
        error_set(error, "this test takes the file over its limit of %d cases", TEST_CASE_LIMIT);
    else
        return true;
    return reader_prefix_location(parser->reader, test->line_number, error);
}

static bool begin_test(Parser *parser, char *name, Error *error) {
    TestFile *file = parser->file;
    const size_t quoted_length = reader_quoted_length(name);
    if (quoted_length > 0) {
        name[quoted_length - 1] = '\0';
        name++;
    }
    if (*name == '\0')
        return error_set(error, "the test needs a name");
    if (strlen(name) > TEST_NAME_LIMIT)
        return error_set(error, "the name is longer than %d bytes", TEST_NAME_LIMIT);
    reader_warn_of_cut_text(parser->reader, name);
    file->tests[file->test_count++] =
        (Test){name, parser->reader->line, parser->line_count, .first_case = file->case_count};
    parser->so_far = parser->shared;
    parser->has_run = false;
    return true;
}

static bool parse_version(Reader *reader, Error *error) {
    double version = 0;
    if (!reader_number(reader, "version", (Range){1, 1e9, true}, UNIT_NONE, &version, error))
        return false;
    if (version > TEST_FILE_VERSION)
        return error_set(error, "this file is for a later pong; this one reads version %d",
                         TEST_FILE_VERSION);
    return is_at_end(reader, error);
}

static bool parse_lines(Parser *parser, Error *error) {
    Reader *reader = parser->reader;
    while (reader_next_line(reader)) {
        int keyword = 0;
        if (!reader_choose(reader, KEYWORDS, TR_MARK("unknown keyword"), &keyword, error))
            return reader_prefix_location(reader, reader->line, error);
        if (keyword == KEYWORD_TEST && !end_test(parser, error))
            return false;
        char *text = reader->rest + separator_length(reader->rest);
        if (!(keyword == KEYWORD_TEST ? begin_test(parser, text, error)
              : keyword == KEYWORD_VERSION
                  ? parse_version(reader, error)
                  : parse_test_line(parser, (TestLineKind)keyword, text, error)))
            return reader_prefix_location(reader, reader->line, error);
    }
    if (parser->file->test_count > 0)
        return end_test(parser, error);
    return error_set(error, "%s:1: there is no test in this file; one starts with 'test NAME'",
                     reader->name);
}

bool test_file_has_extension(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && words_equal(extension, TEST_EXTENSION);
}

bool test_file_parse(TestFile *file, const Reader *reader, Error *error) {
    size_t lines = 1; /* at most; and likewise the words, so that no array has to grow */
    size_t words = 1;
    for (const char *at = reader->next_line; *at; at++) {
        lines += *at == '\n';
        words += strchr(" \t\v\f\n\"'", *at) != NULL;
    }
    *file = (TestFile){*reader, calloc(lines, sizeof(TestLine)), calloc(words, sizeof(char *)),
                       .tests = calloc(lines, sizeof(Test))};
    file->reader.find_comment = find_comment;
    Parser parser = {file, &file->reader, .so_far = {.case_count = 1}};
    if (!file->lines || !file->values || !file->tests)
        return error_set(error, "%s: out of memory", reader->name);
    return parse_lines(&parser, error);
}

void test_file_close(TestFile *file) {
    reader_close(&file->reader);
    free(file->lines);
    free((void *)file->values);
    free(file->tests);
    *file = (TestFile){0};
}
