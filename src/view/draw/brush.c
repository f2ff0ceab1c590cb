#include "view/draw/brush.h"

enum { BLEND_SCALE = 4096 }; /* the fixed-point scale for blending */

/* Blends a colour into a pixel. An ordered dither hides the banding in a slow gradient. */
static uint32_t dithered(uint32_t under, Color over, double share, int x, int y) {
    static const int dithers[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const int dither = dithers[y & 3][x & 3] * (BLEND_SCALE / 16);
    const int parts = (int)(share * BLEND_SCALE);
    const int rest = BLEND_SCALE - parts;
    return raster_pack(((int)(under >> 16 & 0xFF) * rest + over.r * parts + dither) / BLEND_SCALE,
                       ((int)(under >> 8 & 0xFF) * rest + over.g * parts + dither) / BLEND_SCALE,
                       ((int)(under & 0xFF) * rest + over.b * parts + dither) / BLEND_SCALE, 255);
}

static uint32_t opaque(Color color) {
    return raster_pack(color.r, color.g, color.b, 255);
}

static PixelRange pixels_between(double from, double to, int first, int count) {
    return (PixelRange){(int)real_clamp(from + 0.5, first, first + count),
                        (int)real_clamp(to + 0.5, first, first + count)};
}

static PixelRange rows_between(const PaintTarget *target, double top, double bottom) {
    const SDL_Rect clip = target->surface->clip_rect;
    return pixels_between(top * target->scale, bottom * target->scale, clip.y, clip.h);
}

static PixelRange columns_between(const PaintTarget *target, double left, double right) {
    return pixels_between(left * target->scale, right * target->scale, 0, target->surface->w);
}

bool brush_rows_visible(const PaintTarget *target, double top, double bottom) {
    const PixelRange rows =
        rows_between(target, top - 2 / target->scale, bottom + 2 / target->scale);
    return rows.first < rows.end;
}

void brush_box(const PaintTarget *target, Box box, Paint paint) {
    box.center = vec2_scale(box.center, target->scale);
    box.half = vec2_scale(box.half, target->scale);
    box.radius *= target->scale;
    paint.glow *= target->theme->plain ? 0 : target->scale;
    paint.stroke *= target->scale;
    paint.feather *= target->scale;
    raster_box(target->surface, &box, paint);
}

void brush_fill(const PaintTarget *target, Bounds area, Color color) {
    const PixelRange rows = rows_between(target, area.min.y, area.max.y);
    const PixelRange columns = columns_between(target, area.min.x, area.max.x);
    for (int y = rows.first; y < rows.end; y++) {
        uint32_t *row = raster_row(target->surface, y);
        for (int x = columns.first; x < columns.end; x++)
            row[x] = dithered(row[x], color, color.a / 255.0, x, y);
    }
}

void brush_line(const PaintTarget *target, Vec2 from, Vec2 to, double width, Color color) {
    if (!brush_rows_visible(target, real_min(from.y, to.y) - width, real_max(from.y, to.y) + width))
        return;
    Box line = box_segment(from, to);
    line.radius = real_max(width, 1 / target->scale) / 2;
    brush_box(target, line, (Paint){.color = color_fade(color, width * target->scale)});
}

void brush_ring(const PaintTarget *target, Vec2 center, double radius, double width, Color color) {
    brush_box(target, box_disc(center, radius + width / 2),
              (Paint){.color = color_fade(color, width * target->scale),
                      .stroke = real_max(width, 1 / target->scale)});
}

void brush_wedge(const PaintTarget *target, Vec2 root, Vec2 tip, double width, Color color) {
    const Vec2 across = vec2_perp(vec2_unit(vec2_sub(tip, root)));
    for (int i = -1; i <= 1; i++)
        brush_line(target, vec2_step(root, across, i * width / 3), tip, width / 4, color);
}

/* The x at which a horizontal line enters a triangle, and the x at which it leaves, as a Vec2. */
static Vec2 triangle_span(const Vec2 corners[3], double level) {
    Vec2 span = {HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < 3; i++) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % 3];
        if ((from.y < level) != (to.y < level)) {
            const double x = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
            span = vec2(real_min(span.x, x), real_max(span.y, x));
        }
    }
    return span;
}

