#include "view/draw/sprite_cache.h"

#include "view/draw/raster.h"

uint64_t sprite_key(uint64_t key, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        key = (key ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return key;
}

const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key) {
    int16_t *const index = &cache->last_found[key % SDL_arraysize(cache->last_found)];
    if (*index >= cache->count || cache->sprites[*index].key != key) {
        *index = 0;
        while (*index < cache->count && cache->sprites[*index].key != key)
            ++*index;
    }
    if (*index == cache->count)
        return NULL;
    cache->sprites[*index].used = ++cache->clock;
    return &cache->sprites[*index];
}

static void free_sprite(const Sprite *sprite) {
    if (sprite->texture)
        SDL_DestroyTexture(sprite->texture);
    SDL_FreeSurface(sprite->surface);
}

static Sprite *evict_sprite(SpriteCache *cache) {
    if (cache->count < SPRITE_CACHE_SIZE)
        return &cache->sprites[cache->count++];
    Sprite *oldest = cache->sprites;
    for (Sprite *sprite = cache->sprites; sprite < cache->sprites + SPRITE_CACHE_SIZE; sprite++) {
        if (sprite->used < oldest->used)
            oldest = sprite;
    }
    free_sprite(oldest);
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

Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, SDL_Renderer *renderer,
                         SDL_Surface *surface) {
    if (!surface)
        return NULL;
    Sprite made = {.key = key,
                   .used = ++cache->clock,
                   .width = surface->w,
                   .height = surface->h,
                   .size = {surface->w, surface->h},
                   .ink = raster_visible_rect(surface)};
    if (renderer) {
        made.texture = make_texture(renderer, surface, cache->texture_limit);
        SDL_FreeSurface(surface);
        if (!made.texture)
            return NULL;
        SDL_SetTextureScaleMode(made.texture, SDL_ScaleModeLinear);
        SDL_QueryTexture(made.texture, NULL, NULL, &made.size.x, &made.size.y);
        if (made.size.x < made.width || made.size.y < made.height)
            made.ink = (SDL_Rect){0, 0, made.size.x, made.size.y};
    } else {
        made.surface = surface;
    }
    Sprite *sprite = evict_sprite(cache);
    *sprite = made;
    return sprite;
}

void sprite_cache_trim(SpriteCache *cache, size_t idle_bytes) {
    for (;;) {
        Sprite *oldest = NULL;
        size_t idle = 0;
        for (Sprite *sprite = cache->sprites; sprite < cache->sprites + cache->count; sprite++) {
            const size_t bytes = (size_t)sprite->size.x * (size_t)sprite->size.y * sizeof(uint32_t);
            if (sprite->used > cache->trimmed_at || bytes < LARGE_SPRITE_BYTES)
                continue;
            idle += bytes;
            oldest = !oldest || sprite->used < oldest->used ? sprite : oldest;
        }
        if (!oldest || idle <= idle_bytes)
            break;
        free_sprite(oldest);
        *oldest = cache->sprites[--cache->count];
    }
    cache->trimmed_at = cache->clock;
}

void sprite_cache_clear(SpriteCache *cache) {
    while (cache->count > 0)
        free_sprite(&cache->sprites[--cache->count]);
}
