/* Draws a link as a QR code, for a phone's camera. The canvas must be in window units. The code is
   made by qrcodegen, which a build may lack: a screen must then do without. */
#ifndef PONG_VIEW_UI_QR_CODE_H
#define PONG_VIEW_UI_QR_CODE_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define QR_CODE_MIN_SIDE 124.0 /* three units a module, for a link of up to 78 characters */

/* False in a build without qrcodegen. Keep no room for a code then. */
bool qr_code_is_available(void);

/* Draws `text` in black on white, whatever the theme, on the largest square that fits in the middle
   of `place`. The square includes the blank margin that readers need. Draws nothing if codes are
   not available, or if there is not a pixel for each module. */
void qr_code_draw(Canvas *canvas, const char *text, Rect place);

#endif
