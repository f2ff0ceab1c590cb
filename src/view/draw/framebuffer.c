#include "view/draw/framebuffer.h"

#include <string.h>

/* The loops over a strip have a constant length and no branches, and multiply in 16 bits, so that
   compilers turn them into vector instructions. GCC does so only if it has not unrolled them. */
#ifdef __GNUC__
#define NO_UNROLL _Pragma("GCC unroll 1")
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define NO_UNROLL
#define PREFETCH(address) ((void)(address))
#endif

static const uint32_t OPAQUE_BLACK = 0xFF000000;

enum { FRACTION_BITS = 16 };
enum { PREFETCH_LIMIT = 256 * 256 }; /* pixels; more would not stay in the cache */
enum { STRIP = 4, SAMPLES = 256 };   /* pixels of a row that are blended, and sampled, together */

/* Each half of a pixel holds two channels, in its low and high bytes. */
typedef union {
    uint32_t pixels[STRIP];
    uint16_t halves[2 * STRIP];
    uint8_t channels[4 * STRIP];
} Strip;

static inline Strip load_strip(const uint32_t *pixels) {
    Strip strip;
    memcpy(&strip, pixels, sizeof strip);
    return strip;
}

static inline void store_strip(uint32_t *pixels, Strip strip) {
    memcpy(pixels, &strip, sizeof strip);
}

/* An alpha is out of 255. A weight is out of 256, so scaling by it is a multiply and a shift. */
static inline uint16_t weight_of(uint16_t alpha) {
    return (uint16_t)(alpha + (alpha >> 7));
}

/* For two channels at once, `to` minus `from`, scaled by a weight, modulo 256. */
static inline uint16_t scaled_difference(uint16_t from, uint16_t to, uint16_t weight) {
    const uint16_t low = (uint16_t)(((to & 255) - (from & 255)) * weight);
    const uint16_t high = (uint16_t)(((to >> 8) - (from >> 8)) * weight);
    return (uint16_t)(low >> 8 | (high & 0xFF00));
}

/* Moves each pixel towards `over` by its weight, or adds that much of `over` to it. */
SDL_FORCE_INLINE Strip mix_strip(Strip under, Strip over, Strip weights, bool adds) {
    Strip change;
    NO_UNROLL
    for (int i = 0; i < 2 * STRIP; i++)
        change.halves[i] =
            scaled_difference(adds ? 0 : under.halves[i], over.halves[i], weights.halves[i]);
    NO_UNROLL
    for (int i = 0; i < 4 * STRIP; i++) {
        const uint8_t room = (uint8_t)~under.channels[i];
        const uint8_t step = adds ? SDL_min(change.channels[i], room) : change.channels[i];
        under.channels[i] += step;
    }
    return under;
}

/* A tint's colour, and its alpha out of 257, once for each pixel or half of a strip. */
typedef struct {
    Strip color, fade;
} Tint;

static inline Strip strip_of(uint32_t pixel) {
    return (Strip){{pixel, pixel, pixel, pixel}};
}

static Tint tint_of(Color color) {
    const uint32_t fade = (color.a * 257U + 127) / 255;
    return (Tint){strip_of(raster_pack(color.r, color.g, color.b, 0)), strip_of(fade | fade << 16)};
}

/* Lays an image's pixels over the frame's, or adds them. */
SDL_FORCE_INLINE Strip blend_strip(Strip under, Strip over, const Tint *tint, bool adds) {
    Strip weights;
    NO_UNROLL
    for (int i = 0; i < STRIP; i++) {
        /* Each half is 256 times the alpha, and a half to round it. */
        const uint32_t alpha = (over.pixels[i] & OPAQUE_BLACK) | 0x800000;
        weights.pixels[i] = alpha | alpha >> 16;
        /* One of the two is white, so this is their product. An added image is always white. */
        over.pixels[i] =
            (tint->color.pixels[i] & (adds ? UINT32_MAX : over.pixels[i])) | OPAQUE_BLACK;
    }
    NO_UNROLL
    for (int i = 0; i < 2 * STRIP; i++)
        weights.halves[i] = (uint16_t)((uint32_t)weights.halves[i] * tint->fade.halves[i] >> 16);
    return mix_strip(under, over, weights, adds);
}

