/* Decides what must be drawn more calmly, so that the court stays within WCAG 2.3.1.

   The standard lets at most a quarter of any ninth of the screen flash more than three times a
   second. A flash is a rise and a fall of 0.1 in relative luminance. So a shape that would flash
   is drawn dim, over the area that it sweeps: it can still be seen, and is no longer a flash. */
#ifndef PONG_VIEW_COURT_FLICKER_H
#define PONG_VIEW_COURT_FLICKER_H

#include "game/arena.h"

/* Relative luminances: of a dim shape, which even on black is no flash, and of the area that a dim
   mover sweeps. */
#define DIM_LUMINANCE 0.085
#define SWEEP_LUMINANCE 0.024

/* The square units that a bright shape may light afresh in a second. It takes three and a half
   flashes to be over three a second, so this cannot cover more than a quarter of a ninth. */
#define FLICKER_SWEEP_LIMIT (3.5 * COURT_WIDTH * COURT_HEIGHT / 9 / 4)

/* What follows from an arena alone. */
typedef struct {
    IdSet dim_movers; /* sliders and spinners, by their index in the arena's pieces */
    double shake;     /* the share of a full shake that is safe, as each edge flickers in one */
} Flicker;

/* For a match that is shown at `rate` times its true speed. Slow motion looks as true speed does,
   so that a replay needs no new backdrop. */
Flicker flicker_of_arena(const Arena *arena, double rate);

/* How often a slider or spinner passes over one place, in a second of the match. */
double flicker_passes(const Piece *mover);

/* The last few times that a ball or a player has turned. All zeros is never. */
typedef struct {
    double forget_at[3];
    double frequent_until;
} Turns;

void turns_add(Turns *turns, double time);

/* Has it lately turned three times in a second? With fewer, it crosses no place four times. */
bool turns_are_frequent(const Turns *turns, double now);

#endif
