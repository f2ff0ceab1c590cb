/* A match's arena, rules and controls, as the briefing and the pause screen show them. */
#ifndef PONG_APP_MATCH_MATCH_CARD_H
#define PONG_APP_MATCH_MATCH_CARD_H

#include "app/match/current.h"
#include "app/match/rules_text.h"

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
