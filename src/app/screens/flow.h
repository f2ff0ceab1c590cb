/* The moves between screens that also do something to the match. */
#ifndef PONG_APP_SCREENS_FLOW_H
#define PONG_APP_SCREENS_FLOW_H

#include "app/match/current.h"
#include "app/screens/navigation.h"

typedef enum {
    PARTING_RESTART,
    PARTING_LEAVE,
    PARTING_QUIT,
    PARTING_CHANGE /* of arena, online */
} Parting;

/* What one of the online screens is opened for. */
typedef enum {
    MEETING_FROM_TITLE,
    MEETING_BY_FLAGS,
    MEETING_AS_IT_IS, /* the peer has come to it */
    MEETING_REMATCH,
    MEETING_NEXT_ARENA
} Meeting;

/* Shows the invitation or the lobby, over the title. */
void flow_meet(Navigation *navigation, ScreenId id, Meeting meeting);

/* Each of these starts a new match, and shows it. All but a rematch brief its people. Online, a
   rematch goes by way of the lobby. */
void flow_start(Navigation *navigation, CurrentMatch *current, PlayerKind left, PlayerKind right);
void flow_start_stage(Navigation *navigation, CurrentMatch *current, int stage);
void flow_rematch(Navigation *navigation, CurrentMatch *current);

/* Drops the match, for a new one or the menu that it came from. The first asks, if it has a
   score. */
void flow_ask_to_part(Navigation *navigation, CurrentMatch *current, Parting parting);
void flow_part(Navigation *navigation, CurrentMatch *current, Parting parting);

/* Goes back to play, after a countdown; or to the result, if the match is over. */
void flow_resume(Navigation *navigation, CurrentMatch *current);

/* Where a player stands: in the match, or behind the title in the chosen arena. */
SidePlace flow_side_place(const Navigation *navigation, const CurrentMatch *current, int side);

/* Replays the last point. False if there has been none. */
bool flow_replay(Navigation *navigation, CurrentMatch *current);

#endif
