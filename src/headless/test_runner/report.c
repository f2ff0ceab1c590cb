#include "headless/test_runner/report.h"

#include "config/flags.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Failures are found later, through ferror. */
PRINTF_LIKE(2) static void put(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(out, format, arguments);
    va_end(arguments);
}

static const char *workshop_command(TestCase test_case, TextBuffer *command) {
    text_set(command, "pong");
    flags_append(command, OPTION_EDIT, test_case.file->reader.name);
    text_append(command, " --case=%d", test_case.index + 1);
    return command->text;
}

/* TAP ------------------------------------------------------------------------------------------ */

/* A bare '#' in a name could begin a SKIP or a TODO, which would turn a failure into a pass. */
static void put_tap_name(const char *name) {
    char safe[ESCAPE_GROWTH * TEXT_BUFFER_SIZE];
    for (const char *at = escape_for_terminal(name, safe); *at; at++)
        put(stdout, "%s%c", *at == '#' || *at == '\\' ? "\\" : "", *at);
}

/* A YAML block needs no quotes, so a line in it can be copied as it is. */
static void put_yaml_block(const char *key, const char *lines) {
    put(stdout, "  %s: |\n", key);
    while (*lines) {
        lines += strspn(lines, " "); /* which would count as a deeper indent */
        const int length = (int)strcspn(lines, "\n");
        put(stdout, "    %.*s\n", length, lines);
        lines += length + (lines[length] == '\n');
    }
}

void report_begin(const Report *report) {
    put(stdout, "TAP version 13\n1..%" PRId64 "\n", report->planned);
}

static bool keep_failure(Report *report, int64_t number, const TrialResult *result) {
    const size_t size = strlen(result->message.text) + 1;
    if (report->failure_count == report->failure_room) {
        const size_t room = 2 * report->failure_room + 16;
        KeptFailure *failures = realloc(report->failures, room * sizeof *failures);
        if (!failures)
            return false;
        report->failures = failures;
        report->failure_room = room;
    }
    char *message = malloc(size);
    if (message)
        report->failures[report->failure_count++] =
            (KeptFailure){number, result->outcome, memcpy(message, result->message.text, size)};
    return message != NULL;
}

bool report_add(Report *report, int64_t number, const TrialResult *result) {
    const TestCase test_case = suite_case_at(report->suite, number);
    const bool passed = result->outcome == TRIAL_PASSED;
    char safe[ESCAPE_GROWTH * TEXT_BUFFER_SIZE];
    TextBuffer text;
    if (!passed && report->keeps_failures && !keep_failure(report, number, result))
        return false;
    report->counts[result->outcome]++;
    report->next_number = number + 1;
    if (test_case.file != report->last_file)
        put(stdout, "# %s\n", escape_for_terminal(test_case.file->reader.name, safe));
    report->last_file = test_case.file;
    put(stdout, "%s %" PRId64 " - ", passed ? "ok" : "not ok", ++report->reported);
    put_tap_name(test_case_name(test_case, &text));
    put(stdout, passed ? "\n" : "\n  ---\n");
    if (!passed)
        put_yaml_block("message", result->message.text);
    if (result->outcome == TRIAL_FAILED)
        put_yaml_block("workshop", workshop_command(test_case, &text));
    if (!passed)
        put(stdout, "  ...\n");
    return true;
}

void report_end(const Report *report) {
    const int64_t passed = report->counts[TRIAL_PASSED];
    put(stdout, "# %" PRId64 " passed, %" PRId64 " failed\n", passed, report->reported - passed);
    if (report->reported < report->planned)
        put(stdout, "Bail out! Stopped after %" PRId64 " of %" PRId64 " cases\n", report->reported,
            report->planned);
}

/* JUnit ---------------------------------------------------------------------------------------- */

/* XML cannot hold most control characters in any form, so they are spelled out. */
static void put_xml(FILE *out, const char *text, size_t size) {
    for (const char *end = text + size; text < end;) {
        uint32_t code = 0;
        const int length = utf8_decode(text, (size_t)(end - text), &code);
        if (length == 0 || (code < ' ' && code != '\t' && code != '\n' && code != '\r'))
            put(out, "\\x%02x", (unsigned char)*text);
        else if (code == 0xFFFE || code == 0xFFFF)
            put(out, "\\u%04" PRIx32, code);
        else if (code < ' ' || (code >= 0x7F && code < 0xA0) || strchr("&<>\"", *text))
            put(out, "&#%" PRIu32 ";", code);
        else
            put(out, "%.*s", length, text);
        text += length > 0 ? length : 1;
    }
}

