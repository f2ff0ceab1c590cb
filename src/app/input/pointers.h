/* Steering by mouse or by touch. It gives ordinary input, so never outruns the paddle's speed. */
#ifndef PONG_APP_INPUT_POINTERS_H
#define PONG_APP_INPUT_POINTERS_H

#include "app/input/command.h"
#include "game/session.h"
#include "view/draw/canvas.h"

/* Who plays each side, as far as the devices care. A seat is a half of the keyboard and a pad. */

typedef struct {
    bool is_person[SIDES]; /* neither a bot nor a script plays it */
    bool is_bot[SIDES];    /* or somebody online: it needs no seat */
} Seating;

Seating seating_of(const Session *session);

bool seating_has_person(const Seating *seating);

/* Does `seat` move `side`? A person who plays a bot may use either. */
bool seating_moves(const Seating *seating, int seat, int side);

enum { FINGER_LIMIT = 10 };

/* Positions here are in pixels, so they stay true when another court comes under a finger. */
typedef struct {
    bool down;
    bool steers; /* as against resting, or tapping beside one that does */
    SDL_FingerID id;
    int side; /* it keeps its player, wherever it strays */
    Vec2 at, landed_at;
    Vec2 rested_at;   /* where it landed, or last steered */
    Vec2 rise_from;   /* where it began to move upwards, */
    Uint32 rise_time; /* and when, in milliseconds */
} Finger;

typedef enum { POINTER_NONE, POINTER_MOUSE, POINTER_FINGER } PointerKind;

/* The pointer that steers one player, if any. A finger that lifts leaves its target behind. */
typedef struct {
    PointerKind kind;
    Vec2 target;
    double travel; /* of the mouse, since it took this player or while it was free over this half */
    bool pressed;  /* the mouse button is down */
    bool tapped;   /* a click, or a second finger, since a tick last looked */
    bool landed;   /* a first finger did, which in Smash is a swing */
    bool flicked;  /* a finger went quickly upwards, which in volley is a jump */
} PlayerPointer;

typedef struct {
    PlayerPointer players[SIDES];
    Finger fingers[FINGER_LIMIT];
    bool is_steered_by_mouse[SIDES]; /* by more than a nudge, in this match and since any key */
} Pointers;

/* Where the match is on the screen, and who plays it. */
typedef struct {
    Viewport court;
    const Seating *seating;
} PointerArea;

/* For a mouse or finger event. An SDL_FINGERUP with a negative pressure is a touch that the system
   has cancelled. */
Command pointers_event(Pointers *pointers, const SDL_Event *event, const Canvas *canvas,
                       const PointerArea *area);

/* It steers the player; or in Smash, while that holds a ball, the aim. */
Input pointers_input(const Pointers *pointers, const PointerArea *area, const Match *match,
                     const Arena *arena, int side);

/* Is there a click or a tap that no tick has seen, or a button held? */
bool pointers_action_is_pressed(const Pointers *pointers, const Match *match, int side);

bool pointers_mouse_steers(const Pointers *pointers, const Seating *seating);

/* Frees a player from its pointer, until that moves again. */
void pointers_release(Pointers *pointers, int side);

/* Frees both players, but for fingers that are still down. */
void pointers_reassign(Pointers *pointers, const PointerArea *area);

void pointers_forget_taps(Pointers *pointers);

#endif
