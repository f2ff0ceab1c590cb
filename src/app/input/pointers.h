/* Steering by mouse or by touch. A pointer sets a target, which becomes an ordinary Input, so a
   paddle moves no faster than with the keys. A Pointers starts as all zeros. */
#ifndef PONG_APP_INPUT_POINTERS_H
#define PONG_APP_INPUT_POINTERS_H

#include "app/input/command.h"
#include "game/session.h"
#include "view/draw/canvas.h"

/* Who plays each side. A seat is one player's set of keys, with the pad assigned to that player. */
typedef struct {
    bool is_person[SIDES]; /* a person at this machine plays the side */
    bool is_bot[SIDES];    /* a bot, a program or a remote player, whose seat is free */
} Seating;

Seating seating_of(const Session *session);

bool seating_has_person(const Seating *seating);

/* Does `seat` move `side`? A person who plays against a bot may use either seat. */
bool seating_moves(const Seating *seating, int seat, int side);

enum { FINGER_LIMIT = 10 };

/* A finger on the screen. Positions are in pixels, so they stay valid if the court's view
   changes. */
typedef struct {
    bool down;
    bool steers; /* false if it only rests, or taps while another finger steers */
    SDL_FingerID id;
    int side; /* fixed, even if the finger moves to the other half */
    Vec2 at, landed_at;
    Vec2 rested_at;   /* where it landed, or last steered */
    Vec2 rise_from;   /* where its present upward move began */
    Uint32 rise_time; /* when that move began, in milliseconds */
} Finger;

typedef enum { POINTER_NONE, POINTER_MOUSE, POINTER_FINGER } PointerKind;

/* The pointer that steers one player, if any. A finger that lifts leaves its target behind. */
typedef struct {
    PointerKind kind;
    Vec2 target;
    double travel; /* mouse travel, counted towards taking over and then steering */
    bool pressed;  /* the mouse button is down */
    bool tapped;   /* a click or a second finger's tap, since the last tick */
    bool landed;   /* a first finger went down, which in Smash is a swing */
    bool flicked;  /* a finger went quickly upwards, which in volley is a jump */
} PlayerPointer;

typedef struct {
    PlayerPointer players[SIDES];
    Finger fingers[FINGER_LIMIT];
    bool is_steered_by_mouse[SIDES]; /* the mouse has moved it far, with no key since */
} Pointers;

/* Where the match is on the screen, and who plays it. */
typedef struct {
    Viewport court;
    const Seating *seating;
} PointerArea;

/* Handles a mouse or finger event, and returns the command that it means to a screen. An
   SDL_FINGERUP with a negative pressure is a touch that the system has cancelled. */
Command pointers_event(Pointers *pointers, const SDL_Event *event, const Canvas *canvas,
                       const PointerArea *area);

/* The Input that moves a player towards its pointer. In Smash, while the player holds a ball, the
   Input turns the aim instead. */
Input pointers_input(const Pointers *pointers, const PointerArea *area, const Match *match,
                     const Arena *arena, int side);

/* Is there a click or a tap that no tick has seen, or a button held? */
bool pointers_action_is_pressed(const Pointers *pointers, const Match *match, int side);

bool pointers_mouse_steers(const Pointers *pointers, const Seating *seating);

/* Stops the pointer from steering this player, until the pointer moves again. */
void pointers_release(Pointers *pointers, int side);

/* Releases both players, and then assigns the fingers that are still down afresh. */
void pointers_reassign(Pointers *pointers, const PointerArea *area);

void pointers_forget_taps(Pointers *pointers);

#endif
