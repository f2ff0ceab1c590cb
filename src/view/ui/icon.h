/* Small pictures made of shapes: the icons on buttons, and the tour's robots and lock.
   The canvas must be in window units. */
#ifndef PONG_VIEW_UI_ICON_H
#define PONG_VIEW_UI_ICON_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef enum {
    ICON_NONE,
    ICON_SETTINGS,
    ICON_LANGUAGE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP_BACK,
    ICON_STEP_FORWARD,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_UNDO,
    ICON_REDO,
    ICON_DELETE
} Icon;

/* An icon is about 14 units square. */
void icon_draw(Canvas *canvas, Icon icon, Vec2 middle, Color color);

typedef enum { FACE_KEEN, FACE_BLANK, FACE_SLY, FACE_WILD } RobotFace;

/* These are scaled to fill `place`. */
void icon_draw_robot(Canvas *canvas, RobotFace face, Rect place, Color color);
void icon_draw_lock(Canvas *canvas, Rect place, Color color);

#endif
