/* A match with the figures and words around it. Each of these leaves the canvas in window units. */
#ifndef PONG_VIEW_UI_HUD_H
#define PONG_VIEW_UI_HUD_H

#include "base/words.h"
#include "view/court/scene.h"
#include "view/ui/legend.h"
#include "view/ui/play_layout.h"

/* The hints to show. Any of them may be empty. */
typedef struct {
    Legend sides[SIDES];
    Legend pause;       /* in place of the button */
    Legend footer;      /* in place of the rally's figures */
    const char *lesson; /* may be NULL */
    bool is_endless;    /* nobody scores: `run` goes in place of the score */
    int endless_score[SIDES];
} HudHints;

/* The court, the score and the play. `hints` may be NULL. */
void hud_draw_match(Canvas *canvas, const Scene *scene, const HudHints *hints);

/* The court and the play alone, through any view. */
void hud_draw_court(Canvas *canvas, const Scene *scene, Viewport view);

void hud_draw_pause_button(Canvas *canvas, Rect place);

/* The countdown to a serve, and hud_announce_ruling. */
void hud_announce(Canvas *canvas, const Scene *scene);

/* A let or a fault, for a moment after it. */
void hud_announce_ruling(Canvas *canvas, const Scene *scene);

/* In the middle of the court, or beside it if that would hide a ball. */
void hud_announce_countdown(Canvas *canvas, const Scene *scene, int number);

/* Any words, on a card that is clear of the score and the countdown. */
void hud_announce_text(Canvas *canvas, const Scene *scene, const char *words, Color rim);

#endif
