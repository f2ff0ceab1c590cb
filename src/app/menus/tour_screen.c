/* The Tour's screen: its stages, their stars and the records, with a demo of the opponent that has
 * the focus. */
#include "app/common/arena_picker.h"
#include "app/common/menu.h"
#include "app/match/match_card.h"
#include "config/arena/file.h"
#include "game/modes/mode.h"
#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/hud.h"
#include "view/ui/icon.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const Vec2 MAX_LANDSCAPE = {940, 590};
static const Vec2 MAX_PORTRAIT = {520, 900};
static const double COURT_ASPECT = COURT_WIDTH / COURT_HEIGHT;
static const double CORNER_WIDTH = 96;  /* each side of the heading */
static const double ABOUT_HEIGHT = 170; /* under a picture */
static const double MIN_PICTURE_HEIGHT = 90;

/* The endless stage fills the last two cells of the grid. */
enum { CELLS = STAGE_COUNT + 1 };

typedef struct {
    Context *context;
    int shown; /* the stage that is described, and played in `demo` */
    Playback demo;
} TourScreen;

static const RobotFace FACES[] = {[STYLE_PLAIN] = FACE_KEEN,
                                  [STYLE_WALL] = FACE_BLANK,
                                  [STYLE_BANK_SHOTS] = FACE_SLY,
                                  [STYLE_GAMBLER] = FACE_WILD};

static const uint32_t COLORS[] = {0x74F5A0, 0xB4BCDC, 0x9D8CFF, 0xFFD95A,
                                  0xFF7A59, 0x3FD8FF, 0xFF8CC6};

/* Where the parts of the screen go, in a window of any shape. */
typedef struct {
    Rect back, heading, stars, records;
    Rect picture; /* empty if there is no room for it */
    Rect about;
    Rect stages[STAGE_COUNT];
    bool roomy; /* there is room for larger text */
} TourLayout;

static void place_stages(TourLayout *layout, Rect *room, int columns, double height) {
    const int rows = CELLS / columns;
    const Rect grid = rect_cut_bottom(room, rect_span(rows, round(height)));
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        layout->stages[stage] = rect_cell(grid, columns, rows, stage);
    layout->stages[STAGE_ENDLESS].max = grid.max;
}

static void lay_out_landscape(TourLayout *layout, Rect room) {
    place_stages(layout, &room, 6, real_clamp(rect_height(room) * 0.2, 50, 96));
    room.max.y -= layout->roomy ? GAP : 0;
    const double width = real_min(rect_height(room) * COURT_ASPECT, rect_width(room) * 0.48);
    layout->picture =
        rect_limit_size(rect_cut_left(&room, width), vec2(width, width / COURT_ASPECT));
    room.min.x += layout->roomy ? 2 * GAP : 0;
    layout->about = room;
}

static void lay_out_portrait(TourLayout *layout, Rect room) {
    place_stages(layout, &room, 3, real_clamp(rect_height(room) * 0.115, 56, 80));
    const double height =
        real_min(rect_height(room) - ABOUT_HEIGHT - GAP, rect_width(room) / COURT_ASPECT);
    if (height >= MIN_PICTURE_HEIGHT)
        layout->picture =
            rect_limit_size(rect_cut_top(&room, height), vec2(height * COURT_ASPECT, height));
    layout->about = room;
}

static const Progress *progress_of(const TourScreen *screen) {
    return &screen->context->current->progress;
}

/* One that took an assist has a mark, and the best without any in brackets. */
static Phrase record_text(const Records *records, RecordId id) {
    char best[NUMBER_SIZE];
    char unaided[NUMBER_SIZE];
    text_amount(records->best[id], best);
    text_amount(records->best[id] - records->assisted[id], unaided);
    return records->assisted[id] > 0 ? tr_format("%s* (%s)", best, unaided) : tr_format("%s", best);
}

