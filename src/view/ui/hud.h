/* The head-up display: draws a match with its score, control hints and announcements. Every
   function leaves the canvas in window units. */
#ifndef PONG_VIEW_UI_HUD_H
#define PONG_VIEW_UI_HUD_H

#include "base/words.h"
#include "view/court/scene.h"
#include "view/ui/legend.h"
#include "view/ui/play_layout.h"

/* A line above the court. It needs a canvas with MARGINS_FOR_HINTS_AND_LESSONS. */
typedef struct {
    const char *text; /* or NULL */
    Color color;
} HudLesson;

/* The hints to show. Any of them may be empty. */
typedef struct {
    Legend sides[SIDES];
    Legend pause;     /* replaces the pause button */
    Legend replay;    /* shown if there is room left */
    const char *note; /* the same; may be NULL */
    HudLesson lesson;
    bool has_pause_button;
    bool has_card;            /* hud_announce_text follows, and large hints must make way */
    bool is_endless;          /* an endless rally: `endless_score` replaces the score */
    int endless_score[SIDES]; /* the returns so far, and the record */
} HudHints;

/* Draws the court, the score, the hints, the balls and the players. `hints` may be NULL. */
void hud_draw_match(Canvas *canvas, const Scene *scene, const HudHints *hints);

/* Draws the court, the balls and the players in any viewport, with no score or hints. */
void hud_draw_court(Canvas *canvas, const Scene *scene, Viewport view);

/* Draws a lesson in the middle of `room`, as large as fits. */
void hud_draw_lesson(Canvas *canvas, Rect room, HudLesson lesson);

/* Draws the countdown to a serve, if there is one, and calls hud_announce_ruling. */
void hud_announce(Canvas *canvas, const Scene *scene);

/* Announces a let or a fault for two seconds after it happens. */
void hud_announce_ruling(Canvas *canvas, const Scene *scene);

/* Draws `number` in the middle of the court, or lower down if it would hide a ball there. */
void hud_announce_countdown(Canvas *canvas, const Scene *scene, int number);

/* Draws `text` on a card that does not cover the score or the countdown. */
void hud_announce_text(Canvas *canvas, const Scene *scene, const char *text, Color rim);

#endif