void brush_triangle(const PaintTarget *target, Vec2 a, Vec2 b, Vec2 c, Color color) {
    const Vec2 corners[3] = {a, b, c};
    const double strength = color.a / 255.0;
    const PixelRange rows =
        rows_between(target, real_min(a.y, real_min(b.y, c.y)), real_max(a.y, real_max(b.y, c.y)));
    for (int y = rows.first; y < rows.end; y++) {
        uint32_t *row = raster_row(target->surface, y);
        const Vec2 span =
            vec2_scale(triangle_span(corners, (y + 0.5) / target->scale), target->scale);
        const PixelRange columns =
            pixels_between(span.x - 0.5, span.y + 0.5, 0, target->surface->w);
        for (int x = columns.first; x < columns.end; x++) {
            const double cover = real_min(x + 1, span.y) - real_max(x, span.x);
            row[x] = dithered(row[x], color, strength * real_max(cover, 0), x, y);
        }
    }
}

void brush_pool(const PaintTarget *target, Color middle, Color edge, double level, Vec2 falloff) {
    const int width = target->surface->w;
    const PixelRange rows = rows_between(target, -HUGE_VAL, HUGE_VAL);
    for (int y = rows.first; y < rows.end; y++) {
        uint32_t *row = raster_row(target->surface, y);
        const double down = 2.0 * y / target->surface->h - 2 * level;
        for (int x = 0; x < (width + 1) / 2; x++) {
            const double across = 2.0 * x / width - 1;
            const double brightness =
                real_max(1 - (across * across + down * down * falloff.y) * falloff.x, 0);
            row[x] = row[width - 1 - x] =
                dithered(opaque(edge), middle, brightness * brightness, x, y);
        }
    }
}

void brush_vignette(const PaintTarget *target, Color middle, Color edge) {
    brush_pool(target, middle, edge, 0.5, vec2(0.62, 0.6));
}

void brush_gradient(const PaintTarget *target, double top, double bottom, Color upper,
                    Color lower) {
    const PixelRange rows = rows_between(target, top, bottom);
    for (int y = rows.first; y < rows.end; y++) {
        uint32_t *row = raster_row(target->surface, y);
        const double share = real_clamp(((y + 0.5) / target->scale - top) / (bottom - top), 0, 1);
        for (int x = 0; x < target->surface->w; x++)
            row[x] = x < 4 ? dithered(opaque(upper), lower, share, x, y) : row[x - 4];
    }
}

void brush_light(const PaintTarget *target, Vec2 center, Vec2 reach, Color color) {
    const double strength = color.a / 255.0;
    const double step = 1 / (target->scale * reach.x);
    const PixelRange rows = rows_between(target, center.y - reach.y, center.y + reach.y);
    for (int y = rows.first; y < rows.end; y++) {
        uint32_t *row = raster_row(target->surface, y);
        const double down = ((y + 0.5) / target->scale - center.y) / reach.y;
        const double level = real_max(1 - down * down, 0);
        const double half = reach.x * sqrt(level);
        const PixelRange columns = columns_between(target, center.x - half, center.x + half);
        for (int x = columns.first; x < columns.end; x++) {
            const double across = (x + 0.5 - center.x * target->scale) * step;
            const double brightness = real_max(level - across * across, 0);
            row[x] = dithered(row[x], color, strength * brightness * brightness * brightness, x, y);
        }
    }
}

void brush_terrain(const PaintTarget *target, const Terrain *terrain) {
    const PixelRange rows = rows_between(target, terrain->highest - 1 / target->scale, HUGE_VAL);
    const double per_row = 1 / (terrain->depth * target->scale);
    for (int x = 0; x < target->surface->w && rows.first < rows.end; x++) {
        const double top =
            terrain->height(terrain->shape, (x + 0.5) / target->scale) * target->scale;
        for (int y = (int)real_clamp(top, rows.first, rows.end); y < rows.end; y++) {
            uint32_t *pixel = &raster_row(target->surface, y)[x];
            const double under = y + 1 - top;
            *pixel = under < 1 ? dithered(*pixel, terrain->surface, under, x, y)
                               : dithered(opaque(terrain->surface), terrain->deep,
                                          real_min(under * per_row, 1), x, y);
        }
    }
}
