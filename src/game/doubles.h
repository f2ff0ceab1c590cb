/* Where the paddles of a team stand, and what is special about the forward one.

   A forward paddle has no back and no ends. It returns a ball that meets its face, and any other
   ball opens it: for the rest of that step, and while a ball is in it, nothing hits it. So a team's
   own shots pass through, and it cannot trap or crush a ball. rally.c applies this. */
#ifndef PONG_GAME_DOUBLES_H
#define PONG_GAME_DOUBLES_H

#include "game/match.h"

#define FORWARD_INSET 400.0 /* from an end line to a forward paddle's centre */

/* Gives the four paddles their lanes. A forward lane runs from the middle of the court's height to
   the first solid each way. If either is too short, each team shares its back lane, a half each. */
void doubles_place_paddles(Match *match, const Arena *arena);

/* False in singles, in volley, and where the teams share their back lanes. */
static inline bool doubles_has_forward_lanes(const Match *match) {
    const Player *p3 = &match->players[SIDES];
    return match->rules.doubles && p3->lane_bottom > 0 && p3->position.x == FORWARD_INSET;
}

static inline bool doubles_is_forward(const Match *match, int player) {
    return player >= SIDES && doubles_has_forward_lanes(match);
}

/* From a player's end line to the centre of its paddle. */
static inline double doubles_inset(const Match *match, int player) {
    return doubles_is_forward(match, player) ? FORWARD_INSET : PADDLE_INSET;
}

/* The x of a ball's centre as it touches the front of a player's paddle. */
static inline double doubles_paddle_face(const Match *match, int player, double ball_radius) {
    return side_x(player_side(player), doubles_inset(match, player) + PADDLE_RADIUS + ball_radius);
}

/* Is a ball in this player's paddle, and not just touching it? */
bool doubles_is_open(const Match *match, const Arena *arena, int player);

#endif
