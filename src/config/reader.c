#include "config/reader.h"

#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\v\f";
static const char PUNCTUATION[] = " \t\v\f,;:=()[]\"'";
static const char DIGITS[] = "0123456789";

static bool starts_with(const void *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* The encoding that the byte order mark names; else UTF-8, if the bytes are valid as that; else
   Windows-1252. */
static Encoding detect_encoding(const void *bytes, size_t size) {
    if (starts_with(bytes, size, "\xFF\xFE"))
        return ENCODING_UTF16_LITTLE;
    if (starts_with(bytes, size, "\xFE\xFF"))
        return ENCODING_UTF16_BIG;
    return starts_with(bytes, size, "\xEF\xBB\xBF") || utf8_valid_length(bytes, size) == size
               ? ENCODING_UTF8
               : ENCODING_WINDOWS_1252;
}

char *text_to_utf8(const void *bytes, size_t *size) {
    char *text = malloc(UTF8_GROWTH * *size + 1);
    if (!text || !os_to_utf8(detect_encoding(bytes, *size), bytes, size, text)) {
        free(text);
        return NULL;
    }
    text[*size] = '\0';
    return text;
}

static int line_at(const char *bytes, size_t offset) {
    int line = 1;
    for (size_t at = 0; at < offset; at++)
        line += bytes[at] == '\r' || (bytes[at] == '\n' && (at == 0 || bytes[at - 1] != '\r'));
    return line;
}

bool reader_open_bytes(Reader *reader, const char *name, const void *bytes, size_t size,
                       Error *error) {
    *reader = (Reader){.name = name};
    if (size > READER_SIZE_LIMIT)
        return error_set(error, "%s:1: the file is over the limit of 1 MiB", name);
    size_t length = size;
    char *text = text_to_utf8(bytes, &length);
    if (!text)
        return error_set(error, "%s: this system cannot convert it to text; save it as UTF-8",
                         name);
    if (strlen(text) != length) {
        const int line = line_at(text, strlen(text));
        free(text);
        return error_set(
            error,
            "%s:%d: this is not a text file: it holds a zero byte. If it is UTF-32, or "
            "UTF-16 with no byte order mark, save it as UTF-8",
            name, line);
    }
    reader->encoding = detect_encoding(bytes, size);
    const size_t valid = utf8_valid_length(bytes, size);
    if (valid < size &&
        (reader->encoding == ENCODING_UTF8 || reader->encoding == ENCODING_WINDOWS_1252))
        reader->first_line_not_utf8 = line_at(bytes, valid);
    text_normalise(text);
    reader->text = reader->next_line = text;
    return true;
}

char *reader_read_bytes(const char *path, const char *name, size_t *size, Error *error) {
    FILE *file = os_open(path, "rb");
    char *bytes = file ? malloc(READER_SIZE_LIMIT + 1) : NULL;
    *size = bytes ? fread(bytes, 1, READER_SIZE_LIMIT + 1, file) : 0;
    if (!bytes || ferror(file)) {
        error_set_errno(error, "%s: cannot read it", name);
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

void reader_warn(const Reader *reader, int line, Error *message) {
    reader_prefix_location(reader, line, message);
    if (reader->warnings.warn)
        reader->warnings.warn(reader->warnings.context, message);
}

void reader_set_warning_sink(Reader *reader, WarningSink warnings) {
    Error message;
    reader->warnings = warnings;
    if (reader->first_line_not_utf8 == 0)
        return;
    error_set(
        &message,
        reader->encoding == ENCODING_UTF8
            ? TR_MARK(
                  "this line is not UTF-8, so some of its letters are lost; save the file as UTF-8")
            : TR_MARK(
                  "this line is not UTF-8, so the file is read as Windows-1252; save the file as "
                  "UTF-8"));
    reader_warn(reader, reader->first_line_not_utf8, &message);
}

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character) != NULL;
}

static bool ends_line(char character) {
    return character == '\0' || character == '\n';
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

static bool follows_blank(const char *line, size_t at) {
    return at == 0 || is_one_of(line[at - 1], BLANKS);
}

static bool is_comment_mark(const char *at) {
    return *at == '#' || *at == ';' || (at[0] == '/' && at[1] == '/');
}

size_t reader_find_comment(const char *line) {
    size_t at = 0;
    for (; !ends_line(line[at]); at++) {
        if (line[at] == '#' || (is_comment_mark(line + at) && follows_blank(line, at)))
            break;
    }
    return at;
}

static bool starts_comment_in_text(const char *text, size_t at) {
    if (text[at] != '#' || (at > 0 && text[at - 1] == '#')) /* "###" counts as one '#' */
        return false;
    const char *after = text + at + strspn(text + at, "#");
    if (ends_line(*skip_blanks(after))) /* "C#" is text, and "C #" has an empty comment */
        return follows_blank(text, at);
    return is_one_of(*after, BLANKS);
}

size_t reader_find_comment_in_text(const char *text, size_t quoted_length) {
    if (quoted_length > 0)
        return quoted_length + reader_find_comment(text + quoted_length);
    size_t at = 0;
    while (!ends_line(text[at]) && !starts_comment_in_text(text, at))
        at++;
    return at;
}

size_t reader_quoted_length(const char *text) {
    if (!is_one_of(*text, "\"'"))
        return 0;
    for (size_t at = 1; !ends_line(text[at]); at++) {
        if (text[at] != *text)
            continue;
        const char *next = skip_blanks(text + at + 1 + (text[at + 1] == ','));
        if (ends_line(*next) || is_comment_mark(next))
            return at + 1;
    }
    return 0;
}

/* Could this comment be the end of the text before it, as in "C# major" or "Court # 2"? */
static bool is_doubtful_comment(const char *line, const char *comment) {
    const char *text_end = comment;
    while (text_end > line && is_one_of(text_end[-1], BLANKS))
        text_end--;
    if (*comment != '#' || text_end == line || is_one_of(text_end[-1], "\"'"))
        return false;
    const char *number = skip_blanks(comment + 1);
    const char *after_number = skip_blanks(number + strspn(number, ".,0123456789"));
    const bool is_number =
        is_one_of(*number, DIGITS) && (*after_number == '\0' || *after_number == '#');
    return text_end == comment || is_number;
}

void reader_warn_of_cut_text(const Reader *reader, const char *text) {
    Error message;
    if (reader->doubtful_comment.text[0] == '\0')
        return;
    error_set(
        &message,
        "this is read as '%s' and a comment; if it is all one text, put it in quotes: \"%s%s\"",
        excerpt(text).text, excerpt(text).text, reader->doubtful_comment.text);
    reader_warn(reader, reader->line, &message);
}

bool reader_next_line(Reader *reader) {
    while (*reader->next_line) {
        char *line = reader->next_line;
        const size_t length = strcspn(line, "\n");
        reader->next_line += length + (line[length] == '\n');
        reader->line = reader->line_numbers ? *reader->line_numbers++ : reader->line + 1;
        line[length] = '\0';
        char *comment =
            line + (reader->find_comment ? reader->find_comment : reader_find_comment)(line);
        reader->doubtful_comment.text[0] = '\0';
        if (is_doubtful_comment(line, comment))
            reader->doubtful_comment = excerpt(comment - is_one_of(comment[-1], BLANKS));
        *comment = '\0';
        reader->rest = reader_trim(line);
        reader->has_semicolon = strchr(reader->rest, ';') != NULL;
        if (reader_has_word(reader))
            return true;
    }
    return false;
}

size_t reader_gap_length(const char *text) {
    size_t length = 0;
    /* The comma of ",5" stays with its digits, to be refused: it may be a decimal one. */
    while (is_one_of(text[length], PUNCTUATION) &&
           !(text[length] == ',' && is_one_of(text[length + 1], DIGITS)))
        length++;
    return length;
}

/* A comma, colon or apostrophe between digits stays in the word, as in 30,5 or 1'200. */
size_t reader_word_length(const char *text) {
    size_t length = *text == ',';
    while (text[length] &&
           (!is_one_of(text[length], PUNCTUATION) ||
            (length > 0 && is_one_of(text[length], ",:'") && is_one_of(text[length - 1], DIGITS) &&
             is_one_of(text[length + 1], "+-.0123456789"))))
        length++;
    return length;
}

static char *next_word(char *text) {
    return text + reader_gap_length(text);
}

static bool is_letter(char first) {
    return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
}

bool reader_has_word(const Reader *reader) {
    return *next_word(reader->rest) != '\0';
}

bool reader_is_at_name(const Reader *reader) {
    return is_letter(*next_word(reader->rest));
}

const char *reader_name(Reader *reader) {
    char *word = next_word(reader->rest);
    const size_t length = reader_word_length(word);
    reader->rest = word + length;
    if (length < READER_WORD_SIZE)
        (void)snprintf(reader->word, READER_WORD_SIZE, "%.*s", (int)length, word);
    else /* the "..." makes a cut number fail to parse */
        (void)snprintf(reader->word, READER_WORD_SIZE, "%s", excerpt(word).text);
    return reader->word;
}

bool reader_choose(Reader *reader, const char *const *names, const char *unknown, int *index,
                   Error *error) {
    return words_choose(reader_name(reader), names, unknown, index, error);
}

const char *reader_word(Reader *reader) {
    if (*reader->rest == '\0')
        return NULL;
    char *word = reader->rest;
    char *end = word + strcspn(word, BLANKS);
    reader->rest = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

bool reader_number(Reader *reader, const char *what, Range range, Unit unit, double *value,
                   Error *error) {
    const bool has_word = reader_has_word(reader);
    const char *word = reader_name(reader);
    if (!(has_word ? words_quantity(word, range, unit, value, error)
                   : error_set(error, "a number is missing")))
        return *what && error_prefix(error, "%s: ", what);
    /* Saved arenas and recordings may hold a rate such as 1.234, so it gets a warning where a speed
       would be refused. */
    if ((unit == UNIT_ACCELERATION || unit == UNIT_SPIN) &&
        words_may_be_thousands(word, range, error)) {
        char number[NUMBER_SIZE];
        error_prefix(error, "%s is read as %s, but ", what, words_format_number(*value, number));
        reader_warn(reader, reader->line, error);
    }
    char *after_number = reader->rest;
    if (!words_is_unit(reader_name(reader), unit))
        reader->rest = after_number;
    return true;
}

static char *word_after(char *word) {
    return next_word(word + reader_word_length(word));
}

static int commas_in_word(const char *word) {
    int commas = 0;
    for (size_t at = reader_word_length(word); at > 0; at--)
        commas += word[at - 1] == ',';
    return commas;
}

/* Where the numbers at the start of `text` end: at the next name, or at the end of the line. */
static char *end_of_numbers(char *text) {
    char *word = next_word(text);
    while (*word && !is_letter(*word))
        word = word_after(word);
    return word;
}

/* How many numbers there are if "800,330" is two, an x and a y; or -1 if they cannot be read so. */
static int count_with_separating_commas(char *text, const char *end) {
    int count = 0;
    for (char *word = next_word(text); word < end; word = word_after(word)) {
        const int commas = commas_in_word(word);
        const bool starts_with_a_y = count % 2 == 1;
        if (*word == ',' || (commas > 0 && starts_with_a_y))
            return -1;
        count += 1 + commas;
    }
    return count;
}

/* How many numbers there are if "800,5" is one, 800.5; or -1 if they cannot be read so. */
static int count_with_decimal_commas(char *text, const char *end) {
    int count = 0;
    for (char *word = next_word(text); word < end; word = word_after(word), count++) {
        const int commas = commas_in_word(word);
        const bool has_point = memchr(word, '.', reader_word_length(word)) != NULL;
        if (commas > 1 || (commas == 1 && (has_point || !is_one_of(strchr(word, ',')[1], DIGITS))))
            return -1;
    }
    return count;
}

static void blank_commas(char *text, const char *end) {
    for (; text < end; text++) {
        if (*text == ',')
            *text = ' ';
    }
}

void reader_split_pair(Reader *reader) {
    char *first = next_word(reader->rest);
    char *times = first + strspn(first, "+-.,0123456789");
    times += strspn(times, BLANKS);
    const size_t length =
        strncmp(times, "×", strlen("×")) == 0 ? strlen("×") : is_one_of(*times, "xX*");
    if (times > first)
        memset(times, ' ', length);
    const char *end = end_of_numbers(reader->rest);
    if (count_with_separating_commas(reader->rest, end) == 2)
        blank_commas(reader->rest, end);
}

static bool makes_two_points_or_more(int numbers) {
    return numbers >= 4 && numbers % 2 == 0;
}

bool reader_split_points(Reader *reader, Error *error) {
    const char *end = end_of_numbers(reader->rest);
    char *x = next_word(reader->rest); /* becomes the first word with a comma */
    while (x < end && commas_in_word(x) == 0)
        x = word_after(x);
    if (x == end || !makes_two_points_or_more(count_with_separating_commas(reader->rest, end)))
        return true;
    if (!makes_two_points_or_more(count_with_decimal_commas(reader->rest, end))) {
        blank_commas(reader->rest, end);
        return true;
    }
    TextBuffer first;
    TextBuffer second;
    const char *y = strchr(x, ',') + 1;
    text_set(&first, "%.*s", (int)(y - 1 - x), x);
    text_set(&second, "%.*s", (int)strspn(y, DIGITS), y);
    return error_set(error,
                     "'%s,%s' could be the point %s %s or the number %s.%s; write this "
                     "line without commas",
                     first.text, second.text, first.text, second.text, first.text, second.text);
}

bool reader_prefix_location(const Reader *reader, int line, Error *error) {
    if (line == reader->line && reader->has_semicolon)
        error_append(error, " (a ';' starts a comment only after a space)");
    return error_prefix(error, "%s:%d: ", reader->name, line);
}
