#include "headless/test_runner/runner.h"

#include "config/flags.h"
#include "config/outputs.h"
#include "config/safe_write.h"
#include "headless/test_runner/report.h"
#include "os/threads.h"
#include "run/jobs.h"
#include "run/progress_line.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Options *flags;
    Suite suite;
    TextBuffer last_warning;

    Monitor *monitor; /* guards the rest, and the terminal */
    Report report;
    int64_t next_number; /* of the first case that is not collected */
    Error first_failure;
    bool has_failed_to_report;
    ProgressLine progress;
} Runner;

/* A thread's own. */
typedef struct {
    Runner *runner;
    int64_t number;
    Trial trial;
} Worker;

typedef struct {
    bool is_selected;
    TrialResult trial;
} CaseResult;

/* A shared line would warn again for every test. */
static void warn(void *last_warning, const Error *message) {
    TextBuffer *last = last_warning;
    if (strcmp(last->text, message->text) != 0)
        error_print(message->text);
    text_set(last, "%s", message->text);
}

/* Checks the first case of every test, selected or not, and counts the selected cases. */
static bool check_tests(Runner *runner, Error *error) {
    const Suite *suite = &runner->suite;
    Trial *trial = calloc(1, sizeof *trial);
    if (!trial)
        return error_set(error, "pong: out of memory");
    bool is_good = true;
    trial->flags = runner->flags;
    for (int64_t number = 0; is_good && number < suite->case_count; number++) {
        const TestCase each = suite_case_at(suite, number);
        runner->report.planned += suite_selects(suite, each);
        if (each.index == each.test->first_case)
            is_good = trial_check(trial, each, (WarningSink){warn, &runner->last_warning}, error);
    }
    free(trial);
    return is_good &&
           (runner->report.planned > 0 ||
            error_set(error, "pong: --only: none of the %" PRId64 " cases has '%s' in its name",
                      suite->case_count, excerpt(suite->only).text));
}

static bool load(Runner *runner, Error *error) {
    const RunOptions *run = &runner->flags->run;
    if (!flags_check_conflicts(runner->flags, error) ||
        !outputs_are_distinct(runner->flags, runner->flags, error))
        return false;
    for (int i = 0; i < run->test_count; i++) {
        if (!suite_add(&runner->suite, run->tests[i], (WarningSink){warn, &runner->last_warning},
                       error))
            return false;
    }
    for (int i = 0; i < runner->suite.file_count; i++) {
        const SuiteFile *each = &runner->suite.files[i];
        const bool by_stdout = test_file_uses(&each->file, NULL);
        if (by_stdout || (*run->junit && test_file_uses(&each->file, run->junit)))
            return error_set(error,
                             "pong: the report (%s) would overwrite %s, or a file that it names; "
                             "give it a file of its own",
                             by_stdout ? "standard output" : run->junit, each->path);
    }
    if (test_file_has_extension(run->junit))
        return error_set(error,
                         "pong: --junit: %s is named as a test file, and the report would "
                         "overwrite it; give a name such as report.xml",
                         run->junit);
    return check_tests(runner, error);
}

/* `share` is how much of the next case is played. */
static void show_progress(Runner *runner, double share) {
    const Report *report = &runner->report;
    progress_line_show(&runner->progress,
                       ((double)report->reported + share) / (double)report->planned,
                       "%" PRId64 " of %" PRId64 " cases, %" PRId64 " failed", report->reported,
                       report->planned, report->reported - report->counts[TRIAL_PASSED]);
}

/* Called during a case. Only the oldest one shows progress, so that the figure never goes back. */
static bool goes_on(void *context, double share) {
    const Worker *worker = context;
    Runner *runner = worker->runner;
    os_monitor_lock(runner->monitor);
    if (worker->number == runner->next_number)
        show_progress(runner, share);
    const bool has_failed = runner->has_failed_to_report;
    os_monitor_unlock(runner->monitor);
    return !has_failed && !os_interrupted();
}

static void play_case(void *context, int64_t number, void *scratch, void *out) {
    Runner *runner = context;
    Worker *worker = scratch;
    CaseResult *result = out;
    const TestCase test_case = suite_case_at(&runner->suite, number);
    worker->runner = runner;
    worker->number = number;
    worker->trial.flags = runner->flags;
    worker->trial.goes_on = goes_on;
    worker->trial.context = worker;
    result->is_selected = suite_selects(&runner->suite, test_case);
    if (result->is_selected && !os_interrupted())
        trial_play(&worker->trial, test_case, &result->trial);
}

