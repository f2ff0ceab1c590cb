/* Movers: sliders, which go to and fro, and spinners. Within a step each moves steadily. One that
   would crush a ball or a runner is slowed or held. If that lasts, it backs off and tries again. */
#ifndef PONG_GAME_MOVERS_H
#define PONG_GAME_MOVERS_H

#include "game/step.h"

/* The arena's slider or spinner number `index`, as it would move in the next `dt` seconds. */
Body movers_slider(const Match *match, const Arena *arena, int index, double dt);
Body movers_spinner(const Match *match, const Arena *arena, int index);

/* Ends the step. One that was slowed or held goes on from where it is, so it never jumps. */
void movers_finish_step(Step *step);

/* Between steps: every slow mover that is in `area` makes way, back or on, whichever leads out. */
void movers_give_way(Match *match, const Arena *arena, const Box *area);

#endif
