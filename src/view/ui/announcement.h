/* What a match has to say, over the middle of its court. Each of these leaves the canvas in window
 * units. */
#ifndef PONG_VIEW_UI_ANNOUNCEMENT_H
#define PONG_VIEW_UI_ANNOUNCEMENT_H

#include "view/court/scene.h"

/* The countdown to a serve, and announcement_draw_ruling. */
void announcement_draw(Canvas *canvas, const Scene *scene);

/* A let or a fault, for a moment after it. */
void announcement_draw_ruling(Canvas *canvas, const Scene *scene);

/* In the middle of the court, or beside it if that would hide a ball. */
void announcement_draw_countdown(Canvas *canvas, const Scene *scene, int number);

/* Any words, on a card that is clear of the score and the countdown. */
void announcement_draw_text(Canvas *canvas, const Scene *scene, const char *words, Color rim);

#endif
