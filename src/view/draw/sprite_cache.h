/* Textures kept by key, so that a steady frame paints and allocates nothing. */
#ifndef PONG_VIEW_DRAW_SPRITE_CACHE_H
#define PONG_VIEW_DRAW_SPRITE_CACHE_H

#include <SDL.h>

enum { SPRITE_CACHE_SIZE = 256 };

typedef struct {
    uint64_t key;
    uint64_t used;        /* the cache's clock at the last use */
    SDL_Texture *texture; /* for a renderer to draw, or NULL */
    SDL_Surface *surface; /* for a Framebuffer to draw, or NULL */
    int width, height;    /* to draw it at; the texture is smaller if the limit made it so */
    SDL_Point size;       /* of the texture, */
    SDL_Rect ink;         /* and the part of it that is worth drawing */
} Sprite;

typedef struct {
    int texture_limit; /* the longest side that the renderer takes, in pixels */
    uint64_t clock;
    int count;
    Sprite sprites[SPRITE_CACHE_SIZE];
} SpriteCache;

/* Mixes bytes into a key. Start from any constant that tells one kind of sprite from another. */
uint64_t sprite_key(uint64_t key, const void *bytes, size_t size);

/* NULL if it is not there. A sprite is good until the next sprite_cache_add. */
const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key);

/* Takes over `surface`, which is ARGB8888, and makes room by dropping the longest unused. With no
   `renderer` the sprite keeps the surface, in place of a texture. NULL on any failure. */
const Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, SDL_Renderer *renderer,
                               SDL_Surface *surface);

void sprite_cache_clear(SpriteCache *cache);

#endif
