#include "base/escape.h"

#include "base/decode.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool is_control(uint32_t code) {
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0x0000, 0x001F}, /* C0 */
        {0x007F, 0x009F}, /* DEL and C1 */
        {0x061C, 0x061C}, /* the Arabic letter mark */
        {0x200E, 0x200F}, /* direction marks */
        {0x2028, 0x202E}, /* line and paragraph separators, direction embeddings and overrides */
        {0x2066, 0x2069}, /* direction isolates */
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    }
    return false;
}

static const char *escape(const char *text, bool json, char *out) {
    const char *end = text + strlen(text);
    char *at = out;
    *at = '\0';
    while (text < end) {
        uint32_t code = 0;
        const int length = utf8_decode(text, (size_t)(end - text), &code);
        if (length == 0 && json)
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\ufffd");
        else if (length == 0 || (length == 1 && is_control(code) && !json))
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\x%02x", (unsigned char)*text);
        else if (is_control(code))
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\u%04x", (uint16_t)code);
        else
            at += snprintf(at, ESCAPE_GROWTH + 1, "%s%.*s",
                           json && (code == '"' || code == '\\') ? "\\" : "", length, text);
        text += length > 0 ? length : 1;
    }
    return out;
}

const char *escape_for_terminal(const char *text, char *out) {
    return escape(text, false, out);
}

const char *escape_for_json(const char *text, char *out) {
    return escape(text, true, out);
}

size_t utf8_prefix_length(const char *text, size_t limit) {
    const size_t size = strlen(text);
    size_t kept = 0;
    while (kept < size) {
        uint32_t code = 0;
        const int length = utf8_decode(text + kept, size - kept, &code);
        const size_t next = kept + (size_t)(length > 0 ? length : 1);
        if (next > limit)
            break;
        kept = next;
    }
    return kept;
}

Excerpt excerpt(const char *text) {
    Excerpt part;
    const size_t length = utf8_prefix_length(text, EXCERPT_LIMIT);
    (void)snprintf(part.text, sizeof part.text, "%.*s%s", (int)length, text,
                   text[length] ? "..." : "");
    return part;
}
