#include "view/draw/cache.h"

uint64_t cache_key(uint64_t key, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        key = (key ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return key;
}

const Sprite *cache_find(Cache *cache, uint64_t key) {
    for (Sprite *sprite = cache->sprites; sprite < cache->sprites + cache->count; sprite++) {
        if (sprite->key == key) {
            sprite->used = ++cache->clock;
            return sprite;
        }
    }
    return NULL;
}

static Sprite *make_room(Cache *cache) {
    if (cache->count < CACHE_SIZE)
        return &cache->sprites[cache->count++];
    Sprite *oldest = cache->sprites;
    for (Sprite *sprite = cache->sprites; sprite < cache->sprites + CACHE_SIZE; sprite++) {
        if (sprite->used < oldest->used)
            oldest = sprite;
    }
    SDL_DestroyTexture(oldest->texture);
    return oldest;
}

/* A surface that is too large for the renderer is squeezed, to be stretched again when drawn. */
static SDL_Texture *make_texture(SDL_Renderer *renderer, SDL_Surface *surface, int limit) {
    if (surface->w <= limit && surface->h <= limit)
        return SDL_CreateTextureFromSurface(renderer, surface);
    SDL_Surface *squeezed = SDL_CreateRGBSurfaceWithFormat(
        0, SDL_min(surface->w, limit), SDL_min(surface->h, limit), 32, surface->format->format);
    SDL_Texture *texture = squeezed && SDL_SoftStretchLinear(surface, NULL, squeezed, NULL) == 0
                               ? SDL_CreateTextureFromSurface(renderer, squeezed)
                               : NULL;
    SDL_FreeSurface(squeezed);
    return texture;
}

const Sprite *cache_add(Cache *cache, uint64_t key, SDL_Renderer *renderer, SDL_Surface *surface) {
    SDL_Texture *texture = surface ? make_texture(renderer, surface, cache->texture_limit) : NULL;
    Sprite *sprite = NULL;
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        sprite = make_room(cache);
        *sprite = (Sprite){key, ++cache->clock, texture, surface->w, surface->h};
    }
    SDL_FreeSurface(surface);
    return sprite;
}

void cache_clear(Cache *cache) {
    while (cache->count > 0)
        SDL_DestroyTexture(cache->sprites[--cache->count].texture);
}
