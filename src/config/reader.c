#include "config/reader.h"

#include "config/decode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\v\f";

bool reader_open_bytes(Reader *reader, const char *name, const void *bytes, size_t size,
                       Error *error) {
    *reader = (Reader){.name = name};
    if (size > READER_SIZE_LIMIT)
        return error_set(error, "%s:1: the file is over the limit of 1 MiB", name);
    char *text = malloc(decode_capacity(size));
    if (!text)
        return error_set(error, "%s: out of memory", name);
    if (decode_text(bytes, size, text) != strlen(text)) {
        int line = 1;
        for (const char *at = text; *at; at++)
            line += *at == '\n';
        free(text);
        return error_set(error, "%s:%d: this is not a text file: it holds a zero byte", name, line);
    }
    reader->text = reader->next_line = text;
    return true;
}

char *reader_read_bytes(const char *path, const char *name, size_t *size, Error *error) {
    FILE *file = os_open(path, "rb");
    char *bytes = file ? malloc(READER_SIZE_LIMIT + 1) : NULL;
    *size = bytes ? fread(bytes, 1, READER_SIZE_LIMIT + 1, file) : 0;
    if (!bytes || ferror(file)) {
        error_set(error, "%s: cannot read it: %s", name, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file)
        (void)fclose(file);
    return bytes;
}

bool reader_open_as(Reader *reader, const char *path, const char *name, Error *error) {
    *reader = (Reader){.name = name};
    size_t size = 0;
    char *bytes = reader_read_bytes(path, name, &size, error);
    const bool opened = bytes && reader_open_bytes(reader, name, bytes, size, error);
    free(bytes);
    return opened;
}

bool reader_open(Reader *reader, const char *path, Error *error) {
    return reader_open_as(reader, path, path, error);
}

void reader_close(Reader *reader) {
    free(reader->text);
    reader->text = NULL;
}

char *reader_trim(char *text) {
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool reader_next_line(Reader *reader) {
    while (*reader->next_line) {
        char *line = reader->next_line;
        const size_t length = strcspn(line, "\n");
        reader->next_line += length + (line[length] == '\n');
        reader->line++;
        line[strcspn(line, "#\n")] = '\0';
        reader->rest = reader_trim(line);
        if (*reader->rest)
            return true;
    }
    return false;
}

bool reader_has_word(const Reader *reader) {
    return *reader->rest != '\0';
}

bool reader_is_at_name(const Reader *reader) {
    const char first = *reader->rest;
    return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
}

const char *reader_word(Reader *reader) {
    if (!reader_has_word(reader))
        return NULL;
    char *word = reader->rest;
    char *end = word + strcspn(word, BLANKS);
    reader->rest = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

bool reader_number(Reader *reader, const char *what, Range range, double *value, Error *error) {
    const char *word = reader_word(reader);
    if (!word)
        return error_set(error, "%s: a number is missing", what);
    return words_number(word, range, value, error) || error_prefix(error, "%s: ", what);
}

bool reader_locate(const Reader *reader, int line, Error *error) {
    return error_prefix(error, "%s:%d: ", reader->name, line);
}
