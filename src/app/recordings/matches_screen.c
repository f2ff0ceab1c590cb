/* The list of saved matches, and the screen that confirms deleting one. Each row shows a thumbnail
   of the longest rally, the arena, the score and the date. */
#include "app/common/menu.h"
#include "app/match/library.h"
#include "app/recordings/viewer.h"
#include "app/system/platform.h"
#include "config/option_table.h"
#include "os/files.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"
#include "view/ui/icon.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/timeline.h"

#include <string.h>

static const double MIN_TEXT_WIDTH =
    150; /* a row has a thumbnail only if this much is left for text */
static const double BEFORE_GOAL = 0.3; /* seconds from a thumbnail's moment to the goal */

/* Making a thumbnail reads the whole file, so a larger file gets none: it would stall the list. */
enum { THUMBNAIL_FILE_LIMIT = 2 * 1024 * 1024 };

static const double ROW_HEIGHT = 62;
enum { ROW_LIMIT = 10 }; /* rows on a page */

typedef struct {
    int index; /* the match's index in the library */
    bool is_loaded;
    Arena arena;
    Scene scene;
} Thumbnail;

/* The list and the confirmation each have their own. */
typedef struct {
    Context *context;
    Thumbnail *thumbnails[ROW_LIMIT]; /* of the rows last drawn */
} MatchesScreen;

/* Call it whenever the library is read again, because the indexes may change. */
static void clear_thumbnails(void *self) {
    MatchesScreen *screen = self;
    for (int i = 0; i < ROW_LIMIT; i++)
        SDL_free(screen->thumbnails[i]);
    SDL_zeroa(screen->thumbnails);
}

static double best_moment(const Recording *recording) {
    const RecordedPoint *best = NULL;
    for (int i = 0; i < recording->point_count; i++) {
        if (!best || recording->points[i].rally >= best->rally)
            best = &recording->points[i];
    }
    return best ? real_max(best->time - BEFORE_GOAL, best->serve_time) : 0;
}

static bool is_small(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    const bool fits = file && SDL_RWsize(file) <= THUMBNAIL_FILE_LIMIT;
    if (file)
        SDL_RWclose(file);
    return fits;
}

static bool load_thumbnail(Thumbnail *thumbnail, const char *path) {
    struct {
        Recording recording;
        Viewer viewer;
    } *work = SDL_calloc(1, sizeof *work);
    Error ignored;
    const bool opened = work && is_small(path) && recording_open(&work->recording, path, &ignored);
    if (opened) {
        viewer_start(&work->viewer, &work->recording, NULL);
        viewer_seek(&work->viewer, best_moment(&work->recording));
        thumbnail->arena = work->recording.arena;
        thumbnail->scene = work->viewer.scene;
        thumbnail->scene.arena = &thumbnail->arena;
        effects_init(&thumbnail->scene.effects); /* a screen shake would offset the picture */
        recording_close(&work->recording);
    }
    SDL_free(work);
    return opened;
}

/* Loads the thumbnail if it is not cached. Returns NULL if the match has none. */
static const Scene *thumbnail_of(MatchesScreen *screen, const SavedMatch *match, int index) {
    Thumbnail **slot = &screen->thumbnails[index % ROW_LIMIT];
    if (!*slot || (*slot)->index != index) {
        SDL_free(*slot);
        *slot = SDL_malloc(sizeof **slot);
        if (!*slot)
            return NULL;
        (*slot)->index = index;
        (*slot)->is_loaded = load_thumbnail(*slot, match->path);
    }
    return (*slot)->is_loaded ? &(*slot)->scene : NULL;
}

static void draw_thumbnail(Canvas *canvas, const Scene *scene, Rect place) {
    if (scene) {
        hud_draw_court(canvas, scene, canvas_court_view(canvas, place, false));
        return;
    }
    shape_fill(canvas, place, canvas->theme->background);
    icon_draw(canvas, ICON_PLAY, rect_center(place), canvas->theme->muted);
}

static void draw_elided(Canvas *canvas, const char *text, Rect place, double size, Color color) {
    char shown[ARENA_TEXT_SIZE];
    text_elide(canvas, text, shown, sizeof shown);
    label_draw(canvas, shown, place, (TextStyle){size, color, ALIGN_LEFT, 0});
}

/* Draws the score at the right of `line`, and cuts that space off it. */
static void draw_score(Canvas *canvas, const int score[SIDES], Rect *line) {
    const Color colors[] = {canvas->theme->sides[0], canvas->theme->muted, canvas->theme->sides[1]};
    char parts[][NUMBER_SIZE] = {"", "\xE2\x80\x93", ""};
    (void)snprintf(parts[0], NUMBER_SIZE, "%d", score[0]);
    (void)snprintf(parts[2], NUMBER_SIZE, "%d", score[1]);
    for (int i = 2; i >= 0; i--) {
        label_draw(canvas, parts[i], rect_cut_right(line, text_width(canvas, parts[i], 19) + 1),
                   (TextStyle){19, colors[i], ALIGN_LEFT, 0});
        line->max.x += GAP / 2;
    }
}

static const char *name_of(const RecordedPlayer *player) {
    static const char *const names[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = "Person", [PLAYER_EASY] = "Easy",     [PLAYER_NORMAL] = "Normal",
        [PLAYER_HARD] = "Hard",    [PLAYER_PATROL] = "Patrol", [PLAYER_STDIN] = "Program"};
    return player->name[0] != '\0' ? player->name : names[player->who];
}

