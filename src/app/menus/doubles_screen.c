/* "Doubles": who plays each of the four paddles, and in which game and arena. */
#include "app/common/arena_picker.h"
#include "app/match/match_card.h"
#include "app/menus/player_choice.h"
#include "app/system/platform.h"
#include "view/draw/kits.h"
#include "view/draw/text.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

typedef struct {
    Context *context;
    bool has_opened;
    PlayerKind who[PLAYER_LIMIT];
} DoublesScreen;

static const Vec2 LARGEST = {720, 440};
static const double HELP_HEIGHT = 40;

enum { CELLS = 8 }; /* each of the last two holds a pair of items */

static double role_width(Canvas *canvas) {
    return real_max(text_width(canvas, doubles_role_name(false), SMALL_TEXT),
                    text_width(canvas, doubles_role_name(true), SMALL_TEXT)) +
           GAP;
}

static LineUp line_up_of(DoublesScreen *screen) {
    return (LineUp){screen->who, PLAYER_LIMIT};
}

static void enter(void *self) {
    DoublesScreen *screen = self;
    for (int player = 0; player < PLAYER_LIMIT && !screen->has_opened; player++)
        screen->who[player] = (PlayerKind)screen->context->options->values->rules.who[player];
    screen->has_opened = true;
    picker_refresh(screen->context->picker);
}

static Action update(void *self, double seconds) {
    DoublesScreen *screen = self;
    (void)seconds;
    return redraw_if(line_up_follow_names(line_up_of(screen), screen->context));
}

static void step_player(void *self, int player, int step) {
    DoublesScreen *screen = self;
    line_up_step(line_up_of(screen), screen->context, player,
                 screen->context->options->values->prefs.level, step);
    line_up_follow_names(line_up_of(screen), screen->context);
}

static void step_game_type(void *self, int step) {
    const DoublesScreen *screen = self;
    picker_step_game_type(screen->context->picker, step);
}

static void step_arena(void *self, int step) {
    const DoublesScreen *screen = self;
    picker_step_past_broken(screen->context->picker, step);
}

static Action play(void *self, int id) {
    const DoublesScreen *screen = self;
    Action action = action_with(ACTION_START_MATCH, true);
    (void)id;
    SDL_memcpy(action.who, screen->who, sizeof action.who);
    return picker_warn_if_broken(screen->context->picker) ? action_of(ACTION_REDRAW) : action;
}

static void add_player(DoublesScreen *screen, Menu *menu, int player) {
    static const char *const help[] = {
        TR_MARK("The back player guards the goal"),
        TR_MARK("The forward paddle is hollow: the team's own shots pass through it")};
    const SidePlace place = current_side_place(screen->context, player_side(player));
    line_up_add_stepper(line_up_of(screen), screen->context, menu, MENU_FLOW, player,
                        (MenuItem){place_name_in_doubles(place, player >= SIDES),
                                   .kind = WIDGET_STEPPER, .help = tr(help[player / SIDES]),
                                   .id = player, .adjust_id = step_player});
}

/* In the order of the keys: the left team, the right team, the game, and the buttons. */
static void add_items(DoublesScreen *screen, Menu *menu) {
    UserOptions *options = screen->context->options;
    const GameType *game_type = &GAME_TYPES[picker_game_type(screen->context->picker)];
    const Phrase game = tr_format("Game: %s", tr(game_type->name));
    const Phrase arena = tr_format("Arena: %s", arena_tr(options->arena, options->arena->name));
    for (int side = 0; side < SIDES; side++) {
        add_player(screen, menu, side);
        add_player(screen, menu, player_partner(side));
    }
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Game"), game.text, .help = tr("The ball's speed is as on the title"),
                        .kind = WIDGET_STEPPER, .adjust = step_game_type});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Arena"), arena.text,
                        .help = tr("Where there is no room in front, a team shares the back lane"),
                        .kind = WIDGET_STEPPER, .adjust = step_arena});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Points"), .help = tr("The points that win the match"),
                               .kind = WIDGET_STEPPER, .id = OPTION_POINTS});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Play"),
                        .help = tr("Doubles is for one room. Online, a match is one against one"),
                        .accent = ACCENT_MAIN, .is_default = true, .decide = play});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Keys and controllers"), .action = ACTION_OPEN, .id = SCREEN_KEYS});
}

