#include "os/files.h"

#include "os/wide_path.h"

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <wchar.h>

enum { BYTES_PER_UNIT = 3 }; /* the most UTF-8 that one unit of UTF-16 needs */

static bool narrow(const wchar_t *wide, char *out, size_t size) {
    errno = ENAMETOOLONG;
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, out, (int)size, NULL, NULL) > 0;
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
    errno = ENOSPC; /* a short write sets none */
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
