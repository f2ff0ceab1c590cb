#include "view/draw/canvas.h"

#include "config/safe_write.h"
#include "os/os.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { BMP_HEADER_ROOM = 256 };

/* Between these two window sizes (long side, short side), a window unit is the system's unit. */
static const Vec2 SMALL_WINDOW = {568, 320};
static const Vec2 LARGE_WINDOW = {960, 540};

static int texture_limit(const SDL_RendererInfo *info) {
    const int limit = SDL_min(info->max_texture_width, info->max_texture_height);
    return limit > 0 ? limit : INT_MAX;
}

static void drop_background(CachedBackground *background) {
    if (background->texture)
        SDL_DestroyTexture(background->texture);
    SDL_free(background->image);
    *background = (CachedBackground){0};
}

void canvas_clear_caches(Canvas *canvas) {
    sprite_cache_clear(&canvas->cache);
    memset(canvas->fits, 0, sizeof canvas->fits);
    for (int i = 0; i < FONT_LIMIT; i++)
        font_close(&canvas->fonts[i].font);
    for (int i = 0; i < BACKGROUND_LIMIT; i++)
        drop_background(&canvas->backgrounds[i]);
}

void canvas_deinit(Canvas *canvas) {
    if (!canvas->renderer)
        return;
    canvas_clear_caches(canvas);
    TTF_Quit();
    canvas->renderer = NULL;
}

/* How many times larger a `width` by `height` window is than one with these long and short
   `sides`. */
static double times_larger(int width, int height, Vec2 sides) {
    return real_min(SDL_max(width, height) / sides.x, SDL_min(width, height) / sides.y);
}

void canvas_forget_frame(Canvas *canvas) {
    canvas->base_key = 0;
}

void canvas_find_framebuffer(Canvas *canvas) {
    if (!canvas->window)
        return;
    SDL_Surface *surface = canvas->is_software ? SDL_GetWindowSurface(canvas->window) : NULL;
    if (!framebuffer_supports(surface))
        surface = NULL;
    if (surface != canvas->framebuffer.surface)
        canvas_clear_caches(canvas);
    canvas->framebuffer.surface = surface;
    if (surface)
        framebuffer_set_clip(&canvas->framebuffer, canvas->framebuffer.clip);
}

/* Updates `size`, `safe` and `window_view` from the output's size. */
static void measure_output(Canvas *canvas) {
    canvas_find_framebuffer(canvas);
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    int width = canvas->width;
    int height = canvas->height;
    if (canvas->window)
        SDL_GetWindowSize(canvas->window, &width, &height);
    width = SDL_max(width, 1);
    height = SDL_max(height, 1);
    const double most = times_larger(width, height, SMALL_WINDOW);
    double zoom = real_clamp(1, times_larger(width, height, LARGE_WINDOW), most);
    canvas->text_scale = zoom * canvas->text_size > most ? canvas->text_size : 1;
    zoom *= canvas->text_size / canvas->text_scale;
    const Viewport whole = {{0, 0, canvas->width, canvas->height},
                            .scale = zoom * SDL_max(canvas->width, 1) / width};
    if (!SDL_RectEquals(&whole.area, &canvas->window_view.area))
        canvas_clear_caches(canvas);
    canvas->window_view = whole;
    canvas->clip = whole.area;
    canvas->size = vec2(width / zoom, height / zoom);
    canvas->safe = (Bounds){vec2_scale(canvas->safe_insets.min, 1 / zoom),
                            vec2_step(canvas->size, canvas->safe_insets.max, -1 / zoom)};
}

bool canvas_init(Canvas *canvas, SDL_Window *window, SDL_Renderer *renderer, Error *error) {
    memset(canvas, 0, sizeof *canvas);
    if (TTF_Init() != 0)
        return error_set(error, "pong: cannot start SDL_ttf: %s", TTF_GetError());
    canvas->window = window;
    canvas->text_size = 1;
    canvas->theme = &canvas->own_theme; /* text is measured before the first drawing */
    canvas->renderer = renderer;
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    canvas->is_software = info.flags & SDL_RENDERER_SOFTWARE;
    if (window && canvas->is_software) /* sprites of many sizes come and go */
        os_give_back_large_blocks(LARGE_SPRITE_BYTES);
    canvas->cache.texture_limit = texture_limit(&info);
    measure_output(canvas);
    canvas->view = canvas->window_view;
    return true;
}

