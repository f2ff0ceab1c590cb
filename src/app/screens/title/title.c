#include "app/screens/title/title.h"

#include "app/screens/flow.h"
#include "app/screens/title/title_layout.h"
#include "view/draw/shapes.h"
#include "view/ui/headline.h"
#include "view/ui/label.h"
#include "view/ui/surface.h"

/* The bots in the picture play no faster than this, so that they have something to show. */
static const double DEMO_SPEED_LIMIT = 1600;

/* A stepper this wide can say "speed" before any number. */
static const double LONG_SPEED_WIDTH = 134;

enum { LEVELS = 3, RULE_STEPPERS = 2, OTHER_GAME_TYPES = 2 };

void title_restart_demo(TitleScreen *screen) {
    MatchSetup setup = invocation_setup(screen->current->invocation);
    setup.script = NULL;
    setup.has_ball = false;
    setup.who[0] = setup.who[1] = PLAYER_HARD;
    setup.rules.points = 0;
    setup.rules.serve_speed = real_min(setup.rules.serve_speed, DEMO_SPEED_LIMIT);
    setup.rules.max_speed = real_min(setup.rules.max_speed, DEMO_SPEED_LIMIT);
    playback_start(&screen->demo, setup, NULL);
}

/* The side that the computer plays against a person, or NOBODY. */
static int computer_side(const PlayerKind who[SIDES]) {
    for (int side = 0; side < SIDES; side++) {
        if (options_level_of_bot(who[side]) >= 0 && who[1 - side] == PLAYER_HUMAN)
            return side;
    }
    return NOBODY;
}

static void preselect_players(TitleScreen *screen) {
    const Options *options = screen->options->values;
    const bool are_named = options_given(options, OPTION_P1) || options_given(options, OPTION_P2);
    for (int side = 0; side < SIDES; side++) {
        const bool was_computer = !are_named && (options->prefs.computer >> side & 1);
        screen->who[side] = was_computer ? options_bot_of_level(options->prefs.level)
                                         : (PlayerKind)options->rules.who[side];
    }
    if (computer_side(screen->who) != NOBODY)
        screen->who[computer_side(screen->who)] = options_bot_of_level(options->prefs.level);
}

/* Saves who the computer is, and its level. That goes back to the first if nobody has one. */
static void keep_players(const TitleScreen *screen) {
    int sides = 0;
    int level = screen->first_level;
    for (int side = 0; side < SIDES; side++) {
        if (options_level_of_bot(screen->who[side]) >= 0) {
            sides |= 1 << side;
            level = options_level_of_bot(screen->who[side]);
        }
    }
    user_options_set(screen->options, OPTION_COMPUTER, sides);
    user_options_set(screen->options, OPTION_LEVEL, level);
}

static void enter(void *self) {
    TitleScreen *screen = self;
    if (!screen->has_opened)
        preselect_players(screen);
    screen->has_opened = true;
    screen->first_level = screen->options->values->prefs.level;
    picker_refresh(&screen->picker);
    title_restart_demo(screen);
}

static void play(void *self) {
    const TitleScreen *screen = self;
    if (!picker_refuses(&screen->picker))
        flow_start(screen->navigation, screen->current, screen->who[0], screen->who[1]);
}

/* A person; the computer, from the level last played; and anyone else whom the flags have named. */
static void step_player(TitleScreen *screen, int side, int step) {
    const Options *options = screen->options->values;
    const PlayerKind asked = (PlayerKind)options->rules.who[side];
    PlayerKind choices[LEVELS + 2] = {PLAYER_HUMAN};
    int count = 1;
    for (int i = 0; i < LEVELS; i++)
        choices[count++] = options_bot_of_level((screen->first_level + i) % LEVELS);
    if (asked != PLAYER_HUMAN && options_level_of_bot(asked) < 0)
        choices[count++] = asked;
    int now = 0;
    while (now + 1 < count && choices[now] != screen->who[side])
        now++;
    screen->who[side] = choices[(now + step + count) % count];
    keep_players(screen);
}

static void step_left_player(void *self, int step) {
    step_player(self, 0, step);
}

