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
    COMMAND_ESCAPE, /* goes back, or pauses during play */
    COMMAND_PAUSE,
    COMMAND_REPLAY,
    COMMAND_STEP,
    COMMAND_MUTE,
    COMMAND_DEBUG,
    COMMAND_RELOAD,
    COMMAND_FULLSCREEN,
    COMMAND_OTHER,  /* a key or button with no meaning of its own */
    COMMAND_POINT,  /* the mouse or a finger has moved */
    COMMAND_PRESS,  /* the left button or a finger has gone down */
    COMMAND_CLICK,  /* the left button or a finger has come up */
    COMMAND_CANCEL, /* the system has cancelled a touch, so it is not a tap */
    COMMAND_WHEEL   /* only a screen that `has_shortcuts` is sent this */
} CommandType;

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_PHONE } Device;

typedef struct {
    CommandType type;
    Device device;
    bool is_play_control; /* during a match, this press would control a player */
    bool repeat;          /* an automatic repeat of a held key or direction */
    int key;              /* the scancode, if a key sent the command */
    int64_t pointer;      /* the id of the finger or the mouse */
    Vec2 at;              /* the pointer's position, in window units */
    Vec2 from;            /* where a click or a drag went down */
    bool drags;           /* the pointer that moved was pressed on this screen, and is still down */
    bool has_later_press; /* another pointer was pressed after this one */
    double notches;       /* how far the wheel has turned away from the user; may be a fraction */
    char letter;          /* the letter on the key, from 'a' to 'z'; or 0 */
    bool ctrl, shift;     /* modifiers; a Mac's Command key counts as Ctrl */
    int button;           /* SDL's button number, if a controller sent the command */
} Command;

static inline bool command_is_direction(CommandType type) {
    return type == COMMAND_UP || type == COMMAND_DOWN || type == COMMAND_LEFT ||
           type == COMMAND_RIGHT;
}

static inline bool command_goes_back(CommandType type) {
    return type == COMMAND_ESCAPE || type == COMMAND_BACK;
}

/* The unit vector of a direction command; zero for any other command. */
static inline Vec2 command_direction(CommandType type) {
    return vec2((type == COMMAND_RIGHT) - (type == COMMAND_LEFT),
                (type == COMMAND_DOWN) - (type == COMMAND_UP));
}

#endif
