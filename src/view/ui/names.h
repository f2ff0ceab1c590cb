/* The names of a scene's people, in sentences and on the court. The canvas must be in window
   units. */
#ifndef PONG_VIEW_UI_NAMES_H
#define PONG_VIEW_UI_NAMES_H

#include "base/translation.h"
#include "view/court/scene.h"
#include "view/ui/play_layout.h"

/* Does anybody on this side have a name? */
bool names_has_side(const Scene *scene, int side);

/* The name of the side's one player; or for a team or a player with none, "Left" and the like. */
const char *names_of_side(const Canvas *canvas, const Scene *scene, int side);

/* As "Ann wins", "Ann and Bob win" or "Left wins". The match must have been won. */
Phrase names_say_who_wins(const Canvas *canvas, const Scene *scene);

/* As "Ann 3, Bob 2". */
Phrase names_say_score(const Canvas *canvas, const Scene *scene);

/* The rectangle, in window units, that has these two points of the court as corners. */
Rect names_place_between(const Canvas *canvas, const PlayLayout *layout, Vec2 a, Vec2 b);

/* Draws each name next to its paddle or runner, which tells partners apart. */
void names_draw_on_players(Canvas *canvas, const Scene *scene, const PlayLayout *layout);

#endif
