/* Game controllers: one seat for each side. */
#ifndef PONG_APP_INPUT_PADS_H
#define PONG_APP_INPUT_PADS_H

#include "app/input/command.h"
#include "game/input.h"
#include "game/modes/mode.h"

#include <SDL.h>

typedef struct {
    SDL_GameController *controller; /* NULL while the seat is empty */
    SDL_JoystickID id;
    SDL_JoystickGUID model; /* remembered after unplugging, to give the same seat back */
    bool was_unplugged;     /* it was unplugged, and has not been replaced */
    uint32_t tapped;        /* a bit for each button pressed since a tick last looked */
    Uint32 rumbled_at;
    double rumble_strength;
    CommandType stick_direction; /* the way that its stick is pushed, as a menu sees it */
    CommandType held_direction; /* the direction held, by stick or d-pad, which repeats in a menu */
    double repeat_in;           /* seconds */
} Pad;

typedef struct {
    Pad seats[SIDES];
} Pads;

/* Starts listening for controllers, and seats those that are there. */
void pads_init(Pads *pads);

/* Seats a new controller, and returns its side, or NOBODY. */
int pads_add(Pads *pads, int device_index);

/* Gives an empty seat to a controller that has none, and returns its side, or NOBODY. */
int pads_assign_spare(Pads *pads);

/* Returns the side that lost its controller, or NOBODY. */
int pads_remove(Pads *pads, SDL_JoystickID id);

void pads_close(Pads *pads);
void pads_swap(Pads *pads);

/* For a button or axis event. */
Command pads_event(Pads *pads, const SDL_Event *event);

/* Call it once per frame for each seat: a direction that is held repeats. */
Command pads_repeat(Pads *pads, int seat, double seconds);

/* Forgets the directions that are held. */
void pads_release(Pads *pads);

/* A is the jump in a mode that has one, and otherwise the action, as X always is. */
Input pads_input(const Pads *pads, int seat, const Mode *mode);
void pads_forget_taps(Pads *pads);

/* `strength` is 0 to 1. Just after one rumble, only a stronger one is felt. */
void pads_rumble(Pads *pads, int seat, double strength, double seconds);

#endif
