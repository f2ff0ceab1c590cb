/* Game controllers, or pads. Each player has one seat, which holds at most one pad. Start with all
   zeros, call pads_init, and call pads_close at the end. */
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
    bool was_unplugged;     /* the seat's pad was unplugged, and has not been replaced */
    uint32_t tapped;        /* a bit for each button pressed since the last tick */
    Uint32 rumbled_at;
    double rumble_strength;
    CommandType stick_direction; /* the stick's direction, for menus */
    CommandType held_direction;  /* from the stick or the d-pad; it repeats in a menu */
    double repeat_in;            /* seconds until the next repeat */
} Pad;

typedef struct {
    Pad seats[PLAYER_LIMIT];
} Pads;

/* Starts listening for controllers, and seats those that are there. */
void pads_init(Pads *pads);

/* Seats a new controller, and returns its seat, or NOBODY. */
int pads_add(Pads *pads, int device_index);

/* Moves one pad from a later seat to an empty one of the first `count`, and returns that, or
 * NOBODY. */
int pads_move_up(Pads *pads, int count);

/* Gives an empty seat to a spare controller, by pads_move_up if it can, and returns the seat, or
 * NOBODY. */
int pads_assign_spare(Pads *pads, int count);

/* Returns the seat that lost its controller, or NOBODY. */
int pads_remove(Pads *pads, SDL_JoystickID id);

void pads_close(Pads *pads);
void pads_swap(Pads *pads, int seat, int other);

/* Handles a button or axis event, and returns the command that it means to a screen. */
Command pads_event(Pads *pads, const SDL_Event *event);

/* Call this once per frame for each seat. Returns a repeat of the held direction when one is
   due. */
Command pads_repeat(Pads *pads, int seat, double seconds);

/* Forgets the directions that are held. */
void pads_release(Pads *pads);

/* A seat's input. X is the action button. So is A, except in a mode with jumps, where A jumps. */
Input pads_input(const Pads *pads, int seat, const Mode *mode);
void pads_forget_taps(Pads *pads);

/* What the right sticks and the triggers ask of a view. Each figure is from -1 to 1 for one pad. */
typedef struct {
    Vec2 pan;
    double zoom;
} ViewInput;

ViewInput pads_view_input(const Pads *pads);

/* `strength` is from 0 to 1. Just after one rumble, only a stronger one is passed to the pad. */
void pads_rumble(Pads *pads, int seat, double strength, double seconds);

#endif
