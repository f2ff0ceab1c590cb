#include "os/threads.h"
#include "run/jobs.h"
#include "support/test.h"

enum { COUNT = 2000 };

typedef struct {
    int64_t square;
    bool was_zeroed, scratch_was_own;
} Result;

typedef struct {
    int64_t last; /* collecting this one stops the run */
    int64_t collected, wrong;
    Monitor *monitor; /* guards the rest */
    int64_t begun, wait_for;
} Tally;

/* Job 0 lasts until `wait_for` jobs have begun, so that many later ones end before it. */
static void square(void *context, int64_t number, void *scratch, void *given) {
    Tally *tally = context;
    Result *result = given;
    volatile int64_t *own = scratch;
    *own = number;
    os_monitor_lock(tally->monitor);
    tally->begun++;
    os_monitor_wake_all(tally->monitor);
    while (number == 0 && tally->begun < tally->wait_for)
        os_monitor_wait(tally->monitor);
    os_monitor_unlock(tally->monitor);
    *result = (Result){number * number, result->square == 0, *own == number};
}

static bool check(void *context, int64_t number, void *given) {
    Tally *tally = context;
    const Result *result = given;
    tally->wrong += number != tally->collected++ || result->square != number * number ||
                    !result->was_zeroed || !result->scratch_was_own;
    return number != tally->last;
}

static Tally run_squares(int64_t count, int workers, int64_t last) {
    Error error;
    Tally tally = {last, .monitor = os_monitor_create(), .wait_for = workers > 1 ? 20 : 0};
    const Jobs jobs = {count, workers, &tally, sizeof(Result), sizeof(int64_t), square, check};
    assert_true(jobs_run(&jobs, &error));
    os_monitor_destroy(tally.monitor);
    assert_int_equal(tally.wrong, 0);
    return tally;
}

static void results_come_in_order_with_any_number_of_workers(void **state) {
    (void)state;
    for (int workers = 0; workers <= 5; workers++)
        assert_int_equal(run_squares(COUNT, workers, COUNT).collected, COUNT);
    assert_int_equal(run_squares(20, 64, COUNT).collected, 20);
    assert_int_equal(run_squares(0, 2, COUNT).begun, 0);
}

static void a_stop_ends_even_an_endless_run(void **state) {
    (void)state;
    assert_int_equal(run_squares(INT64_MAX, 1, 50).begun, 51);
    const Tally tally = run_squares(INT64_MAX, 3, 50);
    assert_int_equal(tally.collected, 51);
    assert_in_range(tally.begun, 51, 150);
}

static void fill_stack(void *sum) {
    volatile char large[THREAD_STACK_SIZE / 2];
    for (size_t i = sizeof large; i > 0; i -= 1024)
        large[i - 1] = 1;
    *(int *)sum = large[1023] + large[sizeof large - 1];
}

static void a_thread_has_megabytes_of_stack(void **state) {
    (void)state;
    int sum = 0;
    Thread *thread = os_thread_start(fill_stack, &sum);
    assert_non_null(thread);
    os_thread_join(thread);
    assert_int_equal(sum, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_in_order_with_any_number_of_workers),
        cmocka_unit_test(a_stop_ends_even_an_endless_run),
        cmocka_unit_test(a_thread_has_megabytes_of_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
