/* A session that is seen and heard as it is played: the match itself, or a demo.
   Frames of any length become whole ticks and a remainder.

   A playback owns its session, its scene and a copy of the arena, and needs no freeing. It points
   into itself, so it must not be moved. It borrows the Sound, which may be NULL for silence. */
#ifndef PONG_APP_MATCH_PLAYBACK_H
#define PONG_APP_MATCH_PLAYBACK_H

#include "game/session.h"
#include "net/peer.h"
#include "view/audio/match_sounds.h"
#include "view/court/scene.h"
#include "view/draw/budget.h"

typedef struct {
    Arena arena; /* a copy, so that the menu can browse others */
    Session session;
    double remainder; /* seconds into the coming tick */
    Match present;    /* a copy of the match, played on to the moment that is drawn */
    Scene scene;
    MatchSounds sounds;
} Playback;

/* Called after each whole tick. False plays no more in this frame. */
typedef struct {
    bool (*call)(void *context); /* may be NULL */
    void *context;
} AfterTick;

/* Starts a match. The caller may then give `session` controllers, and more observers. */
void playback_start(Playback *playback, MatchSetup setup, Sound *sound);

/* The same, but its ticks are neither seen nor heard. */
void playback_set_up(Playback *playback, MatchSetup setup, Sound *sound);

/* Makes the scene show the moment that is `seconds` into the coming tick. */
void playback_show(Playback *playback, double seconds);

/* Plays `seconds` more, and shows the present. If the budget runs out it plays less, so that the
   game slows and the window still answers. */
void playback_advance(Playback *playback, double seconds, AfterTick after, FrameBudget *budget);

/* A playback whose match is shared with an online peer. Its session plays only the ticks that both
   ends have confirmed, so whatever watches that sees nothing that is taken back. What is drawn,
   heard and felt is the peer's present, a little ahead of it. */

enum { PRESENT_OBSERVER_COUNT = 4 };

/* What follows the present. It must stay where it is during the match. */
typedef struct {
    Observer all[PRESENT_OBSERVER_COUNT];
} PresentObservers;

/* Starts the peer's match, in a playback that has been set up for it and is not being watched. */
void playback_begin_online(Playback *playback, Peer *peer, PresentObservers *observers);

/* As playback_advance, but `after` follows each confirmed tick, and cannot stop the next. */
void playback_advance_online(Playback *playback, Peer *peer, double seconds, AfterTick after,
                             FrameBudget *budget);

#endif