static void set_color(Canvas *canvas, Color color) {
    /* Not blending is many times faster in software. */
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
}

void canvas_fill(Canvas *canvas, SDL_Rect area, Color color) {
    if (canvas->skips_pixels || SDL_RectEmpty(&canvas->clip))
        return;
    color = color_fade(color, canvas->opacity);
    if (canvas->framebuffer.surface) {
        framebuffer_fill(&canvas->framebuffer, area, color);
    } else if (!SDL_RectEmpty(&area)) {
        set_color(canvas, color);
        SDL_RenderFillRect(canvas->renderer, &area);
    }
}

void canvas_fill_rows(Canvas *canvas, const PixelRange *rows, int top, int count, Color color) {
    if (canvas->framebuffer.surface && !canvas->skips_pixels) {
        framebuffer_fill_rows(&canvas->framebuffer, rows, top, count,
                              color_fade(color, canvas->opacity));
        return;
    }
    for (int i = 0, alike = 0; i < count; i += alike) {
        alike = 1; /* rows with the same ends are filled together */
        while (i + alike < count && memcmp(&rows[i], &rows[i + alike], sizeof *rows) == 0)
            alike++;
        canvas_fill(canvas, (SDL_Rect){rows[i].first, top + i, rows[i].end - rows[i].first, alike},
                    color);
    }
}

void canvas_draw_line(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    set_color(canvas, color_fade(color, canvas->opacity));
    SDL_RenderDrawLineF(canvas->renderer, (float)from.x, (float)from.y, (float)to.x, (float)to.y);
    if (!canvas->framebuffer.surface)
        return;
    SDL_RenderFlush(canvas->renderer); /* or the line would end up over all that follows it */
    framebuffer_mark(&canvas->framebuffer,
                     (SDL_Rect){(int)real_min(from.x, to.x) - 1, (int)real_min(from.y, to.y) - 1,
                                (int)fabs(to.x - from.x) + 4, (int)fabs(to.y - from.y) + 4});
}

void canvas_begin(Canvas *canvas, const Theme *theme, bool reduced_motion) {
    canvas->own_theme = *theme;
    canvas->theme = &canvas->own_theme;
    canvas->reduced_motion = reduced_motion;
    canvas->shift = vec2(0, 0);
    canvas->opacity = 1;
    canvas->frame++;
    canvas->covered = (Bounds){0};
    measure_output(canvas);
    /* A sixteenth of the bytes of a frame. */
    sprite_cache_trim(&canvas->cache, (size_t)canvas->width * (size_t)canvas->height / 4);
    canvas->needs_clear = canvas->framebuffer.surface != NULL;
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    set_color(canvas, canvas->theme->border);
    if (!canvas->needs_clear)
        SDL_RenderClear(canvas->renderer);
    canvas_set_view(canvas, canvas->window_view);
}

/* Clears all of the framebuffer but these pixels. */
static void clear_around(Canvas *canvas, SDL_Rect covered) {
    const int right = covered.x + covered.w;
    const int bottom = covered.y + covered.h;
    const SDL_Rect rest[] = {{0, 0, canvas->width, covered.y},
                             {0, covered.y, covered.x, covered.h},
                             {right, covered.y, canvas->width - right, covered.h},
                             {0, bottom, canvas->width, canvas->height - bottom}};
    framebuffer_set_clip(&canvas->framebuffer, canvas->window_view.area);
    for (size_t i = 0; i < SDL_arraysize(rest); i++)
        canvas_fill(canvas, rest[i], canvas->theme->border);
    canvas_set_view(canvas, canvas->view);
}

bool canvas_continue(Canvas *canvas) {
    canvas_find_framebuffer(canvas);
    canvas->shift = vec2(0, 0);
    return canvas->is_software;
}

Viewport canvas_court_view(const Canvas *canvas, Bounds room, bool rotated) {
    return viewport_of_court((Bounds){viewport_to_pixel(&canvas->window_view, room.min),
                                      viewport_to_pixel(&canvas->window_view, room.max)},
                             rotated);
}

