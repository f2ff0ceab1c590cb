/* The options that are not on the title. */
#ifndef PONG_APP_SCREENS_SETTINGS_SETTINGS_H
#define PONG_APP_SCREENS_SETTINGS_SETTINGS_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    UserOptions *options;
    const CurrentMatch *current;
} SettingsScreen;

extern const Screen SETTINGS_SCREEN;

#endif