static void step_right_player(void *self, int step) {
    step_player(self, 1, step);
}

/* The first press chooses a way to play, and the second plays it. */
static void choose_game_type(void *self, int game_type) {
    TitleScreen *screen = self;
    if (game_type == picker_game_type(&screen->picker)) {
        play(self);
        return;
    }
    picker_choose_game_type(&screen->picker, game_type);
    title_restart_demo(screen);
}

static void choose_arena(void *self, int entry) {
    TitleScreen *screen = self;
    if (picker_choose(&screen->picker, entry))
        title_restart_demo(screen);
}

static void step_arena(void *self, int step) {
    TitleScreen *screen = self;
    picker_step(&screen->picker, step);
    title_restart_demo(screen);
}

static void turn_strip(void *self, int length) {
    TitleScreen *screen = self;
    picker_turn_page(&screen->picker, length);
}

static void show_new_speed(void *self, int step) {
    (void)step;
    title_restart_demo(self);
}

static void follow_link(void *self, int id) {
    TitleScreen *screen = self;
    links_follow(&screen->links, id);
}

static void open_screen(void *self, int id) {
    const TitleScreen *screen = self;
    navigation_open(screen->navigation, (ScreenId)id);
}

static TitleLayout lay_out(const TitleScreen *screen, const Canvas *canvas) {
    return title_layout(canvas, (TitleCounts){GAME_TYPE_COUNT + OTHER_GAME_TYPES, RULE_STEPPERS,
                                              links_count(&screen->links),
                                              links_least_cells(&screen->links)});
}

static const char *describe_arena(const TitleScreen *screen, Canvas *canvas) {
    const char *about = screen->options->arena->about;
    if (picker_broken(&screen->picker))
        return "Broken: open it in the Workshop to mend it";
    return text_is_legible(canvas, about)
               ? about
               : "Its description is in letters that the game's font does not have";
}

/* The ways to play that have a screen of their own. */
static void add_other_game_types(TitleScreen *screen, Menu *menu, Grid grid) {
    const MenuItem items[OTHER_GAME_TYPES] = {
        {"Tour", .detail = screen->beaten, .id = SCREEN_TOUR, .choose_id = open_screen},
        {"Online", .detail = "send a friend a link", .id = SCREEN_INVITE, .choose_id = open_screen},
    };
    (void)snprintf(screen->beaten, sizeof screen->beaten, "%d of %d beaten",
                   progress_stages_beaten(&screen->current->progress), TOUR_STAGES);
    for (int i = 0; i < OTHER_GAME_TYPES; i++)
        menu_add(menu, grid_cell_of(grid, GAME_TYPE_COUNT + i, GAME_TYPE_COUNT + OTHER_GAME_TYPES),
                 items[i]);
}

static void add_links(const TitleScreen *screen, Menu *menu, Grid grid) {
    const int cells = SDL_min(grid.columns * grid.rows, links_count(&screen->links));
    for (int i = 0; i < cells; i++) {
        MenuItem item = links_item(&screen->links, i, cells);
        item.choose_id = follow_link;
        menu_add(menu, grid_cell_of(grid, i, cells), item);
    }
}

static void add_arena(const TitleScreen *screen, Menu *menu, Rect place) {
    const CatalogEntry *broken = picker_broken(&screen->picker);
    const UserOptions *options = screen->options;
    const char *about = describe_arena(screen, menu->canvas);
    char spare[PATH_SIZE];
    const char *name =
        broken ? catalog_label(menu->canvas, NULL, broken->source, spare)
               : catalog_label(menu->canvas, options->arena, options->values->rules.arena, spare);
    menu_add(menu, place,
             (MenuItem){"Arena", name, about, about, WIDGET_CARD,
                        .adjust = picker_count(&screen->picker) > 1 ? step_arena : NULL});
}

