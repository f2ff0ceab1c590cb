/* Drawing, through a view: the window's, or that of a court in any rectangle of it.

       canvas_begin(canvas, theme, false);
       canvas_set_view(canvas, canvas_court_view(canvas, room, false));   now in court units
       canvas_set_view(canvas, canvas->window_view);                       now in window units

   A window unit is the system's own (in a browser, a CSS pixel) on anything of a phone's size. It
   grows with a large window and shrinks with a tiny one, so that there are always at least 568 by
   320 of them, one way round or the other.

   A canvas owns its textures and fonts until canvas_deinit. It borrows the renderer and the window,
   which must outlive it. Each frame starts with canvas_begin; presenting it is the caller's job. */
#ifndef PONG_VIEW_DRAW_CANVAS_H
#define PONG_VIEW_DRAW_CANVAS_H

#include "base/error.h"
#include "view/draw/brush.h"
#include "view/draw/budget.h"
#include "view/draw/framebuffer.h"
#include "view/draw/raster.h"
#include "view/draw/sprite_cache.h"
#include "view/draw/viewport.h"

#include <SDL_ttf.h>

enum { FONT_LIMIT = 24, BACKGROUND_LIMIT = 24 };

typedef struct {
    TTF_Font *face;
    int pixels;
    int cap_middle; /* pixels from the top of a line to half-way up its capitals */
} Font;

/* A picture of still.h's, which is painted from the top down. */
typedef struct {
    SDL_Texture *texture; /* for a renderer to draw, or NULL */
    SDL_Surface *surface; /* for a Framebuffer to draw, or NULL */
    SDL_Surface *draft; /* what the painter paints on, which may be `surface`; NULL once finished */
    uint64_t key;
    int64_t frame; /* the last that showed it */
    int rows;      /* that are painted */
} CachedBackground;

/* Is told of each piece of text that is drawn, with its size and its capitals' place in pixels. */
typedef struct {
    void (*notify)(void *context, const char *text, int size, Bounds place);
    void *context;
} TextObserver;

typedef struct {
    SDL_Renderer *renderer; /* not owned */
    SDL_Window *window;     /* not owned; NULL when drawing in memory */
    bool is_software;       /* so each pixel costs, and the last frame is kept */
    Framebuffer
        framebuffer; /* a window's is found by the canvas; set any other after canvas_init */
    const Theme *theme;
    FrameBudget *budget; /* not owned; NULL to finish every picture at once */
    bool reduced_motion;
    int near_side;      /* the one at the bottom of a match whose court is turned */
    bool under_menu;    /* a court is only a picture, and has no words */
    int width, height;  /* of the output, in pixels */
    Vec2 size;          /* of the output, in window units */
    Bounds safe_insets; /* how far they reach in from each side, in the system's units */
    Bounds safe;        /* what they leave, in window units */
    Bounds covered; /* in pixels: something will be put there, so text that meets it is left out */
    Viewport window_view; /* the output, in window units */
    Viewport view;        /* the one in use */
    Vec2 shift;           /* in units; moves all that is drawn */
    double opacity;       /* fades all that is drawn */

    Color color; /* of fills and lines */

    TextObserver watcher; /* optional */

    SpriteCache cache;
    Font fonts[FONT_LIMIT];
    int next_font;
    CachedBackground backgrounds[BACKGROUND_LIMIT];
    int64_t frame;    /* counts those that have begun */
    bool needs_clear; /* the framebuffer still shows the last frame */
    uint64_t
        base_key; /* of the background in the framebuffer's unmarked tiles, and its place; or 0 */
} Canvas;

bool canvas_init(Canvas *canvas, SDL_Window *window, SDL_Renderer *renderer, Error *error);
void canvas_deinit(Canvas *canvas);

/* Drops every texture and font; they are made again as needed. */
void canvas_clear_caches(Canvas *canvas);

/* Call it when the window may have lost its pixels. The next frame is then drawn whole. */
void canvas_forget_frame(Canvas *canvas);

/* Finds `size`, `safe` and `whole`. */
void canvas_measure(Canvas *canvas);

/* Measures the output for a new frame. The view is the window's. Draw a still first, such as a
   court or the wallpaper: in software, only what that leaves uncovered is cleared. */
void canvas_begin(Canvas *canvas, const Theme *theme, bool reduced_motion);

/* In place of canvas_begin, to draw over the last frame. False if that is gone: only the software
   renderer keeps it, and only there is a whole frame costly. */
bool canvas_continue(Canvas *canvas);

/* The view of the largest court that fits in `room`, which is in window units. */
Viewport canvas_court_view(const Canvas *canvas, Bounds room, bool rotated);

/* Draws through `view` from now on. Text stays upright in one that is turned. */
void canvas_set_view(Canvas *canvas, Viewport view);

Vec2 canvas_to_pixel(const Canvas *canvas, Vec2 position);

/* Sets the colour for canvas_fill and canvas_draw_line. Both of those work in pixels. */
void canvas_set_color(Canvas *canvas, Color color);
void canvas_fill(Canvas *canvas, const SDL_Rect *rects, int count);
void canvas_draw_line(Canvas *canvas, Vec2 from, Vec2 to);

/* Takes over `surface`, as sprite_cache_add does. */
const Sprite *canvas_add_sprite(Canvas *canvas, uint64_t key, SDL_Surface *surface);

/* Draws a sprite with its top left corner at a pixel position. Either the sprite or `color` must be
   white, apart from its alpha. */
void canvas_draw_sprite(Canvas *canvas, const Sprite *sprite, Vec2 corner, Color color,
                        SDL_BlendMode blend);

/* Stretches a sprite to fill `place`, in pixels, and rotates it by `angle` radians. */
void canvas_draw_rotated(Canvas *canvas, const Sprite *sprite, SDL_FRect place, double angle,
                         uint8_t alpha);

/* Saves what has been drawn since canvas_begin. Call it before presenting. */
bool canvas_save(Canvas *canvas, const char *path, Error *error);

/* A picture that never moves and fills the canvas's view, such as an arena's floor. It is painted
   once, over several frames if need be, and after that costs one opaque copy. */

/* Paints as much as the canvas's budget allows, and draws what there is so far. */
void canvas_draw_background(Canvas *canvas, Painter painter);

/* Did the last frame show one that was only partly painted? */
bool canvas_background_is_unfinished(const Canvas *canvas);

#endif
