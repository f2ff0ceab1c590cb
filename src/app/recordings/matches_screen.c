/* The list of saved matches, and the question that comes before one is deleted. */

#include "app/system/platform.h"
#include "app/screens/menu/menu.h"
#include "app/screens/recordings/match_row.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

/* Each of the two screens has one. */
typedef struct {
    Context *context;
    RowPictures pictures;
} MatchesScreen;

static const Vec2 LEVEL_SIZE = {680, 600}; /* at the most */
static const Vec2 UPRIGHT_SIZE = {520, 840};
static const Vec2 QUESTION_SIZE = {440, 214};
static const double WIDE_BUTTON = 76; /* it has room for its word */
static const double PADDING = 14;

static void forget_pictures(void *self) {
    MatchesScreen *screen = self;
    row_pictures_forget(&screen->pictures);
}

static void read_again(void *self) {
    const MatchesScreen *screen = self;
    Error error;
    forget_pictures(self);
    if (!library_read(screen->context->library, &error))
        notice_show(screen->context->notice, error.text);
}

static Action update(void *self, double seconds) {
    const MatchesScreen *screen = self;
    const bool is_stale = screen->context->library->is_stale;
    (void)seconds;
    if (is_stale)
        read_again(self);
    return redraw_if(is_stale);
}

static Action watch(void *self, int index) {
    const MatchesScreen *screen = self;
    const SavedMatch *match = &screen->context->library->matches[index];
    if (!match->trouble)
        return (Action){ACTION_WATCH_FILE, .path = match->path};
    notice_show(screen->context->notice, match->trouble);
    return action_of(ACTION_REDRAW);
}

static void download(void *self, int index) {
    const MatchesScreen *screen = self;
    library_download(screen->context->library->matches[index].path, screen->context->notice);
}

static Rect room_for_list(const Canvas *canvas) {
    const Rect room = panel_content_area(canvas);
    return rect_limit_size(room, rect_is_portrait(room) ? UPRIGHT_SIZE : LEVEL_SIZE);
}

static void add_row(Menu *menu, Rect row, int index) {
    const double width = rect_width(row) > UPRIGHT_SIZE.x ? WIDE_BUTTON : TOUCH_SIZE;
    const bool downloads = platform_offers_downloads();
    const Rect last = rect_cut_right(&row, width);
    const Rect before = downloads ? rect_cut_right(&row, width) : last;
    menu_add(menu, row,
             (MenuItem){"Watch", .kind = WIDGET_TILE, .id = index, .is_default = index == 0,
                        .decide = watch});
    if (downloads)
        menu_add(menu, before,
                 (MenuItem){"Download", "Download", .kind = WIDGET_ICON, .icon = ICON_DOWNLOAD,
                            .id = index, .choose_id = download});
    menu_add(menu, last,
             (MenuItem){"Delete", "Delete", .kind = WIDGET_ICON, .icon = ICON_DELETE, .id = index,
                        .action = ACTION_ASK_TO_DELETE});
}

/* Only the rows of one page are listed, as there may be any number. */
static void list(void *self, Menu *menu) {
    const MatchesScreen *screen = self;
    const int count = screen->context->library->count;
    Rect room = room_for_list(menu->canvas);
    const Rect head = rect_cut_top(&room, TOUCH_SIZE);
    const int rows = SDL_clamp(rect_fit(rect_height(room), ROW_HEIGHT), 1, ROW_LIMIT);
    menu->page_count = SDL_max((count + rows - 1) / rows, 1);
    menu->state->page = SDL_min(menu->state->page, menu->page_count - 1);
    menu_add_head(menu, head, "Matches");
    const int first = menu->state->page * rows;
    for (int i = first; i < SDL_min(first + rows, count); i++)
        add_row(menu, rect_cut_top(&room, ROW_HEIGHT), i);
}

static void draw_invitation(Canvas *canvas) {
    static const char *const words =
        "When a match is over, choose Save match, and it will wait for you here: every point, as "
        "slowly as you like.\nTo add a friend's recording, drop it on this window.";
    const Theme *theme = canvas->theme;
    Rect room = room_for_list(canvas);
    rect_cut_top(&room, TOUCH_SIZE);
    room = rect_limit_size(room, vec2(440, 240));
    const Vec2 middle = rect_center(rect_cut_top(&room, 60));
    shape_box(canvas, shape_dot(canvas, middle, 24),
              (Paint){theme->sides[0], .stroke = 3, .glow = 12});
    icon_draw(canvas, ICON_PLAY, vec2(middle.x + 1, middle.y), theme->sides[0]);
    label_draw(canvas, "Keep your best ones", rect_cut_top(&room, 34),
               (TextStyle){25, theme->text, ALIGN_CENTER, 0});
    label_draw_lines(canvas, words, room, (TextStyle){17, theme->quiet, ALIGN_CENTER, 0});
}

static void draw_rows(void *self, const Menu *menu) {
    MatchesScreen *screen = self;
    for (int i = 0; i < menu->count; i++) {
        if (menu->widgets[i].kind == WIDGET_TILE)
            match_row_draw(menu->canvas, &screen->pictures, screen->context->library,
                           menu->items[i].id, menu->widgets[i].place);
    }
    if (screen->context->library->count == 0)
        draw_invitation(menu->canvas);
}

const Screen MATCHES_SCREEN = {
    sizeof(MatchesScreen), .on_back = ACTION_BACK, .deinit = forget_pictures, .enter = read_again,
    .update = update,      .list = list,           .draw_tiles = draw_rows};

static void delete_match(void *self) {
    const MatchesScreen *screen = self;
    const int index = screen->context->top->opened_by.value;
    Error error;
    if (!library_remove(&screen->context->library->matches[index], &error))
        notice_show(screen->context->notice, error.text);
    read_again(self);
    screen->context->library->is_stale = true; /* so that the list takes its pictures again */
}

static Rect question_place(const Canvas *canvas) {
    return rect_limit_size(panel_content_area(canvas), QUESTION_SIZE);
}

static void list_answers(void *self, Menu *menu) {
    (void)self;
    menu_add_question(menu, rect_inset(question_place(menu->canvas), PADDING), "Delete this match?",
                      (MenuItem){"Keep it", .action = ACTION_BACK},
                      (MenuItem){"Delete", .choose = delete_match, .action = ACTION_BACK});
}

static void draw_question(void *self, Canvas *canvas) {
    MatchesScreen *screen = self;
    const Rect card = question_place(canvas);
    panel_draw_wallpaper(canvas);
    panel_draw_card(canvas, card, canvas->theme->line);
    match_row_draw(canvas, &screen->pictures, screen->context->library,
                   screen->context->top->opened_by.value,
                   rect_limit_size(rect_inset(card, PADDING), vec2(HUGE_VAL, ROW_HEIGHT)));
}

const Screen DELETE_SCREEN = {sizeof(MatchesScreen),     .on_back = ACTION_BACK,
                              .deinit = forget_pictures, .enter = forget_pictures,
                              .list = list_answers,      .draw = draw_question};
