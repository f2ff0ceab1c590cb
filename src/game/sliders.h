/* Sliders: solids that go to and fro at a steady speed. Within a step each moves in one line. */
#ifndef PONG_GAME_SLIDERS_H
#define PONG_GAME_SLIDERS_H

#include "game/step.h"

/* The arena's slider number `index`, as it would move in the next `dt` seconds. */
Body sliders_body(const Match *match, const Arena *arena, int index, double dt);

/* Ends the step. One that was held takes up its trip later, from where it is. */
void sliders_arrive(Step *step);

#endif
