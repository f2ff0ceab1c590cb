#include "app/things/thing_card.h"

#include "app/common/arena_picker.h"
#include "app/match/library.h"
#include "app/recordings/offscreen.h"
#include "app/recordings/viewer.h"
#include "base/letters.h"
#include "game/modes/mode.h"
#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/timeline.h"
#include "view/ui/widget.h"

#include <string.h>

static const double PAINT_SECONDS = 0.008; /* of each frame */
static const double BEFORE_GOAL = 0.3;     /* seconds from a picture's moment to the goal */
static const double CAPTION = 48, NAME_SIZE = 17, PADDING = 7;

/* Of a longer recording, only the start is read for its picture, or it would stall the list. */
enum { PICTURE_BYTES = 512 * 1024, TAIL_LIMIT = 24 /* bytes */ };

typedef struct PictureWork {
    Offscreen offscreen;
    Thumbnail thumbnail;
    Recording recording;
    Viewer viewer;
    unsigned char bytes[PICTURE_BYTES];
} PictureWork;

void cards_free(CardPainter *painter) {
    if (painter->work)
        offscreen_close(&painter->work->offscreen);
    SDL_free(painter->work);
    painter->work = NULL;
}

void cards_begin(CardPainter *painter, const Context *context) {
    painter->budget = (FrameBudget){.clock = context->budget->clock, .seconds = PAINT_SECONDS};
    painter->is_behind = false;
}

static PictureWork *work_of_size(CardPainter *painter, int width, int height) {
    Error ignored;
    const SDL_Surface *surface = painter->work ? painter->work->offscreen.surface : NULL;
    if (surface && surface->w == width && surface->h == height)
        return painter->work;
    cards_free(painter);
    painter->work = SDL_calloc(1, sizeof *painter->work);
    if (painter->work &&
        !offscreen_open(&painter->work->offscreen, (double[]){width, height}, &ignored))
        cards_free(painter);
    return painter->work;
}

/* The end of the longest rally. */
static double best_moment(const Recording *recording) {
    const RecordedPoint *best = NULL;
    for (int i = 0; i < recording->point_count; i++) {
        if (!best || recording->points[i].rally >= best->rally)
            best = &recording->points[i];
    }
    return best ? real_max(best->time - BEFORE_GOAL, best->serve_time) : 0;
}

static bool set_match_scene(PictureWork *work, const char *path) {
    Error ignored;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    const size_t size = file ? SDL_RWread(file, work->bytes, 1, sizeof work->bytes) : 0;
    if (file)
        SDL_RWclose(file);
    if (!recording_open_bytes(&work->recording, path, work->bytes, size, &ignored))
        return false;
    viewer_start(&work->viewer, &work->recording, NULL);
    viewer_seek(&work->viewer, best_moment(&work->recording));
    effects_init(&work->viewer.scene.effects); /* a screen shake would offset the picture */
    recording_close(&work->recording);
    return true;
}

/* Returns a new surface, or NULL. What cannot be read is shown as an empty court. */
static SDL_Surface *paint_picture(PictureWork *work, const Thing *thing, const Theme *theme) {
    Canvas *canvas = &work->offscreen.canvas;
    Scene *scene = &work->viewer.scene;
    if (!thing->is_match || !set_match_scene(work, thing->path)) {
        thumbnail_load(&work->thumbnail, thing->is_match ? "" : thing->path);
        scene_init_with_flicker(scene, &work->thumbnail.arena, work->thumbnail.flicker);
        scene->picture = work->thumbnail.picture;
    }
    canvas_begin(canvas, theme, false);
    canvas->under_menu = true;
    hud_draw_court(canvas, scene,
                   viewport_of_court((Bounds){{0, 0}, {canvas->width, canvas->height}}, false));
    return SDL_DuplicateSurface(work->offscreen.surface);
}

static void draw_picture(CardPainter *painter, Canvas *canvas, const Thing *thing, Rect place) {
    const Vec2 corner = canvas_to_pixel(canvas, place.min);
    const double width = round(rect_width(place) * canvas->view.scale);
    const int looks[] = {(int)width, (int)lround(width * COURT_HEIGHT / COURT_WIDTH),
                         canvas->theme->arcade, canvas->theme->high_contrast};
    const uint64_t key = sprite_key(thing->key, looks, sizeof looks);
    const Sprite *sprite = sprite_cache_find(&canvas->cache, key);
    if (!sprite && budget_allows(&painter->budget)) {
        PictureWork *work = work_of_size(painter, looks[0], looks[1]);
        if (work)
            sprite = canvas_add_sprite(canvas, key, paint_picture(work, thing, canvas->theme));
    } else if (!sprite) {
        painter->is_behind = true;
    }
    canvas_draw_sprite(canvas, sprite, vec2(round(corner.x), round(corner.y)),
                       (Color){255, 255, 255, 255}, SDL_BLENDMODE_BLEND);
}

static bool is_in_view(const Canvas *canvas, Rect line) {
    return rect_contains(viewport_place_in(&canvas->view, &canvas->window_view), rect_center(line));
}

