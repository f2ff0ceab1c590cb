/* A canvas is what everything draws on: an SDL renderer, a current viewport, and caches of sprites,
   fonts and backgrounds.

   Start each frame with canvas_begin. Coordinates are then in window units. To draw in court units,
   pass the result of canvas_court_view to canvas_set_view; to go back, pass `window_view`. The
   caller presents the frame.

   In a window of a phone's size, a window unit is the system's own unit (in a browser, a CSS
   pixel). The unit grows with a large window and shrinks with a tiny one, so that the window always
   holds at least 568 by 320 units, in landscape or portrait.

   For larger text the unit grows too, if the window then still holds that much. Otherwise the unit
   stays, and the canvas "has large text": whatever draws text must multiply its size by
   `text_scale`, and lay it out differently.

   A canvas owns its textures and fonts until canvas_deinit. It borrows the renderer and the window,
   which must outlive it. */
#ifndef PONG_VIEW_DRAW_CANVAS_H
#define PONG_VIEW_DRAW_CANVAS_H

#include "base/error.h"
#include "view/draw/brush.h"
#include "view/draw/budget.h"
#include "view/draw/font.h"
#include "view/draw/framebuffer.h"
#include "view/draw/raster.h"
#include "view/draw/sprite_cache.h"
#include "view/draw/viewport.h"

enum { FONT_LIMIT = 24, BACKGROUND_LIMIT = 24, FIT_LIMIT = 1024 };

typedef struct {
    Font font;
    int64_t used_in; /* the last frame that used it */
} CachedFont;

/* How many bytes of a text fit into a width. A layout asks the same many times in each frame. */
typedef struct {
    uint64_t key;
    size_t length;
} CachedFit;

/* A background that is kept between frames. It is painted from the top down. */
typedef struct {
    SDL_Texture *texture; /* for a renderer to draw, or NULL */
    PackedImage *image;   /* for a Framebuffer to draw, or NULL */
    uint64_t key;
    int64_t frame; /* the last frame that showed it */
    int rows;      /* painted so far */
    bool is_unfinished;
} CachedBackground;

/* Receives each string that is drawn, with its size and the bounds of its capitals, in pixels. */
typedef struct {
    void (*notify)(void *context, const char *text, int size, Bounds place);
    void *context;
} TextObserver;

/* What a match keeps room for outside its court, which is then a little smaller. */
typedef enum { MARGINS_NONE, MARGINS_FOR_HINTS, MARGINS_FOR_HINTS_AND_LESSONS } CourtMargins;

typedef struct {
    SDL_Renderer *renderer; /* not owned */
    SDL_Window *window;     /* not owned; NULL when drawing in memory */
    bool is_software;       /* every pixel takes time, and the last frame is kept */
    /* The canvas finds a window's framebuffer itself. For any other, set it after canvas_init. */
    Framebuffer framebuffer;
    const Theme *theme; /* points to `own_theme` */
    Theme own_theme;
    FrameBudget *budget; /* not owned; NULL to paint every background at once */
    bool reduced_motion;
    double text_size;  /* what the user has asked for, from 1 to 2; set it before canvas_begin */
    double text_scale; /* `text_size`, or 1 if the unit has grown by that */
    int near_side;     /* the side at the bottom of a rotated court */
    CourtMargins margins;
    bool under_menu;    /* a menu is open, so the court draws no text */
    int width, height;  /* of the output, in pixels */
    Vec2 size;          /* of the output, in window units */
    Bounds safe_insets; /* notches and system bars on each side, in the system's units */
    Bounds safe;        /* the area inside those insets, in window units */
    /* in pixels; text that overlaps it is not drawn, as something else goes there */
    Bounds covered;
    SDL_Rect clip;        /* in pixels; nothing is drawn outside it, in any viewport */
    bool is_excerpt;      /* `window_view` is moved and scaled, to show a part of a screen */
    Viewport window_view; /* the output, in window units */
    Viewport view;        /* the current viewport */
    Vec2 shift;           /* in units; moves all that is drawn */
    double opacity;       /* fades all that is drawn */

    bool skips_pixels;             /* for a caller that wants only what these two receive */
    TextObserver watcher;          /* optional */
    struct Transcript *transcript; /* optional; see transcript.h */

    SpriteCache cache;
    CachedFont fonts[FONT_LIMIT];
    int next_font;
    CachedFit fits[FIT_LIMIT];
    CachedBackground backgrounds[BACKGROUND_LIMIT];
    int64_t frame;    /* counts calls of canvas_begin */
    bool needs_clear; /* the framebuffer still shows the last frame */
    /* Identifies the background in the framebuffer's unmarked tiles, and its position; or 0. */
    uint64_t base_key;
} Canvas;

