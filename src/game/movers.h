/* Moves the movers: sliders, which go to and fro, and spinners. Each has a constant speed within a
   step. A mover that would crush a ball or a runner is slowed or stopped, and if that lasts, it
   backs off and tries again. */
#ifndef PONG_GAME_MOVERS_H
#define PONG_GAME_MOVERS_H

#include "game/step.h"

/* The arena's slider or spinner number `index`, as it would move in the next `dt` seconds. */
Body movers_slider(const Match *match, const Arena *arena, int index, double dt);
Body movers_spinner(const Match *match, const Arena *arena, int index);

/* Spinners with the same centre and spin are one piece, such as a mill's crossed sails. If one has
   been stopped in this step, stops the others. */
void movers_stop_together(Step *step);

/* Stores where each mover got to in the step. A mover that was slowed or stopped continues from
   there, so it never jumps. */
void movers_finish_step(Step *step);

/* Between steps, makes each slow mover in `area` leave it, backwards or forwards. */
void movers_give_way(Match *match, const Arena *arena, const Box *area);

#endif