static void report_case(Runner *runner, int64_t number, const TrialResult *result) {
    const int64_t *counts = runner->report.counts;
    const char *message = result->message.text;
    if (result->outcome == TRIAL_INVALID && counts[TRIAL_INVALID] == 0)
        error_set(&runner->first_failure, "%.*s", (int)strcspn(message, "\n"), message);
    else if (result->outcome == TRIAL_FAILED && counts[TRIAL_FAILED] + counts[TRIAL_INVALID] == 0)
        error_set(&runner->first_failure, "%s:%d",
                  suite_case_at(&runner->suite, number).file->reader.name, result->line);
    progress_line_clear(&runner->progress);
    if (!report_add(&runner->report, number, result))
        runner->has_failed_to_report = !error_set(&runner->first_failure, "pong: out of memory");
    else if (fflush(stdout) != 0)
        runner->has_failed_to_report = !error_set(
            &runner->first_failure, "pong: cannot write to standard output: %s", strerror(errno));
    show_progress(runner, 0);
}

static bool collect(void *context, int64_t number, void *out) {
    Runner *runner = context;
    const CaseResult *result = out;
    if (result->is_selected && result->trial.outcome == TRIAL_NOT_PLAYED)
        return false;
    os_monitor_lock(runner->monitor);
    runner->next_number = number + 1;
    if (result->is_selected)
        report_case(runner, number, &result->trial);
    os_monitor_unlock(runner->monitor);
    return !runner->has_failed_to_report;
}

static bool play(Runner *runner, Error *error) {
    const Jobs jobs = {.count = runner->suite.case_count,
                       .workers = (int)runner->flags->run.jobs,
                       .context = runner,
                       .result_size = sizeof(CaseResult),
                       .scratch_size = sizeof(Worker),
                       .run = play_case,
                       .collect = collect};
    runner->monitor = os_monitor_create();
    if (!runner->monitor)
        return error_set(error, "pong: out of memory");
    runner->progress = progress_line_begin();
    os_catch_interrupts();
    report_begin(&runner->report);
    (void)fflush(stdout);
    const bool played = jobs_run(&jobs, error);
    os_monitor_destroy(runner->monitor);
    progress_line_clear(&runner->progress);
    report_end(&runner->report);
    return played;
}

static Status conclude(const Runner *runner, Error *error) {
    const Report *report = &runner->report;
    *error = runner->first_failure;
    if (runner->has_failed_to_report)
        return STATUS_FAILED;
    if (report->counts[TRIAL_INVALID] > 0)
        return STATUS_BAD_INPUT;
    if (report->counts[TRIAL_FAILED] > 0)
        error_prefix(error, "pong: %" PRId64 " of %" PRId64 " cases failed, the first at ",
                     report->counts[TRIAL_FAILED], report->reported);
    else if (report->reported < report->planned)
        error_set(error, "pong: the run was stopped before every case was played");
    return report->counts[TRIAL_PASSED] == report->planned ? STATUS_OK : STATUS_FAILED;
}

static Status junit_failure(const char *path, Error *error) {
    error_set(error, "pong: cannot write the JUnit report to %s: %s", path,
              output_file_cause(errno));
    return STATUS_FAILED;
}

/* The JUnit file is opened first, so that a bad path fails at once, but emptied only at the end. */
static Status play_and_report(Runner *runner, Error *error) {
    const char *path = runner->flags->run.junit;
    OutputFile junit = {0};
    if (*path && !output_file_open(&junit, path))
        return junit_failure(path, error);
    const bool played = play(runner, error);
    Status status = played ? conclude(runner, error) : STATUS_FAILED;
    if (played && *path) {
        FILE *out = output_file_begin(&junit);
        if (out)
            report_write_junit(&runner->report, out);
        if (!out || fflush(out) != 0 || ferror(out))
            status = junit_failure(path, error);
    }
    return output_file_close(&junit) || status != STATUS_OK ? status : junit_failure(path, error);
}

Status test_runner_run(const Options *flags, Error *error) {
    Runner runner = {flags, .suite = {.only = *flags->run.only ? flags->run.only : NULL}};
    runner.report = (Report){&runner.suite, .keeps_failures = *flags->run.junit != '\0'};
    const Status status = load(&runner, error) ? play_and_report(&runner, error) : STATUS_BAD_INPUT;
    report_free(&runner.report);
    suite_free(&runner.suite);
    return status;
}

bool test_runner_open_case(Invocation *invocation, Error *error) {
    static TestScene scene;
    const Options *options = &invocation->options;
    const bool is_picked = options_given(options, OPTION_CASE);
    const int number = is_picked ? (int)options->run.test_case : 1;
    TextBuffer last_warning = {""};
    const WarningSink warnings = {warn, &last_warning};
    Suite suite = {0};
    if (!is_picked && !test_file_has_extension(options->run.edit))
        return true;
    invocation_deinit(&scene.invocation); /* any case that was opened before */
    const bool opened =
        suite_add(&suite, options->run.edit, warnings, error) &&
        (number <= suite.case_count ||
         error_set(error, "pong: --case: %s has no case %d; expected 1 to %" PRId64,
                   options->run.edit, number, suite.case_count)) &&
        test_case_set_up(suite_case_at(&suite, number - 1), &scene, warnings, error);
    suite_free(&suite);
    invocation->edited_case = &scene;
    return opened;
}
