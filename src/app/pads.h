/* Game controllers: one seat for each side. */
#ifndef PONG_APP_PADS_H
#define PONG_APP_PADS_H

#include "app/command.h"
#include "game/arena.h"
#include "game/input.h"

#include <SDL.h>

typedef struct {
    SDL_GameController *controller; /* NULL while the seat is empty */
    SDL_JoystickID id;
    SDL_JoystickGUID model; /* remembered after unplugging, to give the same seat back */
    bool lost;              /* it was unplugged, and has not been replaced */
    uint32_t tapped;        /* a bit for each button pressed since a tick last looked */
    Uint32 rumbled_at;
} Pad;

typedef struct {
    Pad seats[SIDES];
    CommandType pushed; /* the direction held in a menu, which repeats */
    double repeat_in;   /* seconds */
} Pads;

/* Starts listening for controllers, and seats those that are there. */
void pads_init(Pads *pads);

/* Seats a new controller, and returns its side, or NOBODY. */
int pads_add(Pads *pads, int device_index);

/* Returns the side that lost its controller, or NOBODY. */
int pads_remove(Pads *pads, SDL_JoystickID id);

void pads_close(Pads *pads);
void pads_swap(Pads *pads);

/* For a button or axis event. */
Command pads_event(Pads *pads, const SDL_Event *event);

/* Call it once per frame: a direction that is held repeats. */
Command pads_repeat(Pads *pads, double seconds);

Input pads_input(const Pads *pads, int seat, Mode mode);
void pads_forget_taps(Pads *pads);
void pads_rumble(Pads *pads, int seat);

#endif
