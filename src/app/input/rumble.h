/* Shakes the pad of a person whose player is hit by a ball. */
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