bool canvas_init(Canvas *canvas, SDL_Window *window, SDL_Renderer *renderer, Error *error);
void canvas_deinit(Canvas *canvas);

/* Drops every texture and font; they are made again as needed. */
void canvas_clear_caches(Canvas *canvas);

/* Call it when the window may have lost its pixels. The next frame is then drawn whole. */
void canvas_forget_frame(Canvas *canvas);

/* Starts a frame, in window units. Draw a background first, such as a court or the wallpaper: in
   software, the frame is cleared only then, and only where the background does not cover it. */
void canvas_begin(Canvas *canvas, const Theme *theme, bool reduced_motion);

/* Call it instead of canvas_begin to draw over the last frame. Returns false if that frame is gone.
   Only the software renderer keeps it, and only there is a full redraw slow. */
bool canvas_continue(Canvas *canvas);

/* SDL frees a window's surface whenever it is resized. Call this before drawing between frames. */
void canvas_find_framebuffer(Canvas *canvas);

/* The viewport of the largest court that fits in `room`, which is in window units. */
Viewport canvas_court_view(const Canvas *canvas, Bounds room, bool rotated);

/* Makes `view` the current viewport. Text stays upright in a rotated one. */
void canvas_set_view(Canvas *canvas, Viewport view);

/* Limits drawing to `area`, in window units, until canvas_unclip. It may be empty. */
void canvas_clip(Canvas *canvas, Bounds area);
void canvas_unclip(Canvas *canvas);

static inline bool canvas_has_large_text(const Canvas *canvas) {
    return canvas->text_scale > 1;
}

Vec2 canvas_to_pixel(const Canvas *canvas, Vec2 position);

/* These work in pixels, and take empty areas and ranges. Each of `rows` is a range of x, the first
   in row `top`, which must not be negative. */
void canvas_fill(Canvas *canvas, SDL_Rect area, Color color);
void canvas_fill_rows(Canvas *canvas, const PixelRange *rows, int top, int count, Color color);
void canvas_draw_line(Canvas *canvas, Vec2 from, Vec2 to, Color color);

/* Takes over `surface`, as sprite_cache_add does. */
Sprite *canvas_add_sprite(Canvas *canvas, uint64_t key, SDL_Surface *surface);

/* Draws a sprite with its top left corner at a pixel position. Either the sprite or `color` must be
   white, apart from its alpha. A sprite that is added must be white, and not stretched. */
void canvas_draw_sprite(Canvas *canvas, const Sprite *sprite, Vec2 corner, Color color,
                        SDL_BlendMode blend);

/* Stretches a sprite to fill `place`, in pixels, and rotates it by `angle` radians. */
void canvas_draw_rotated(Canvas *canvas, const Sprite *sprite, SDL_FRect place, double angle,
                         uint8_t alpha);

/* Saves what has been drawn since canvas_begin. Call it before presenting. */
bool canvas_save(Canvas *canvas, const char *path, Error *error);

/* Draws a picture that never changes and fills the viewport, such as an arena's floor. It is
   painted once, as fast as the budget allows, and then copied. Until it is finished, only the
   painted rows are drawn. */
void canvas_draw_background(Canvas *canvas, Painter painter);

/* Did the last frame show a background that was only partly painted? */
bool canvas_background_is_unfinished(const Canvas *canvas);

#endif
