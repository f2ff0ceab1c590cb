#include "os/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>

enum { WIDE_PATH = 4096 };

static UINT console_code_page;

static void restore_console(void) {
    (void)fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

static bool is_redirected(DWORD which) {
    DWORD mode = 0;
    HANDLE handle = GetStdHandle(which);
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

static void prepare_stream(FILE *stream, bool redirected, bool has_console) {
    if (redirected) /* no CR before each LF, so that output is the same bytes everywhere */
        (void)_setmode(_fileno(stream), _O_BINARY);
    else if (freopen(has_console ? "CONOUT$" : "NUL", "w", stream))
        (void)setvbuf(stream, NULL, stream == stderr ? _IONBF : _IOFBF, BUFSIZ);
}

/* A program without a console of its own borrows that of the terminal that started it, if any. */
static void prepare_streams(void) {
    const bool output_redirected = is_redirected(STD_OUTPUT_HANDLE);
    const bool errors_redirected = is_redirected(STD_ERROR_HANDLE);
    (void)AttachConsole(ATTACH_PARENT_PROCESS);
    console_code_page = GetConsoleOutputCP();
    prepare_stream(stdout, output_redirected, console_code_page != 0);
    prepare_stream(stderr, errors_redirected, console_code_page != 0);
    if (console_code_page != 0 && atexit(restore_console) == 0)
        SetConsoleOutputCP(CP_UTF8);
}

/* The arguments of main have lost every letter that the system's code page lacks. */
static void read_arguments(int *count, char ***arguments) {
    enum { LINE_LIMIT = 32768, BYTES_PER_UNIT = 3 }; /* a command line, in UTF-16 units */
    static char text[LINE_LIMIT * BYTES_PER_UNIT];
    static char *starts[LINE_LIMIT / 2 + 1];
    int found = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &found);
    if (!wide)
        return;
    for (int i = 0, used = 0; i < found; i++) {
        starts[i] = text + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, starts[i], (int)sizeof text - used,
                                    NULL, NULL);
    }
    LocalFree(wide);
    *count = found;
    *arguments = starts;
}

void os_init(int *count, char ***arguments) {
    prepare_streams();
    read_arguments(count, arguments);
}

static bool widen(const char *text, wchar_t wide[WIDE_PATH]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, WIDE_PATH) > 0)
        return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

FILE *os_open(const char *path, const char *mode) {
    wchar_t wide_path[WIDE_PATH];
    wchar_t wide_mode[WIDE_PATH];
    return widen(path, wide_path) && widen(mode, wide_mode) ? _wfopen(wide_path, wide_mode) : NULL;
}

bool os_replace_file(const char *path, const char *bytes, size_t size) {
    char name[WIDE_PATH + 32];
    wchar_t target[WIDE_PATH];
    wchar_t sibling[WIDE_PATH];
    (void)snprintf(name, sizeof name, "%s.%lu.new", path, GetCurrentProcessId());
    FILE *file = widen(path, target) && widen(name, sibling) ? _wfopen(sibling, L"wb") : NULL;
    if (!file)
        return false;
    const bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && _commit(_fileno(file)) == 0;
    const bool closed = fclose(file) == 0 && written;
    if (closed && MoveFileExW(sibling, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    const int cause = closed ? EACCES : errno; /* the target is read-only, in use or a folder */
    (void)_wremove(sibling);
    errno = cause;
    return false;
}

bool os_has_terminal(void) {
    DWORD mode = 0;
    /* _isatty would count NUL too. NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stderr)), &mode) != 0;
}

double os_clock(void) {
    const double seconds_from_1601_to_1970 = 11644473600.0;
    FILETIME now; /* in steps of 100 ns */
    GetSystemTimeAsFileTime(&now);
    return (now.dwHighDateTime * 4294967296.0 + now.dwLowDateTime) / 1e7 -
           seconds_from_1601_to_1970;
}
