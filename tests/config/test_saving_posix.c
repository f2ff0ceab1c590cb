/* A save that the disk refuses, or that is killed half-way. */
#define _XOPEN_SOURCE 700 // NOLINT: the C library asks for this name

#include "files.h"
#include "support/test.h"

#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char PATH[] = "saving.ini";
static const char OLD[] = "# A file that is worth keeping.\npoints = 5\n";
static const char NEW[] = "# A file that is worth keeping.\npoints = 21\n";

static bool save_points(double points) {
    static Options options;
    Error error;
    options.points = points;
    return settings_save(PATH, &options, option_bit(OPTION_POINTS), &error);
}

/* Removes what saves left beside the file, and counts it. */
static size_t clear_leftovers(void) {
    glob_t found;
    const size_t count = glob("saving.ini?*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    for (size_t i = 0; i < count; i++)
        assert_int_equal(remove(found.gl_pathv[i]), 0);
    globfree(&found);
    return count;
}

static void a_full_disk_leaves_the_old_file_and_nothing_else(void **state) {
    (void)state;
    int status = 0;
    clear_leftovers();
    file_write(PATH, OLD);
    const pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, SIG_IGN);
        _exit(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20}) != 0 || save_points(21));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_string_equal(file_read(PATH), OLD);
    assert_int_equal(clear_leftovers(), 0);
}

static void a_kill_leaves_the_old_file_or_the_new(void **state) {
    (void)state;
    int cut_short = 0;
    file_write(PATH, OLD);
    for (long round = 0; round < 2000 && cut_short < 20; round++) {
        const pid_t child = fork();
        if (child == 0) {
            while (save_points(21) && save_points(5))
                continue;
            _exit(1);
        }
        assert_true(child > 0);
        nanosleep(&(struct timespec){0, 1000000 + 37000 * (round % 100)}, NULL);
        assert_int_equal(kill(child, SIGKILL), 0);
        assert_int_equal(waitpid(child, NULL, 0), child);
        const char *text = file_read(PATH);
        assert_true(strcmp(text, OLD) == 0 || strcmp(text, NEW) == 0);
        cut_short += clear_leftovers() > 0;
    }
    assert_int_equal(cut_short, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(a_kill_leaves_the_old_file_or_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
