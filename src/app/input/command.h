/* What a key, a button or a pointer means to a screen, whichever device it came from. */
#ifndef PONG_APP_INPUT_COMMAND_H
#define PONG_APP_INPUT_COMMAND_H

#include "physics/vec2.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_ACCEPT,
    COMMAND_BACK,   /* a controller's B */
    COMMAND_ESCAPE, /* back, or in play a pause */
    COMMAND_PAUSE,
    COMMAND_REPLAY,
    COMMAND_STEP,
    COMMAND_MUTE,
    COMMAND_DEBUG,
    COMMAND_RELOAD,
    COMMAND_FULLSCREEN,
    COMMAND_OTHER, /* a key or button with no meaning of its own */
    COMMAND_POINT, /* the mouse has moved, or a finger that `drags` */
    COMMAND_PRESS, /* its button or a finger has gone down, */
    COMMAND_CLICK, /* and has come up */
    COMMAND_CANCEL /* the system has taken a finger for itself, so it was no tap */
} CommandType;

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_MOUSE, DEVICE_TOUCH } Device;

typedef struct {
    CommandType type;
    Device device;
    bool is_play_control; /* in a match, the same press would be a player's */
    bool repeat;          /* from being held down */
    int key;              /* its scancode, if a key sent it */
    int64_t pointer;      /* tells one from another */
    Vec2 at;              /* in window units, if a pointer sent it */
    Vec2 from;            /* where a click or a drag went down */
    bool drags;           /* the pointer that moved was pressed on this screen, and is still down */
    bool has_later_press; /* another pointer has been pressed since this one was */
    char letter;          /* on the key, from 'a' to 'z'; or 0 */
    bool ctrl, shift;     /* were held with the key; Command counts as Ctrl */
    int button;           /* SDL's number for it, if a controller's button sent it */
} Command;

static inline bool command_is_direction(CommandType type) {
    return type == COMMAND_UP || type == COMMAND_DOWN || type == COMMAND_LEFT ||
           type == COMMAND_RIGHT;
}

static inline bool command_goes_back(CommandType type) {
    return type == COMMAND_ESCAPE || type == COMMAND_BACK;
}

/* Where an arrow points, or nowhere. */
static inline Vec2 command_direction(CommandType type) {
    return vec2((type == COMMAND_RIGHT) - (type == COMMAND_LEFT),
                (type == COMMAND_DOWN) - (type == COMMAND_UP));
}

#endif
