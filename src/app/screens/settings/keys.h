/* Binding keys, and seating pads. */
#ifndef PONG_APP_SCREENS_SETTINGS_KEYS_H
#define PONG_APP_SCREENS_SETTINGS_KEYS_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    UserOptions *options;
    Pads *pads;
    const CurrentMatch *current;
    Notice *notice;
    bool waiting; /* for a key to bind */
    int binding;  /* the OptionId that will get it */
} KeysScreen;

extern const Screen KEYS_SCREEN;

#endif