void canvas_set_view(Canvas *canvas, Viewport view) {
    SDL_Rect clip;
    if (!SDL_IntersectRect(&view.area, &canvas->clip, &clip))
        clip = (SDL_Rect){-1, -1, 1, 1}; /* to some versions of SDL, an empty one means none */
    canvas->view = view;
    SDL_RenderSetClipRect(canvas->renderer, &clip);
    if (canvas->framebuffer.surface)
        framebuffer_set_clip(&canvas->framebuffer, clip);
}

void canvas_clip(Canvas *canvas, Bounds area) {
    const Vec2 min = viewport_to_pixel(&canvas->window_view, area.min);
    const Vec2 max = viewport_to_pixel(&canvas->window_view, area.max);
    canvas->clip =
        (SDL_Rect){(int)lround(min.x), (int)lround(min.y), (int)(lround(max.x) - lround(min.x)),
                   (int)(lround(max.y) - lround(min.y))};
    canvas_set_view(canvas, canvas->view);
}

void canvas_unclip(Canvas *canvas) {
    canvas->clip = canvas->window_view.area;
    canvas_set_view(canvas, canvas->view);
}

Vec2 canvas_to_pixel(const Canvas *canvas, Vec2 position) {
    return viewport_to_pixel(&canvas->view, vec2_add(position, canvas->shift));
}

Sprite *canvas_add_sprite(Canvas *canvas, uint64_t key, SDL_Surface *surface) {
    return sprite_cache_add(&canvas->cache, key,
                            canvas->framebuffer.surface ? NULL : canvas->renderer, surface);
}

/* Copies whole pixels if it can, as that is sharper and quicker. */
static void blend_sprite(Canvas *canvas, const Sprite *sprite, SDL_FRect place, double angle,
                         Color tint, SDL_BlendMode blend) {
    if (angle == 0 && place.w == (float)sprite->size.x && place.h == (float)sprite->size.y)
        framebuffer_blend(&canvas->framebuffer, sprite->surface, sprite->ink,
                          (SDL_Point){(int)floorf(place.x), (int)floorf(place.y)}, tint, blend);
    else
        framebuffer_blend_rotated(&canvas->framebuffer, sprite->surface, place, angle, tint);
}

void canvas_draw_rotated(Canvas *canvas, const Sprite *sprite, SDL_FRect place, double angle,
                         uint8_t alpha) {
    const Color tint = color_fade((Color){255, 255, 255, alpha}, canvas->opacity);
    if (sprite->surface) {
        blend_sprite(canvas, sprite, place, angle, tint, SDL_BLENDMODE_BLEND);
        return;
    }
    SDL_SetTextureAlphaMod(sprite->texture, tint.a);
    SDL_SetTextureBlendMode(sprite->texture, SDL_BLENDMODE_BLEND);
    SDL_RenderCopyExF(canvas->renderer, sprite->texture, NULL, &place, angle / DEGREE, NULL,
                      SDL_FLIP_NONE);
}

