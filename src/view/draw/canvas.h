/* Drawing in court units, letterboxed into whatever size the renderer has.

   A canvas owns its textures and fonts until canvas_deinit. It borrows the renderer and the window,
   which must outlive it. Each frame starts with canvas_begin; presenting it is the caller's job. */
#ifndef PONG_VIEW_DRAW_CANVAS_H
#define PONG_VIEW_DRAW_CANVAS_H

#include "config/error.h"
#include "view/draw/budget.h"
#include "view/draw/cache.h"
#include "view/draw/raster.h"

#include <SDL_ttf.h>

enum { FONT_LIMIT = 16 };

typedef struct {
    TTF_Font *face;
    int pixels;
    int cap_middle; /* pixels from the top of a line to half-way up its capitals */
} Font;

/* The arena's picture, which is painted from the top down, over several frames if need be. */
typedef struct {
    SDL_Texture *texture;
    SDL_Surface *draft; /* NULL once it is finished */
    uint64_t key;
    int rows; /* that are painted */
} Backdrop;

typedef struct {
    SDL_Renderer *renderer; /* not owned */
    SDL_Window *window;     /* not owned; NULL when drawing in memory */
    const Theme *theme;
    Budget *budget; /* not owned; NULL to finish every picture at once */
    bool reduced_motion;
    bool under_menu;   /* the court is only a background */
    int width, height; /* of the output, in pixels */
    SDL_Rect court;    /* in pixels */
    double scale;      /* pixels per unit */
    Vec2 shift;        /* in units; moves all that is drawn */
    double opacity;    /* fades all that is drawn */

    Cache cache;
    Font fonts[FONT_LIMIT];
    int next_font;
    Backdrop backdrop;
} Canvas;

bool canvas_init(Canvas *canvas, SDL_Window *window, SDL_Renderer *renderer, Error *error);
void canvas_deinit(Canvas *canvas);

/* Drops every texture and font; they are made again as needed. */
void canvas_forget(Canvas *canvas);

/* Measures the output, and clears it for a new frame. */
void canvas_begin(Canvas *canvas, const Theme *theme, bool reduced_motion);

/* The court position under a point given in shares of the output's width and height. */
Vec2 canvas_locate(const Canvas *canvas, Vec2 share);

Vec2 canvas_pixel(const Canvas *canvas, Vec2 position);

/* Draws a sprite unscaled, with its top left corner at a pixel position. */
void canvas_sprite(Canvas *canvas, const Sprite *sprite, Vec2 corner, Color color,
                   SDL_BlendMode blend);

/* Saves what has been drawn since canvas_begin. Call it before presenting. */
bool canvas_save(Canvas *canvas, const char *path, Error *error);

#endif
