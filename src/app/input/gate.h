/* Keeps a screen from acting on a press that was meant for the one before it. It drops only these:

   - The second half of a double click.
   - Mashing that began in play, for as long as it goes on. A second after the screen has changed,
     one arrow after another is no longer mashing, so that the user can move through the menu.
   - The players' controls, for a moment after play has ended by itself.

   A key's repeats and a pointer's release count only if its press did, on the same screen.
   The input that steers a paddle or a runner does not pass through here. */
#ifndef PONG_APP_INPUT_GATE_H
#define PONG_APP_INPUT_GATE_H

#include "app/input/command.h"
#include "view/ui/rect.h"

enum { GATE_MEMORY = 16 };

typedef struct {
    Command command;
    double time;
    bool is_old;    /* the press came on an earlier screen */
    bool from_play; /* the press came during play, or continues mashing from there */
    bool is_held;   /* admitted on this screen, and its pointer has not lifted */
} Press;

/* A Gate that is all zeros lets everything through. */
typedef struct {
    double now;                /* in seconds; the frame advances it */
    double ready_at;           /* when the players' controls count again */
    double changed_at;         /* when the top screen last changed */
    Press recent[GATE_MEMORY]; /* the latest first */
} Gate;

/* Call it whenever another screen comes to the top. `after_play` is true if it takes the place
   of play or of a replay. `by_itself` is false if a press opened it. */
void gate_change_screen(Gate *gate, bool after_play, bool by_itself);

/* May the top screen have this command? Also sets its `from`, `drags` and `has_later_press`. */
bool gate_admits(Gate *gate, Command *command);

/* Seconds since a player last clicked or tapped in this area during play, or HUGE_VAL. The result
   screen uses it to keep the button that leaves away from a finger that is still tapping. */
double gate_since_tap_in(const Gate *gate, Rect area);

#endif
