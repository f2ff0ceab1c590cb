#include "view/draw/framebuffer.h"

#include "view/draw/raster.h"

#include <string.h>

/* The loops over pixels have no branches, and multiply in 16 bits, so that compilers turn them into
   vector instructions. */

static const uint32_t OPAQUE_BLACK = 0xFF000000;

enum { CHANNELS = 4, FRACTION_BITS = 16 };
enum { STRIP = 8, SAMPLES = 256 }; /* pixels of a row that are blended, and sampled, together */

/* Exact up to 255 * 255. */
static inline uint16_t divide_by_255(int value) {
    return (uint16_t)((uint16_t)(value + 1) * 257U >> 16);
}

/* Lays up to STRIP pixels of an image over those of the frame, or adds them. */
static inline void blend_strip(uint32_t *restrict under, const uint32_t *restrict pixels, int count,
                               Color tint, bool adds) {
    const uint32_t mask = raster_pack(tint.r, tint.g, tint.b, 0);
    uint32_t colors[STRIP] = {0};
    uint32_t alphas[STRIP] = {0}; /* in every channel */
    uint32_t any = 0;
    uint32_t all = (uint32_t)tint.a << 24;
    for (int i = 0; i < count; i++) {
        /* One of the two is white, so this is their product. */
        colors[i] = (pixels[i] & mask) | OPAQUE_BLACK;
        alphas[i] = (pixels[i] >> 24) * 0x01010101;
        any |= pixels[i];
        all &= pixels[i];
    }
    if (any >> 24 == 0)
        return;
    if (all == OPAQUE_BLACK && !adds) {
        memcpy(under, colors, (size_t)count * sizeof *under);
        return;
    }
    uint8_t *out = (uint8_t *)under;
    for (int i = 0; i < CHANNELS * count; i++) {
        const uint16_t alpha = divide_by_255(((uint8_t *)alphas)[i] * tint.a);
        const int over = ((uint8_t *)colors)[i] * alpha;
        const int16_t sum = (int16_t)(out[i] + divide_by_255(over));
        out[i] = (uint8_t)(adds ? SDL_min(sum, 255) : divide_by_255(over + out[i] * (255 - alpha)));
    }
}

static void blend_row(uint32_t *under, const uint32_t *pixels, int count, Color tint, bool adds) {
    int x = 0;
    for (; x + STRIP <= count; x += STRIP) /* a constant count is much quicker */
        blend_strip(under + x, pixels + x, STRIP, tint, adds);
    blend_strip(under + x, pixels + x, count - x, tint, adds);
}

/* Neighbours in a smooth image differ little, so a run holds only how far each pixel's red, green
   and blue are above a base, in two bits each. Other runs are stored as they are. */
typedef struct {
    uint32_t base;     /* a pixel, with its top bit set; or else an index into `plain` */
    uint32_t above[2]; /* for the even pixels and the odd ones; each pair is two bits higher up */
} Run;

static const uint32_t ABOVE_MASK = 0x030303;

struct PackedImage {
    size_t runs_across;
    uint32_t plain_count;
    uint32_t (*plain)[PACKED_RUN]; /* has room for every run; the system lends only what is used */
    Run runs[];
};

PackedImage *packed_image_create(int width, int height) {
    const size_t across = ((size_t)width + PACKED_RUN - 1) / PACKED_RUN;
    const size_t count = across * (size_t)height;
    PackedImage *image = SDL_malloc(sizeof *image + count * (sizeof(Run) + sizeof *image->plain));
    if (image) {
        image->runs_across = across;
        image->plain_count = 0;
        image->plain = (void *)&image->runs[count];
    }
    return image;
}

