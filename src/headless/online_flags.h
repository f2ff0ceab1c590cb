/* Which of the flags for online play make sense together. */
#ifndef PONG_HEADLESS_ONLINE_FLAGS_H
#define PONG_HEADLESS_ONLINE_FLAGS_H

#include "config/options.h"

/* With --headless it also reads the link. A window has a screen to say what is wrong with one. */
bool online_flags_check(const Options *flags, Error *error);

/* Warns of the options that were given, but are the other end's to choose. */
void online_flags_warn(const Options *options);

#endif
