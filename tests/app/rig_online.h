/* The steps of an online game in the rig. */
#ifndef PONG_TESTS_RIG_ONLINE_H
#define PONG_TESTS_RIG_ONLINE_H

#include "rig.h"
#include "rig_network.h"

/* Opens the app on this side, with the friend on the other. The flags are the host's. */
App *rig_open_lobby(int side, const char *flags);

/* Makes both ends ready, and waits out the countdown. rig_open_online is rig_open_lobby and then
   this. */
void rig_start_online(void);

/* The friend's game dies without a goodbye. rig_friend_comes then brings a stranger, and
   rig_friend_comes_back the same player. */
void rig_friend_vanishes(void);
void rig_friend_comes_back(void);
App *rig_open_online(int side, const char *flags);

/* Makes both of rig_watched ready, and waits until the app shows their match. */
void rig_start_watched(void);

/* Plays frames at 10 a second. */
void rig_run_long(double seconds);

/* Plays on to the result, which both ends must agree on. */
void rig_play_out(void);

#endif
