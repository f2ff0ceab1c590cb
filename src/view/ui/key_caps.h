/* A row of key caps in one player's corner of the court. */
#ifndef PONG_VIEW_UI_KEY_CAPS_H
#define PONG_VIEW_UI_KEY_CAPS_H

#include "config/words.h"
#include "game/modes/mode.h"
#include "view/draw/canvas.h"

enum { MOVE_KEY_LIMIT = 3 };

typedef struct {
    int move_count;
    char moves[MOVE_KEY_LIMIT][NUMBER_SIZE]; /* their labels, from left to right */
    char action[NUMBER_SIZE];
    double move_opacity, action_opacity;
} KeyCaps;

void key_caps_draw(Canvas *canvas, const KeyCaps *caps, const Mode *mode, int side);

#endif