static void blend_short_row(uint32_t *under, const uint32_t *pixels, int count, Tint tint,
                            bool adds) {
    Strip out = {{0}};
    Strip over = {{0}};
    memcpy(&out, under, (size_t)count * sizeof *under);
    memcpy(&over, pixels, (size_t)count * sizeof *pixels);
    out = blend_strip(out, over, &tint, adds);
    memcpy(under, &out, (size_t)count * sizeof *under);
}

/* The last strip may overlap the one before, so it is read first. */
SDL_FORCE_INLINE void blend_row(uint32_t *under, const uint32_t *pixels, int count,
                                const Tint *tint, bool adds) {
    if (count < STRIP) {
        blend_short_row(under, pixels, count, *tint, adds);
        return;
    }
    const int end = count - STRIP;
    const Strip last = blend_strip(load_strip(under + end), load_strip(pixels + end), tint, adds);
    for (int x = 0; x < end; x += STRIP)
        store_strip(under + x,
                    blend_strip(load_strip(under + x), load_strip(pixels + x), tint, adds));
    store_strip(under + end, last);
}

static uint32_t *frame_row(const Framebuffer *frame, int y) {
    return (uint32_t *)frame->surface->pixels + (ptrdiff_t)y * (frame->surface->pitch / 4);
}