static const char *records_text(const TourScreen *screen, const Canvas *canvas, TextBuffer *out) {
    const Records *records = &progress_of(screen)->records;
    const char *gap = rect_is_portrait(canvas->safe) ? "\n" : TEXT_DOT;
    const double *assisted = records->assisted;
    text_set(out, "%s%s%s%s%s",
             tr_format("Longest rally %s", record_text(records, RECORD_RALLY).text).text,
             assisted[RECORD_RALLY] + assisted[RECORD_SPEED] > 0 ? gap : TEXT_DOT,
             tr_format("Fastest return %s", record_text(records, RECORD_SPEED).text).text, gap,
             tr_format("Best endless run %s", record_text(records, RECORD_ENDLESS).text).text);
    if (assisted[RECORD_RALLY] + assisted[RECORD_SPEED] + assisted[RECORD_ENDLESS] > 0)
        text_append(out, "%s%s", gap, tr("* With assists (and without)"));
    return out->text;
}

static double records_size(const TourLayout *layout) {
    return SMALL_TEXT + (layout->roomy ? 3 : 0);
}

static TourLayout tour_layout(const TourScreen *screen, Canvas *canvas) {
    TextBuffer records;
    const bool portrait = rect_is_portrait(panel_content_area(canvas));
    Rect room =
        rect_limit_size(panel_content_area(canvas), portrait ? MAX_PORTRAIT : MAX_LANDSCAPE);
    TourLayout layout = {.heading = rect_cut_top(&room, TOUCH_SIZE)};
    layout.back = rect_cut_left(&layout.heading, CORNER_WIDTH);
    layout.stars = rect_cut_right(&layout.heading, CORNER_WIDTH);
    layout.roomy = !portrait && rect_height(room) >= 400 && rect_width(room) >= 760;
    layout.records =
        rect_cut_bottom(&room, label_height(canvas, records_text(screen, canvas, &records),
                                            records_size(&layout), rect_width(room)) +
                                   (layout.roomy ? 4 : 0));
    if (portrait)
        lay_out_portrait(&layout, room);
    else
        lay_out_landscape(&layout, room);
    return layout;
}

static bool is_unlocked(const TourScreen *screen, int stage) {
    return tour_is_unlocked(progress_of(screen)->records.stages, stage);
}

static void show(TourScreen *screen, int stage) {
    Arena *arena = &screen->demo.arena;
    Error error;
    if (!arena_load(tour_stage(stage)->arena, arena, &error))
        arena_init(arena, mode_at(MODE_PONG));
    MatchSetup setup = tour_setup(stage, arena, 1);
    setup.who[TOUR_HUMAN] = PLAYER_NORMAL;
    setup.rules.points = 0;
    playback_start(&screen->demo, setup, NULL);
    screen->shown = stage;
}

/* The lower, the more there is to do at a stage. */
static int rank(const Progress *progress, int stage) {
    if (progress_is_passed(progress, stage))
        return 1;
    return 2 * progress_stars(progress, stage);
}

/* Opens at the first stage that is neither won nor passed, or else at the first with fewest stars.
 */
static void enter(void *self) {
    const Progress *progress = progress_of(self);
    int best = 0;
    for (int stage = 1; stage < STAGE_COUNT; stage++) {
        if (is_unlocked(self, stage) && rank(progress, stage) < rank(progress, best))
            best = stage;
    }
    show(self, best);
}

static const char *name_of(int stage) {
    return stage == STAGE_ENDLESS ? tr("Endless") : tour_stage(stage)->opponent;
}

/* A stage's number is its place in the menu. */
static void list(void *self, Menu *menu) {
    const TourScreen *screen = self;
    const TourLayout layout = tour_layout(self, menu->canvas);
    menu->heading = tr("Tour");
    menu->heading_place = layout.heading;
    menu->texts_go = TEXTS_UNDER_FOCUS;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        menu_add(
            menu, layout.stages[stage],
            (MenuItem){name_of(stage), .kind = WIDGET_TILE, .chosen = stage == screen->shown,
                       .id = stage, .is_default = stage == screen->shown,
                       .action = is_unlocked(screen, stage) ? ACTION_START_STAGE : ACTION_NONE});
    menu_add(menu, layout.back, (MenuItem){tr("Back"), .action = ACTION_SHOW_TITLE});
}

