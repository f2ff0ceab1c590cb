#define _DEFAULT_SOURCE // NOLINT: the C library asks for this name

#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

bool os_list_folder(const char *path, FolderCallback visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        visit(context, entry->d_name);
    return closedir(folder) == 0;
}

bool os_make_folder(const char *path) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
}

bool os_create_file(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wbx");
    if (!file)
        return false;
    const bool written = size == 0 || (fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                                       fsync(fileno(file)) == 0);
    if (fclose(file) == 0 && written)
        return true;
    const int cause = errno;
    (void)remove(path);
    errno = cause;
    return false;
}

bool os_remove_file(const char *path) {
    return unlink(path) == 0;
}

bool os_absolute_path(const char *path, char *out, size_t size) {
    char here[PATH_MAX] = "";
    if (path[0] != '/' && !getcwd(here, sizeof here))
        return false;
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    errno = ENAMETOOLONG;
    return (size_t)snprintf(out, size, "%s%s%s", here, strlen(here) > 1 ? "/" : "", path) < size;
}

bool os_program_path(char *out, size_t size) {
    char path[PATH_MAX] = "/proc/self/exe";
    char real[PATH_MAX];
#ifdef __APPLE__
    uint32_t length = sizeof path;
    (void)_NSGetExecutablePath(path, &length);
#endif
    return realpath(path, real) && os_absolute_path(real, out, size);
}

const char *os_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
