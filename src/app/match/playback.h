/* A match played in real time: frames of any length become whole ticks and a remainder. */
#ifndef PONG_APP_MATCH_PLAYBACK_H
#define PONG_APP_MATCH_PLAYBACK_H

#include "game/session.h"
#include "view/court/scene.h"
#include "view/draw/budget.h"

typedef struct {
    Session session;
    Arena arena; /* its own copy, so that the menu can browse others */
    Scene scene;
    double remainder;     /* seconds into the coming tick */
    Input pressed[SIDES]; /* by people, in that tick */
} Playback;

/* The parts of a tick that its owner supplies. Either may be NULL. */
typedef struct {
    void (*press)(void *context, Input inputs[SIDES]); /* what people are pressing */
    bool (*play)(void *context);                       /* plays the tick; false plays no more */
    void *context;
} Ticker;

void playback_start(Playback *playback, Setup setup, Sound *sound);

/* Plays `seconds` more. If the budget runs out, it plays less, and game time slows. */
void playback_advance(Playback *playback, double seconds, Ticker ticker, Budget *budget);

#endif
