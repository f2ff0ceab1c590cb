/* Plays a Session in real time, with picture and sound: the current match, or a demo. Frames of any
   length become whole ticks and a remainder.

   A Playback owns its session, its scene and a copy of the arena, and needs no freeing. It holds
   pointers into itself, so it must not be moved. It borrows the Sound, which is NULL for
   silence. */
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

/* Called after each whole tick. Returning false stops play for this frame. */
typedef struct {
    bool (*call)(void *context); /* may be NULL */
    void *context;
} AfterTick;

/* Starts a match. The caller may then give `session` controllers, and more observers. */
void playback_start(Playback *playback, MatchSetup setup, Sound *sound);

/* Like playback_start, but does not attach the scene and the sounds as observers. */
void playback_set_up(Playback *playback, MatchSetup setup, Sound *sound);

/* Makes the scene show the moment that is `seconds` into the coming tick. */
void playback_show(Playback *playback, double seconds);

/* Plays `seconds` more, and shows the present. If the budget runs out it plays less, so that the
   game slows and the window still answers. */
void playback_advance(Playback *playback, double seconds, AfterTick after, FrameBudget *budget);

/* Online play. The session plays only the ticks that both ends have confirmed, so its observers see
   nothing that a rollback takes back. The picture, the sound and the rumble follow the peer's
   predicted match instead, which is called the present and runs a little ahead. */

enum { PRESENT_OBSERVER_COUNT = 4 };

/* The observers of the predicted match. They must not be moved during the match. */
typedef struct {
    Observer all[PRESENT_OBSERVER_COUNT];
} PresentObservers;

/* Starts the peer's match. Call playback_set_up first, and not playback_start. */
void playback_begin_online(Playback *playback, Peer *peer, PresentObservers *observers);

/* Like playback_advance, but calls `after` for each confirmed tick, and ignores its result. */
void playback_advance_online(Playback *playback, Peer *peer, double seconds, AfterTick after,
                             FrameBudget *budget);

#endif