/* Points shares its cell with Play, and the keys give up a part of theirs to Phones. */
static void share_last_cells(const Context *context, Menu *menu) {
    Widget *points = &menu->widgets[CELLS - 2], *start = points + 1, *keys = points + 2;
    keys->place = start->place;
    start->place = rect_cell(points->place, 2, 1, 1);
    points->place = rect_cell(points->place, 2, 1, 0);
    if (platform_is_browser()) /* which cannot listen */
        return;
    menu_add(menu, rect_cut_right(&keys->place, rect_width(keys->place) / 3),
             (MenuItem){tr("Phones"), .help = tr("Any phone is a controller"),
                        .action = context->is_open[SCREEN_PHONES] ? ACTION_BACK : ACTION_OPEN,
                        .id = SCREEN_PHONES});
}

static void list(void *self, Menu *menu) {
    static const int LANDSCAPE_CELLS[CELLS] = {0, 2, 1, 3, 4, 5, 6, 7}; /* a column for each team */
    add_items(self, menu);
    Rect room = panel_content_area(menu->canvas);
    const bool is_portrait = rect_is_portrait(room);
    const int columns = is_portrait ? 1 : SIDES;
    const int rows = CELLS / columns;
    room = rect_limit_size(room, is_portrait ? vec2(LARGEST.y, LARGEST.x) : LARGEST);
    const Rect header = rect_cut_top(&room, TOUCH_SIZE);
    const double spare = rect_height(room) - rect_span(rows, TOUCH_SIZE) - GAP;
    if (spare >= HELP_HEIGHT / 2)
        menu->help_place = rect_cut_bottom(&room, real_min(spare, HELP_HEIGHT));
    for (int i = 0; i < CELLS; i++)
        menu->widgets[i].place =
            rect_cell(room, columns, rows, is_portrait ? i : LANDSCAPE_CELLS[i]);
    share_last_cells(((DoublesScreen *)self)->context, menu);
    for (int i = 0; i < PLAYER_LIMIT;
         i++) { /* leave room for the roles: at the left, or between the teams */
        Rect *place = &menu->widgets[i].place;
        (is_portrait || i >= SIDES ? rect_cut_left : rect_cut_right)(
            place, role_width(menu->canvas) / columns - GAP / 2);
    }
    menu->enter_chooses_default = true;
    menu_add_header(menu, header, tr("Doubles"));
    menu_add(menu, (Rect){{menu->heading_place.max.x + GAP, header.min.y}, header.max},
             (MenuItem){tr("Names"), .help = tr("Choose who plays, or add a name"),
                        .action = ACTION_OPEN, .id = SCREEN_TEAMS});
}

static void draw(void *self, Canvas *canvas) {
    const DoublesScreen *screen = self;
    Person people[PLAYER_LIMIT];
    roster_line_up(screen->context->roster, screen->who, PLAYER_LIMIT, people);
    kits_wear(canvas, people);
    panel_draw_wallpaper(canvas);
}

static void draw_roles(void *self, const Menu *menu) {
    const bool is_portrait = rect_is_portrait(panel_content_area(menu->canvas));
    (void)self;
    for (int i = is_portrait ? 0 : SIDES; i < PLAYER_LIMIT; i++) {
        Rect place = menu->widgets[i].place;
        place.max.x = place.min.x - GAP / 2;
        place.min.x = is_portrait ? menu->widgets[PLAYER_LIMIT].place.min.x
                                  : menu->widgets[i - SIDES].place.max.x + GAP / 2;
        transcript_begin(menu->canvas, "");
        label_draw(menu->canvas, doubles_role_name(i % 2 == 1), place,
                   (TextStyle){SMALL_TEXT, menu->canvas->theme->text, ALIGN_CENTER, 0});
        transcript_end(menu->canvas);
    }
}

const Screen DOUBLES_SCREEN = {sizeof(DoublesScreen),   .on_back = ACTION_BACK, .enter = enter,
                               .update = update,        .list = list,           .draw = draw,
                               .draw_tiles = draw_roles};
