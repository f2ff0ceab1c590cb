#include "view/draw/decal.h"

/* A decal with a side longer than this many pixels is painted smaller, and stretched when drawn. */
static const double TEXTURE_LIMIT = 2000;

Vec2 decal_center(const PaintTarget *target) {
    return vec2_scale(vec2(target->surface->w, target->surface->h), 0.5 / target->scale);
}

static double paint_scale(const Canvas *canvas, const Decal *decal) {
    return real_min(canvas->view.scale,
                    TEXTURE_LIMIT / 2 / real_max(decal->reach.x, decal->reach.y));
}

static const Sprite *decal_sprite(Canvas *canvas, const Decal *decal) {
    const double scale = paint_scale(canvas, decal);
    const double variant[] = {scale, canvas->theme->arcade, canvas->theme->high_contrast,
                              canvas->view.rotated, canvas->view.flipped};
    const uint64_t key = sprite_key(decal->painter.key, variant, sizeof variant);
    const Sprite *sprite = sprite_cache_find(&canvas->cache, key);
    if (sprite)
        return sprite;

    SDL_Surface *surface = raster_surface(2 * (int)ceil(decal->reach.x * scale + 1),
                                          2 * (int)ceil(decal->reach.y * scale + 1));
    if (!surface)
        return NULL;
    SDL_FillRect(surface, NULL, raster_pack(decal->fringe.r, decal->fringe.g, decal->fringe.b, 0));
    decal->painter.paint(&(PaintTarget){surface, canvas->theme, scale}, decal->painter.subject);
    if (canvas->view.rotated) {
        SDL_Surface *unrotated = surface;
        surface = raster_rotated(unrotated, 0, unrotated->h, canvas->view.flipped);
        SDL_FreeSurface(unrotated);
    }
    return canvas_add_sprite(canvas, key, surface);
}

void decal_draw(Canvas *canvas, const Decal *decal, Vec2 center, double angle) {
    const Sprite *sprite = decal_sprite(canvas, decal);
    if (!sprite)
        return;
    const Vec2 size = vec2_scale(vec2(sprite->width, sprite->height),
                                 canvas->view.scale / paint_scale(canvas, decal));
    const Vec2 corner = vec2_step(canvas_to_pixel(canvas, center), size, -0.5);
    const SDL_FRect place = {(float)corner.x, (float)corner.y, (float)size.x, (float)size.y};
    canvas_draw_rotated(canvas, sprite, place, canvas->view.flipped ? -angle : angle,
                        decal->fringe.a);
}
