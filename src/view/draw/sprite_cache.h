/* A cache of small pictures by key, so that a frame that shows nothing new paints and allocates
   nothing. */
#ifndef PONG_VIEW_DRAW_SPRITE_CACHE_H
#define PONG_VIEW_DRAW_SPRITE_CACHE_H

#include <SDL.h>

enum { SPRITE_CACHE_SIZE = 256, LARGE_SPRITE_BYTES = 16 * 1024 };

typedef struct {
    uint64_t key;
    uint64_t used;        /* the cache's clock at the last use */
    SDL_Texture *texture; /* for a renderer to draw, or NULL */
    SDL_Surface *surface; /* for a Framebuffer to draw, or NULL */
    /* the size to draw at; the texture may be smaller, because of `texture_limit` */
    int width, height;
    SDL_Point size; /* of the texture */
    SDL_Rect ink;   /* the part that is not transparent */
    int baseline;   /* of a line of text: the rows above it */
} Sprite;

typedef struct {
    int texture_limit; /* the longest side that the renderer takes, in pixels */
    uint64_t clock;
    uint64_t trimmed_at; /* the clock at the last sprite_cache_trim */
    int count;
    Sprite sprites[SPRITE_CACHE_SIZE];
    int16_t last_found[4 * SPRITE_CACHE_SIZE]; /* by a part of the key: where to look first */
} SpriteCache;

/* Mixes bytes into a key. Start from any constant that tells one kind of sprite from another. */
uint64_t sprite_key(uint64_t key, const void *bytes, size_t size);

/* Returns NULL if the key is not cached. The pointer is valid until the next sprite_cache_add. */
const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key);

/* Takes ownership of `surface`, which is ARGB8888. If the cache is full, drops the least recently
   used sprite. Returns NULL on failure. */
Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, SDL_Renderer *renderer,
                         SDL_Surface *surface);

/* Call it between frames. Of the large sprites that the last frame did not use, it keeps only the
   most recent, up to `idle_bytes`. A paddle that grows, for one, leaves a sprite for each length.
 */
void sprite_cache_trim(SpriteCache *cache, size_t idle_bytes);

void sprite_cache_clear(SpriteCache *cache);

#endif
