#include "headless/test_runner/trial.h"
#include "play.h"

enum { CASES = 4, CALLS = 3 };

static bool goes_on(void *calls, double share) {
    (void)share;
    return ++*(int *)calls <= CALLS;
}

/* A file that names another could read any on this machine. */
static bool names_a_path(const TestFile *file) {
    const Test *last = &file->tests[file->test_count - 1];
    for (int i = 0; i < last->first_line + last->line_count; i++) {
        const TestLine *line = &file->lines[i];
        if ((line->kind == TEST_SET || line->kind == TEST_FOR) &&
            (line->option == OPTION_ARENA || line->option == OPTION_SCRIPT))
            return true;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Options flags;
    static Trial trial = {&flags, .goes_on = goes_on};
    TestFile file = {0};
    Reader reader;
    Error error;
    bool is_good = reader_open_bytes(&reader, "fuzz", bytes, size, &error) &&
                   test_file_parse(&file, &reader, &error);
    const int count = is_good && !names_a_path(&file) ? file.case_count : 0;
    for (int i = 0; is_good && i < count; i += 1 + count / CASES) {
        const TestCase test_case = test_case_at(&file, i);
        TrialResult result = {0};
        trial.context = &(int){0};
        is_good = trial_check(&trial, test_case, (WarningSink){NULL, NULL}, &error);
        if (!is_good)
            break;
        trial_play(&trial, test_case, &result);
        fuzz_require(result.outcome != TRIAL_INVALID, result.message.text);
        fuzz_require(trial.verifier.judge.faults == 0 || trial.session.match.rules.naive,
                     trial.verifier.judge.first_fault.what);
    }
    if (!is_good)
        fuzz_check_refusal(&error);
    test_file_close(&file);
    return 0;
}
