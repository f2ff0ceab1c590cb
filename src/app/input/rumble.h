/* Shakes the pad of a person whose player hits, catches or smashes a ball, or lets in a goal. */
#ifndef PONG_APP_INPUT_RUMBLE_H
#define PONG_APP_INPUT_RUMBLE_H

#include "app/input/pads.h"
#include "app/input/seating.h"

typedef struct {
    Pads *pads; /* borrowed, as the arena is */
    const Arena *arena;
    Seating seating;
} Rumble;

Observer rumble_observer(Rumble *rumble);

#endif
