/* Hints that tell a person what they can do in a match, and with which key, button or gesture. The
   briefing, the court and the pause screen all take theirs from here. */
#ifndef PONG_APP_MATCH_CONTROL_HINTS_H
#define PONG_APP_MATCH_CONTROL_HINTS_H

#include "app/input/controls.h"
#include "view/ui/hud.h"
#include "view/ui/legend.h"

typedef enum {
    HINT_MOVE,
    HINT_WALK,
    HINT_JUMP,
    HINT_SWING,
    HINT_AIM,
    HINT_FIRE,
    HINT_COUNT
} ControlHintId;

/* Tracks which controls each person has used, so that a hint beside the court stays until then. */
typedef struct {
    const Controls *controls; /* borrowed */
    double practice[PLAYER_LIMIT][HINT_COUNT];
    bool has_paused; /* the user has paused once, so needs no hint for that */
} Hints;

/* Does the action key do anything in this match? */
bool hints_action_key_is_used(const Match *match, const Arena *arena);

/* A side's hints, for the devices that its people are using. With `hints`, only those that are
 * still needed. */
Legend hints_legend(const Controls *controls, Canvas *canvas, const Match *match, int side,
                    const Hints *hints);

/* Adds the key or button for a command, if the last device used has one and no player has bound
   it. */
void hints_add_shortcut(Legend *legend, const Controls *controls, CommandType command);

/* A legend of one hint. */
Legend hints_for_key(const char *key, const char *action);

/* What a seat steers with, in a word or two: "W S", "arrows", "touch". */
void hints_name_device(const Controls *controls, Canvas *canvas, const Mode *mode, int seat,
                       Device device, char *out, size_t size);

/* Starts a match, and returns the observer that notes what has been used. */
Observer hints_start(Hints *hints, const Controls *controls);

/* The hints that are still needed. `can_replay` adds one for replaying the last point. */
HudHints hints_list(const Hints *hints, Canvas *canvas, const Match *match, bool can_replay);

#endif