static void put_attribute(FILE *out, const char *name, const char *value, size_t size) {
    put(out, " %s=\"", name);
    put_xml(out, value, size);
    put(out, "\"");
}

/* Ends the tag of a testsuite, or of them all. */
static void put_totals(FILE *out, const int64_t counts[TRIAL_OUTCOMES]) {
    put(out,
        " tests=\"%" PRId64 "\" failures=\"%" PRId64 "\" errors=\"%" PRId64 "\" skipped=\"%" PRId64
        "\">\n",
        counts[TRIAL_NOT_PLAYED] + counts[TRIAL_PASSED] + counts[TRIAL_FAILED] +
            counts[TRIAL_INVALID],
        counts[TRIAL_FAILED], counts[TRIAL_INVALID], counts[TRIAL_NOT_PLAYED]);
}

/* The outcome of a selected case. `*next` is the first failure that is not before it, and moves
   past it if it is this case's. */
static TrialOutcome outcome_of(const Report *report, int64_t number, size_t *next) {
    if (*next < report->failure_count && report->failures[*next].number == number)
        return report->failures[(*next)++].outcome;
    return number < report->next_number ? TRIAL_PASSED : TRIAL_NOT_PLAYED;
}

static void put_failure(FILE *out, TestCase test_case, const KeptFailure *failure) {
    const char *tag = failure->outcome == TRIAL_FAILED ? "failure" : "error";
    TextBuffer command = {""};
    if (failure->outcome == TRIAL_FAILED)
        workshop_command(test_case, &command);
    put(out, "<%s", tag);
    put_attribute(out, "message", failure->message, strcspn(failure->message, "\n"));
    put(out, ">");
    put_xml(out, failure->message, strlen(failure->message));
    put_xml(out, command.text, strlen(command.text));
    put(out, "</%s>", tag);
}

static void put_file(FILE *out, const Report *report, const SuiteFile *each, size_t *next) {
    int64_t counts[TRIAL_OUTCOMES] = {0};
    size_t counted = *next;
    bool has_any = false;
    TextBuffer name;
    for (int i = 0; i < each->file.case_count; i++) {
        if (suite_selects(report->suite, test_case_at(&each->file, i))) {
            counts[outcome_of(report, each->first_case + i, &counted)]++;
            has_any = true;
        }
    }
    if (!has_any)
        return;
    put(out, "  <testsuite");
    put_attribute(out, "name", each->path, strlen(each->path));
    put_totals(out, counts);
    for (int i = 0; i < each->file.case_count; i++) {
        const TestCase test_case = test_case_at(&each->file, i);
        if (!suite_selects(report->suite, test_case))
            continue;
        const TrialOutcome outcome = outcome_of(report, each->first_case + i, next);
        test_case_name(test_case, &name);
        put(out, "    <testcase");
        put_attribute(out, "name", name.text, strlen(name.text));
        put_attribute(out, "classname", each->path, strlen(each->path));
        put_attribute(out, "file", each->path, strlen(each->path));
        put(out, " line=\"%d\">", test_case.test->line_number);
        if (outcome == TRIAL_NOT_PLAYED)
            put(out, "<skipped message=\"the run was stopped\"/>");
        else if (outcome != TRIAL_PASSED)
            put_failure(out, test_case, &report->failures[*next - 1]);
        put(out, "</testcase>\n");
    }
    put(out, "  </testsuite>\n");
}

void report_write_junit(const Report *report, FILE *out) {
    int64_t counts[TRIAL_OUTCOMES];
    size_t next = 0;
    memcpy(counts, report->counts, sizeof counts);
    counts[TRIAL_NOT_PLAYED] = report->planned - report->reported;
    put(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pong\"");
    put_totals(out, counts);
    for (int i = 0; i < report->suite->file_count; i++)
        put_file(out, report, &report->suite->files[i], &next);
    put(out, "</testsuites>\n");
}

void report_free(Report *report) {
    for (size_t i = 0; i < report->failure_count; i++)
        free(report->failures[i].message);
    free(report->failures);
}