void canvas_draw_sprite(Canvas *canvas, const Sprite *sprite, Vec2 corner, Color color,
                        SDL_BlendMode blend) {
    color = color_fade(color, canvas->opacity);
    if (!sprite || color.a == 0 || canvas->skips_pixels || SDL_RectEmpty(&canvas->clip))
        return;
    if (sprite->surface) {
        const SDL_FRect whole = {(float)corner.x, (float)corner.y, (float)sprite->width,
                                 (float)sprite->height};
        blend_sprite(canvas, sprite, whole, 0, color, blend);
        return;
    }
    const SDL_Rect ink = sprite->ink;
    const Vec2 scale = {(double)sprite->width / sprite->size.x,
                        (double)sprite->height / sprite->size.y};
    const SDL_FRect place = {(float)(corner.x + ink.x * scale.x),
                             (float)(corner.y + ink.y * scale.y), (float)(ink.w * scale.x),
                             (float)(ink.h * scale.y)};
    SDL_SetTextureColorMod(sprite->texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(sprite->texture, color.a);
    SDL_SetTextureBlendMode(sprite->texture, blend);
    SDL_RenderCopyF(canvas->renderer, sprite->texture, &ink, &place);
}

/* Encodes into memory first, because SDL's file streams do not report a failed flush. Returns NULL,
   or the reason for a failure. */
static const char *write_bitmap(SDL_Surface *surface, const char *path) {
    const int capacity = surface->pitch * surface->h + BMP_HEADER_ROOM;
    void *bytes = SDL_malloc((size_t)capacity);
    SDL_RWops *memory = bytes ? SDL_RWFromMem(bytes, capacity) : NULL;
    const char *failure = NULL;
    if (!memory || SDL_SaveBMP_RW(surface, memory, 0) != 0) {
        failure = SDL_GetError();
    } else if (!output_file_write(path, bytes, (size_t)SDL_RWtell(memory))) {
        failure = output_file_cause(errno);
    }
    if (memory)
        SDL_RWclose(memory);
    SDL_free(bytes);
    return failure;
}

bool canvas_save(Canvas *canvas, const char *path, Error *error) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 24, SDL_PIXELFORMAT_BGR24);
    const bool read = surface && SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_BGR24,
                                                      surface->pixels, surface->pitch) == 0;
    const char *failure = read ? write_bitmap(surface, path) : SDL_GetError();
    SDL_FreeSurface(surface);
    return !failure ||
           error_set(error, "pong: cannot write the screenshot to %s: %s", path, failure);
}

enum { BAND_ROWS = 2 * PACKED_SIDE }; /* painted in one go */

/* The scale at which the viewport fits into the largest texture; usually 1. */
static double texture_scale(const Canvas *canvas) {
    const SDL_Rect area = canvas->view.area;
    if (canvas->framebuffer.surface)
        return 1;
    return real_min((double)canvas->cache.texture_limit / SDL_max(area.w, area.h), 1);
}

static uint64_t background_key(const Canvas *canvas, uint64_t subject) {
    const Viewport *view = &canvas->view;
    const int variant[] = {canvas->theme->arcade, canvas->theme->high_contrast,
                           view->rotated,         view->flipped,
                           view->area.w,          view->area.h};
    return sprite_key(subject, variant, sizeof variant);
}

/* Returns a free slot. Backgrounds are large, so this first drops all that were not in the last
   frame. */
static CachedBackground *evict_background(Canvas *canvas) {
    CachedBackground *oldest = canvas->backgrounds;
    for (CachedBackground *background = canvas->backgrounds;
         background < canvas->backgrounds + BACKGROUND_LIMIT; background++) {
        if (background->frame + 1 < canvas->frame)
            drop_background(background);
        if (background->frame < oldest->frame)
            oldest = background;
    }
    drop_background(oldest);
    return oldest;
}

static SDL_Point background_size(const Canvas *canvas) {
    return (SDL_Point){(int)lround(canvas->view.area.w * texture_scale(canvas)),
                       (int)lround(canvas->view.area.h * texture_scale(canvas))};
}

static CachedBackground *find_or_add_background(Canvas *canvas, uint64_t key) {
    for (CachedBackground *background = canvas->backgrounds;
         background < canvas->backgrounds + BACKGROUND_LIMIT; background++) {
        if ((background->texture || background->image) && background->key == key)
            return background;
    }
    CachedBackground *background = evict_background(canvas);
    const SDL_Point size = background_size(canvas);
    background->key = key;
    if (canvas->framebuffer.surface)
        background->image = packed_image_create(size.x, size.y);
    else
        background->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                                SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    if (background->texture && texture_scale(canvas) < 1)
        SDL_SetTextureScaleMode(background->texture, SDL_ScaleModeLinear);
    background->is_unfinished = background->image || background->texture;
    return background;
}

/* Adds the first `count` rows of a band. In a rotated view they become columns. */
static void store_band(CachedBackground *background, const Viewport *view, const SDL_Surface *band,
                       int count) {
    SDL_Surface *rotated = view->rotated ? raster_rotated(band, 0, count, view->flipped) : NULL;
    const SDL_Surface *pixels = view->rotated ? rotated : band;
    const SDL_Rect place = view->rotated ? (SDL_Rect){background->rows, 0, count, band->w}
                                         : (SDL_Rect){0, background->rows, band->w, count};
    if (pixels && background->image)
        packed_image_store(background->image, place, pixels);
    else if (pixels)
        SDL_UpdateTexture(background->texture, &place, pixels->pixels, pixels->pitch);
    background->rows += pixels ? count : 0;
    background->is_unfinished = pixels != NULL;
    SDL_FreeSurface(rotated);
}

