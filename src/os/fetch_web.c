/* page/fetched.js does the fetching. A file is copied into the program's memory once. */
#include "os/fetch.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(const void *, fetched_file, (const char *name, size_t *size), {
    const file = Module.page.fetchedFile(UTF8ToString(name));
    if (file && !file.address) {
        file.address = _malloc(file.length);
        if (file.address) HEAPU8.set(file, file.address);
    }
    HEAPU32[size >> 2] = file ? file.length : 0;
    return file ? file.address : 0;
})
/* clang-format on */

const void *os_fetch(const char *name, size_t *size) {
    return fetched_file(name, size);
}
