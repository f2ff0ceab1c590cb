/* What a person's name may be: UTF-8 of 1 to PERSON_NAME_LIMIT bytes, with no control characters or
   direction marks, and no space at either end. It may hold any punctuation, so escape it for JSON,
   and never make a path or a format of it. */
#ifndef PONG_CONFIG_NAMES_H
#define PONG_CONFIG_NAMES_H

#include "config/reader.h"
#include "game/person.h"

/* For text that can be refused, as from a flag. `name` gets it without the spaces at its ends, and
   a failure leaves `name` alone. */
bool name_parse(const char *text, char name[PERSON_NAME_SIZE], Error *error);

/* For text that cannot, as from the network or a recording. `name` gets as much as makes a valid
   name, which may be "". */
void name_clean(const void *bytes, size_t size, char name[PERSON_NAME_SIZE]);

/* Are they one person's? "ann" and "Ann" are, and so are "женя" and "Женя". */
static inline bool name_equal(const char *a, const char *b) {
    return words_equal(a, b);
}

/* Compares two names in a file, ignoring only the case of ASCII letters. A file from an earlier
   game may hold both "женя" and "Женя", each with their own results, and they must not be merged.
 */
bool name_equal_in_file(const char *a, const char *b);

typedef bool NameTest(const char *a, const char *b); /* one of those two */

enum { QUOTED_NAME_SIZE = ESCAPE_GROWTH * PERSON_NAME_SIZE };

/* Escapes a name to go between double quotes in a file, which at most triples its length. Returns
   `out`. */
const char *name_quote(const char *name, char out[QUOTED_NAME_SIZE]);

/* Reads the line's next name, which is in quotes or is one word. The reader's `find_comment` must
   be name_find_comment. */
bool name_read(Reader *reader, char name[PERSON_NAME_SIZE], Error *error);
size_t name_find_comment(const char *line);

#endif