static void pack_run(PackedImage *image, Run *run, const uint32_t *pixels, int count) {
    uint32_t red = 0xFF0000;
    uint32_t green = 0xFF00;
    uint32_t blue = 0xFF;
    for (int i = 0; i < count; i++) {
        red = SDL_min(red, pixels[i] & 0xFF0000);
        green = SDL_min(green, pixels[i] & 0xFF00);
        blue = SDL_min(blue, pixels[i] & 0xFF);
    }
    Run packed = {.base = OPAQUE_BLACK | red | green | blue};
    uint32_t bits = 0;
    for (int i = 0; i < count; i++) {
        const uint32_t above = (pixels[i] | OPAQUE_BLACK) - packed.base;
        packed.above[i % 2] |= above << i / 2 * 2;
        bits |= above;
    }
    if (bits & ~ABOVE_MASK) {
        packed.base = image->plain_count++;
        memcpy(image->plain[packed.base], pixels, (size_t)count * sizeof *pixels);
    }
    *run = packed;
}

/* Works on two pixels at a time. */
static inline void unpack_run(const PackedImage *image, const Run *run, uint32_t *pixels) {
    if (run->base >> 31 == 0) {
        memcpy(pixels, image->plain[run->base], sizeof *image->plain);
        return;
    }
    const uint64_t twice = 0x100000001;
    const uint64_t base = run->base * twice;
    uint64_t above = 0;
    memcpy(&above, run->above, sizeof above);
    for (int i = 0; i < PACKED_RUN; i += 2) {
        const uint64_t pair = base + (above >> i & ABOVE_MASK * twice);
        memcpy(pixels + i, &pair, sizeof pair);
    }
}

void packed_image_store(PackedImage *image, SDL_Rect place, const SDL_Surface *pixels) {
    for (int y = 0; y < place.h; y++) {
        Run *run = &image->runs[(size_t)(place.y + y) * image->runs_across] + place.x / PACKED_RUN;
        for (int x = 0; x < place.w; x += PACKED_RUN)
            pack_run(image, run++, raster_row(pixels, y) + x, SDL_min(place.w - x, PACKED_RUN));
    }
}

/* Copies the pixels of row `y`, from `x` up to `end`. */
static void unpack_row(const PackedImage *image, int y, int x, int end, uint32_t *out) {
    const Run *run = &image->runs[(size_t)y * image->runs_across] + x / PACKED_RUN;
    while (x < end) {
        const int skipped = x % PACKED_RUN;
        if (skipped == 0 && x + PACKED_RUN <= end) {
            for (; x + PACKED_RUN <= end; x += PACKED_RUN, out += PACKED_RUN)
                unpack_run(image, run++, out);
            continue;
        }
        uint32_t pixels[PACKED_RUN];
        unpack_run(image, run++, pixels);
        for (int i = skipped; i < PACKED_RUN && x < end; i++, x++)
            *out++ = pixels[i];
    }
}

static uint32_t *frame_row(const Framebuffer *frame, int y) {
    return (uint32_t *)frame->surface->pixels + (ptrdiff_t)y * (frame->surface->pitch / 4);
}

