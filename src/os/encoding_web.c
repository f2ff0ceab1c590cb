/* The browser's own converter. Emscripten has iconv too, but its tables would add 139 kB to the
   compressed page. */
#include "os/os.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(size_t, convert_text, (int encoding, const void *bytes, size_t size, char *out), {
    const name = ["utf-8", "utf-16le", "utf-16be", "windows-1252"][encoding];
    const text = new TextDecoder(name, {ignoreBOM: true}).decode(HEAPU8.subarray(bytes, bytes + size));
    return new TextEncoder().encodeInto(text, HEAPU8.subarray(out)).written;
})
/* clang-format on */
_Static_assert(ENCODING_UTF8 == 0 && ENCODING_UTF16_LITTLE == 1 && ENCODING_UTF16_BIG == 2 &&
                   ENCODING_WINDOWS_1252 == 3,
               "the names are in this order");

bool os_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out) {
    *size = convert_text((int)encoding, bytes, *size, out);
    return true;
}
