#include "view/ui/panel.h"

#include "view/draw/canvas.h"
#include "view/draw/shapes.h"

static const double RIM = 2;

Rect panel_content_area(const Canvas *canvas) {
    const double side = real_min(rect_width(canvas->safe), rect_height(canvas->safe));
    return rect_inset(canvas->safe, real_clamp((side - 220) / 12, 6, 26));
}

/* Mixes two channel values. `dither`, from 0 to 1, hides the banding in a gradient. */
static int shade(int from, int to, double share, double dither) {
    return (int)(from + (to - from) * share + dither);
}

static void paint_wallpaper(const PaintTarget *target, const void *subject) {
    static const double dithers[2][2] = {{0.125, 0.625}, {0.875, 0.375}};
    const SDL_Surface *surface = target->surface;
    const Color from = target->theme->background;
    const Color to = target->theme->panel;
    (void)subject;
    for (int y = surface->clip_rect.y; y < surface->clip_rect.y + surface->clip_rect.h; y++) {
        uint32_t *row = raster_row(surface, y);
        const double down = 2.0 * y / surface->h - 0.9;
        for (int x = 0; x < (surface->w + 1) / 2; x++) {
            const double across = 2.0 * x / surface->w - 1;
            const double brightness = real_max(1 - (across * across + down * down) / 2, 0);
            const double dither = dithers[y % 2][x % 2];
            row[x] = row[surface->w - 1 - x] =
                raster_pack(shade(from.r, to.r, brightness * brightness, dither),
                            shade(from.g, to.g, brightness * brightness, dither),
                            shade(from.b, to.b, brightness * brightness, dither), 255);
        }
    }
}

void panel_draw_wallpaper(Canvas *canvas) {
    canvas_set_view(canvas, canvas->window_view);
    canvas_draw_background(canvas, (Painter){'w', paint_wallpaper, NULL});
}

void panel_draw_card(Canvas *canvas, Rect place, Color rim) {
    shape_round_rect(canvas, place, CORNER_RADIUS + RIM, rim);
    shape_round_rect(canvas, rect_inset(place, RIM), CORNER_RADIUS, canvas->theme->background);
}

Color panel_color(const Theme *theme, Color tint, double share) {
    return color_mix(theme->panel, tint, share);
}
