#include "app/style.h"

const Theme *preferences_theme(const Preferences *prefs) {
    switch ((ThemeId)prefs->theme) {
    case THEME_DEFAULT:
        break;
    case THEME_1972:
        return &ARCADE_THEME;
    }
    return &DEFAULT_THEME;
}

SoundSettings preferences_sound(const Preferences *prefs) {
    return (SoundSettings){prefs->volume / 100, prefs->mute, preferences_theme(prefs)->arcade};
}
