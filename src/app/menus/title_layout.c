#include "app/menus/title_layout.h"

#include "view/ui/panel.h"
#include "view/ui/widget.h"

static const Vec2 MAX_LANDSCAPE = {1040, 600};
static const Vec2 MAX_PORTRAIT = {520, 900};
static const double COURT_ASPECT = COURT_WIDTH / COURT_HEIGHT;
static const double ROOMY = 460;           /* a height from which the level title can spread out */
static const double GAME_TYPE_HEIGHT = 64; /* at the most */
static const double SPREAD = 10;           /* into the margin, where the line of help needs none */
static const double TILE_HEIGHT = 52;
static const double TILE_WIDTH = 78;     /* at the least */
static const double STEPPER_WIDTH = 112; /* at the least, as are the next two */
static const double PLAYER_WIDTH = 170;
static const double LINK_WIDTH = 76;
static const double LOGO_HEIGHT = 32; /* at the least */

enum { MAX_THUMBNAILS = 8 };

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

/* Cuts rows of cells off the bottom of `rest`, with as many in each as are `width` wide. */
static Grid cut_grid(Rect *rest, int count, double width, double height) {
    const int rows = rows_for(count, SDL_clamp(rect_fit(rect_width(*rest), width), 1, count));
    return (Grid){rect_cut_bottom(rest, rect_span(rows, height)), rows_for(count, rows), rows};
}

/* As many cells for the links as fit into `rows`, or as they must have. */
static Grid cut_links(Rect *rest, TitleCounts counts, int rows, double height) {
    const int room = rows * rect_fit(rect_width(*rest), LINK_WIDTH);
    return cut_grid(rest, SDL_clamp(room, counts.min_links, counts.links), LINK_WIDTH, height);
}

static double card_height(double width) {
    return (width - 2 * TILE_RIM) / COURT_ASPECT + 2 * TILE_RIM + CAPTION_HEIGHT;
}

static double card_width(double height) {
    return (height - 2 * TILE_RIM - CAPTION_HEIGHT) * COURT_ASPECT + 2 * TILE_RIM;
}

static double tile_height(Rect area, int columns) {
    return (rect_width(rect_cell(area, columns, 1, 0)) - 2 * TILE_RIM) / COURT_ASPECT +
           2 * TILE_RIM;
}

static Grid thumbnails_below(Rect *rest) {
    const int columns = SDL_clamp(rect_fit(rect_width(*rest), TILE_WIDTH), 1, MAX_THUMBNAILS);
    return (Grid){rect_cut_bottom(rest, tile_height(*rest, columns)), columns, 1};
}

static Grid thumbnails_beside(Rect area) {
    const int columns = SDL_clamp(rect_fit(rect_width(area), TILE_WIDTH), 1, 2);
    const double height = real_max(tile_height(area, columns), TOUCH_SIZE);
    const int rows =
        SDL_clamp(rect_fit(rect_height(area) + GAP, height), 1,
                  SDL_min(rect_fit(rect_height(area), TOUCH_SIZE), MAX_THUMBNAILS / columns));
    area.max.y = real_min(area.max.y, area.min.y + rect_span(rows, height));
    return (Grid){area, columns, rows};
}

/* The card is as large as fits, and the strip takes what is left below it or beside it. */
static void place_pictures(TitleLayout *layout, Rect room) {
    const double beside = rect_width(room) - card_width(rect_height(room)) - GAP;
    if (rect_height(room) >= card_height(rect_width(room)) + TOUCH_SIZE / 2) {
        layout->thumbnails = thumbnails_below(&room);
    } else if (beside >= TOUCH_SIZE) {
        layout->thumbnails = thumbnails_beside(rect_cut_right(&room, beside));
    }
    layout->card = room;
}

static void lay_out_landscape(TitleLayout *layout, Rect room, TitleCounts counts) {
    const bool roomy = rect_height(room) >= ROOMY;
    if (roomy) {
        room.min.y -= SPREAD / 2;
        room.max.y += SPREAD;
        layout->help = rect_cut_bottom(&room, 14);
    }
    const double width =
        roomy ? real_min(rect_width(room) * 0.6,
                         card_width(rect_height(room) - 2 * (TOUCH_SIZE + GAP) - TILE_HEIGHT - GAP))
              : rect_width(room) * 0.67;
    if (roomy)
        room = rect_limit_size(room, vec2(width + 400, card_height(width) + TILE_HEIGHT +
                                                           2 * TOUCH_SIZE + 3 * GAP + 4));
    Rect right = rect_cut_right(&room, width);
    room.max.x -= roomy ? 28 : 2;

    layout->rules = cut_grid(&right, counts.rules + 1, STEPPER_WIDTH, TOUCH_SIZE);
    layout->play = grid_cell_of(layout->rules, counts.rules, counts.rules + 1);
    layout->players = cut_grid(&right, SIDES, STEPPER_WIDTH, TOUCH_SIZE);
    place_pictures(layout, right);

    layout->links = cut_links(&room, counts, roomy ? 2 : 1, TOUCH_SIZE);
    const int rows = SDL_clamp(rect_fit(rect_height(room) - LOGO_HEIGHT - GAP, TOUCH_SIZE), 1,
                               counts.game_types);
    const double game_types = rect_span(rows, roomy ? DETAIL_HEIGHT : TOUCH_SIZE);
    const double logo = real_min(rect_width(room) * 0.32, rect_height(room) - game_types - GAP);
    layout->logo = rect_cut_top(&room, logo);
    room.max.y = real_min(room.max.y, room.min.y + rect_span(rows, GAME_TYPE_HEIGHT));
    layout->game_types = (Grid){room, rows_for(counts.game_types, rows), rows};
}

static void lay_out_portrait(TitleLayout *layout, Rect room, TitleCounts counts) {
    const bool roomy = rect_height(room) >= 720;
    const double row = roomy ? TOUCH_SIZE + 4 : TOUCH_SIZE;
    Rect last = rect_cut_bottom(&room, row + (roomy ? 8 : 0));
    if (roomy || counts.min_links > 2)
        layout->links = cut_links(&room, counts, 1, row);
    else
        layout->links = (Grid){rect_cut_left(&last, rect_span(2, LINK_WIDTH + GAP)), 2, 1};
    layout->play = last;
    layout->rules = cut_grid(&room, counts.rules, STEPPER_WIDTH, row);
    layout->players = cut_grid(&room, SIDES, roomy ? rect_width(room) : PLAYER_WIDTH, row);
    layout->game_types = cut_grid(&room, counts.game_types, LINK_WIDTH + GAP, row);
    const double card = card_height(rect_width(room));
    const double spare = rect_height(room) - card - GAP;
    const bool has_thumbnails = spare >= TOUCH_SIZE + TILE_HEIGHT + 2 * GAP;
    if (has_thumbnails)
        layout->thumbnails = thumbnails_below(&room);
    layout->card = rect_cut_bottom(&room, real_min(card, rect_height(room) - TOUCH_SIZE - GAP));
    layout->logo = room;
}

TitleLayout title_layout(const Canvas *canvas, TitleCounts counts) {
    const Rect room = panel_content_area(canvas);
    TitleLayout layout = {0};
    if (rect_is_portrait(room))
        lay_out_portrait(&layout, rect_limit_size(room, MAX_PORTRAIT), counts);
    else
        lay_out_landscape(&layout, rect_limit_size(room, MAX_LANDSCAPE), counts);
    return layout;
}
