#include "view/ui/poster.h"

#include "view/ui/label.h"
#include "view/ui/surface.h"

#include <assert.h>
#include <string.h>

static const double WIDTH = 860; /* at the most, as is the next */
static const double BUTTON_WIDTH = 190;
static const double ROOMY = 400; /* a height from which all is larger */
static const double LARGEST_LINK = 48, LEAST_ONE_LINE = 26;
static const double PADDING = 10;

enum { WORDS_SIZE = 512 };

typedef struct {
    Rect heading, link, words, buttons;
    double text_size;
    int columns;
} Places;

/* A link that is too long for one line has its code on a second. */
typedef struct {
    char start[WORDS_SIZE];
    const char *code; /* "" if it is on the first */
    double start_size, code_size, start_height;
} LinkLines;

void poster_add(Poster *poster, Tone tone, const char *text) {
    assert(poster->count < PARAGRAPH_LIMIT);
    poster->tones[poster->count] = tone;
    poster->paragraphs[poster->count] = text;
    poster->count += text != NULL;
}

static double size_to_fit(Canvas *canvas, const char *text, double width) {
    const double size = LARGEST_LINK * width * 0.96 / text_width(canvas, text, LARGEST_LINK);
    return floor(real_clamp(size, SMALL_TEXT, LARGEST_LINK));
}

static LinkLines break_link(Canvas *canvas, const char *link, double width) {
    LinkLines lines = {.code = ""};
    if (size_to_fit(canvas, link, width) < LEAST_ONE_LINE && strrchr(link, '/')) {
        lines.code = strrchr(link, '/') + 1;
        lines.code_size = real_min(size_to_fit(canvas, lines.code, width), 36);
    }
    (void)snprintf(lines.start, sizeof lines.start, "%.*s",
                   (int)(strlen(link) - strlen(lines.code)), link);
    lines.start_size = size_to_fit(canvas, lines.start, width);
    if (*lines.code)
        lines.start_size = real_min(lines.start_size, LEAST_ONE_LINE);
    lines.start_height = label_height(canvas, lines.start, lines.start_size, width);
    return lines;
}

static double link_height(Canvas *canvas, const char *link, double width) {
    const LinkLines lines = break_link(canvas, link, width - 2 * PADDING);
    return lines.start_height + lines.code_size * TEXT_LINE_HEIGHT + 2 * PADDING;
}

static double words_height(Canvas *canvas, const Poster *poster, double size, double width) {
    char words[WORDS_SIZE];
    double height = 0;
    for (int i = 0; i < poster->count; i++) {
        text_elide(canvas, poster->paragraphs[i], words, sizeof words);
        height += label_height(canvas, words, size, width) + (i > 0 ? GAP / 2 : 0);
    }
    return height;
}

static Places lay_out(Canvas *canvas, const Poster *poster) {
    Rect room = rect_at_most(surface_room(canvas), vec2(WIDTH, HUGE_VAL));
    const double width = rect_width(room);
    const double air = rect_height(room) >= ROOMY ? 2 * GAP : 0;
    Places places = {.columns = width < 500 ? SDL_min(poster->buttons, 2) : poster->buttons};
    const double buttons = rect_span((poster->buttons - 1) / places.columns + 1, TARGET_SIZE + 4);
    const double link = poster->link ? link_height(canvas, poster->link, width) + GAP + air : 0;
    const double fixed = 32 + link + buttons + 2 * (GAP + air);
    const bool is_large = fixed + words_height(canvas, poster, 19, width) <= rect_height(room);
    places.text_size = is_large ? (width < 500 ? 17 : 19) : SMALL_TEXT;
    room = rect_at_most(
        room, vec2(width, fixed + words_height(canvas, poster, places.text_size, width) + 1));
    places.heading = rect_cut_top(&room, 32);
    room.min.y += air;
    if (poster->link) {
        places.link = rect_cut_top(&room, link - GAP - air);
        room.min.y += air;
    }
    places.buttons = rect_at_most(rect_cut_bottom(&room, buttons),
                                  vec2(rect_span(places.columns, BUTTON_WIDTH), HUGE_VAL));
    places.words = room;
    return places;
}

/* One that is left over has its row to itself. */
Rect poster_button(Canvas *canvas, const Poster *poster, int index) {
    const Places places = lay_out(canvas, poster);
    const int rows = (poster->buttons - 1) / places.columns + 1;
    if (index == poster->buttons - 1 && index % places.columns == 0)
        return rect_cell(places.buttons, 1, rows, rows - 1);
    return rect_cell(places.buttons, places.columns, rows, index);
}

static void draw_link(Canvas *canvas, const char *link, Rect place) {
    const Theme *theme = canvas->theme;
    Rect rest = rect_inset(place, PADDING);
    const LinkLines lines = break_link(canvas, link, rect_width(rest));
    surface_draw_card(canvas, place, theme->sides[0]);
    label_draw_lines(canvas, lines.start, rest,
                     (TextStyle){lines.start_size, theme->text, ALIGN_CENTER, 0});
    rest.min.y += lines.start_height;
    if (*lines.code)
        label_draw(canvas, lines.code, rest,
                   (TextStyle){lines.code_size, theme->text, ALIGN_CENTER, 0});
}

void poster_draw(Canvas *canvas, const Poster *poster) {
    const Theme *theme = canvas->theme;
    const Color colors[] = {
        [TONE_PLAIN] = theme->text, [TONE_QUIET] = theme->quiet, [TONE_ALERT] = theme->highlight};
    Places places = lay_out(canvas, poster);
    char words[WORDS_SIZE];
    label_draw(canvas, poster->heading, places.heading,
               (TextStyle){30, theme->text, ALIGN_CENTER, 0});
    if (poster->link)
        draw_link(canvas, poster->link, places.link);
    for (int i = 0; i < poster->count; i++) {
        text_elide(canvas, poster->paragraphs[i], words, sizeof words);
        const double height =
            label_height(canvas, words, places.text_size, rect_width(places.words));
        if (height > rect_height(places.words))
            return;
        label_draw_lines(canvas, words, places.words,
                         (TextStyle){places.text_size, colors[poster->tones[i]], ALIGN_CENTER, 0});
        places.words.min.y += height + GAP / 2;
    }
}
