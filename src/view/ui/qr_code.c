#include "view/ui/qr_code.h"

bool qr_code_is_available(void) {
    return PONG_HAS_QRCODEGEN;
}

#if PONG_HAS_QRCODEGEN

#include "view/draw/shapes.h"
#include "view/draw/transcript.h"

#include <qrcodegen.h>

enum {
    MAX_VERSION = 13, /* holds 425 bytes, which is more than any link */
    MARGIN = 4        /* in modules, as the standard asks */
};

static const Color WHITE = COLOR(0xFFFFFF), BLACK = COLOR(0x000000);

/* NULL if the text is too long. The last code is kept, as a screen draws one in every frame. */
static const uint8_t *code_of(const char *text) {
    static uint8_t code[qrcodegen_BUFFER_LEN_FOR_VERSION(MAX_VERSION)];
    static TextBuffer encoded;
    static bool is_sound;
    uint8_t scratch[sizeof code];
    if (!is_sound || SDL_strcmp(text, encoded.text) != 0) {
        text_set(&encoded, "%s", text);
        is_sound =
            qrcodegen_encodeText(text, scratch, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                                 MAX_VERSION, qrcodegen_Mask_AUTO, true);
    }
    return is_sound ? code : NULL;
}

void qr_code_draw(Canvas *canvas, const char *text, Rect place) {
    const uint8_t *code = code_of(text);
    if (!code)
        return;
    /* Modules are a whole number of pixels, so that all are alike and their edges sharp. */
    const double side = real_min(rect_width(place), rect_height(place));
    const int size = qrcodegen_getSize(code);
    const int module = (int)(side * canvas->view.scale) / (size + 2 * MARGIN);
    if (module < 1)
        return;
    const Vec2 middle = canvas_to_pixel(canvas, rect_center(place));
    const int left = (int)lround(middle.x - size * module / 2.0);
    const int top = (int)lround(middle.y - size * module / 2.0);
    place = rect_centered(rect_center(place), vec2(side, side));
    transcript_note_picture(canvas, place);
    shape_round_rect(canvas, place, GAP, WHITE);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const int start = x;
            while (qrcodegen_getModule(code, x, y)) /* false past the edge */
                x++;
            const SDL_Rect run = {left + start * module, top + y * module, (x - start) * module,
                                  module};
            canvas_fill(canvas, run, BLACK);
        }
    }
}

#else

void qr_code_draw(Canvas *canvas, const char *text, Rect place) {
    (void)canvas;
    (void)text;
    (void)place;
}

#endif
