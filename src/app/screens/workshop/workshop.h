/* Where an arena is built by hand. The draft outlasts the screen, so it is there on coming back. */
#ifndef PONG_APP_SCREENS_WORKSHOP_WORKSHOP_H
#define PONG_APP_SCREENS_WORKSHOP_WORKSHOP_H

#include "app/screens/workshop/bar.h"
#include "app/screens/workshop/bench.h"

typedef struct {
    Workbench bench;
    WorkshopBar bar;
} WorkshopScreen;

extern const Screen WORKSHOP_SCREEN;

#endif
