#include "os/files.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <shlobj.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <wchar.h>

enum {
    WIDE_PATH = 4096,
    BYTES_PER_UNIT = 3 /* the most UTF-8 that one unit of UTF-16 needs */
};

/* Windows takes paths in UTF-16. */
static bool widen(const char *text, wchar_t wide[WIDE_PATH]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, WIDE_PATH) > 0)
        return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

static bool narrow(const wchar_t *wide, char *out, size_t size) {
    errno = ENAMETOOLONG;
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, out, (int)size, NULL, NULL) > 0;
}

FILE *os_open(const char *path, const char *mode) {
    wchar_t wide_path[WIDE_PATH];
    wchar_t wide_mode[WIDE_PATH];
    return widen(path, wide_path) && widen(mode, wide_mode) ? _wfopen(wide_path, wide_mode) : NULL;
}

/* The C library gives EACCES also for a file that another program is writing. */
static void detect_sharing_violation(void) {
    if (errno == EACCES && GetLastError() == ERROR_SHARING_VIOLATION)
        errno = EBUSY;
}

FILE *os_open_exclusive(const char *path) {
    wchar_t wide[WIDE_PATH];
    FILE *file = widen(path, wide) ? _wfsopen(wide, L"ab", _SH_DENYWR) : NULL;
    if (!file)
        detect_sharing_violation();
    return file;
}

void os_make_private(const char *path) {
    (void)path;
}

FILE *os_open_stream(const char *path) {
    return os_open(path, "wb");
}

bool os_empty_file(FILE *file) {
    return _chsize(_fileno(file), 0) == 0;
}

bool os_is_stream(const char *path) {
    return os_file_kind(path) == FILE_IS_SPECIAL;
}

/* Opens a file or folder with no access to its contents. NULL on failure. */
static HANDLE open_for_query(const wchar_t *path, DWORD disposition) {
    HANDLE file = CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              disposition, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file; // NOLINT(performance-no-int-to-ptr)
}

/* Devices such as NUL, CON and \\.\pipe\x are recognised by name, because opening a pipe would use
   up its connection. */
static bool is_device(const wchar_t *path) {
    wchar_t full[WIDE_PATH] = {0};
    (void)GetFullPathNameW(path, WIDE_PATH, full, NULL);
    return wcsncmp(full, L"\\\\.\\", 4) == 0 && full[5] != L':';
}

/* False, with the cause in GetLastError, unless the path is a file or folder on a disk. */
static bool query_file(const wchar_t *path, BY_HANDLE_FILE_INFORMATION *info) {
    HANDLE file = open_for_query(path, OPEN_EXISTING);
    if (!file)
        return false;
    const bool known =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, info);
    CloseHandle(file);
    SetLastError(ERROR_BAD_DEVICE);
    return known;
}

FileKind os_file_kind(const char *path) {
    wchar_t wide[WIDE_PATH];
    BY_HANDLE_FILE_INFORMATION info;
    if (!widen(path, wide))
        return FILE_IS_UNREACHABLE;
    if (is_device(wide))
        return FILE_IS_SPECIAL;
    if (!query_file(wide, &info)) {
        const DWORD cause = GetLastError();
        if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
            return FILE_IS_MISSING;
        return cause == ERROR_BAD_DEVICE ? FILE_IS_SPECIAL : FILE_IS_UNREACHABLE;
    }
    if (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return FILE_IS_SPECIAL;
    return info.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? FILE_IS_READ_ONLY : FILE_IS_PLAIN;
}

uint64_t os_file_stamp(const char *path) {
    wchar_t wide[WIDE_PATH];
    WIN32_FILE_ATTRIBUTE_DATA info;
    if (!widen(path, wide) || !GetFileAttributesExW(wide, GetFileExInfoStandard, &info))
        return 0;
    return ((uint64_t)info.ftLastWriteTime.dwHighDateTime << 32) +
           info.ftLastWriteTime.dwLowDateTime + (uint16_t)info.nFileSizeLow;
}

/* Replaces a symbolic link with the path of its target. Windows gives that only for an open file,
   so a missing target is created and removed again. */
static bool follow_link(wchar_t path[WIDE_PATH]) {
    const DWORD attributes = GetFileAttributesW(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT) ||
        (attributes & FILE_ATTRIBUTE_DIRECTORY))
        return true;
    HANDLE existing = open_for_query(path, OPEN_EXISTING);
    HANDLE file = existing ? existing : open_for_query(path, OPEN_ALWAYS);
    const bool made = !existing && GetLastError() != ERROR_ALREADY_EXISTS;
    const DWORD length = file ? GetFinalPathNameByHandleW(file, path, WIDE_PATH, 0) : 0;
    if (file)
        CloseHandle(file);
    errno = ENOENT;
    return length > 0 && length < WIDE_PATH && (!made || DeleteFileW(path));
}

