/* Where an arena is built by hand. The draft outlasts the screen, so it is there on coming back. */
#ifndef PONG_APP_SCREENS_WORKSHOP_H
#define PONG_APP_SCREENS_WORKSHOP_H

#include "app/screens/workshop_bench.h"

typedef struct {
    Workbench bench;
} WorkshopScreen;

extern const Screen WORKSHOP_SCREEN;

#endif
