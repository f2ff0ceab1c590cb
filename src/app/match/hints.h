/* Keeps each control named beside the court until it has been used. */
#ifndef PONG_APP_MATCH_HINTS_H
#define PONG_APP_MATCH_HINTS_H

#include "app/match/control_hints.h"
#include "view/ui/hud.h"

typedef struct {
    const Controls *controls; /* borrowed */
    double practice[SIDES][HINT_COUNT];
    bool has_paused; /* in any match so far */
} Hints;

/* Starts a match, and returns the observer that notes what has been used. */
Observer hints_start(Hints *hints, const Controls *controls);

/* Those that are still needed. `can_replay` offers the last point as well. */
HudHints hints_list(const Hints *hints, Canvas *canvas, const Match *match, bool can_replay);

#endif
