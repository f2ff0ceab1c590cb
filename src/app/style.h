/* Turns the user's preferences into the plain values that the view takes. */
#ifndef PONG_APP_STYLE_H
#define PONG_APP_STYLE_H

#include "config/options.h"
#include "view/audio/sound.h"
#include "view/draw/theme.h"

const Theme *preferences_theme(const Preferences *prefs);
SoundSettings preferences_sound(const Preferences *prefs);

#endif
