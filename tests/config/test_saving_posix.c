/* A save that the disk refuses, is killed half-way, meets another, or meets an odd file. */
#define _XOPEN_SOURCE 700 // NOLINT: the C library asks for this name

#include "config/safe_write.h"
#include "files.h"
#include "os/os.h"
#include "support/test.h"

#include <glob.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char PATH[] = "saving.ini";
static const char OLD[] = "# A file that is worth keeping.\npoints = 5\n";
static const char NEW[] = "# A file that is worth keeping.\npoints = 21\n";

static Error error;

static bool save_points(double points) {
    static Options options;
    options.rules.points = points;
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

/* Waits until the child's unfinished file has appeared or gone so many times. */
static bool wait_for_saves(pid_t child, int changes) {
    char unfinished[64];
    (void)snprintf(unfinished, sizeof unfinished, "%s.%ld.new", PATH, (long)child);
    const double deadline = os_steady_clock() + 60;
    for (int seen = 0; seen < changes; sched_yield()) {
        if (os_steady_clock() > deadline)
            return false;
        seen += (access(unfinished, F_OK) == 0) == (seen % 2 == 0);
    }
    return true;
}

static void a_kill_leaves_the_old_file_or_the_new(void **state) {
    (void)state;
    int cut_short = 0;
    file_write(PATH, OLD);
    for (int round = 0; round < 2000 && cut_short < 20; round++) {
        const pid_t child = fork();
        if (child == 0) {
            while (save_points(21) && save_points(5))
                continue;
            _exit(1);
        }
        assert_true(child > 0);
        const bool was_saving = wait_for_saves(child, 1 + round % 4);
        assert_int_equal(kill(child, SIGKILL), 0);
        assert_int_equal(waitpid(child, NULL, 0), child);
        assert_true(was_saving);
        const char *text = file_read(PATH);
        assert_true(strcmp(text, OLD) == 0 || strcmp(text, NEW) == 0);
        cut_short += clear_leftovers() > 0;
    }
    assert_int_equal(cut_short, 20);
}

static void start_afresh(void) {
    (void)remove(PATH);
    clear_leftovers();
}

static mode_t mode_of(const char *path) {
    struct stat file;
    assert_int_equal(lstat(path, &file), 0);
    return file.st_mode;
}

static void a_link_is_written_through_even_if_it_dangles(void **state) {
    (void)state;
    start_afresh();
    assert_int_equal(symlink("saving.ini.link", PATH), 0);
    assert_int_equal(symlink("saving.ini.real", "saving.ini.link"), 0);
    assert_true(save_points(5) && save_points(21));
    assert_contains(file_read("saving.ini.real"), "points = 21\n");
    assert_true(S_ISLNK(mode_of(PATH)) && S_ISLNK(mode_of("saving.ini.link")));
    assert_int_equal(clear_leftovers(), 2);
    start_afresh();
}

static void a_read_only_file_is_left_alone(void **state) {
    (void)state;
    file_write(PATH, OLD);
    assert_int_equal(chmod(PATH, 0444), 0);
    assert_false(save_points(21));
    assert_contains(error.text, "saving.ini is read-only");
    assert_string_equal(file_read(PATH), OLD);
    start_afresh();
}

static void a_pipe_is_left_alone_without_a_wait(void **state) {
    (void)state;
    start_afresh();
    assert_int_equal(mkfifo(PATH, 0600), 0);
    assert_true(settings_exist(PATH));
    assert_false(save_points(21));
    assert_contains(error.text, "saving.ini is not a plain file");
    assert_true(S_ISFIFO(mode_of(PATH)));
    assert_int_equal(os_file_kind("/dev/null"), FILE_IS_SPECIAL);
    start_afresh();
}

/* In a new process, waits for `gate` to close and then saves a switch as on. */
static pid_t start_saver(int id, const int gate[2]) {
    static Options options;
    const pid_t child = fork();
    if (child != 0)
        return child;
    char byte = 0;
    options_set_number(&options, id, 1);
    if (close(gate[1]) != 0 || read(gate[0], &byte, 1) != 0)
        _exit(1);
    while (!settings_save(PATH, &options, option_bit(id), &error)) {
        if (!strstr(error.text, "another game"))
            _exit(1);
    }
    _exit(0);
}

static void saves_at_one_moment_are_all_kept(void **state) {
    (void)state;
    static const int ids[] = {OPTION_MUTE, OPTION_DEBUG, OPTION_CLOSED, OPTION_FULLSCREEN};
    static Options loaded;
    for (int round = 0; round < 20; round++) {
        int gate[2];
        int status = 0;
        start_afresh();
        assert_int_equal(pipe(gate), 0);
        for (size_t i = 0; i < COUNT_OF(ids); i++)
            assert_true(start_saver(ids[i], gate) > 0);
        assert_true(close(gate[0]) == 0 && close(gate[1]) == 0);
        while (wait(&status) > 0)
            assert_int_equal(status, 0);
        assert_string_equal(file_load_settings(PATH, &loaded), "");
        assert_true(loaded.prefs.mute && loaded.prefs.debug && loaded.rules.closed &&
                    loaded.prefs.fullscreen);
        assert_int_equal(clear_leftovers(), 0);
    }
}

static void a_save_gives_up_on_a_game_that_keeps_the_lock(void **state) {
    (void)state;
    FileLock lock;
    file_write(PATH, OLD);
    assert_true(os_lock(PATH, &lock));
    assert_false(save_points(21));
    assert_contains(error.text, "is being saved by another game");
    os_unlock(lock);
    assert_true(save_points(21));
    assert_string_equal(file_read(PATH), NEW);
}

static void a_link_is_not_moved_onto_its_own_target(void **state) {
    char path[PATH_SIZE];
    (void)state;
    (void)remove("real.txt");
    (void)remove("real-2.txt");
    (void)remove("link.txt");
    file_write("real.txt", OLD);
    assert_int_equal(symlink("real.txt", "link.txt"), 0);
    assert_true(output_file_move(&(NumberedNames){"real", ".txt", .next = 0}, "link.txt", path));
    assert_string_equal(path, "real-2.txt");
    assert_string_equal(file_read("real.txt"), OLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(a_kill_leaves_the_old_file_or_the_new),
        cmocka_unit_test(a_link_is_written_through_even_if_it_dangles),
        cmocka_unit_test(a_link_is_not_moved_onto_its_own_target),
        cmocka_unit_test(a_read_only_file_is_left_alone),
        cmocka_unit_test(a_pipe_is_left_alone_without_a_wait),
        cmocka_unit_test(saves_at_one_moment_are_all_kept),
        cmocka_unit_test(a_save_gives_up_on_a_game_that_keeps_the_lock),
    };
    /* The lock is on a folder, and other tests save in the one that we start in. */
    (void)mkdir("saving", 0700);
    if (chdir("saving") != 0)
        return 1;
    start_afresh();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
