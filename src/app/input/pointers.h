/* Steering by mouse or by touch. It gives ordinary input, so never outruns the paddle's speed. */
#ifndef PONG_APP_INPUT_POINTERS_H
#define PONG_APP_INPUT_POINTERS_H

#include "app/input/command.h"
#include "app/input/seating.h"
#include "view/draw/canvas.h"

typedef enum { GRIP_NONE, GRIP_MOUSE, GRIP_FINGER } GripKind;

/* The pointer that steers one player, if any. */
typedef struct {
    GripKind kind;
    SDL_FingerID finger;
    Vec2 target;
    double travel; /* of a free mouse over this half; a nudge does not take a player over */
    bool pressed;  /* the mouse button is down */
    bool tapped;   /* a click, or a second finger, since a tick last looked */
} Grip;

typedef struct {
    Grip grips[SIDES];

    bool used; /* a pointer has been seen, so on-screen buttons are worth showing */
} Pointers;

/* For a mouse or finger event. */
Command pointers_event(Pointers *pointers, const SDL_Event *event, const Canvas *canvas,
                       const Seating *seating);

Input pointers_input(const Pointers *pointers, const Match *match, const Arena *arena, int side);

bool pointers_mouse_steers(const Pointers *pointers, const Seating *seating);

/* Frees a player from its pointer. */
void pointers_release(Pointers *pointers, int side);

void pointers_forget_taps(Pointers *pointers);

#endif
