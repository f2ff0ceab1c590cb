/* What a person can do in a match, and what does it on each device. The briefing, the hints on the
   court and the pause screen all read this one table. */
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

typedef struct {
    /* Does this match have it? */
    bool (*applies)(const Match *match, const Arena *arena);
    /* Optional: can this side do it now? */
    bool (*is_ready)(const Match *match, int side);
    /* How much of it an EVENT_INPUT shows that the player has learnt. It is known at 1. */
    double (*practice)(const Event *tick, int side);
    const char *verb;
    Control keys[2]; /* the same twice, if there is one */
    const char *button, *by_mouse, *by_touch;
} ControlHint;

/* Does the action key do anything in this match? */
bool hints_action_key_is_used(const Match *match, const Arena *arena);

/* A side's list, for the device that it is using. `left_out` has a bit for each ControlHintId. */
Legend hints_legend(const Controls *controls, Canvas *canvas, const Match *match, int side,
                    unsigned left_out);

/* Adds the way to give a command, if the device last used has one and the player has not bound
   it. */
void hints_add_shortcut(Legend *legend, const Controls *controls, CommandType command);

/* What a side is steered with, in a word or two: "W S", "arrows", "touch". */
void hints_name_device(const Controls *controls, Canvas *canvas, const Mode *mode, int side,
                       Device device, char *out, size_t size);

/* Keeps each control named beside the court until it has been used. */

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
