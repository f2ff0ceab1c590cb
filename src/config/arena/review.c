/* The parser itself judges: each line that it blames is blanked, and it is asked again. */
#include "config/arena/review.h"

#include "config/arena/file.h"

#include <stdlib.h>
#include <string.h>

const char *line_errors_reason(const LineErrors *faults, int line) {
    for (int i = 0; i < faults->count; i++) {
        if (faults->all[i].line == line)
            return faults->all[i].reason;
    }
    return NULL;
}

static void join_good_lines(const ArenaSource *source, const LineErrors *faults, int last,
                            char *out) {
    for (int line = 1; line <= last; line++) {
        const char *words = source_words(source, line);
        const size_t length = *words && !line_errors_reason(faults, line) ? strlen(words) : 0;
        memcpy(out, words, length);
        out += length;
        *out++ = '\n';
    }
    *out = '\0';
}

static void add_line_error(LineErrors *faults, int line, const Error *error) {
    LineError *fault = &faults->all[faults->count++];
    const size_t length = utf8_prefix_length(error->text, REASON_SIZE - 1);
    *fault = (LineError){.line = line};
    memcpy(fault->reason, error->text, length);
}

void source_parse_lenient(const ArenaSource *source, Arena *arena, ArenaLines *lines,
                          LineErrors *faults) {
    char nothing[1];
    char *buffer = malloc(strlen(source->text) + 2);
    char *text = buffer ? buffer : nothing;
    int last = buffer ? source->line_count : 0;
    Error error;
    faults->count = 0;
    for (;;) {
        join_good_lines(source, faults, last, text);
        Reader reader = {.next_line = text};
        const int line = arena_parse_lines(&reader, arena, lines, &error);
        if (line == 0)
            break;
        if (faults->count < LINE_ERROR_LIMIT)
            add_line_error(faults, line, &error);
        else
            last = line - 1;
    }
    free(buffer);
}
