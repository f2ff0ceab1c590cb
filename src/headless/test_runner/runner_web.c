#include "headless/test_runner/runner.h"

Status test_runner_run(const Options *flags, Error *error) {
    (void)flags;
    error_set(error, "pong: a browser cannot run test files; run pong --test in a terminal");
    return STATUS_BAD_INPUT;
}

bool test_runner_open_case(Invocation *invocation, Error *error) {
    return !options_given(&invocation->options, OPTION_CASE) ||
           test_runner_run(&invocation->options, error) == STATUS_OK;
}
