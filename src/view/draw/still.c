#include "view/draw/still.h"

enum { BAND_ROWS = 8 }; /* painted in one go */

/* The share of the view's size in pixels at which a texture can hold it. */
static double texture_scale(const Canvas *canvas) {
    const SDL_Rect area = canvas->view.area;
    return real_min((double)canvas->cache.texture_limit / SDL_max(area.w, area.h), 1);
}

static uint64_t background_key(const Canvas *canvas, uint64_t subject) {
    const Viewport *view = &canvas->view;
    const int variant[] = {canvas->theme->arcade, view->turned, view->flipped, view->area.w,
                           view->area.h};
    return sprite_key(subject, variant, sizeof variant);
}

/* Stills are large, so each new one drops all that have left the screen. */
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

static CachedBackground *find_or_start(Canvas *canvas, uint64_t key) {
    for (CachedBackground *background = canvas->backgrounds;
         background < canvas->backgrounds + BACKGROUND_LIMIT; background++) {
        if (background->texture && background->key == key)
            return background;
    }
    CachedBackground *background = evict_background(canvas);
    const int width = (int)lround(canvas->view.area.w * texture_scale(canvas));
    const int height = (int)lround(canvas->view.area.h * texture_scale(canvas));
    background->key = key;
    background->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, width, height);
    if (background->texture && texture_scale(canvas) < 1)
        SDL_SetTextureScaleMode(background->texture, SDL_ScaleModeLinear);
    const SDL_Point sheet =
        canvas->view.turned ? (SDL_Point){height, width} : (SDL_Point){width, height};
    if (background->texture)
        background->draft = raster_surface(sheet.x, sheet.y);
    return background;
}

/* The draft's rows from `top` on become the texture's columns. */
static void upload_turned(const CachedBackground *background, int top, bool flipped) {
    SDL_Surface *band = raster_rotated(background->draft, top, background->rows, flipped);
    if (!band)
        return;
    SDL_UpdateTexture(background->texture, &(SDL_Rect){top, 0, band->w, band->h}, band->pixels,
                      band->pitch);
    SDL_FreeSurface(band);
}

static void paint_rows(Canvas *canvas, CachedBackground *background, Painter painter) {
    SDL_Surface *draft = background->draft;
    const PaintTarget sheet = {draft, canvas->theme, canvas->view.scale * texture_scale(canvas)};
    const int top = background->rows;
    do {
        SDL_SetClipRect(draft, &(SDL_Rect){0, background->rows, draft->w, BAND_ROWS});
        painter.paint(&sheet, painter.subject);
        background->rows += draft->clip_rect.h;
    } while (background->rows < draft->h && (!canvas->budget || budget_allows(canvas->budget)));
    if (canvas->view.turned)
        upload_turned(background, top, canvas->view.flipped);
    else
        SDL_UpdateTexture(background->texture,
                          &(SDL_Rect){0, top, draft->w, background->rows - top},
                          raster_row(draft, top), draft->pitch);
    if (background->rows == draft->h) {
        SDL_FreeSurface(draft);
        background->draft = NULL;
    }
}

void canvas_draw_background(Canvas *canvas, Painter painter) {
    const Viewport *view = &canvas->view;
    CachedBackground *background = find_or_start(canvas, background_key(canvas, painter.key));
    background->frame = canvas->frame;
    if (background->draft)
        paint_rows(canvas, background, painter);
    const Vec2 shift = vec2_scale(viewport_direction(view, canvas->shift), view->scale);
    SDL_Rect painted = {0, 0, view->area.w, view->area.h};
    SDL_Rect place = {view->area.x + (int)lround(shift.x), view->area.y + (int)lround(shift.y),
                      view->area.w, view->area.h};
    if (background->draft) {
        *(view->turned ? &painted.w : &painted.h) = background->rows;
        *(view->turned ? &place.w : &place.h) = (int)(background->rows / texture_scale(canvas));
    }
    SDL_Rect covered;
    if (!background->texture || !SDL_IntersectRect(&place, &view->area, &covered))
        covered = (SDL_Rect){0, 0, 0, 0};
    clear_around(canvas, covered);
    SDL_RenderCopy(canvas->renderer, background->texture, &painted, &place);
}

bool canvas_background_is_unfinished(const Canvas *canvas) {
    for (const CachedBackground *background = canvas->backgrounds;
         background < canvas->backgrounds + BACKGROUND_LIMIT; background++) {
        if (background->draft && background->frame == canvas->frame)
            return true;
    }
    return false;
}