/* Draws the date, and as many other details as fit. */
static void draw_details(Canvas *canvas, const RecordingInfo *info, Rect place) {
    char length[NUMBER_SIZE];
    char rules[NUMBER_SIZE];
    char players[2 * PLAYER_NAME_SIZE + 4];
    char line[ARENA_TEXT_SIZE];
    (void)snprintf(players, sizeof players, "%s v %s", name_of(&info->players[0]),
                   name_of(&info->players[1]));
    SDL_strlcpy(rules, option_at(OPTION_RULES)->choices[info->rule_set], sizeof rules);
    rules[0] = (char)SDL_toupper(rules[0]);
    const char *const details[] = {info->rule_set == RULES_CLASSIC ? NULL : rules,
                                   timeline_time_text((double)info->standing.ticks * TICK, length),
                                   players};
    library_date(info->date, DATE_TO_READ, line);
    for (size_t i = 0; i < SDL_arraysize(details); i++) {
        const size_t used = strlen(line);
        if (!details[i])
            continue;
        (void)snprintf(line + used, sizeof line - used, TEXT_DOT "%s", details[i]);
        if (text_width(canvas, line, SMALL_TEXT) > rect_width(place))
            line[used] = '\0';
    }
    draw_elided(canvas, line, place, SMALL_TEXT, canvas->theme->muted);
}

static void draw_unreadable(Canvas *canvas, const SavedMatch *match, Rect upper, Rect lower) {
    const char *name = os_file_name(match->path);
    const char *trouble = match->error;
    if (strncmp(trouble, name, strlen(name)) == 0)
        trouble += strlen(name) + strspn(trouble + strlen(name), ": ");
    draw_elided(canvas, name, upper, 17, canvas->theme->text);
    draw_elided(canvas, trouble, lower, SMALL_TEXT, canvas->theme->highlight);
}

static void draw_row(Canvas *canvas, MatchesScreen *screen, int index, Rect place) {
    const SavedMatch *match = &screen->context->library->matches[index];
    const char *arena = match->info.arena_name;
    place = rect_inset(place, 6);
    const double width = rect_height(place) * COURT_WIDTH / COURT_HEIGHT;
    if (!match->error && rect_width(place) >= width + MIN_TEXT_WIDTH)
        draw_thumbnail(canvas, thumbnail_of(screen, match, index), rect_cut_left(&place, width));
    place = rect_inset(place, 3);
    Rect upper = rect_cut_top(&place, 22);
    if (match->error) {
        draw_unreadable(canvas, match, upper, place);
        return;
    }
    draw_score(canvas, match->info.standing.score, &upper);
    draw_elided(canvas, text_is_legible(canvas, arena) ? arena : "Your arena", upper, 19,
                canvas->theme->text);
    draw_details(canvas, &match->info, place);
}

static const Vec2 LANDSCAPE_SIZE = {680, 600}; /* at the most */
static const Vec2 PORTRAIT_SIZE = {520, 840};
static const Vec2 QUESTION_SIZE = {440, 214};
static const double WIDE_BUTTON = 76; /* wide enough for a label */
static const double PADDING = 14;

static void read_again(void *self) {
    const MatchesScreen *screen = self;
    Error error;
    clear_thumbnails(self);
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
    if (!match->error)
        return (Action){ACTION_WATCH_FILE, .path = match->path};
    notice_show(screen->context->notice, match->error);
    return action_of(ACTION_REDRAW);
}

static void download(void *self, int index) {
    const MatchesScreen *screen = self;
    library_download(screen->context->library->matches[index].path, screen->context->notice);
}

static Rect room_for_list(const Canvas *canvas) {
    const Rect room = panel_content_area(canvas);
    return rect_limit_size(room, rect_is_portrait(room) ? PORTRAIT_SIZE : LANDSCAPE_SIZE);
}

static void add_row(Menu *menu, Rect row, int index) {
    const double width = rect_width(row) > PORTRAIT_SIZE.x ? WIDE_BUTTON : TOUCH_SIZE;
    const bool downloads = platform_is_browser();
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
    menu_add_header(menu, head, "Matches");
    const int first = menu->state->page * rows;
    for (int i = first; i < SDL_min(first + rows, count); i++)
        add_row(menu, rect_cut_top(&room, ROW_HEIGHT), i);
}

static void draw_empty_list(Canvas *canvas) {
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
    label_draw_lines(canvas, words, room, (TextStyle){17, theme->muted, ALIGN_CENTER, 0});
}

static void draw_rows(void *self, const Menu *menu) {
    MatchesScreen *screen = self;
    for (int i = 0; i < menu->count; i++) {
        if (menu->widgets[i].kind == WIDGET_TILE)
            draw_row(menu->canvas, screen, menu->items[i].id, menu->widgets[i].place);
    }
    if (screen->context->library->count == 0)
        draw_empty_list(menu->canvas);
}

const Screen MATCHES_SCREEN = {
    sizeof(MatchesScreen), .on_back = ACTION_BACK, .deinit = clear_thumbnails, .enter = read_again,
    .update = update,      .list = list,           .draw_tiles = draw_rows};

static void delete_match(void *self) {
    const MatchesScreen *screen = self;
    const int index = screen->context->top->opened_by.value;
    Error error;
    if (!library_remove(&screen->context->library->matches[index], &error))
        notice_show(screen->context->notice, error.text);
    read_again(self);
    screen->context->library->is_stale = true; /* makes the list reload its thumbnails */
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
    draw_row(canvas, screen, screen->context->top->opened_by.value,
             rect_limit_size(rect_inset(card, PADDING), vec2(HUGE_VAL, ROW_HEIGHT)));
}

const Screen DELETE_SCREEN = {sizeof(MatchesScreen),      .on_back = ACTION_BACK,
                              .deinit = clear_thumbnails, .enter = clear_thumbnails,
                              .list = list_answers,       .draw = draw_question};