bool framebuffer_supports(const SDL_Surface *surface) {
    return surface && (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
                       surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

/* All zeros if they do not meet. Unlike SDL's function it is inlined, and lines call it per row. */
static SDL_Rect intersection(SDL_Rect a, SDL_Rect b) {
    const int x = SDL_max(a.x, b.x);
    const int y = SDL_max(a.y, b.y);
    const int width = SDL_min(a.x + a.w, b.x + b.w) - x;
    const int height = SDL_min(a.y + a.h, b.y + b.h) - y;
    return width > 0 && height > 0 ? (SDL_Rect){x, y, width, height} : (SDL_Rect){0, 0, 0, 0};
}

/* The smallest power of two, as a shift, of which TILES_ACROSS cover this many pixels. */
static int tile_shift(int pixels) {
    int shift = 0;
    while (TILES_ACROSS << shift < pixels)
        shift++;
    return shift;
}

void framebuffer_set_clip(Framebuffer *frame, SDL_Rect clip) {
    frame->clip = intersection(clip, (SDL_Rect){0, 0, frame->surface->w, frame->surface->h});
    frame->tile_shift = (SDL_Point){tile_shift(frame->surface->w), tile_shift(frame->surface->h)};
}

SDL_Rect framebuffer_mark(Framebuffer *frame, SDL_Rect area) {
    area = intersection(area, frame->clip);
    if (area.w == 0)
        return area;
    const SDL_Point shift = frame->tile_shift;
    for (int row = area.y >> shift.y; row << shift.y < area.y + area.h; row++) {
        for (int column = area.x >> shift.x; column << shift.x < area.x + area.w; column++)
            frame->marked[row][column] = true;
    }
    return area;
}

void framebuffer_fill(Framebuffer *frame, SDL_Rect area, Color color) {
    area = framebuffer_mark(frame, area);
    const uint32_t pixel = raster_pack(color.r, color.g, color.b, 255);
    const uint8_t rest = 255 - color.a;
    uint16_t over[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        over[i] = (uint16_t)(((const uint8_t *)&pixel)[i] * color.a);
    for (int y = area.y; y < area.y + area.h; y++) {
        uint8_t *out = (uint8_t *)(frame_row(frame, y) + area.x);
        if (rest == 0) {
            SDL_memset4(out, pixel, (size_t)area.w);
            continue;
        }
        for (int x = 0; x < area.w; x++, out += CHANNELS) {
            for (int i = 0; i < CHANNELS; i++)
                out[i] = (uint8_t)divide_by_255(out[i] * rest + over[i]);
        }
    }
}

void framebuffer_restore(Framebuffer *frame, const PackedImage *image, SDL_Rect place) {
    const SDL_Rect shown = intersection(place, frame->clip);
    const SDL_Point tile = {1 << frame->tile_shift.x, 1 << frame->tile_shift.y};
    for (int row = 0; row < TILES_ACROSS; row++) {
        for (int column = 0; column < TILES_ACROSS; column++) {
            const int first = column;
            while (column < TILES_ACROSS && frame->marked[row][column])
                column++;
            if (column == first)
                continue;
            const SDL_Rect run = intersection(
                (SDL_Rect){first * tile.x, row * tile.y, (column - first) * tile.x, tile.y}, shown);
            for (int y = run.y; y < run.y + run.h; y++)
                unpack_row(image, y - place.y, run.x - place.x, run.x + run.w - place.x,
                           frame_row(frame, y) + run.x);
        }
    }
}

void framebuffer_blend(Framebuffer *frame, const SDL_Surface *image, SDL_Rect part,
                       SDL_Point corner, Color tint, SDL_BlendMode mode) {
    const SDL_Rect area =
        framebuffer_mark(frame, (SDL_Rect){corner.x + part.x, corner.y + part.y, part.w, part.h});
    for (int y = area.y; y < area.y + area.h; y++)
        blend_row(frame_row(frame, y) + area.x,
                  raster_row(image, y - corner.y) + (area.x - corner.x), area.w, tint,
                  mode == SDL_BLENDMODE_ADD);
}

/* To interpolate, a pixel's four channels are spread out, each in 16 bits of a 64-bit word. */
static const uint64_t LOW_BYTES = 0x00FF00FF00FF00FF;

static uint64_t widen(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & LOW_BYTES;
}

static uint32_t narrow(uint64_t channels) {
    return (uint32_t)(channels | channels >> 24);
}

/* `share` is out of 256. */
static uint64_t interpolate(uint64_t from, uint64_t to, uint32_t share) {
    return (from * (256 - share) + to * share) >> 8 & LOW_BYTES;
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

void framebuffer_blend_rotated(Framebuffer *frame, const SDL_Surface *image, SDL_FRect place,
                               double angle, Color tint) {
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
        int64_t from_x = llround(start.x * scale.x) + width / 2;
        int64_t from_y = llround(start.y * scale.y) + height / 2;
        for (int x = 0; x < area.w; x += SAMPLES) {
            uint32_t samples[SAMPLES];
            const int count = SDL_min(area.w - x, SAMPLES);
            for (int i = 0; i < count; i++, from_x += step_x, from_y += step_y) {
                const bool inside = from_x >= 0 && from_x < width && from_y >= 0 && from_y < height;
                samples[i] = inside ? sample(image, from_x, from_y) : 0;
            }
            blend_row(frame_row(frame, y) + area.x + x, samples, count, tint, false);
        }
    }
}
