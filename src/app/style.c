#include "app/style.h"

const Theme *style_theme(const Preferences *prefs) {
    switch ((ThemeId)prefs->theme) {
    case THEME_DEFAULT:
        break;
    case THEME_1972:
        return &ARCADE_THEME;
    }
    return &DEFAULT_THEME;
}

SoundSettings style_sound(const Preferences *prefs) {
    return (SoundSettings){prefs->volume / 100, prefs->mute, style_theme(prefs)->arcade};
}