static void add_player(const TitleScreen *screen, Menu *menu, Rect place, int side) {
    static const char *const names[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = "Person: ",          [PLAYER_EASY] = "Computer: Easy",
        [PLAYER_NORMAL] = "Computer: Normal", [PLAYER_HARD] = "Computer: Hard",
        [PLAYER_PATROL] = "Patrol",           [PLAYER_STDIN] = "Program"};
    static const char *const labels[PLACE_COUNT] = PLACE_NAMES(" player");
    static const char *const help[PLACE_COUNT] =
        PLACE_NAMES(" player: a person, or the computer at one of three levels");
    const SidePlace stands = flow_side_place(screen->navigation, screen->current, side);
    char device[NUMBER_SIZE] = "";
    char value[2 * NUMBER_SIZE];
    if (screen->who[side] == PLAYER_HUMAN)
        hints_name_device(
            screen->controls, menu->canvas, screen->options->arena->mode, side,
            controls_likely_device(screen->controls, side, screen->who[1 - side] != PLAYER_HUMAN),
            device, sizeof device);
    (void)snprintf(value, sizeof value, "%s%s", names[screen->who[side]], device);
    menu_add(menu, place,
             (MenuItem){labels[stands], value, .help = help[stands], .kind = WIDGET_STEPPER,
                        .accent = side == 0 ? ACCENT_LEFT : ACCENT_RIGHT,
                        .adjust = side == 0 ? step_left_player : step_right_player});
}

static void add_rules(TitleScreen *screen, Menu *menu, Grid grid) {
    const bool has_room = screen->options->values->rules.ball_speed < 1e4 ||
                          rect_width(grid_cell(grid, 0)) >= LONG_SPEED_WIDTH;
    const int points = (int)screen->options->values->rules.points;
    menu_add_option(menu, grid_cell(grid, 0), screen->options,
                    (MenuItem){"Ball speed", has_room ? "speed " : "",
                               .help = "At the serve, in units per second. The court is 1600 long",
                               .kind = WIDGET_STEPPER, .id = OPTION_BALL_SPEED,
                               .adjust = show_new_speed});
    menu_add_option(menu, grid_cell(grid, 1), screen->options,
                    (MenuItem){"Points", points > 0 ? "to " : "",
                               .help = rules_text_goal(points, screen->goal),
                               .kind = WIDGET_STEPPER, .id = OPTION_POINTS});
}

/* If they do not all fit, the last cell counts the others, and turns the page. */
static void add_strip(TitleScreen *screen, Menu *menu, Grid grid) {
    ArenaPicker *picker = &screen->picker;
    const int cells = grid.columns * grid.rows;
    const int count = picker_count(picker);
    const int length = count > cells ? cells - 1 : count;
    if (length < 1)
        return;
    const int first = picker_first_shown(picker, length);
    for (int i = 0; i < length; i++) {
        const int entry = picker_entry(picker, first + i);
        menu_add(menu, grid_cell(grid, i),
                 (MenuItem){picker->catalog.entries[entry].source, .kind = WIDGET_TILE,
                            .chosen = entry == picker_chosen(picker), .id = entry,
                            .pointer_only = true, .choose_id = choose_arena});
    }
    (void)snprintf(screen->others, sizeof screen->others, "+%d", count - length);
    if (length < count)
        menu_add(menu, grid_cell(grid, length),
                 (MenuItem){screen->others, .id = length, .pointer_only = true,
                            .choose_id = turn_strip});
}

static void list(void *self, Menu *menu) {
    TitleScreen *screen = self;
    const TitleLayout layout = lay_out(screen, menu->canvas);
    menu->help_place = layout.help;
    menu->enter_chooses_default = true;
    for (int game_type = 0; game_type < GAME_TYPE_COUNT; game_type++)
        menu_add(menu,
                 grid_cell_of(layout.game_types, game_type, GAME_TYPE_COUNT + OTHER_GAME_TYPES),
                 (MenuItem){GAME_TYPES[game_type].name, .detail = GAME_TYPES[game_type].about,
                            .chosen = game_type == picker_game_type(&screen->picker),
                            .id = game_type, .choose_id = choose_game_type});
    add_other_game_types(screen, menu, layout.game_types);
    add_arena(screen, menu, layout.card);
    for (int side = 0; side < SIDES; side++)
        add_player(screen, menu, grid_cell(layout.players, side), side);
    add_rules(screen, menu, layout.rules);
    menu_add(menu, layout.play,
             (MenuItem){"Play",
                        .help = screen->controls->last_device == DEVICE_KEYS
                                    ? "Enter plays" TEXT_DOT "Up and Down choose" TEXT_DOT
                                      "Left and Right change"
                                    : NULL,
                        .accent = picker_broken(&screen->picker) ? ACCENT_NONE : ACCENT_MAIN,
                        .is_default = true, .choose = play});
    add_links(screen, menu, layout.links);
    add_strip(screen, menu, layout.strip);
}

