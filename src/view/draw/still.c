#include "view/draw/still.h"

enum { BAND_ROWS = 8 }; /* painted in one go */

/* The share of the view's size in pixels at which a texture can hold it. */
static double shrinkage(const Canvas *canvas) {
    const SDL_Rect area = canvas->view.area;
    return real_min((double)canvas->cache.texture_limit / SDL_max(area.w, area.h), 1);
}

static uint64_t key_of(const Canvas *canvas, uint64_t subject) {
    const View *view = &canvas->view;
    const int manner[] = {canvas->theme->arcade, view->turned, view->flipped, view->area.w,
                          view->area.h};
    return cache_key(subject, manner, sizeof manner);
}

/* Stills are large, so each new one drops all that have left the screen. */
static Still *make_room(Canvas *canvas) {
    Still *oldest = canvas->stills;
    for (Still *still = canvas->stills; still < canvas->stills + STILL_LIMIT; still++) {
        if (still->frame + 1 < canvas->frame)
            canvas_drop_still(still);
        if (still->frame < oldest->frame)
            oldest = still;
    }
    canvas_drop_still(oldest);
    return oldest;
}

static Still *find_or_start(Canvas *canvas, uint64_t key) {
    for (Still *still = canvas->stills; still < canvas->stills + STILL_LIMIT; still++) {
        if (still->texture && still->key == key)
            return still;
    }
    Still *still = make_room(canvas);
    const int width = (int)lround(canvas->view.area.w * shrinkage(canvas));
    const int height = (int)lround(canvas->view.area.h * shrinkage(canvas));
    still->key = key;
    still->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, width, height);
    if (still->texture && shrinkage(canvas) < 1)
        SDL_SetTextureScaleMode(still->texture, SDL_ScaleModeLinear);
    const SDL_Point sheet =
        canvas->view.turned ? (SDL_Point){height, width} : (SDL_Point){width, height};
    if (still->texture)
        still->draft = raster_surface(sheet.x, sheet.y);
    return still;
}

/* The draft's rows from `top` on become the texture's columns. */
static void upload_turned(const Still *still, int top, bool flipped) {
    SDL_Surface *band = raster_turned(still->draft, top, still->rows, flipped);
    if (!band)
        return;
    SDL_UpdateTexture(still->texture, &(SDL_Rect){top, 0, band->w, band->h}, band->pixels,
                      band->pitch);
    SDL_FreeSurface(band);
}

static void paint_more(Canvas *canvas, Still *still, Painter painter) {
    SDL_Surface *draft = still->draft;
    const Sheet sheet = {draft, canvas->theme, canvas->view.scale * shrinkage(canvas)};
    const int top = still->rows;
    do {
        SDL_SetClipRect(draft, &(SDL_Rect){0, still->rows, draft->w, BAND_ROWS});
        painter.paint(&sheet, painter.subject);
        still->rows += draft->clip_rect.h;
    } while (still->rows < draft->h && (!canvas->budget || budget_allows(canvas->budget)));
    if (canvas->view.turned)
        upload_turned(still, top, canvas->view.flipped);
    else
        SDL_UpdateTexture(still->texture, &(SDL_Rect){0, top, draft->w, still->rows - top},
                          raster_row(draft, top), draft->pitch);
    if (still->rows == draft->h) {
        SDL_FreeSurface(draft);
        still->draft = NULL;
    }
}

void still_draw(Canvas *canvas, Painter painter) {
    const View *view = &canvas->view;
    Still *still = find_or_start(canvas, key_of(canvas, painter.key));
    still->frame = canvas->frame;
    if (still->draft)
        paint_more(canvas, still, painter);
    const Vec2 shift = vec2_scale(view_heading(view, canvas->shift), view->scale);
    SDL_Rect painted = {0, 0, view->area.w, view->area.h};
    SDL_Rect place = {view->area.x + (int)lround(shift.x), view->area.y + (int)lround(shift.y),
                      view->area.w, view->area.h};
    if (still->draft) {
        *(view->turned ? &painted.w : &painted.h) = still->rows;
        *(view->turned ? &place.w : &place.h) = (int)(still->rows / shrinkage(canvas));
    }
    SDL_Rect covered;
    if (!still->texture || !SDL_IntersectRect(&place, &view->area, &covered))
        covered = (SDL_Rect){0, 0, 0, 0};
    canvas_surround(canvas, covered);
    SDL_RenderCopy(canvas->renderer, still->texture, &painted, &place);
}

bool still_is_unfinished(const Canvas *canvas) {
    for (const Still *still = canvas->stills; still < canvas->stills + STILL_LIMIT; still++) {
        if (still->draft && still->frame == canvas->frame)
            return true;
    }
    return false;
}
