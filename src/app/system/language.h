/* Puts the `language` option into effect. */
#ifndef PONG_APP_SYSTEM_LANGUAGE_H
#define PONG_APP_SYSTEM_LANGUAGE_H

/* From now on, tr speaks this language of config/languages.h, or the system's. */
void language_use(int language);

#endif
