/* For Windows only, whose calls take paths in UTF-16. */
#ifndef PONG_OS_WIDE_PATH_H
#define PONG_OS_WIDE_PATH_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <stdbool.h>

enum { WIDE_PATH = 4096 };

static inline bool widen(const char *text, wchar_t wide[WIDE_PATH]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, WIDE_PATH) > 0)
        return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

#endif
