#include "view/draw/raster.h"

static const double GLOW_STRENGTH = 0.3;

enum { BLUR_PASSES = 3, BLUR_WINDOW_LIMIT = 128 };

SDL_Surface *raster_surface(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

SDL_Surface *raster_rotated(const SDL_Surface *surface, int top, int bottom, bool flipped) {
    SDL_Surface *rotated = raster_surface(bottom - top, surface->w);
    for (int y = 0; rotated && y < rotated->h; y++) {
        for (int x = 0; x < rotated->w; x++)
            raster_row(rotated, y)[x] =
                raster_row(surface, top + x)[flipped ? y : surface->w - 1 - y];
    }
    return rotated;
}

static int blend_channel(uint32_t pixel, int shift, int value, int weight) {
    return ((int)(pixel >> shift & 0xFF) * (255 - weight) + value * weight + 127) / 255;
}

/* Lays `color` over a pixel, at `cover` (0 to 1) of its alpha. */
static void raster_blend(uint32_t *pixel, Color color, double cover) {
    const int weight = (int)(cover * color.a);
    *pixel = raster_pack(
        blend_channel(*pixel, 16, color.r, weight), blend_channel(*pixel, 8, color.g, weight),
        blend_channel(*pixel, 0, color.b, weight), blend_channel(*pixel, 24, 255, weight));
}

static double coverage(double distance, Paint paint) {
    const double solid = real_clamp((0.5 - distance) / (1 + paint.feather), 0, 1);
    if (paint.glow <= 0 || distance >= paint.glow)
        return solid;
    const double nearness = 1 - real_max(distance, 0) / paint.glow;
    return solid + (1 - solid) * GLOW_STRENGTH * nearness * nearness * nearness;
}

/* Paints `count` fully covered pixels. Adjacent pixels are mostly equal, so the last blend is
   reused. */
static void fill_run(uint32_t *pixels, int count, Color color) {
    uint32_t under = 0;
    uint32_t blended = 0;
    raster_blend(&blended, color, 1);
    for (int i = 0; i < count; i++) {
        if (color.a < 255 && pixels[i] != under) {
            under = blended = pixels[i];
            raster_blend(&blended, color, 1);
        }
        pixels[i] = blended;
    }
}

/* Paints one row. A pixel's distance from the edge shows how many of the next pixels are on the
   same side, so whole runs are filled or skipped. */
static void raster_line(uint32_t *row, int y, int left, int right, const Box *box, Paint paint) {
    const double reach = paint.glow + 1;
    for (int x = left; x < right; x++) {
        double distance = box_gap(box, vec2(x + 0.5, y + 0.5)).distance;
        if (paint.stroke > 0)
            distance = real_max(distance, -distance - paint.stroke);
        const int covered = (int)real_min(-distance - paint.feather - 1, right - x);
        if (covered > 0) {
            fill_run(&row[x], covered, paint.color);
            x += covered - 1;
        } else if (distance < reach) {
            raster_blend(&row[x], paint.color, coverage(distance, paint));
        } else {
            x += (int)(distance - reach);
        }
    }
}

void raster_box(SDL_Surface *surface, const Box *box, Paint paint) {
    const double reach = paint.glow + 1;
    const Bounds bounds = box_bounds(box);
    const SDL_Rect clip = surface->clip_rect;
    const int left = (int)real_clamp(bounds.min.x - reach, clip.x, clip.x + clip.w);
    const int right = (int)real_clamp(bounds.max.x + reach + 1, clip.x, clip.x + clip.w);
    const int top = (int)real_clamp(bounds.min.y - reach, clip.y, clip.y + clip.h);
    const int bottom = (int)real_clamp(bounds.max.y + reach + 1, clip.y, clip.y + clip.h);
    for (int y = top; y < bottom; y++)
        raster_line(raster_row(surface, y), y, left, right, box, paint);
}

/* Replaces each alpha along one line by the mean of those within `half` of it. */
static void blur_line(uint32_t *first, int count, ptrdiff_t stride, int half) {
    const int width = 2 * half + 1;
    uint32_t window[BLUR_WINDOW_LIMIT] = {0};
    uint32_t sum = 0;
    for (int i = 0, slot = 0; i < count + half; i++, slot = slot + 1 == width ? 0 : slot + 1) {
        sum -= window[slot];
        window[slot] = i < count ? first[i * stride] >> 24 : 0;
        sum += window[slot];
        if (i >= half)
            first[(i - half) * stride] = sum / (uint32_t)width << 24 | 0xFFFFFF;
    }
}

void raster_blur(SDL_Surface *surface, int radius) {
    const int half = SDL_min(radius / BLUR_PASSES, BLUR_WINDOW_LIMIT / 2 - 1);
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        for (int y = 0; y < surface->h; y++)
            blur_line(raster_row(surface, y), surface->w, 1, half);
        for (int x = 0; x < surface->w; x++)
            blur_line(raster_row(surface, 0) + x, surface->h, surface->pitch / 4, half);
    }
}

SDL_Rect raster_visible_rect(const SDL_Surface *surface) {
    SDL_Point min = {surface->w, surface->h};
    SDL_Point max = {0, 0};
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = raster_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            if (row[x] >> 24 == 0)
                continue;
            min = (SDL_Point){SDL_min(min.x, x), SDL_min(min.y, y)};
            max = (SDL_Point){SDL_max(max.x, x), y};
        }
    }
    SDL_Rect ink = {0, 0, 0, 0};
    SDL_IntersectRect(&(SDL_Rect){min.x - 1, min.y - 1, max.x - min.x + 3, max.y - min.y + 3},
                      &surface->clip_rect, &ink);
    return ink;
}

SDL_Surface *raster_trim_rows(SDL_Surface *surface, int *top) {
    const SDL_Rect ink = raster_visible_rect(surface);
    SDL_Surface *trimmed = ink.h > 0 ? raster_surface(surface->w, ink.h) : NULL;
    *top = trimmed ? ink.y : 0;
    if (!trimmed)
        return surface;
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, &(SDL_Rect){0, ink.y, surface->w, ink.h}, trimmed, NULL);
    SDL_FreeSurface(surface);
    return trimmed;
}
