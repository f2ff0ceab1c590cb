/* Describes a match to the user: its rules in words, where each side is, who watches, and the card
   with the arena, the rules and the controls that the briefing and the pause screen show. */
#ifndef PONG_APP_MATCH_MATCH_CARD_H
#define PONG_APP_MATCH_MATCH_CARD_H

#include "app/common/menu.h"
#include "app/match/current.h"
#include "view/ui/stars.h"

enum { RULES_TEXT_SIZE = PHRASE_SIZE };

/* What it takes to win, for a value of Rules.points. Returns `out`. */
const char *rules_text_goal(int points, char out[RULES_TEXT_SIZE]);
const char *rules_text_stage_goal(int stage, char out[RULES_TEXT_SIZE]);

/* What it takes to win, and on further lines the speed, the sizes and the pickups. Returns
   `out`. */
const char *rules_text(const Match *match, const Arena *arena, char out[RULES_TEXT_SIZE]);

/* Both add a line on any assists to such a text. `game_speed` is in percent. */
void rules_text_add_assists(char out[RULES_TEXT_SIZE], const Session *session, double game_speed,
                            bool is_online, const char *const side_names[SIDES]);
void current_add_assists(const CurrentMatch *current, const Canvas *canvas,
                         char out[RULES_TEXT_SIZE]);

/* A stage's stars so far, and in words what earns the next. */
StarGoal stage_star_goal(const Progress *progress, int stage);

/* Where a side appears on the screen: in the match, or else in the arena that the title shows. */
SidePlace current_side_place(const Context *context, int side);

/* How many watch, in words that last until the next call; or NULL if nobody does. */
const char *spectators_text(const Peer *peer);

/* The button that says so, and leads a player to the link to watch by. */
MenuItem spectators_item(const Peer *peer);

#define TURN_THE_PHONE tr("Turn your phone sideways")

typedef struct {
    char name[ARENA_TEXT_SIZE];
    Phrase score; /* may be empty */
    char rules[RULES_TEXT_SIZE];
    StarGoal stars;
    int count;
    Legend legends[SIDES + 2]; /* one per person, and two for the shortcuts */
} MatchCard;

MatchCard match_card(const CurrentMatch *current, Canvas *canvas);

/* Draws the card at the top of `room`, and returns its height. With `draw` false it only
   measures. */
double match_card_draw(const MatchCard *card, Canvas *canvas, Rect room, bool draw);

#endif
