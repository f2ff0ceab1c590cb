#define _XOPEN_SOURCE 700 // NOLINT: the C library asks for this name

#include "os/os.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-non-const-parameter): Windows writes to them
void os_init(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool os_replace_file(const char *path, const char *bytes, size_t size) {
    char target[PATH_MAX];
    char sibling[PATH_MAX + 32];
    if (realpath(path, target)) /* a symbolic link stays one */
        path = target;
    (void)snprintf(sibling, sizeof sibling, "%s.%ld.new", path, (long)getpid());
    FILE *file = fopen(sibling, "wb");
    if (!file)
        return false;
    struct stat old;
    if (stat(path, &old) == 0)
        (void)fchmod(fileno(file), old.st_mode);
    bool done =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    done = fclose(file) == 0 && done && rename(sibling, path) == 0;
    if (!done) {
        const int cause = errno;
        (void)remove(sibling);
        errno = cause;
    }
    return done;
}

bool os_has_terminal(void) {
    return isatty(STDERR_FILENO) != 0;
}

double os_clock(void) {
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