static Action update(void *self, double seconds) {
    TourScreen *screen = self;
    const int focus = open_screen_highlighted_item(screen->context->top);
    if (focus < STAGE_COUNT && focus != screen->shown)
        show(screen, focus);
    playback_advance(&screen->demo, seconds, (AfterTick){0}, screen->context->budget);
    return action_of(ACTION_REDRAW);
}

static Color color_at(const Theme *theme, int index) {
    return theme->arcade ? theme->text
                         : color_from_rgb(COLORS[(size_t)index % SDL_arraysize(COLORS)]);
}

static void draw_face(Canvas *canvas, int stage, Rect place) {
    icon_draw_robot(canvas, FACES[tour_stage(stage)->skill.style], place,
                    color_at(canvas->theme, stage));
}

static Phrase describe_match(const TourScreen *screen) {
    const int stage = screen->shown;
    const Arena *arena = &screen->demo.arena;
    const int game_type = game_type_of(arena->mode, tour_stage(stage)->rule_set);
    char goal[RULES_TEXT_SIZE];
    if (!is_unlocked(screen, stage)) /* TRANSLATORS: %s is the opponent before this one. */
        return tr_plural("Locked: beat %s, or try %d time", "Locked: beat %s, or try %d times",
                         LOSSES_TO_PASS, name_of(stage - 1), LOSSES_TO_PASS);
    if (progress_is_passed(progress_of(screen), stage))
        return tr_plural("Passed after %d loss, but not won", "Passed after %d losses, but not won",
                         LOSSES_TO_PASS, LOSSES_TO_PASS);
    return tr_format("%s" TEXT_DOT "%s",
                     tr(game_type == 0 ? arena->name : GAME_TYPES[game_type].name),
                     rules_text_stage_goal(stage, goal));
}

static void draw_about(const TourScreen *screen, Canvas *canvas, const TourLayout *layout) {
    const Theme *theme = canvas->theme;
    const TourStage *row = tour_stage(screen->shown);
    const char *lesson = tr(row->lesson);
    const double size =
        layout->roomy ? 21 : SMALL_TEXT + (rect_height(layout->about) > 130 ? 3 : 0);
    const double face = layout->roomy ? 84 : 3 * size;
    const double small = real_max(size - 4, SMALL_TEXT);
    const double width = rect_width(layout->about);
    const StarGoal goal = stage_star_goal(progress_of(screen), screen->shown);
    const double stars = stars_goal_size(canvas, &goal, small, width).y;
    const double space = layout->roomy ? 2 * GAP : 0;
    const double without_lesson = face + space + size + stars + 2 * GAP;
    const double lesson_room = rect_height(layout->about) - without_lesson - GAP;
    const double lesson_size = label_size_to_fit(canvas, lesson, size, vec2(width, lesson_room));
    const double with_lesson =
        without_lesson + label_height(canvas, lesson, lesson_size, width) + GAP;
    const bool has_lesson = with_lesson <= rect_height(layout->about);
    Rect rest =
        rect_limit_size(layout->about, vec2(HUGE_VAL, has_lesson ? with_lesson : without_lesson));
    Rect head = rect_cut_top(&rest, face);
    draw_face(canvas, screen->shown, rect_cut_left(&head, face));
    head.min.x += space / 2;
    label_draw(canvas, tr(row->habit), rect_cut_bottom(&head, face * 0.3),
               (TextStyle){small, theme->muted, ALIGN_LEFT, 0});
    label_draw(canvas, row->opponent, head,
               (TextStyle){round(face * 0.52), theme->text, ALIGN_LEFT, 0});
    rest.min.y += space;
    stars_draw_goal(canvas, &goal, rect_cut_bottom(&rest, stars), small);
    if (rect_height(rest) >= small - GAP)
        label_draw(canvas, describe_match(screen).text, rect_cut_bottom(&rest, size),
                   (TextStyle){small, theme->muted, ALIGN_LEFT, 0});
    if (has_lesson)
        label_draw_lines(canvas, lesson, rest,
                         (TextStyle){lesson_size, theme->highlight, ALIGN_LEFT, 0});
}

