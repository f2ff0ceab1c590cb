/* Shows each person's keys on the court until they have been used. */
#ifndef PONG_APP_MATCH_KEY_HINTS_H
#define PONG_APP_MATCH_KEY_HINTS_H

#include "app/input/seating.h"
#include "config/options.h"
#include "view/draw/canvas.h"

typedef struct {
    bool moved, fired;
    double move_opacity;
    bool shows_action; /* only with a blaster in hand */
} KeyHint;

typedef struct {
    const Mode *mode;
    KeyHint sides[SIDES];
} KeyHints;

/* Starts afresh, and returns the observer that notes which keys have been used. */
Observer key_hints_start(KeyHints *hints, const Seating *seating, const Mode *mode);

/* Call it once per frame, with the match as of its last whole tick. */
void key_hints_update(KeyHints *hints, const Match *match, double seconds);

void key_hints_draw(const KeyHints *hints, Canvas *canvas, const Preferences *prefs);

#endif
