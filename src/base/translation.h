/* Turns the English that players read into their language, through a gettext catalogue. Whatever a
   catalogue lacks stays English. scripts/translations collects the string literals that are given
   to these functions. Never give them a user's text, which might happen to be one of ours.

   A translation is never given to printf. Only the English is, and the compiler checks that. Its
   formatted arguments are then copied to the translation's placeholders, which may be numbered, as
   in "%2$s". A translation that names a missing argument is not used. */
#ifndef PONG_BASE_TRANSLATION_H
#define PONG_BASE_TRANSLATION_H

#include "base/text.h"

enum { PHRASE_SIZE = 1024, ARGUMENT_LIMIT = 8 };

/* The bytes of a little-endian .mo file, which need not be sound. All zeros is English. */
typedef struct {
    const unsigned char *bytes;
    size_t size;
    int (*plural_form)(int count); /* which of a message's forms suits this count */
} Catalogue;

/* The translation of `english`, or else `english` itself. */
const char *catalogue_translate(const Catalogue *catalogue, const char *english);

/* Sets the catalogue for the functions below, which only the thread that draws may call. The bytes
   must last as long as any text that was taken from them. */
void translation_use(Catalogue catalogue);

const char *tr(const char *english);

/* For English with two meanings. `context` tells translators which is meant. */
const char *tr_in(const char *context, const char *english);

/* What tr or tr_in gave as `text`, in another catalogue's language. Any other text stays. */
const char *tr_again(const Catalogue *other, const char *text);

/* Marks a literal for translation where tr cannot be called, as in a static table. Call tr where it
   is used. */
#define TR_MARK(english) english

/* Marks a literal that looks like prose, but that no player reads in the window. */
#define UNTRANSLATED(...) __VA_ARGS__

/* `tr_format(...).text` lasts only until the end of its statement. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

/* As much of `text` as fits, untranslated. */
Phrase phrase_of(const char *text);

/* A fraction gets the language's decimal mark. */
PRINTF_LIKE(1) Phrase tr_format(const char *english, ...);

/* `count` only chooses the form, so pass it again to print it. Both forms must have the same
   placeholders. */
PRINTF_FORMAT(2, 4) Phrase tr_plural(const char *one, const char *many, int count, ...);

/* For text that is formatted now and translated later, as an Error is. A FormatUse remembers which
   format made a stretch of English text, and where in that stretch its arguments lie. */
typedef struct {
    const char *format; /* a literal; of a plural, the singular */
    int count;          /* of a plural */
    int start, length;  /* of the stretch */
    struct {
        uint16_t start, length; /* from the stretch's start */
        bool is_fraction;
    } arguments[ARGUMENT_LIMIT];
    int argument_count;
} FormatUse;

/* Describes what vsnprintf makes of `format`, as a stretch that starts at 0. */
VPRINTF_LIKE(1) FormatUse format_use_describe(const char *format, va_list arguments);

/* Translates those stretches of `english` that `uses` describe, in order. */
Phrase tr_stretches(const char *english, const FormatUse *uses, int count);

#endif