/* The full path of the place where a file is or would be, after its symbolic links. */
static bool resolve_path(const char *path, wchar_t resolved[WIDE_PATH]) {
    wchar_t wide[WIDE_PATH];
    if (!widen(path, wide) || !follow_link(wide))
        return false;
    const DWORD length = GetFullPathNameW(wide, WIDE_PATH, resolved, NULL);
    errno = ENAMETOOLONG;
    return length > 0 && length < WIDE_PATH;
}

/* An existing file is identified by its index, and a missing one by its folder's index and its
   name. */
typedef struct {
    BY_HANDLE_FILE_INFORMATION node;
    wchar_t name[WIDE_PATH];
} FileIdentity;

static bool identify(const char *path, FileIdentity *identity) {
    wchar_t resolved[WIDE_PATH];
    if (!path) {
        HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
        return GetFileType(output) == FILE_TYPE_DISK &&
               GetFileInformationByHandle(output, &identity->node);
    }
    if (os_file_kind(path) == FILE_IS_SPECIAL || !resolve_path(path, resolved))
        return false;
    if (query_file(resolved, &identity->node))
        return true;
    wchar_t *slash = wcsrchr(resolved, L'\\');
    if (!slash)
        return false;
    wmemcpy(identity->name, slash, wcslen(slash) + 1);
    slash[1] = L'\0';
    return query_file(resolved, &identity->node);
}

bool os_same_file(const char *first, const char *second) {
    FileIdentity a = {0};
    FileIdentity b = {0};
    return identify(first, &a) && identify(second, &b) &&
           a.node.dwVolumeSerialNumber == b.node.dwVolumeSerialNumber &&
           a.node.nFileIndexHigh == b.node.nFileIndexHigh &&
           a.node.nFileIndexLow == b.node.nFileIndexLow &&
           CompareStringOrdinal(a.name, -1, b.name, -1, TRUE) == CSTR_EQUAL;
}

static bool can_open(const wchar_t *path, int flags) {
    const int file = _wopen(path, _O_WRONLY | flags, _S_IREAD | _S_IWRITE);
    if (file < 0)
        detect_sharing_violation();
    return file >= 0 && _close(file) == 0;
}

/* Windows lets nobody rename or remove a file that is open. */
bool os_is_open_file(const char *path, FILE *file) {
    (void)file;
    return os_file_kind(path) != FILE_IS_MISSING;
}

/* If another run opens the file just after it is closed, Windows refuses to remove it. */
bool os_close_and_remove_empty(FILE *file, const char *path) {
    wchar_t resolved[WIDE_PATH];
    const bool is_empty = _filelengthi64(_fileno(file)) == 0;
    const bool closed = fclose(file) == 0;
    if (is_empty && resolve_path(path, resolved))
        (void)_wremove(resolved);
    return closed;
}

bool os_can_write(const char *path) {
    wchar_t resolved[WIDE_PATH];
    if (widen(path, resolved) && is_device(resolved))
        return true;
    if (!resolve_path(path, resolved))
        return false;
    if (os_file_kind(path) != FILE_IS_MISSING)
        return can_open(resolved, 0);
    /* The trial file has a name of its own, as another run may be about to create `path`. */
    wchar_t *name = wcsrchr(resolved, L'\\');
    errno = ENAMETOOLONG;
    return name &&
           swprintf(name, WIDE_PATH - (size_t)(name - resolved), L"\\%lu.new",
                    GetCurrentProcessId()) > 0 &&
           can_open(resolved, _O_CREAT | _O_EXCL | _O_TEMPORARY);
}