bool framebuffer_supports(const SDL_Surface *surface) {
    return surface && (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
                       surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

/* All zeros if they do not meet. Unlike SDL's function, it is inlined. */
static SDL_Rect intersection(SDL_Rect a, SDL_Rect b) {
    const int x = SDL_max(a.x, b.x);
    const int y = SDL_max(a.y, b.y);
    const int width = SDL_min(a.x + a.w, b.x + b.w) - x;
    const int height = SDL_min(a.y + a.h, b.y + b.h) - y;
    return width > 0 && height > 0 ? (SDL_Rect){x, y, width, height} : (SDL_Rect){0, 0, 0, 0};
}

/* Log2 of the smallest side with which TILES_ACROSS tiles cover `pixels` and any overhang. A tile
   holds whole squares of a packed image. */
static int tile_shift(int pixels) {
    int shift = 0;
    while (1 << shift < PACKED_SIDE || TILES_ACROSS << shift < pixels + PACKED_SIDE)
        shift++;
    return shift;
}

void framebuffer_set_clip(Framebuffer *frame, SDL_Rect clip) {
    frame->clip = intersection(clip, (SDL_Rect){0, 0, frame->surface->w, frame->surface->h});
    frame->tile_shift = (SDL_Point){tile_shift(frame->surface->w), tile_shift(frame->surface->h)};
}

void framebuffer_clear_marks(Framebuffer *frame, SDL_Point corner) {
    memset(frame->marked, 0, sizeof frame->marked);
    frame->overhang = (SDL_Point){-corner.x & (PACKED_SIDE - 1), -corner.y & (PACKED_SIDE - 1)};
}

/* An unmarked tile has left the processor's cache. Asking for all its rows at once saves waiting
 * for each in turn. Unless it is inlined, GCC drops this function for having no effect. */
SDL_FORCE_INLINE void prefetch_tile(const Framebuffer *frame, int row, int column) {
    const int x = SDL_min(column << frame->tile_shift.x, frame->surface->w - 1);
    const int top = (row << frame->tile_shift.y) - frame->overhang.y;
    const int bottom = SDL_min(top + (1 << frame->tile_shift.y), frame->surface->h);
    for (int y = SDL_max(top, 0); y < bottom; y++)
        PREFETCH(frame_row(frame, y) + x);
}

SDL_Rect framebuffer_mark(Framebuffer *frame, SDL_Rect area) {
    area = intersection(area, frame->clip);
    if (area.w == 0)
        return area;
    const SDL_Point shift = frame->tile_shift;
    const SDL_Point first = {area.x + frame->overhang.x, area.y + frame->overhang.y};
    const SDL_Point last = {first.x + area.w - 1, first.y + area.h - 1};
    const bool is_small = area.w * area.h <= PREFETCH_LIMIT;
    for (int row = first.y >> shift.y; row <= last.y >> shift.y; row++) {
        for (int column = first.x >> shift.x; column <= last.x >> shift.x; column++) {
            if (is_small && !frame->marked[row][column])
                prefetch_tile(frame, row, column);
            frame->marked[row][column] = true;
        }
    }
    return area;
}

/* To work on a pixel's four channels at once, each is given 16 bits of a 64-bit word. */
static const uint64_t LOW_BYTES = 0x00FF00FF00FF00FF;

static uint64_t widen(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & LOW_BYTES;
}

static uint32_t narrow(uint64_t channels) {
    return (uint32_t)(channels | channels >> 24);
}

static uint64_t interpolate(uint64_t from, uint64_t to, uint32_t weight) {
    return (from * (256 - weight) + to * weight) >> 8 & LOW_BYTES;
}

/* Like blend_row, with one colour for all its pixels. */
SDL_FORCE_INLINE void tint_row(uint32_t *under, int count, uint32_t pixel, uint16_t weight) {
    if (count < STRIP) {
        for (int x = 0; x < count; x++)
            under[x] = narrow(interpolate(widen(under[x]), widen(pixel), weight));
        return;
    }
    const Strip over = strip_of(pixel);
    const Strip weights = strip_of(weight * 0x10001U);
    const int end = count - STRIP;
    const Strip last = mix_strip(load_strip(under + end), over, weights, false);
    for (int x = 0; x < end; x += STRIP)
        store_strip(under + x, mix_strip(load_strip(under + x), over, weights, false));
    store_strip(under + end, last);
}

void framebuffer_fill(Framebuffer *frame, SDL_Rect area, Color color) {
    area = framebuffer_mark(frame, area);
    const uint32_t pixel = raster_pack(color.r, color.g, color.b, 255);
    for (int y = area.y; y < area.y + area.h; y++) {
        if (color.a == 255)
            SDL_memset4(frame_row(frame, y) + area.x, pixel, (size_t)area.w);
        else
            tint_row(frame_row(frame, y) + area.x, area.w, pixel, weight_of(color.a));
    }
}

/* Marks each row of tiles once, as far as any of the rows that cross it reach. */
static void mark_rows(Framebuffer *frame, const PixelRange *rows, int top, int count) {
    const int height = 1 << frame->tile_shift.y;
    for (int i = 0; i < count;) {
        const int y = top + i;
        const int end = SDL_min(i + height - ((y + frame->overhang.y) & (height - 1)), count);
        PixelRange all = {frame->surface->w, 0};
        for (; i < end; i++) {
            if (rows[i].first < rows[i].end)
                all =
                    (PixelRange){SDL_min(all.first, rows[i].first), SDL_max(all.end, rows[i].end)};
        }
        framebuffer_mark(frame, (SDL_Rect){all.first, y, all.end - all.first, top + end - y});
    }
}

void framebuffer_fill_rows(Framebuffer *frame, const PixelRange *rows, int top, int count,
                           Color color) {
    const SDL_Rect clip = frame->clip;
    const uint32_t pixel = raster_pack(color.r, color.g, color.b, 255);
    uint32_t *const pixels = frame->surface->pixels;
    const ptrdiff_t pitch = frame->surface->pitch / 4;
    mark_rows(frame, rows, top, count);
    for (int y = SDL_max(top, clip.y); y < SDL_min(top + count, clip.y + clip.h); y++) {
        const int first = SDL_max(rows[y - top].first, clip.x);
        const int end = SDL_min(rows[y - top].end, clip.x + clip.w);
        if (first < end)
            tint_row(pixels + y * pitch + first, end - first, pixel, weight_of(color.a));
    }
}

void framebuffer_restore(Framebuffer *frame, const PackedImage *image, SDL_Rect place) {
    const SDL_Rect shown = intersection(place, frame->clip);
    const SDL_Point tile = {1 << frame->tile_shift.x, 1 << frame->tile_shift.y};
    for (int row = 0, alike = 0; row < TILES_ACROSS; row += alike) {
        const bool *const marks = frame->marked[row];
        const bool *const end = marks + TILES_ACROSS;
        alike = 1; /* rows with the same marks are copied together */
        while (row + alike < TILES_ACROSS &&
               memcmp(marks, frame->marked[row + alike], sizeof *frame->marked) == 0)
            alike++;
        for (const bool *at = marks; (at = memchr(at, true, (size_t)(end - at))) != NULL;) {
            SDL_Rect area = {(int)(at - marks) * tile.x - frame->overhang.x,
                             row * tile.y - frame->overhang.y, 0, alike * tile.y};
            for (; at < end && *at; at++)
                area.w += tile.x;
            area = intersection(area, shown);
            packed_image_copy(image, (SDL_Rect){area.x - place.x, area.y - place.y, area.w, area.h},
                              frame_row(frame, area.y) + area.x, frame->surface->pitch / 4);
        }
    }
}

void framebuffer_blend(Framebuffer *frame, const SDL_Surface *image, SDL_Rect part,
                       SDL_Point corner, Color color, SDL_BlendMode mode) {
    const Tint tint = tint_of(color);
    const SDL_Rect area =
        framebuffer_mark(frame, (SDL_Rect){corner.x + part.x, corner.y + part.y, part.w, part.h});
    const ptrdiff_t pitch = frame->surface->pitch / 4;
    const ptrdiff_t image_pitch = image->pitch / 4;
    if (area.w == 0)
        return;
    uint32_t *under = frame_row(frame, area.y) + area.x;
    const uint32_t *pixels = raster_row(image, area.y - corner.y) + (area.x - corner.x);
    for (int y = 0; y < area.h; y++) {
        if (mode == SDL_BLENDMODE_ADD) /* so that each loop is compiled for a constant */
            blend_row(under + y * pitch, pixels + y * image_pitch, area.w, &tint, true);
        else
            blend_row(under + y * pitch, pixels + y * image_pitch, area.w, &tint, false);
    }
}

/* Interpolates the four pixels around a point, whose coordinates have FRACTION_BITS. */
static uint32_t sample(const SDL_Surface *image, int64_t x, int64_t y) {
    const uint32_t *above = raster_row(image, (int)(y >> FRACTION_BITS)) + (x >> FRACTION_BITS);
    const uint32_t *below = above + image->pitch / 4;
    if (above[0] == above[1] && below[0] == below[1] && above[0] == below[0])
        return above[0];
    const uint32_t across = (uint32_t)(x >> (FRACTION_BITS - 8) & 0xFF);
    return narrow(interpolate(interpolate(widen(above[0]), widen(above[1]), across),
                              interpolate(widen(below[0]), widen(below[1]), across),
                              (uint32_t)(y >> (FRACTION_BITS - 8) & 0xFF)));
}

/* Narrows the range from `first` up to `end` to each x for which 0 <= start + x * step < limit. */
static void keep_inside(int *first, int *end, int64_t start, int64_t step, int64_t limit) {
    if (step < 0) { /* the mirror image has the same answer */
        start = limit - 1 - start;
        step = -step;
    }
    if (start >= limit || (start < 0 && step == 0)) {
        *end = 0;
    } else if (step > 0) {
        *first = (int)SDL_max(SDL_min((step - 1 - start) / step, *end), *first);
        *end = (int)SDL_min((limit - start + step - 1) / step, *end);
    }
}

void framebuffer_blend_rotated(Framebuffer *frame, const SDL_Surface *image, SDL_FRect place,
                               double angle, Color color) {
    const Tint tint = tint_of(color);
    if (place.w < 1 || place.h < 1)
        return;
    const Vec2 half = {place.w / 2.0, place.h / 2.0};
    const Box box = {vec2_add(vec2(place.x, place.y), half), half, trig_direction(angle), 0};
    const Bounds bounds = box_bounds(&box);
    const SDL_Rect area =
        framebuffer_mark(frame, (SDL_Rect){(int)floor(bounds.min.x), (int)floor(bounds.min.y),
                                           (int)(bounds.max.x - bounds.min.x) + 2,
                                           (int)(bounds.max.y - bounds.min.y) + 2});
    const double one = 1 << FRACTION_BITS;
    const Vec2 scale = {one * image->w / place.w, one * image->h / place.h};
    const int64_t width = (int64_t)(image->w - 1) << FRACTION_BITS;
    const int64_t height = (int64_t)(image->h - 1) << FRACTION_BITS;
    const int64_t step_x = llround(box.axis.x * scale.x);
    const int64_t step_y = llround(-box.axis.y * scale.y);
    for (int y = area.y; y < area.y + area.h; y++) {
        const Vec2 start = box_local(&box, vec2(area.x + 0.5, y + 0.5));
        const int64_t from_x = llround(start.x * scale.x) + width / 2;
        const int64_t from_y = llround(start.y * scale.y) + height / 2;
        int first = 0;
        int end = area.w;
        keep_inside(&first, &end, from_x, step_x, width);
        keep_inside(&first, &end, from_y, step_y, height);
        for (int x = first; x < end; x += SAMPLES) {
            uint32_t samples[SAMPLES];
            const int count = SDL_min(end - x, SAMPLES);
            for (int i = 0; i < count; i++)
                samples[i] = sample(image, from_x + (x + i) * step_x, from_y + (x + i) * step_y);
            blend_row(frame_row(frame, y) + area.x + x, samples, count, &tint, false);
        }
    }
}
