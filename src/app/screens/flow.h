/* The moves between screens that also do something to the match. */
#ifndef PONG_APP_SCREENS_FLOW_H
#define PONG_APP_SCREENS_FLOW_H

#include "app/match/current.h"
#include "app/screens/navigation.h"

/* Each of these starts a new match, and shows it. */
void flow_start(Navigation *navigation, CurrentMatch *current, Who left, Who right);
void flow_rematch(Navigation *navigation, CurrentMatch *current);

/* Goes back to play, after a countdown; or to the result, if the match is over. */
void flow_resume(Navigation *navigation, CurrentMatch *current);

/* Replays the last point. False if there has been none. */
bool flow_replay(Navigation *navigation, CurrentMatch *current);

#endif
