#include "view/ui/icon.h"

#include "view/draw/shapes.h"

enum { STROKE_LIMIT = 5 };

typedef struct {
    Vec2 from, to;
    double width; /* 0 ends the list */
} Stroke;

/* A triangle is three strokes that are thick enough to meet in its middle. */
static const Stroke ICONS[][STROKE_LIMIT] = {
    [ICON_PLAY] = {{{-3, -4.5}, {4, 0}, 5}, {{-3, 4.5}, {4, 0}, 5}, {{-3, -4.5}, {-3, 4.5}, 5}},
    [ICON_PAUSE] = {{{-4, -5}, {-4, 5}, 4}, {{4, -5}, {4, 5}, 4}},
    [ICON_STEP_BACK] = {{{2, -5}, {-3, 0}, 2.6}, {{2, 5}, {-3, 0}, 2.6}},
    [ICON_STEP_FORWARD] = {{{-2, -5}, {3, 0}, 2.6}, {{-2, 5}, {3, 0}, 2.6}},
    [ICON_PREVIOUS] = {{{5, -4}, {-1, 0}, 4.4},
                       {{5, 4}, {-1, 0}, 4.4},
                       {{5, -4}, {5, 4}, 4.4},
                       {{-6, -5}, {-6, 5}, 2.6}},
    [ICON_NEXT] = {{{-5, -4}, {1, 0}, 4.4},
                   {{-5, 4}, {1, 0}, 4.4},
                   {{-5, -4}, {-5, 4}, 4.4},
                   {{6, -5}, {6, 5}, 2.6}},
    [ICON_DOWNLOAD] = {{{0, -7}, {0, 2}, 2.2},
                       {{-4, -2}, {0, 2}, 2.2},
                       {{4, -2}, {0, 2}, 2.2},
                       {{-6, 6}, {6, 6}, 2.2}},
    [ICON_DELETE] = {{{-6, -4}, {6, -4}, 2},
                     {{-2, -6}, {2, -6}, 2},
                     {{-4.5, -4}, {-3.5, 6}, 2},
                     {{4.5, -4}, {3.5, 6}, 2},
                     {{-3.5, 6}, {3.5, 6}, 2}},
};

void icon_draw(Canvas *canvas, Icon icon, Vec2 middle, Color color) {
    const Stroke *strokes = ICONS[icon];
    for (int i = 0; i < STROKE_LIMIT && strokes[i].width > 0; i++)
        shape_stroke(canvas, vec2_add(middle, strokes[i].from), vec2_add(middle, strokes[i].to),
                     strokes[i].width, color);
}
