/* The languages that translations/languages.txt lists, and which of them a user's system asks for.
   A language is an index into LANGUAGE_CODES. */
#ifndef PONG_CONFIG_LANGUAGES_H
#define PONG_CONFIG_LANGUAGES_H

#include "base/translation.h"

enum { LANGUAGE_OF_SYSTEM, LANGUAGE_ENGLISH };

/* "system", "en", and then the others, ended by NULL. */
extern const char *const LANGUAGE_CODES[];

/* False if the game was built without gettext. Every language then reads as English. */
bool languages_are_built(void);

/* A language's name in its own words. */
const char *language_name(int language);

/* The first language that we have in a list such as "fr:de_AT.UTF-8" or "ko-KR,en;q=0.8", or else
   English. */
int language_from_list(const char *list);

Catalogue language_catalogue(int language);

#endif
