/* How two players on a side share the work. One goes for each ball, while the other covers the part
   of the court that this leaves open. In singles a bot simply has every ball. */
#ifndef PONG_GAME_BOTS_TEAMWORK_H
#define PONG_GAME_BOTS_TEAMWORK_H

#include "game/bots/tactics.h"

/* The next ball that is this bot's to play, if any. `own` and `partners` are where each of the two
   can reach a ball. The first bot to see a shot calls it for one of them, in `state->calls`. */
Arrival teamwork_next_ball(BotState *state, const Match *match, const Arena *arena, Reach own,
                           Reach partners);

/* Where along the mode's axis to wait for a ball: at `middle`, or in doubles `spread` from it, away
   from the partner. */
double teamwork_waiting_place(const BotState *state, const Match *match, const Arena *arena,
                              double middle, double spread);

/* Is there a pickup on its way that this paddle, and not its partner, should go for? */
bool teamwork_has_pickup(const BotState *state, const Match *match);

#endif
