/* Decides what must be drawn dim, so that the court meets WCAG 2.3.1 on flashing.

   The standard lets at most a quarter of any ninth of the screen flash more than three times a
   second. A flash is a rise and a fall of 0.1 in relative luminance. A shape that would flash is
   drawn dim, over a faint copy of the area that it sweeps. It can still be seen, but the change in
   luminance is too small to be a flash.

   A mover is a piece that slides or spins. */
#ifndef PONG_VIEW_COURT_FLICKER_H
#define PONG_VIEW_COURT_FLICKER_H

#include "game/arena.h"

/* Relative luminances. A dim shape has DIM_LUMINANCE, which is no flash even on black. The area
   that a dim mover sweeps has SWEEP_LUMINANCE. */
#define DIM_LUMINANCE 0.085
#define SWEEP_LUMINANCE 0.024

/* The area, in square court units, that a bright shape may sweep in a second. Breaking the rule
   takes three and a half flashes a second over a quarter of a ninth of the screen. */
#define FLICKER_SWEEP_LIMIT (3.5 * COURT_WIDTH * COURT_HEIGHT / 9 / 4)

/* The limits that depend only on the arena. */
typedef struct {
    IdSet dim_movers; /* sliders and spinners, by their index in the arena's pieces */
    double shake;     /* the share of a full shake that is safe; a shake makes every edge flicker */
} Flicker;

/* `rate` is the playback speed. Slow motion gives the same result as true speed, so that a replay
   needs no new backdrop. */
Flicker flicker_of_arena(const Arena *arena, double rate);

/* How many times a mover passes over one place in a second of match time. */
double flicker_passes(const Piece *mover);

/* Counts how often a ball or a player reverses direction. All zeros means that it never has. */
typedef struct {
    double forget_at[3]; /* a second after each of the last three turns */
    double frequent_until;
} Turns;

void turns_add(Turns *turns, double time);

/* Were there three turns within a second, in the last second? With fewer, the shape cannot cross
   any place four times in a second. */
bool turns_are_frequent(const Turns *turns, double now);

#endif
