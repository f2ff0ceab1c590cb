#include "view/draw/packed_image.h"

#include "view/draw/raster.h"

#include <string.h>

/* Neighbours in a smooth image differ little, so a run holds only how far each pixel's red, green
   and blue are above a base, in two bits each. Other runs are stored as they are. */
typedef struct {
    uint32_t base;     /* a pixel, with its top bit set; or else an index into `plain` */
    uint32_t above[2]; /* for the even pixels and the odd ones; each pair is two bits higher up */
} Run;

static const uint32_t FULL_ALPHA = 0xFF000000;
static const uint32_t ABOVE_MASK = 0x030303;

/* The runs of each square of PACKED_RUN rows lie together, as an image is read in small patches,
   and waiting for memory is most of the cost. */
struct PackedImage {
    size_t runs_across;
    uint32_t plain_count;
    uint32_t (*plain)[PACKED_RUN]; /* has room for every run; the system lends only what is used */
    Run runs[];
};

PackedImage *packed_image_create(int width, int height) {
    const size_t across = ((size_t)width + PACKED_RUN - 1) / PACKED_RUN;
    const size_t count = across * ((size_t)height + PACKED_RUN);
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
    Run packed = {.base = FULL_ALPHA | red | green | blue};
    uint32_t bits = 0;
    for (int i = 0; i < count; i++) {
        const uint32_t above = (pixels[i] | FULL_ALPHA) - packed.base;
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

static size_t run_index(const PackedImage *image, int x, int y) {
    const size_t square = (size_t)(y / PACKED_RUN) * image->runs_across + (size_t)(x / PACKED_RUN);
    return square * PACKED_RUN + (size_t)(y % PACKED_RUN);
}

void packed_image_store(PackedImage *image, SDL_Rect place, const SDL_Surface *pixels) {
    for (int x = 0; x < place.w; x += PACKED_RUN) {
        for (int y = 0; y < place.h; y++)
            pack_run(image, &image->runs[run_index(image, place.x + x, place.y + y)],
                     raster_row(pixels, y) + x, SDL_min(place.w - x, PACKED_RUN));
    }
}

/* `part` must lie within one row of squares. */
static void unpack_band(const PackedImage *image, SDL_Rect part, uint32_t *out, ptrdiff_t pitch) {
    for (int x = part.x, count = 0; x < part.x + part.w; x += count, out += count) {
        const Run *runs = &image->runs[run_index(image, x, part.y)];
        count = SDL_min(PACKED_RUN - x % PACKED_RUN, part.x + part.w - x);
        for (int y = 0; y < part.h; y++) {
            uint32_t pixels[PACKED_RUN];
            unpack_run(image, &runs[y], count == PACKED_RUN ? out + y * pitch : pixels);
            if (count < PACKED_RUN)
                memcpy(out + y * pitch, pixels + x % PACKED_RUN, (size_t)count * sizeof *out);
        }
    }
}

void packed_image_copy(const PackedImage *image, SDL_Rect part, uint32_t *out, ptrdiff_t pitch) {
    for (int y = part.y, rows = 0; y < part.y + part.h; y += rows) {
        rows = SDL_min(PACKED_RUN - y % PACKED_RUN, part.y + part.h - y);
        unpack_band(image, (SDL_Rect){part.x, y, part.w, rows}, out + (y - part.y) * pitch, pitch);
    }
}
