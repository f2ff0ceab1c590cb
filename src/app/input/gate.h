/* The one rule for input: what began on one screen never acts on the next.

   A run of presses is one gesture, so a screen that opens in the middle of one hears none of it
   until it has stopped. Out of play, the run is everything that players press; out of a menu, only
   the key, button or pointer that chose, so any other is heard at once. A key's repeats and a
   pointer's release count only where its press did. Steering does not pass through here. */
#ifndef PONG_APP_INPUT_GATE_H
#define PONG_APP_INPUT_GATE_H

#include "app/input/command.h"

/* All zeros lets everything through. Times are seconds since the screen opened. */
typedef struct {
    bool after_play;
    bool unasked;    /* the screen came by itself */
    Command opener;  /* the last press before it */
    Command last;    /* the last press of all */
    double open_at;  /* when the run is over, unless it goes on */
    bool heard;      /* `last` came on this screen, and was let through */
    Command pointer; /* the last pointer's press, if it was let through and has not ended */
} Gate;

/* Call it whenever another screen comes to the top. */
void gate_shut(Gate *gate, bool after_play, bool unasked);

/* May the top screen have this command? It fills in `from` and `drags`. */
bool gate_admits(Gate *gate, Command *command, double age);

#endif