/* Text that is too wide loses its middle, as copies differ at their ends. */
static void draw_line(Canvas *canvas, const char *text, Rect place, TextStyle style) {
    TextBuffer shown;
    if (!is_in_view(canvas, place))
        return;
    text_set(&shown, "%s", text);
    if (text_width(canvas, text, style.size) > rect_width(place))
        style.size = SMALL_TEXT;
    if (text_width(canvas, text, style.size) > rect_width(place)) {
        const size_t length = strlen(text);
        const char *tail = text;
        while (*tail && (text + length - tail > TAIL_LIMIT ||
                         text_width(canvas, tail, style.size) > rect_width(place) / 2))
            tail += letter_read(tail).size;
        const double rest = rect_width(place) - text_width(canvas, tail, style.size) - style.size;
        text_set(&shown, "%.*s" TEXT_ELLIPSIS "%s", (int)text_fit(canvas, text, style.size, rest),
                 text, tail);
    }
    transcript_begin(canvas, text);
    label_draw(canvas, shown.text, place, style);
    transcript_end(canvas);
}

/* Draws the score at the right of `line`, and cuts that space off it. */
static void draw_score(Canvas *canvas, const RecordingInfo *info, Rect *line) {
    const int *score = info->standing.score;
    kits_wear(canvas, info->people);
    const Color colors[] = {canvas->theme->sides[0], canvas->theme->muted, canvas->theme->sides[1]};
    char parts[][NUMBER_SIZE] = {"", "\xE2\x80\x93", ""};
    (void)snprintf(parts[0], NUMBER_SIZE, "%d", score[0]);
    (void)snprintf(parts[2], NUMBER_SIZE, "%d", score[1]);
    transcript_begin(canvas, tr_format("%s %s %s", parts[0], parts[1], parts[2]).text);
    for (int i = 2; i >= 0; i--) {
        draw_line(canvas, parts[i],
                  rect_cut_right(line, text_width(canvas, parts[i], NAME_SIZE) + 1),
                  (TextStyle){NAME_SIZE, colors[i], ALIGN_LEFT, 0});
        line->max.x += i > 0 ? GAP - 2 : 0;
    }
    transcript_end(canvas);
}

static void describe(Canvas *canvas, const Thing *thing, double width, TextBuffer *line) {
    char date[DATE_SIZE];
    char length[NUMBER_SIZE];
    if (thing->error) {
        text_set(line, "%s", thing->is_match ? tr("A match") : tr("An arena"));
    } else if (!thing->is_match) {
        text_set(line, "%s", thing->where == KEPT_BUILT_IN ? tr("Built in") : thing->file_name);
    } else {
        text_set(line, "%s" TEXT_DOT "%s", library_date(thing->info.date, DATE_TO_READ, date),
                 timeline_time_text((double)thing->info.standing.ticks * TICK, length));
        if (text_width(canvas, line->text, SMALL_TEXT) > width)
            text_set(line, "%s", date);
    }
}

TextBuffer card_details(Canvas *canvas, const Thing *thing) {
    const int *score = thing->info.standing.score;
    TextBuffer line;
    describe(canvas, thing, HUGE_VAL, &line);
    if (thing->error)
        text_append(&line, TEXT_DOT "%s", tr("Damaged"));
    else if (thing->is_match)
        text_append(&line, "\n%d \xE2\x80\x93 %d", score[0], score[1]);
    return line;
}

double card_height_for(double width) {
    return (width - 2 * TILE_RIM) * COURT_HEIGHT / COURT_WIDTH + 2 * TILE_RIM + CAPTION;
}

void card_draw(CardPainter *painter, Canvas *canvas, const Thing *thing, Rect place,
               bool offers_undo) {
    const Theme *theme = canvas->theme;
    Rect picture = rect_inset(place, TILE_RIM);
    picture.max.y -= CAPTION;
    Rect upper = {{picture.min.x + PADDING, picture.max.y + 5},
                  {picture.max.x - PADDING, picture.max.y + 26}};
    const Rect lower = {{upper.min.x, upper.max.y}, {upper.max.x, upper.max.y + 18}};
    TextBuffer details;
    describe(canvas, thing, rect_width(lower), &details);
    if (thing->error || offers_undo) {
        shape_round_rect(canvas, picture, TILE_RIM, theme->background);
        draw_line(canvas,
                  offers_undo               ? tr("Undo")
                  : thing->needs_later_pong ? tr("Needs a later pong")
                                            : tr("Damaged"),
                  picture,
                  (TextStyle){offers_undo ? 25 : NAME_SIZE,
                              offers_undo ? theme->accent : theme->highlight, ALIGN_CENTER, 0});
    } else {
        transcript_note_picture(canvas, picture);
        draw_picture(painter, canvas, thing, picture);
        if (thing->is_match)
            draw_score(canvas, &thing->info, &upper);
    }
    draw_line(canvas, thing->name, upper,
              (TextStyle){NAME_SIZE, offers_undo ? theme->muted : theme->text, ALIGN_LEFT, 0});
    draw_line(canvas, offers_undo ? tr_in("one thing", "Deleted") : details.text, lower,
              (TextStyle){SMALL_TEXT, theme->muted, ALIGN_LEFT, 0});
}