bool os_replace_file(const char *path, const char *bytes, size_t size) {
    wchar_t target[WIDE_PATH];
    wchar_t temporary[WIDE_PATH + 32];
    if (!resolve_path(path, target))
        return false;
    (void)swprintf(temporary, ARRAYSIZE(temporary), L"%ls.%lu.new", target, GetCurrentProcessId());
    FILE *file = _wfopen(temporary, L"wb");
    if (!file)
        return false;
    const bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && _commit(_fileno(file)) == 0;
    const bool closed = fclose(file) == 0 && written;
    if (closed &&
        MoveFileExW(temporary, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    const int cause = closed ? EACCES : errno; /* the target is read-only, in use or a folder */
    (void)_wremove(temporary);
    errno = cause;
    return false;
}

bool os_rename(const char *from, const char *to) {
    wchar_t wide_from[WIDE_PATH];
    wchar_t wide_to[WIDE_PATH];
    if (!widen(from, wide_from) || !widen(to, wide_to))
        return false;
    errno = EACCES; /* one of them is read-only, in use or a folder */
    return MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING);
}

/* One mutex serves every path: saves are brief, and one file can have many names. */
bool os_lock(const char *path, FileLock *lock) {
    (void)path;
    lock->mutex = CreateMutexW(NULL, FALSE, L"Local\\pong-saving");
    if (!lock->mutex || WaitForSingleObject(lock->mutex, LOCK_TIMEOUT_MS) != WAIT_TIMEOUT)
        return true;
    CloseHandle(lock->mutex);
    return false;
}

void os_unlock(FileLock lock) {
    if (!lock.mutex)
        return;
    ReleaseMutex(lock.mutex);
    CloseHandle(lock.mutex);
}

bool os_data_path(const char *name, char *path, size_t size) {
    wchar_t wide[MAX_PATH];
    char folder[3 * MAX_PATH];
    return SUCCEEDED(SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, 0, wide)) &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, sizeof folder, NULL, NULL) > 0 &&
           (size_t)snprintf(path, size, "%s/%s", folder, name) < size;
}

bool os_list_folder(const char *path, FolderCallback visit, void *context) {
    wchar_t pattern[WIDE_PATH + 2];
    struct _wfinddata_t entry;
    if (!widen(path, pattern))
        return false;
    wmemcpy(pattern + wcslen(pattern), L"\\*", 3);
    const intptr_t search = _wfindfirst(pattern, &entry);
    if (search == -1)
        return false;
    do {
        char name[BYTES_PER_UNIT * MAX_PATH];
        if (narrow(entry.name, name, sizeof name))
            visit(context, name);
    } while (_wfindnext(search, &entry) == 0);
    return _findclose(search) == 0;
}

bool os_make_folder(const char *path) {
    wchar_t wide[WIDE_PATH];
    return widen(path, wide) && (_wmkdir(wide) == 0 || errno == EEXIST);
}

bool os_create_file(const char *path, const char *bytes, size_t size) {
    wchar_t wide[WIDE_PATH];
    if (!widen(path, wide))
        return false;
    const int file = _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (file < 0)
        return false;
    errno = ENOSPC; /* a short write does not set errno */
    const bool written =
        size == 0 || (_write(file, bytes, (unsigned)size) == (int)size && _commit(file) == 0);
    if (_close(file) == 0 && written)
        return true;
    const int cause = errno;
    (void)_wremove(wide);
    errno = cause;
    return false;
}

bool os_remove_file(const char *path) {
    wchar_t wide[WIDE_PATH];
    return widen(path, wide) && _wremove(wide) == 0;
}

bool os_remove_folder(const char *path) {
    wchar_t wide[WIDE_PATH];
    return widen(path, wide) && _wrmdir(wide) == 0;
}

bool os_absolute_path(const char *path, char *out, size_t size) {
    wchar_t wide[WIDE_PATH];
    wchar_t full[WIDE_PATH];
    if (!widen(path, wide))
        return false;
    const DWORD length = GetFullPathNameW(wide, WIDE_PATH, full, NULL);
    errno = ENAMETOOLONG;
    return length > 0 && length < WIDE_PATH && narrow(full, out, size);
}

bool os_program_path(char *out, size_t size) {
    wchar_t path[WIDE_PATH];
    const DWORD length = GetModuleFileNameW(NULL, path, WIDE_PATH);
    errno = ENAMETOOLONG;
    return length > 0 && length < WIDE_PATH && narrow(path, out, size);
}

const char *os_file_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\' || *at == ':')
            name = at + 1;
    }
    return name;
}