static void draw_records(const TourScreen *screen, Canvas *canvas, const TourLayout *layout) {
    TextStyle style = {SMALL_TEXT, canvas->theme->muted, ALIGN_RIGHT, 0};
    TextBuffer line;
    int stars = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        stars += progress_stars(progress_of(screen), stage);
    const int all = STAGE_COUNT * STAGE_STARS;
    label_draw(canvas, tr_plural("%d of %d star", "%d of %d stars", all, stars, all).text,
               layout->stars, style);
    style.align = ALIGN_CENTER;
    style.size = records_size(layout);
    label_draw_lines(canvas, records_text(screen, canvas, &line), layout->records, style);
}

static void draw_demo(void *self, Canvas *canvas) {
    const TourScreen *screen = self;
    const Rect place = tour_layout(screen, canvas).picture;
    if (rect_height(place) > 0)
        hud_draw_court(canvas, &screen->demo.scene,
                       canvas_court_view(canvas, rect_inset(place, 2), false));
}

static void draw(void *self, Canvas *canvas) {
    const TourScreen *screen = self;
    const TourLayout layout = tour_layout(screen, canvas);
    panel_draw_wallpaper(canvas);
    draw_about(screen, canvas, &layout);
    draw_records(screen, canvas, &layout);
    shape_round_rect(canvas, layout.picture, TILE_RIM, canvas->theme->line);
    draw_demo(self, canvas);
}

static void draw_tile(const TourScreen *screen, Canvas *canvas, int stage, Rect place) {
    const Theme *theme = canvas->theme;
    const bool open = is_unlocked(screen, stage);
    const double size = rect_height(place) >= 72 ? 17 : SMALL_TEXT;
    shape_round_rect(canvas, place, CORNER_RADIUS - TILE_RIM - 1,
                     panel_color(theme, theme->text, open ? 0.09 : 0));
    Rect rest = rect_inset(place, rect_height(place) / 14);
    label_draw(canvas, name_of(stage), rect_cut_bottom(&rest, size),
               (TextStyle){size, open ? theme->text : theme->muted, ALIGN_CENTER, 0});
    rest.max.y += GAP / 2;
    if (!open) {
        /* TRANSLATORS: a stage of the Tour that cannot be played yet. */
        transcript_note(canvas, tr("locked"), rest);
        icon_draw_lock(canvas, rect_inset(rest, rect_height(rest) / 10),
                       color_mix(theme->panel, theme->muted, 0.5));
        return;
    }
    const double face = real_min(rect_height(rest), rect_width(rest) * 0.38);
    rest = rect_limit_size(rest, vec2(real_max(face * 2.6, 80), HUGE_VAL));
    draw_face(canvas, stage, rect_cut_left(&rest, face));
    rest.min.x -= GAP - 2;
    if (progress_is_passed(progress_of(screen), stage))
        text_draw(canvas, tr_in("stage", "passed"), rect_center(rest),
                  (TextStyle){SMALL_TEXT, theme->muted, ALIGN_CENTER, 0});
    else
        stars_draw(canvas, progress_stars(progress_of(screen), stage),
                   progress_assisted_stars(progress_of(screen), stage), rest);
}

static void draw_tiles(void *self, const Menu *menu) {
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        draw_tile(self, menu->canvas, stage, rect_inset(menu->widgets[stage].place, TILE_RIM));
}

const Screen TOUR_SCREEN = {sizeof(TourScreen),
                            .on_back = ACTION_SHOW_TITLE,
                            .enter = enter,
                            .update = update,
                            .list = list,
                            .draw = draw,
                            .draw_tiles = draw_tiles,
                            .draw_demo = draw_demo};
