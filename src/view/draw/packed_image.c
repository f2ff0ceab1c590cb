#include "view/draw/packed_image.h"

#include "view/draw/raster.h"

#include <string.h>

typedef struct {
    uint32_t pixels[PACKED_SIDE][PACKED_SIDE]; /* by row and column */
} Square;

/* Neighbours in a smooth image differ little, so a square holds only how far each pixel's red,
   green and blue are above a base, in two bits each. Other squares are stored as they are. */
typedef struct {
    uint32_t base;               /* a pixel, with its top bit set; or else an index into `plain` */
    uint32_t above[PACKED_SIDE]; /* by column; each row is two bits higher up */
} PackedSquare;

static const uint32_t FULL_ALPHA = 0xFF000000;
static const uint32_t ABOVE_MASK = 0x030303;

struct PackedImage {
    size_t squares_across;
    uint32_t plain_count;
    Square *plain; /* has room for every square; the system lends only what is used */
    PackedSquare squares[];
};

PackedImage *packed_image_create(int width, int height) {
    const size_t across = ((size_t)width + PACKED_SIDE - 1) / PACKED_SIDE;
    const size_t count = across * (((size_t)height + PACKED_SIDE - 1) / PACKED_SIDE);
    PackedImage *image =
        SDL_malloc(sizeof *image + count * (sizeof(PackedSquare) + sizeof(Square)));
    if (image) {
        image->squares_across = across;
        image->plain_count = 0;
        image->plain = (void *)&image->squares[count];
    }
    return image;
}

static size_t square_index(const PackedImage *image, int x, int y) {
    return (size_t)y / PACKED_SIDE * image->squares_across + (size_t)x / PACKED_SIDE;
}

/* Packs the square whose top left is at `x`, `y`. Past `end`, the last pixels repeat. */
static PackedSquare pack(PackedImage *image, const SDL_Surface *surface, int x, int y,
                         SDL_Point end) {
    Square square;
    uint32_t red = 0xFF0000;
    uint32_t green = 0xFF00;
    uint32_t blue = 0xFF;
    for (int row = 0; row < PACKED_SIDE; row++) {
        const uint32_t *pixels = raster_row(surface, SDL_min(y + row, end.y - 1));
        for (int column = 0; column < PACKED_SIDE; column++) {
            const uint32_t pixel = pixels[SDL_min(x + column, end.x - 1)];
            square.pixels[row][column] = pixel;
            red = SDL_min(red, pixel & 0xFF0000);
            green = SDL_min(green, pixel & 0xFF00);
            blue = SDL_min(blue, pixel & 0xFF);
        }
    }
    PackedSquare packed = {.base = FULL_ALPHA | red | green | blue};
    uint32_t bits = 0;
    for (int row = 0; row < PACKED_SIDE; row++) {
        for (int column = 0; column < PACKED_SIDE; column++) {
            const uint32_t above = (square.pixels[row][column] | FULL_ALPHA) - packed.base;
            packed.above[column] |= above << 2 * row;
            bits |= above;
        }
    }
    if (bits & ~ABOVE_MASK) {
        packed.base = image->plain_count++;
        image->plain[packed.base] = square;
    }
    return packed;
}

void packed_image_store(PackedImage *image, SDL_Rect place, const SDL_Surface *pixels) {
    for (int y = 0; y < place.h; y += PACKED_SIDE) {
        for (int x = 0; x < place.w; x += PACKED_SIDE)
            image->squares[square_index(image, place.x + x, place.y + y)] =
                pack(image, pixels, x, y, (SDL_Point){place.w, place.h});
    }
}

/* Compilers turn each row into a few vector instructions. */
static inline void unpack(const PackedImage *image, PackedSquare square, uint32_t *restrict out,
                          ptrdiff_t pitch) {
    if (square.base >> 31 == 0) {
        for (int row = 0; row < PACKED_SIDE; row++)
            memcpy(out + row * pitch, image->plain[square.base].pixels[row], sizeof square.above);
        return;
    }
    for (int row = 0; row < PACKED_SIDE; row++, out += pitch) {
        for (int column = 0; column < PACKED_SIDE; column++) {
            out[column] = square.base + (square.above[column] & ABOVE_MASK);
            square.above[column] >>= 2;
        }
    }
}

/* `part` is in pixels of the image, and lies within one square. */
static void unpack_part(const PackedImage *image, SDL_Rect part, uint32_t *out, ptrdiff_t pitch) {
    uint32_t whole[PACKED_SIDE * PACKED_SIDE];
    unpack(image, image->squares[square_index(image, part.x, part.y)], whole, PACKED_SIDE);
    const uint32_t *from = &whole[part.y % PACKED_SIDE * PACKED_SIDE + part.x % PACKED_SIDE];
    for (ptrdiff_t row = 0; row < part.h; row++) {
        for (int column = 0; column < part.w; column++)
            out[row * pitch + column] = from[row * PACKED_SIDE + column];
    }
}

void packed_image_copy(const PackedImage *image, SDL_Rect part, uint32_t *out, ptrdiff_t pitch) {
    const SDL_Point end = {part.x + part.w, part.y + part.h};
    for (int y = part.y, height = 0; y < end.y; y += height) {
        height = SDL_min(PACKED_SIDE - y % PACKED_SIDE, end.y - y);
        uint32_t *const row = out + (y - part.y) * pitch;
        for (int x = part.x; x < end.x;) {
            const int width = SDL_min(PACKED_SIDE - x % PACKED_SIDE, end.x - x);
            if (width < PACKED_SIDE || height < PACKED_SIDE) {
                unpack_part(image, (SDL_Rect){x, y, width, height}, row + (x - part.x), pitch);
                x += width;
                continue;
            }
            const PackedSquare *square = &image->squares[square_index(image, x, y)];
            for (; x + PACKED_SIDE <= end.x; x += PACKED_SIDE)
                unpack(image, *square++, row + (x - part.x), pitch);
        }
    }
}
