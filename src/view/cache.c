#include "view/cache.h"

uint64_t cache_key(uint64_t key, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        key = (key ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return key;
}

const Picture *cache_find(Cache *cache, uint64_t key) {
    for (Picture *picture = cache->pictures; picture < cache->pictures + cache->count; picture++) {
        if (picture->key == key) {
            picture->used = ++cache->clock;
            return picture;
        }
    }
    return NULL;
}

static Picture *make_room(Cache *cache) {
    if (cache->count < CACHE_SIZE)
        return &cache->pictures[cache->count++];
    Picture *oldest = cache->pictures;
    for (Picture *picture = cache->pictures; picture < cache->pictures + CACHE_SIZE; picture++) {
        if (picture->used < oldest->used)
            oldest = picture;
    }
    SDL_DestroyTexture(oldest->texture);
    return oldest;
}

const Picture *cache_add(Cache *cache, uint64_t key, SDL_Renderer *renderer, SDL_Surface *surface) {
    SDL_Texture *texture = surface ? SDL_CreateTextureFromSurface(renderer, surface) : NULL;
    Picture *picture = NULL;
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        picture = make_room(cache);
        *picture = (Picture){key, ++cache->clock, texture, surface->w, surface->h};
    }
    SDL_FreeSurface(surface);
    return picture;
}

void cache_clear(Cache *cache) {
    while (cache->count > 0)
        SDL_DestroyTexture(cache->pictures[--cache->count].texture);
}
