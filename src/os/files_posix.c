#define _DEFAULT_SOURCE // NOLINT: the C library asks for this name
#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum { LINK_LIMIT = 40, LOCK_RETRY_MS = 2 };

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

/* On a disk that has no locks, this is always false. */
static bool is_locked_by_another(int file, int operation) {
    return flock(file, operation | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool os_is_open_file(const char *path, FILE *file) {
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(fileno(file), &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

FILE *os_open_exclusive(const char *path) {
    FILE *file = fopen(path, "abe");
    if (!file)
        return NULL;
    /* Another run may have removed or replaced the file between our fopen and our lock. */
    if (!is_locked_by_another(fileno(file), LOCK_EX) && os_is_open_file(path, file))
        return file;
    (void)fclose(file);
    errno = EBUSY;
    return NULL;
}

void os_make_private(const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return;
    (void)fchmod(file, S_IRUSR | S_IWUSR);
    (void)close(file);
}

/* Appends, because the descriptor may be a log that the shell opened with >>. */
FILE *os_open_stream(const char *path) {
    return fopen(path, "ab");
}

bool os_empty_file(FILE *file) {
    return ftruncate(fileno(file), 0) == 0;
}

FileKind os_file_kind(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return errno == ENOENT || errno == ENOTDIR ? FILE_IS_MISSING : FILE_IS_UNREACHABLE;
    if (!S_ISREG(file.st_mode) || file.st_nlink == 0) /* as a shell's here-document is */
        return FILE_IS_SPECIAL;
    /* access() lets root write to anything, so the mode bits are checked too. */
    const bool writable = (file.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) && access(path, W_OK) == 0;
    return writable ? FILE_IS_PLAIN : FILE_IS_READ_ONLY;
}

/* The time is only in seconds, but the game replaces a file with a new inode. */
uint64_t os_file_stamp(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return 0;
    return (uint64_t)file.st_mtime << 32 | (((uint32_t)file.st_ino << 16) + (uint32_t)file.st_size);
}

/* Where a path leads after its symbolic links. Unlike realpath, it needs no file to be there. */
typedef struct {
    char path[PATH_MAX];
    size_t name;        /* where the last part of `path` starts */
    bool is_descriptor; /* the path led through /dev/fd or /proc/self/fd */
} ResolvedPath;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool resolve_path(const char *path, ResolvedPath *resolved) {
    char link[PATH_MAX];
    resolved->name = 0;
    resolved->is_descriptor = false;
    for (int links = 0; links < LINK_LIMIT; links++) {
        const size_t kept = path[0] == '/' ? 0 : resolved->name;
        if (kept + strlen(path) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(resolved->path + kept, path, strlen(path) + 1);
        resolved->is_descriptor |= starts_with(resolved->path, "/dev/fd/") ||
                                   starts_with(resolved->path, "/proc/self/fd/");
        const char *slash = strrchr(resolved->path, '/');
        resolved->name = slash ? (size_t)(slash + 1 - resolved->path) : 0;
        const ssize_t length = readlink(resolved->path, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        path = link;
    }
    errno = ELOOP;
    return false;
}

bool os_is_stream(const char *path) {
    ResolvedPath resolved;
    return os_file_kind(path) == FILE_IS_SPECIAL ||
           (resolve_path(path, &resolved) && resolved.is_descriptor);
}

static const char *folder_of(const ResolvedPath *resolved, char folder[PATH_MAX]) {
    memcpy(folder, resolved->path, resolved->name);
    folder[resolved->name] = '\0';
    return resolved->name > 0 ? folder : ".";
}

/* An existing file is identified by its inode, and a missing one by its folder's inode and its
   name. */
typedef struct {
    struct stat node;
    ResolvedPath resolved;
} FileIdentity;

static bool identify(const char *path, FileIdentity *identity) {
    char folder[PATH_MAX];
    if ((path ? stat(path, &identity->node) : fstat(STDOUT_FILENO, &identity->node)) == 0)
        return S_ISREG(identity->node.st_mode);
    return path && resolve_path(path, &identity->resolved) &&
           stat(folder_of(&identity->resolved, folder), &identity->node) == 0;
}

static bool same_name(const ResolvedPath *a, const ResolvedPath *b) {
#ifdef __APPLE__ /* a Mac's disks ignore case by default */
    return strcasecmp(a->path + a->name, b->path + b->name) == 0;
#else
    return strcmp(a->path + a->name, b->path + b->name) == 0;
#endif
}

bool os_same_file(const char *first, const char *second) {
    FileIdentity a = {0};
    FileIdentity b = {0};
    return identify(first, &a) && identify(second, &b) && a.node.st_dev == b.node.st_dev &&
           a.node.st_ino == b.node.st_ino && same_name(&a.resolved, &b.resolved);
}

bool os_close_and_remove_empty(FILE *file, const char *path) {
    struct stat opened;
    ResolvedPath resolved;
    if (os_is_open_file(path, file) && fstat(fileno(file), &opened) == 0 && opened.st_size == 0 &&
        resolve_path(path, &resolved))
        (void)unlink(resolved.path); /* while the lock still keeps other runs out */
    return fclose(file) == 0;
}

bool os_can_write(const char *path) {
    struct stat node;
    ResolvedPath resolved;
    char folder[PATH_MAX];
    if (stat(path, &node) != 0)
        return errno == ENOENT && resolve_path(path, &resolved) &&
               access(folder_of(&resolved, folder), W_OK | X_OK) == 0;
    if (!S_ISREG(node.st_mode) && !S_ISDIR(node.st_mode))
        return access(path, W_OK) == 0; /* opening and closing a pipe would end it for its reader */
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool is_busy = is_locked_by_another(file, LOCK_SH);
    (void)close(file);
    errno = EBUSY;
    return !is_busy;
}

/* Fails with EBUSY if a run has `to` open with os_open_exclusive, whose output would be lost. */
static bool rename_unless_locked(const char *from, const char *to) {
    const int old = open(to, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool is_busy = old >= 0 && is_locked_by_another(old, LOCK_SH);
    const bool renamed = !is_busy && rename(from, to) == 0;
    const int cause = is_busy ? EBUSY : errno;
    if (old >= 0)
        (void)close(old);
    errno = cause;
    return renamed;
}

static void copy_permissions(const char *from, int to) {
    struct stat old;
    if (stat(from, &old) != 0)
        return;
    const bool same_owner = fchown(to, old.st_uid, old.st_gid) == 0; /* matters under sudo */
    (void)fchmod(to, same_owner ? old.st_mode : old.st_mode | S_IRUSR | S_IWUSR);
}

bool os_replace_file(const char *path, const char *bytes, size_t size) {
    ResolvedPath target;
    char temporary[PATH_MAX + 32];
    if (!resolve_path(path, &target))
        return false;
    (void)snprintf(temporary, sizeof temporary, "%s.%ld.new", target.path, (long)getpid());
    FILE *file = fopen(temporary, "wb");
    if (!file)
        return false;
    copy_permissions(target.path, fileno(file));
    bool done =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    done = fclose(file) == 0 && done && rename_unless_locked(temporary, target.path);
    if (!done) {
        const int cause = errno;
        (void)remove(temporary);
        errno = cause;
    }
    return done;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

/* The lock is on the folder: the file may not exist yet, and is a new one after each save. */
bool os_lock(const char *path, FileLock *lock) {
    ResolvedPath resolved;
    char name[PATH_MAX];
    lock->folder = resolve_path(path, &resolved)
                       ? open(folder_of(&resolved, name), O_RDONLY | O_DIRECTORY | O_CLOEXEC)
                       : -1;
    for (int waited = 0; waited < LOCK_TIMEOUT_MS; waited += LOCK_RETRY_MS) {
        if (lock->folder < 0 || !is_locked_by_another(lock->folder, LOCK_EX))
            return true;
        (void)nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_MS * 1000000L}, NULL);
    }
    os_unlock(*lock);
    return false;
}

void os_unlock(FileLock lock) {
    if (lock.folder >= 0)
        (void)close(lock.folder);
}

bool os_data_path(const char *name, char *path, size_t size) {
#ifdef __APPLE__
    const char *chosen = NULL;
    const char *usual = "/Library/Application Support";
#else
    const char *chosen = getenv("XDG_DATA_HOME");
    const char *usual = "/.local/share";
#endif
    const char *base = chosen ? chosen : getenv("HOME");
    return base && (size_t)snprintf(path, size, "%s%s/%s", base, chosen ? "" : usual, name) < size;
}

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

bool os_remove_folder(const char *path) {
    return rmdir(path) == 0;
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
