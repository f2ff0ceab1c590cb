/* A match's arena, rules and controls, as the briefing and the pause screen show them. */
#ifndef PONG_APP_MATCH_MATCH_CARD_H
#define PONG_APP_MATCH_MATCH_CARD_H

#include "app/match/current.h"
#include "game/match.h"

/* A match's rules, in words. */

enum { RULES_TEXT_SIZE = 256 };

/* What it takes to win, for a value of Rules.points. Returns `out`. */
const char *rules_text_goal(int points, char out[RULES_TEXT_SIZE]);
const char *rules_text_stage_goal(int stage, char out[RULES_TEXT_SIZE]);

/* That, and on further lines the speed, the sizes and the pickups. Returns `out`. */
const char *rules_text(const Match *match, const Arena *arena, char out[RULES_TEXT_SIZE]);

#define TURN_THE_PHONE "Turn your phone sideways"

typedef struct {
    char name[ARENA_TEXT_SIZE];
    char score[SCORE_TEXT_SIZE]; /* may be empty */
    char rules[RULES_TEXT_SIZE];
    int count;
    Legend legends[SIDES + 2]; /* each person's, with room for the keys that work for anybody */
} MatchCard;

MatchCard match_card(const CurrentMatch *current, Canvas *canvas);

/* Returns its height from the top of `room`. With `draw` false it only measures that. */
double match_card_draw(const MatchCard *card, Canvas *canvas, Rect room, bool draw);

#endif
