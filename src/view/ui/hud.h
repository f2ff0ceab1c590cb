/* The figures and words around a match. */
#ifndef PONG_VIEW_UI_HUD_H
#define PONG_VIEW_UI_HUD_H

#include "config/words.h"
#include "view/court/scene.h"

/* The court, the score and the play. */
void hud_draw_match(Canvas *canvas, const Scene *scene);

/* What the match has to say: the countdown, a let, a match point. */
void hud_draw_calls(Canvas *canvas, const Scene *scene);

/* In the middle of the court, or below it if that would hide a ball. */
void hud_draw_countdown(Canvas *canvas, const Picture *picture, int number);

/* Who won and how, leaving room below for a menu. The match must be over. */
void hud_draw_result(Canvas *canvas, const Picture *picture, const bool is_bot[SIDES]);

/* A speed for people to read: 1380, or 2.5e6. Returns `out`. */
const char *hud_speed_text(double speed, char out[NUMBER_SIZE]);

#endif
