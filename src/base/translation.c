#include "base/translation.h"

#include <string.h>

TRUST_FORMATS

/* A .mo file starts with these numbers. Each table has a length and an offset for each message, and
   is sorted by the English. */
enum { MO_COUNT = 8, MO_ENGLISH_TABLE = 12, MO_TRANSLATED_TABLE = 16, MO_ROW_SIZE = 8 };

static Catalogue current;

/* The number at `offset`, or 0 if that is outside the file. */
static size_t number_at(const Catalogue *catalogue, uint64_t offset) {
    if (offset + 4 > catalogue->size)
        return 0;
    const unsigned char *at = catalogue->bytes + offset;
    return at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
}

/* Form `form` of a table's string, whose forms are parted by NULs. "" if there is none. */
static const char *string_at(const Catalogue *catalogue, size_t table, size_t index, int form) {
    const uint64_t row = number_at(catalogue, table) + (uint64_t)index * MO_ROW_SIZE;
    uint64_t at = number_at(catalogue, row + 4);
    const uint64_t end = at + number_at(catalogue, row);
    if (end >= catalogue->size || catalogue->bytes[end] != '\0')
        return "";
    for (; form > 0 && at <= end; form--)
        at += strlen((const char *)catalogue->bytes + at) + 1;
    return at <= end ? (const char *)catalogue->bytes + at : "";
}

