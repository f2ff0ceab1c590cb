/* Letters, as a reader counts them. One letter may be several characters of Unicode: an e and its
   accent, the parts of a Hangul syllable, or an emoji with its joiners. The alphabets that are
   known here are those that the game draws: Latin, Greek, Cyrillic and Hangul. */
#ifndef PONG_BASE_LETTERS_H
#define PONG_BASE_LETTERS_H

#include "base/text.h"

enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F, LETTER_ACCENT_LIMIT = 2 };

typedef struct {
    size_t size; /* in bytes */
    /* The first character, joined with what follows it as far as Unicode has one character for
       both. U+FFFD for a byte that is not UTF-8. */
    uint32_t code;
    uint32_t accents[LETTER_ACCENT_LIMIT]; /* those that could not be joined, then zeros */
} Letter;

/* The first letter of `text`, which must not be empty. */
Letter letter_read(const char *text);

/* The one character that stands for `first` followed by `second`, or 0. `second` is a combining
   accent, or a conjoining vowel or final consonant of Hangul. */
uint32_t letter_join(uint32_t first, uint32_t second);

/* The length of the longest start of `text` that has whole letters and at most `limit` bytes. */
size_t letters_prefix_length(const char *text, size_t limit);

/* Moves `*text` past its first character and those that join it, and returns a number for them that
   is the same in either case, composed or not. At the end it returns 0, and stays. */
uint32_t letters_take_folded(const char **text);

/* These are like strcmp and strstr, by those numbers. */
int letters_compare(const char *a, const char *b);
bool letters_contain(const char *text, const char *part);

enum {
    HANGUL_FIRST = 0xAC00, /* the syllables, in the order of initial, vowel and final */
    HANGUL_LAST = 0xD7A3,
    HANGUL_INITIALS = 19,
    HANGUL_VOWELS = 21,
    HANGUL_FINALS = 28 /* the first is none */
};

/* A syllable, or a consonant or vowel on its own. */
static inline bool letter_is_hangul(uint32_t code) {
    return (code >= HANGUL_FIRST && code <= HANGUL_LAST) || (code >= 0x3131 && code <= 0x318E);
}

#endif
