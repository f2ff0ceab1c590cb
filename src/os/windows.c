#define _CRT_RAND_S // NOLINT: the C library asks for this name

#include "os/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>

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

/* A GUI program has no console, so it attaches to the console of its parent, if there is one. */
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

void os_give_back_large_blocks(int bytes) {
    (void)bytes;
}

static volatile LONG interrupted;

/* A FILETIME counts in steps of 100 ns. */
static double seconds_in(FILETIME time) {
    return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e7;
}

static double cpu_milliseconds(void) {
    FILETIME created;
    FILETIME exited;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    return 1000 * (seconds_in(kernel) + seconds_in(user));
}

/* Windows runs this in a thread of its own. If the process has not ended by itself when the loop
   does, this kills it. */
static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    InterlockedExchange(&interrupted, 1);
    for (int seconds = 0; seconds < INTERRUPT_TIMEOUT_SECONDS; seconds++) {
        const double used = cpu_milliseconds();
        Sleep(1000);
        if (cpu_milliseconds() - used < INTERRUPT_BUSY_MS)
            break;
    }
    return TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
}

void os_catch_interrupts(void) {
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    SetConsoleCtrlHandler(NULL, FALSE); /* `start /b` has Ctrl-C ignored unless we ask for it */
}

bool os_interrupted(void) {
    return interrupted != 0;
}

bool os_has_terminal(void) {
    DWORD mode = 0;
    /* _isatty would count NUL too. NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stderr)), &mode) != 0;
}

double os_wall_clock(void) {
    const double seconds_from_1601_to_1970 = 11644473600.0;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return seconds_in(now) - seconds_from_1601_to_1970;
}

double os_steady_clock(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return (double)count.QuadPart / (double)per_second.QuadPart;
}

bool os_random(void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned value = 0;
        if (rand_s(&value) != 0)
            return false;
        ((unsigned char *)bytes)[i] = (unsigned char)value;
    }
    return true;
}

bool os_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out) {
    const unsigned char *in = bytes;
    wchar_t *wide = malloc((*size + 1) * sizeof *wide);
    int count = 0;
    if (!wide)
        return false;
    if (encoding == ENCODING_UTF8 || encoding == ENCODING_WINDOWS_1252) {
        count = MultiByteToWideChar(encoding == ENCODING_UTF8 ? CP_UTF8 : 1252, 0, bytes,
                                    (int)*size, wide, (int)*size);
    } else {
        const size_t high = encoding == ENCODING_UTF16_LITTLE;
        for (size_t at = 0; at < *size; at += 2)
            wide[count++] =
                (wchar_t)(at + 1 < *size ? in[at + high] << 8 | in[at + 1 - high] : 0xFFFD);
    }
    const int length =
        WideCharToMultiByte(CP_UTF8, 0, wide, count, out, (int)(UTF8_GROWTH * *size), NULL, NULL);
    const bool converted = length > 0 || *size == 0;
    free(wide);
    *size = (size_t)length;
    return converted;
}