static const char *find(const Catalogue *catalogue, const char *key, int form,
                        const char *otherwise) {
    size_t low = 0;
    size_t high = *key ? number_at(catalogue, MO_COUNT) : 0; /* "" is the file's own header */
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(key, string_at(catalogue, MO_ENGLISH_TABLE, middle, 0));
        if (order == 0) {
            const char *found = string_at(catalogue, MO_TRANSLATED_TABLE, middle, form);
            return *found ? found : otherwise;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return otherwise;
}

const char *catalogue_translate(const Catalogue *catalogue, const char *english) {
    return find(catalogue, english, 0, english);
}

void translation_use(Catalogue catalogue) {
    current = catalogue;
}

const char *tr(const char *english) {
    return catalogue_translate(&current, english);
}

const char *tr_in(const char *context, const char *english) {
    char key[PHRASE_SIZE];
    (void)snprintf(key, sizeof key, "%s\4%s", context, english);
    return find(&current, key, 0, english);
}

const char *tr_again(const Catalogue *other, const char *text) {
    if (other->bytes == current.bytes)
        return text;
    for (size_t i = 0; i < number_at(&current, MO_COUNT) && i < current.size; i++) {
        if (string_at(&current, MO_TRANSLATED_TABLE, i, 0) != text)
            continue;
        const char *key = string_at(&current, MO_ENGLISH_TABLE, i, 0);
        return find(other, key, 0, strchr(key, '\4') ? strchr(key, '\4') + 1 : key);
    }
    return catalogue_translate(other, text);
}

/* Reads the placeholder that starts at `*at`, and moves past it. Returns the index of its argument,
   or -1 if it has none. `*next` counts the arguments of placeholders that are not numbered. */
static int read_placeholder(const char **at, int *next) {
    const char *digits = *at + 1;
    const size_t digit_count = strspn(digits, "0123456789");
    const char *letter = digits + strspn(digits, "0123456789$*.-+ #hljztL");
    *at = letter + (*letter != '\0');
    if (*letter == '\0' || *letter == '%')
        return -1;
    if (digits[digit_count] == '$')
        return digit_count == 1 ? *digits - '1' : -1;
    for (; digits < letter; digits++)
        *next += *digits == '*'; /* a width or precision that is an argument of its own */
    return (*next)++;
}

/* The length of what the format prints before `end`. */
VPRINTF_LIKE(1) static int printed_length(const char *format, const char *end, va_list arguments) {
    char start[PHRASE_SIZE];
    va_list copy;
    (void)snprintf(start, sizeof start, "%.*s", (int)(end - format), format);
    va_copy(copy, arguments);
    const int length = vsnprintf(NULL, 0, start, copy);
    va_end(copy);
    return length < TEXT_BUFFER_SIZE ? length : TEXT_BUFFER_SIZE;
}

FormatUse format_use_describe(const char *format, va_list arguments) {
    FormatUse use = {format, .count = -1};
    const char *measured = format; /* `use.length` is what the format prints before this */
    int next = 0;
    for (const char *at = strchr(format, '%'); at; at = strchr(at, '%')) {
        const int start = use.length + (int)(at - measured);
        const int index = read_placeholder(&at, &next);
        use.length = printed_length(format, at, arguments);
        measured = at;
        if (index < 0 || index >= ARGUMENT_LIMIT)
            continue;
        use.arguments[index].start = (uint16_t)start;
        use.arguments[index].length = (uint16_t)(use.length > start ? use.length - start : 0);
        use.arguments[index].is_fraction = strchr("efg", at[-1]) != NULL;
        use.argument_count = index + 1;
    }
    use.length += (int)strlen(measured);
    return use;
}

/* Appends a stretch of `text`, which may have been cut short before that stretch's end. */
static void append(TextBuffer *out, const char *text, int start, int length) {
    if ((size_t)start < strlen(text))
        text_append(out, "%.*s", length, text + start);
}

static void append_argument(TextBuffer *out, const char *english, const FormatUse *use, int index) {
    char *added = out->text + strlen(out->text);
    append(out, english, use->start + use->arguments[index].start, use->arguments[index].length);
    char *point = strchr(added, '.');
    /* TRANSLATORS: what stands between 1 and 5 in one and a half: a point or a comma. */
    if (point && use->arguments[index].is_fraction && *tr_in("decimal mark", ".") == ',')
        *point = ',';
}

/* False if the message has no translation that can be used. */
static bool append_translation(TextBuffer *out, const char *english, const FormatUse *use) {
    const bool is_plural = use->count >= 0 && current.plural_form;
    const char *at =
        find(&current, use->format, is_plural ? current.plural_form(use->count) : 0, NULL);
    int next = 0;
    while (at && *at) {
        const size_t plain = strcspn(at, "%");
        if (plain > 0 || at[1] == '%') {
            append(out, at, 0, plain > 0 ? (int)plain : 1);
            at += plain > 0 ? plain : 2;
            continue;
        }
        const int index = read_placeholder(&at, &next);
        if (index < 0 || index >= use->argument_count)
            return false;
        append_argument(out, english, use, index);
    }
    return at != NULL;
}

Phrase phrase_of(const char *text) {
    Phrase phrase;
    (void)snprintf(phrase.text, PHRASE_SIZE, "%.*s", (int)utf8_prefix_length(text, PHRASE_SIZE - 1),
                   text);
    return phrase;
}

Phrase tr_stretches(const char *english, const FormatUse *uses, int count) {
    TextBuffer out = {""};
    int done = 0;
    for (const FormatUse *use = uses; use < uses + count; use++) {
        append(&out, english, done, use->start - done);
        done = use->start;
        const size_t length = strlen(out.text);
        if (append_translation(&out, english, use))
            done += use->length;
        else
            out.text[length] = '\0';
    }
    append(&out, english, done, TEXT_BUFFER_SIZE);
    return phrase_of(out.text);
}

VPRINTF_LIKE(1)
static Phrase format_and_translate(const char *format, const char *key, int count,
                                   va_list arguments) {
    TextBuffer english;
    FormatUse use = format_use_describe(format, arguments);
    use.format = key;
    use.count = count;
    text_format_at(&english, 0, format, arguments);
    return tr_stretches(english.text, &use, 1);
}

Phrase tr_format(const char *english, ...) {
    va_list arguments;
    va_start(arguments, english);
    const Phrase phrase = format_and_translate(english, english, -1, arguments);
    va_end(arguments);
    return phrase;
}

Phrase tr_plural(const char *one, const char *many, int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    const Phrase phrase = format_and_translate(count == 1 ? one : many, one, count, arguments);
    va_end(arguments);
    return phrase;
}
