/* Steering by mouse or by touch. A pointer sets a target, which becomes an ordinary Input, so a
   paddle moves no faster than with the keys. A Pointers starts as all zeros. */
#ifndef PONG_APP_INPUT_POINTERS_H
#define PONG_APP_INPUT_POINTERS_H

#include "app/input/command.h"
#include "game/session.h"
#include "view/draw/canvas.h"

/* Who the players are. A seat is one player's set of keys, with the pad assigned to that player. */
typedef struct {
    int count;                    /* of the players, and of the seats in use */
    Vec2 starts[PLAYER_LIMIT];    /* where each began the match */
    bool is_person[PLAYER_LIMIT]; /* a person at this machine */
    bool is_bot[PLAYER_LIMIT];    /* a bot, a program or a remote player, whose seat is free */
    bool has_phone[PLAYER_LIMIT]; /* a person whose seat is free too, if another can use it */
} Seating;

Seating seating_of(const Session *session);

bool seating_has_person(const Seating *seating);

static inline bool seating_side_has_person(const Seating *seating, int side) {
    return seating->is_person[side] || seating->is_person[player_partner(side)];
}

static inline bool seating_side_is_bots(const Seating *seating, int side) {
    return seating->is_bot[side] &&
           (seating->count == SIDES || seating->is_bot[player_partner(side)]);
}

int seating_person_count(const Seating *seating);

/* The seat that a person is shown to have. The first seats are the handiest, and pads fill them
   first, so a person takes one that a bot leaves free in place of a later one. */
int seating_seat(const Seating *seating, int player);

/* Does `seat` move `player`? A person's own seat does, and so does seating_seat. A person who is
   alone with bots may use any. */
bool seating_moves(const Seating *seating, int seat, int player);

enum { FINGER_LIMIT = 10 };

/* A finger on the screen. Positions are in pixels, so they stay valid if the court's view
   changes. */
typedef struct {
    bool down;
    bool steers; /* false if it only rests, or taps while another finger steers */
    SDL_FingerID id;
    int player; /* fixed, even if the finger moves to the other half */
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
    PlayerPointer players[PLAYER_LIMIT];
    Finger fingers[FINGER_LIMIT];
    bool is_steered_by_mouse[PLAYER_LIMIT]; /* the mouse has moved it far, with no key since */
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
                     const Arena *arena, int player);

/* The same for any device that points: `target` is in the court, or NULL to stand still. */
Input pointers_steer(const Match *match, const Arena *arena, int player, const Vec2 *target,
                     bool action);

/* Is there a click or a tap that no tick has seen, or a button held? */
bool pointers_action_is_pressed(const Pointers *pointers, const Match *match, int player);

bool pointers_mouse_steers(const Pointers *pointers, const Seating *seating);

/* Stops the pointer from steering this player, until the pointer moves again. */
void pointers_release(Pointers *pointers, int player);

/* Releases all players, and then assigns the fingers that are still down afresh. */
void pointers_reassign(Pointers *pointers, const PointerArea *area);

void pointers_forget_taps(Pointers *pointers);

#endif
