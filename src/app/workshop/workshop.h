/* Where an arena is built by hand. The draft outlasts the screen, so it is there on coming back. */
#ifndef PONG_APP_WORKSHOP_WORKSHOP_H
#define PONG_APP_WORKSHOP_WORKSHOP_H

#include "app/workshop/edit_controls.h"
#include "app/workshop/toolbar.h"

/* It points into itself, so it must not be moved. */
typedef struct Workshop {
    EditControls bench;
    Toolbar bar;
} Workshop;

/* `workshop` must be all zeros. */
void workshop_init(Workshop *workshop, const Context *context);
void workshop_deinit(Workshop *workshop);

#endif