static bool update(void *self, double seconds) {
    TitleScreen *screen = self;
    playback_advance(&screen->demo, seconds, (AfterTick){0}, screen->budget);
    return true;
}

static void draw(void *self, Canvas *canvas) {
    const Rect logo = lay_out(self, canvas).logo;
    const double size =
        round(real_min(rect_height(logo) * 0.95, real_min(rect_width(logo) / 3.3, 104)));
    panel_draw_wallpaper(canvas);
    /* In pure white, which the software renderer need not tint. */
    headline_draw_text(canvas, "PONG", rect_center(logo),
                       (TextStyle){size, canvas->theme->ball, ALIGN_CENTER, size / 7});
}

static void draw_thumbnail(TitleScreen *screen, Canvas *canvas, int entry, Rect place) {
    if (!screen->picker.catalog.entries[entry].mode) {
        shape_round_rect(canvas, place, TILE_RIM, canvas->theme->edge);
        label_draw(canvas, "Broken", place,
                   (TextStyle){SMALL_TEXT, canvas->theme->highlight, ALIGN_CENTER, 0});
        return;
    }
    const Thumbnail *thumbnail = catalog_thumbnail(&screen->picker.catalog, entry);
    scene_init(&screen->thumbnail, &thumbnail->arena);
    screen->thumbnail.picture = thumbnail->picture;
    hud_draw_court(canvas, &screen->thumbnail, canvas_court_view(canvas, place, false));
}

/* Where there is too little room for all of it, Play tells the rest. */
static void draw_trouble(Canvas *canvas, const char *trouble, Rect place) {
    const Rect room = rect_inset(place, GAP);
    const TextStyle style = {rect_height(room) > 150 ? 17 : SMALL_TEXT, canvas->theme->highlight,
                             ALIGN_CENTER, 0};
    char text[NOTICE_SIZE];
    shape_round_rect(canvas, place, TILE_RIM, canvas->theme->edge);
    text_elide(canvas, trouble, text, sizeof text);
    const double height = label_height(canvas, text, style.size, rect_width(room));
    if (height <= rect_height(room))
        label_draw_lines(canvas, text, rect_limit_size(room, vec2(HUGE_VAL, height)), style);
    else
        label_draw(canvas, text, room, style);
}

static void draw_card(const TitleScreen *screen, Canvas *canvas, Rect place) {
    const CatalogEntry *broken = picker_broken(&screen->picker);
    if (broken)
        draw_trouble(canvas, broken->trouble, place);
    else
        hud_draw_court(canvas, &screen->demo.scene, canvas_court_view(canvas, place, false));
}

static void draw_demo(void *self, Canvas *canvas) {
    const TitleScreen *screen = self;
    const Widget card = {WIDGET_CARD, lay_out(screen, canvas).card, .label = ""};
    if (!picker_broken(&screen->picker))
        draw_card(screen, canvas, widget_picture(&card));
}

static void draw_tiles(void *self, const Menu *menu) {
    TitleScreen *screen = self;
    for (int i = 0; i < menu->count; i++) {
        const Rect place = widget_picture(&menu->widgets[i]);
        if (menu->widgets[i].kind == WIDGET_CARD)
            draw_card(screen, menu->canvas, place);
        else if (menu->widgets[i].kind == WIDGET_TILE)
            draw_thumbnail(screen, menu->canvas, menu->items[i].id, place);
    }
}

const Screen TITLE_SCREEN = {.enter = enter,
                             .update = update,
                             .list = list,
                             .draw = draw,
                             .draw_tiles = draw_tiles,
                             .draw_demo = draw_demo};
