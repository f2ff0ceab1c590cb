#include "os/fetch.h"

const void *os_fetch(const char *name, size_t *size) {
    (void)name;
    *size = 0;
    return NULL;
}
