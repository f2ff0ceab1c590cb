/* A match's rules, in words. */
#ifndef PONG_APP_MATCH_RULES_TEXT_H
#define PONG_APP_MATCH_RULES_TEXT_H

#include "game/match.h"

enum { RULES_TEXT_SIZE = 256 };

/* What it takes to win, for a value of Rules.points. Returns `out`. */
const char *rules_text_goal(int points, char out[RULES_TEXT_SIZE]);
const char *rules_text_stage_goal(int stage, char out[RULES_TEXT_SIZE]);

/* That, and on further lines the speed, the sizes and the pickups. Returns `out`. */
const char *rules_text(const Match *match, const Arena *arena, char out[RULES_TEXT_SIZE]);

#endif
