/* Keeps an opaque image, such as a court's floor, in about 40% of the usual memory if it is mostly
   smooth. Nothing is lost, and any part can be copied out quickly. Pixels are ARGB8888. */
#ifndef PONG_VIEW_DRAW_PACKED_IMAGE_H
#define PONG_VIEW_DRAW_PACKED_IMAGE_H

#include <SDL.h>
#include <stddef.h>

typedef struct PackedImage PackedImage;

enum { PACKED_SIDE = 4 }; /* of the squares of pixels that are stored together */

/* Its pixels are unset. Free it with SDL_free. NULL on failure. */
PackedImage *packed_image_create(int width, int height);

/* Stores `pixels` at `place`, whose x and y must be multiples of PACKED_SIDE. Store each pixel
 * once. */
void packed_image_store(PackedImage *image, SDL_Rect place, const SDL_Surface *pixels);

/* Copies `part` of the image to `out`, whose rows are `pitch` pixels apart. */
void packed_image_copy(const PackedImage *image, SDL_Rect part, uint32_t *out, ptrdiff_t pitch);

#endif
