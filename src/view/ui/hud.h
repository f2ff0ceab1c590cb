/* The figures and words around a match. */
#ifndef PONG_VIEW_UI_HUD_H
#define PONG_VIEW_UI_HUD_H

#include "game/session.h"
#include "view/court/scene.h"

/* One player's keys, shown on court until they are used. */
typedef struct {
    double opacity;        /* of the movement keys */
    double action_opacity; /* of the action key, which shows only with a blaster in hand */
    char labels[CONTROLS][NUMBER_SIZE];
} KeyHint;

/* The court, the score and the play. */
void hud_draw_match(Canvas *canvas, const Scene *scene);

/* What the match has to say: the countdown, a let, a match point. */
void hud_draw_calls(Canvas *canvas, const Scene *scene);

void hud_draw_keys(Canvas *canvas, const Scene *scene, int side, const KeyHint *hint);

/* In the middle of the court, or below it if that would hide a ball. */
void hud_draw_countdown(Canvas *canvas, const Match *match, int number);

/* Who won and how, leaving room below for a menu. */
void hud_draw_result(Canvas *canvas, const Session *session);

/* A speed for people to read: 1380, or 2.5e6. Returns `out`. */
const char *hud_speed_text(double speed, char out[NUMBER_SIZE]);

#endif
