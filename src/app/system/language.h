/* Puts the `language` option into effect. */
#ifndef PONG_APP_SYSTEM_LANGUAGE_H
#define PONG_APP_SYSTEM_LANGUAGE_H

#include <stdbool.h>

/* From now on, tr speaks this language of config/languages.h, or the system's. False if a page has
   failed to fetch it, and so speaks English. */
bool language_use(int language);

#endif
