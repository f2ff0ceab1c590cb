#include "headless/relay.h"

Status relay_run(const RunOptions *run, Error *error) {
    (void)run;
    error_set(error, "pong: a browser cannot be a relay; run pong --relay in a terminal");
    return STATUS_BAD_INPUT;
}