/* The painter sees a surface of the full size, whose pixels are those of one band. */
static void paint_rows(Canvas *canvas, CachedBackground *background, Painter painter) {
    SDL_Point size = background_size(canvas);
    if (canvas->view.rotated)
        size = (SDL_Point){size.y, size.x};
    SDL_Surface *band = raster_surface(size.x, BAND_ROWS);
    SDL_Surface *draft = band
                             ? SDL_CreateRGBSurfaceWithFormatFrom(band->pixels, size.x, size.y, 32,
                                                                  band->pitch, band->format->format)
                             : NULL;
    const PaintTarget target = {draft, canvas->theme, canvas->view.scale * texture_scale(canvas)};
    background->is_unfinished = draft && size.x > 0 && size.y > 0;
    while (background->is_unfinished) {
        SDL_SetClipRect(draft, &(SDL_Rect){0, background->rows, size.x, BAND_ROWS});
        painter.paint(&target, painter.subject);
        store_band(background, &canvas->view, band, draft->clip_rect.h);
        background->is_unfinished &= background->rows < size.y;
        if (canvas->budget && !budget_allows(canvas->budget))
            break;
    }
    SDL_FreeSurface(draft);
    SDL_FreeSurface(band);
}

/* The first background of a frame erases the last frame. If that had the same one in the same
   place, only the tiles that were drawn on since need it again. */
static void copy_background(Canvas *canvas, const CachedBackground *background, SDL_Rect place,
                            bool has_changed) {
    Framebuffer *frame = &canvas->framebuffer;
    const SDL_Rect where[] = {place, canvas->view.area};
    const uint64_t key = sprite_key(background->key, where, sizeof where);
    SDL_Rect covered;
    if (!background->image || !SDL_IntersectRect(&place, &canvas->view.area, &covered))
        covered = (SDL_Rect){0, 0, 0, 0};
    if (!canvas->needs_clear || has_changed || key != canvas->base_key)
        framebuffer_mark(frame, covered);
    if (background->image)
        framebuffer_restore(frame, background->image, place);
    if (!canvas->needs_clear)
        return;
    clear_around(canvas, covered);
    framebuffer_clear_marks(frame, (SDL_Point){place.x, place.y});
    canvas->base_key = key;
    canvas->needs_clear = false;
}

void canvas_draw_background(Canvas *canvas, Painter painter) {
    const Viewport *view = &canvas->view;
    if (canvas->skips_pixels || !SDL_HasIntersection(&view->area, &canvas->clip))
        return;
    CachedBackground *background =
        find_or_add_background(canvas, background_key(canvas, painter.key));
    background->frame = canvas->frame;
    const bool has_changed = background->is_unfinished;
    if (has_changed)
        paint_rows(canvas, background, painter);
    const Vec2 shift = vec2_scale(viewport_direction(view, canvas->shift), view->scale);
    SDL_Rect painted = {0, 0, view->area.w, view->area.h};
    SDL_Rect place = {view->area.x + (int)lround(shift.x), view->area.y + (int)lround(shift.y),
                      view->area.w, view->area.h};
    *(view->rotated ? &painted.w : &painted.h) = background->rows;
    if (background->rows < (view->rotated ? background_size(canvas).x : background_size(canvas).y))
        *(view->rotated ? &place.w : &place.h) = (int)(background->rows / texture_scale(canvas));
    if (canvas->framebuffer.surface)
        copy_background(canvas, background, place, has_changed);
    else
        SDL_RenderCopy(canvas->renderer, background->texture, &painted, &place);
}

bool canvas_background_is_unfinished(const Canvas *canvas) {
    for (const CachedBackground *background = canvas->backgrounds;
         background < canvas->backgrounds + BACKGROUND_LIMIT; background++) {
        if (background->is_unfinished && background->frame == canvas->frame)
            return true;
    }
    return false;
}
