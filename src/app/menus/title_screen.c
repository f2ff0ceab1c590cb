#include "app/menus/title_screen.h"

#include "app/common/arena_picker.h"
#include "app/common/menu.h"
#include "app/common/roster.h"
#include "app/common/sharing.h"
#include "app/menus/player_choice.h"
#include "app/system/platform.h"
#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

/* The bots in the picture play no faster than this, so that they have something to show. */
static const double DEMO_SPEED_LIMIT = 1500;

/* The small buttons. Those that do not fit are listed on the "More" screen. In a roomy window the
   last is a large one instead, among the game types. Settings has an icon, as it leads to the
   languages. */
static const MenuItem LINKS[] = {
    {TR_MARK("Settings"), .icon = ICON_SETTINGS, .action = ACTION_OPEN, .id = SCREEN_SETTINGS},
    {TR_MARK("Workshop"), .help = TR_MARK("Build an arena, and watch the collision work"),
     .action = ACTION_OPEN, .id = SCREEN_WORKSHOP},
    {TR_MARK("My things"), .help = TR_MARK("Your arenas, and the matches that you have saved"),
     .action = ACTION_OPEN, .id = SCREEN_THINGS},
    {TR_MARK("Games night"), .detail = TR_MARK("a cup, doubles, names, phones"),
     .help = TR_MARK("A cup, doubles, names, and phones as controllers"), .action = ACTION_OPEN,
     .id = SCREEN_NIGHT},
};

static MenuItem link_at(int index) {
    MenuItem link = LINKS[index];
    link.label = tr(link.label);
    link.detail = link.detail ? tr(link.detail) : NULL;
    link.help = link.help ? tr(link.help) : NULL;
    return link;
}

enum { RULE_STEPPERS = 2, OTHER_GAME_TYPES = 2, LINK_COUNT = SDL_arraysize(LINKS) };

/* Layout, for a window of any shape ------------------------------------------------------------ */

static const Vec2 MAX_LANDSCAPE = {1040, 600};
static const Vec2 MAX_PORTRAIT = {520, 900};
static const double COURT_ASPECT = COURT_WIDTH / COURT_HEIGHT;
static const double ROOMY = 460;           /* from this height, the landscape layout spreads out */
static const double GAME_TYPE_HEIGHT = 64; /* maximum */
static const double SPREAD = 10;           /* how far a roomy layout reaches into the margin */
static const double TILE_HEIGHT = 52;
static const double TILE_WIDTH = 78;     /* minimum */
static const double STEPPER_WIDTH = 112; /* minimum, as are the next two */
static const double PLAYER_WIDTH = 170;
static const double LINK_WIDTH = 76;
static const double LOGO_HEIGHT = 32; /* minimum */

/* Equal cells in reading order. `columns` is 0 if there was no room for the grid. */
typedef struct {
    Rect area;
    int columns, rows;
} Grid;

static Rect grid_cell(Grid grid, int index) {
    return rect_cell(grid.area, grid.columns, grid.rows, index);
}

/* Like grid_cell, for a grid that holds `count` items. A short last row has wider cells. */
static Rect grid_cell_of(Grid grid, int index, int count) {
    const int row = index / grid.columns;
    return rect_cell(rect_cell(grid.area, 1, grid.rows, row),
                     SDL_min(grid.columns, count - row * grid.columns), 1, index % grid.columns);
}

/* How many there are of each kind of item. */
typedef struct {
    int game_types;
    int rules;     /* the steppers beside Play */
    int links;     /* the small buttons */
    int min_links; /* the fewest cells that the links can have */
} TitleCounts;

typedef struct {
    Rect logo, card, play, help;
    Grid game_types, thumbnails, players, rules, links;
    bool has_large_link; /* the last link is among the game types */
} TitleLayout;

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

/* Cuts rows of cells off the bottom of `rest`, with as many in each as are `width` wide. */
static Grid cut_grid(Rect *rest, int count, double width, double height) {
    const int rows = rows_for(count, SDL_clamp(rect_fit(rect_width(*rest), width), 1, count));
    return (Grid){rect_cut_bottom(rest, rect_span(rows, height)), rows_for(count, rows), rows};
}

/* Cuts as many cells for the links as fit into `rows`, but at least `min_links`. */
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
    const int columns = SDL_clamp(rect_fit(rect_width(*rest), TILE_WIDTH), 1, THUMBNAIL_LIMIT);
    return (Grid){rect_cut_bottom(rest, tile_height(*rest, columns)), columns, 1};
}

static Grid thumbnails_beside(Rect area) {
    const int columns = SDL_clamp(rect_fit(rect_width(area), TILE_WIDTH), 1, 2);
    const double height = real_max(tile_height(area, columns), TOUCH_SIZE);
    const int rows =
        SDL_clamp(rect_fit(rect_height(area) + GAP, height), 1,
                  SDL_min(rect_fit(rect_height(area), TOUCH_SIZE), THUMBNAIL_LIMIT / columns));
    area.max.y = real_min(area.max.y, area.min.y + rect_span(rows, height));
    return (Grid){area, columns, rows};
}

/* The arena's card is as large as fits. The thumbnails take what is left below or beside it. */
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

    layout->has_large_link = roomy && rect_fit(rect_width(room), LINK_WIDTH) >= counts.links - 1;
    counts.game_types += layout->has_large_link;
    counts.links -= layout->has_large_link;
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

static TitleLayout title_layout(const Canvas *canvas, TitleCounts counts) {
    const Rect room = panel_content_area(canvas);
    TitleLayout layout = {0};
    if (rect_is_portrait(room))
        lay_out_portrait(&layout, rect_limit_size(room, MAX_PORTRAIT), counts);
    else
        lay_out_landscape(&layout, rect_limit_size(room, MAX_LANDSCAPE), counts);
    return layout;
}

/* The title screen ----------------------------------------------------------------------------- */

void title_restart_demo(TitleScreen *screen) {
    MatchSetup setup = invocation_setup(screen->context->current->invocation);
    setup.script = NULL;
    setup.has_ball = setup.rules.doubles = false;
    setup.who[0] = setup.who[1] = PLAYER_HARD;
    setup.rules.points = setup.rules.ball_growth = 0;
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
    const Options *options = screen->context->options->values;
    const bool are_named = options_given(options, OPTION_P1) || options_given(options, OPTION_P2);
    for (int side = 0; side < SIDES; side++) {
        const int level = are_named ? -1 : options->prefs.title_players[side] - 1;
        screen->who[side] =
            level >= 0 ? options_bot_of_level(level) : (PlayerKind)options->rules.who[side];
    }
    if (computer_side(screen->who) != NOBODY)
        screen->who[computer_side(screen->who)] = options_bot_of_level(options->prefs.level);
}

/* Saves both players, and the computer's level. With two people, that stays the one last played. */
static void save_players(const TitleScreen *screen) {
    Preferences *prefs = &screen->context->options->values->prefs;
    prefs->level = screen->first_level;
    for (int side = 0; side < SIDES; side++) {
        const int level = options_level_of_bot(screen->who[side]);
        prefs->title_players[side] = level + 1;
        prefs->level = level >= 0 ? level : prefs->level;
    }
    user_options_save(screen->context->options, option_bit(OPTION_TITLE_P1) |
                                                    option_bit(OPTION_TITLE_P2) |
                                                    option_bit(OPTION_LEVEL));
}

void title_take_players(TitleScreen *screen) {
    preselect_players(screen);
    screen->first_level = screen->context->options->values->prefs.level;
}

static void enter(void *self) {
    TitleScreen *screen = self;
    if (!screen->has_opened)
        preselect_players(screen);
    screen->has_opened = true;
    screen->first_level = screen->context->options->values->prefs.level;
    picker_refresh(screen->context->picker);
    title_restart_demo(screen);
}

/* Somebody who has been chosen on another screen takes the computer's place. */
static void follow_names(TitleScreen *screen) {
    if (line_up_follow_names((LineUp){screen->who, SIDES}, screen->context))
        save_players(screen);
}

Action title_play(TitleScreen *screen) {
    follow_names(screen);
    if (picker_warn_if_broken(screen->context->picker))
        return action_of(ACTION_REDRAW);
    return (Action){ACTION_START_MATCH, .who = {screen->who[0], screen->who[1]}};
}

static Action play(void *self, int id) {
    (void)id;
    return title_play(self);
}

void title_copy_link(const TitleScreen *screen) {
    if (!picker_warn_if_broken(screen->context->picker))
        sharing_copy_link(screen->context->options, screen->who);
}

static void step_player(TitleScreen *screen, int side, int step) {
    line_up_step((LineUp){screen->who, SIDES}, screen->context, side, screen->first_level, step);
    follow_names(screen);
    save_players(screen);
}

static void step_left_player(void *self, int step) {
    step_player(self, 0, step);
}

static void step_right_player(void *self, int step) {
    step_player(self, 1, step);
}

/* The first press chooses a game type, and a second press starts the match. */
static Action choose_game_type(void *self, int game_type) {
    TitleScreen *screen = self;
    if (game_type == picker_game_type(screen->context->picker))
        return play(self, 0);
    picker_choose_game_type(screen->context->picker, game_type);
    title_restart_demo(screen);
    return action_of(ACTION_REDRAW);
}

static void choose_arena(void *self, int entry) {
    TitleScreen *screen = self;
    if (picker_choose(screen->context->picker, entry))
        title_restart_demo(screen);
}

static void step_arena(void *self, int step) {
    TitleScreen *screen = self;
    picker_step(screen->context->picker, step);
    title_restart_demo(screen);
}

static void turn_thumbnail_page(void *self, int length) {
    TitleScreen *screen = self;
    picker_turn_page(screen->context->picker, length);
}

static void show_new_speed(void *self, int step) {
    (void)step;
    title_restart_demo(self);
}

static TitleLayout lay_out(const Canvas *canvas) {
    const int quits = !platform_is_browser();
    const int min_cells = 2 + quits; /* for Settings, More and Quit */
    return title_layout(canvas, (TitleCounts){GAME_TYPE_COUNT + OTHER_GAME_TYPES, RULE_STEPPERS,
                                              LINK_COUNT + quits, min_cells});
}

/* After the game types come the buttons that each open a screen. */
static void add_game_types(TitleScreen *screen, Menu *menu, const TitleLayout *layout) {
    const Grid grid = layout->game_types;
    const int count = GAME_TYPE_COUNT + OTHER_GAME_TYPES + layout->has_large_link;
    const int beaten = progress_stages_beaten(&screen->context->current->progress);
    /* TRANSLATORS: of the Tour's opponents. */
    const char *progress = menu_keep(menu, tr_format("%d of %d beaten", beaten, TOUR_STAGES).text);
    const MenuItem others[OTHER_GAME_TYPES] = {
        {tr("Tour"), .detail = progress, .action = ACTION_OPEN, .id = SCREEN_TOUR},
        {tr("Online"), .detail = tr("send a friend a link"), .action = ACTION_GO_ONLINE},
    };
    for (int game_type = 0; game_type < GAME_TYPE_COUNT; game_type++)
        menu_add(menu, grid_cell_of(grid, menu->count, count),
                 (MenuItem){tr(GAME_TYPES[game_type].name),
                            .detail = tr(GAME_TYPES[game_type].about),
                            .chosen = game_type == picker_game_type(screen->context->picker),
                            .id = game_type, .decide = choose_game_type});
    MenuItem night = link_at(LINK_COUNT - 1);
    if (cup_is_unfinished(&screen->context->cup->saved.cup))
        night.detail = tr("go on with your cup");
    if (layout->has_large_link)
        menu_add(menu, grid_cell_of(grid, menu->count, count), night);
    for (int i = 0; i < OTHER_GAME_TYPES; i++)
        menu_add(menu, grid_cell_of(grid, menu->count, count), others[i]);
}

/* If they do not all fit, one cell says "More". Esc only points at Quit, so that one press too many
   closes nothing. "More" is lit while it hides the way to an unfinished cup. */
static void add_links(Menu *menu, Grid grid, int count) {
    const Cup *cup = &((TitleScreen *)menu->screen)->context->cup->saved.cup;
    const int quits = !platform_is_browser();
    const int cells = SDL_min(grid.columns * grid.rows, count + quits);
    const int shown = cells - quits < count ? cells - quits - 1 : count;
    for (int i = 0; i < shown; i++)
        menu_add(menu, grid_cell_of(grid, i, cells), link_at(i));
    if (shown < count)
        menu_add(menu, grid_cell_of(grid, shown, cells),
                 (MenuItem){tr("More"), .chosen = count == LINK_COUNT && cup_is_unfinished(cup),
                            .action = ACTION_MORE_LINKS, .id = shown});
    if (quits)
        menu_add(menu, grid_cell_of(grid, cells - 1, cells),
                 (MenuItem){tr("Quit"), .action = ACTION_QUIT, .on_escape = true});
}

static void add_arena(const TitleScreen *screen, Menu *menu, Rect place) {
    const char *broken = picker_broken(screen->context->picker);
    const Arena *arena = screen->context->options->arena;
    const char *about =
        broken ? tr("Broken: open it in the Workshop to mend it") : arena_tr(arena, arena->about);
    char spare[PATH_SIZE];
    const char *name = broken ? arena_short_name(broken, spare) : arena_tr(arena, arena->name);
    menu_add(menu, place,
             (MenuItem){tr("Arena"), name, about, about, WIDGET_CARD,
                        .adjust = picker_count(screen->context->picker) > 1 ? step_arena : NULL});
}

static void add_player(TitleScreen *screen, Menu *menu, Rect place, int side) {
    const char *label = player_label(screen->context, side);
    /* TRANSLATORS: %s is "Left player" or the like. */
    const Phrase help = tr_format("%s: a person, or the computer at one of three levels", label);
    line_up_add_stepper((LineUp){screen->who, SIDES}, screen->context, menu, place, side,
                        (MenuItem){label, .help = menu_keep(menu, help.text),
                                   .kind = WIDGET_STEPPER,
                                   .adjust = side == 0 ? step_left_player : step_right_player});
}

static void add_rules(TitleScreen *screen, Menu *menu, Grid grid) {
    const int points = (int)screen->context->options->values->rules.points;
    menu_add_option(
        menu, grid_cell(grid, 0), screen->context->options,
        (MenuItem){tr("Ball speed"),
                   .help = tr("At the serve, in units per second. The court is 1600 long"),
                   .kind = WIDGET_STEPPER, .id = OPTION_BALL_SPEED, .adjust = show_new_speed});
    menu_add_option(menu, grid_cell(grid, 1), screen->context->options,
                    (MenuItem){tr("Points"), .help = rules_text_goal(points, screen->goal),
                               .kind = WIDGET_STEPPER, .id = OPTION_POINTS});
}

/* If they do not all fit, the last cell counts the others, and turns the page. */
static void add_thumbnails(TitleScreen *screen, Menu *menu, Grid grid) {
    ArenaPicker *picker = screen->context->picker;
    const int cells = grid.columns * grid.rows;
    const int count = picker_count(picker);
    const int length = count > cells ? cells - 1 : count;
    if (length < 1)
        return;
    const int first = picker_first_shown(picker, length);
    for (int i = 0; i < length; i++) {
        const int entry = picker_entry(picker, first + i);
        const char *path = picker->arenas.paths[entry];
        const Arena *arena = &picker_thumbnail(picker, entry)->arena;
        char spare[PATH_SIZE];
        const char *name =
            picker->modes[entry] ? arena_tr(arena, arena->name) : arena_short_name(path, spare);
        menu_add(menu, grid_cell(grid, i),
                 (MenuItem){path, name, .kind = WIDGET_TILE, .spoken = tr("Arena"),
                            .chosen = entry == picker->chosen, .id = entry, .pointer_only = true,
                            .choose_id = choose_arena});
    }
    char others[NUMBER_SIZE];
    (void)snprintf(others, sizeof others, "+%d", count - length);
    if (length < count)
        menu_add(menu, grid_cell(grid, length),
                 (MenuItem){menu_keep(menu, others), .spoken = tr("Other arenas"), .id = length,
                            .pointer_only = true, .choose_id = turn_thumbnail_page});
}

static void list(void *self, Menu *menu) {
    TitleScreen *screen = self;
    const TitleLayout layout = lay_out(menu->canvas);
    menu->help_place = layout.help;
    menu->enter_chooses_default = true;
    add_game_types(screen, menu, &layout);
    add_arena(screen, menu, layout.card);
    for (int side = 0; side < SIDES; side++)
        add_player(screen, menu, grid_cell(layout.players, side), side);
    add_rules(screen, menu, layout.rules);
    TextBuffer keys;
    text_set(&keys, "%s" TEXT_DOT "%s" TEXT_DOT "%s", tr("Enter plays"), tr("Up and Down choose"),
             tr("Left and Right change"));
    menu_add(
        menu, layout.play,
        (MenuItem){tr("Play"),
                   .help = screen->context->controls->last_device == DEVICE_KEYS
                               ? menu_keep(menu, keys.text)
                               : NULL,
                   .accent = picker_broken(screen->context->picker) ? ACCENT_NONE : ACCENT_MAIN,
                   .is_default = true, .decide = play});
    add_links(menu, layout.links, LINK_COUNT - layout.has_large_link);
    if (!canvas_has_large_text(menu->canvas))
        add_thumbnails(screen, menu, layout.thumbnails);
}

static Action update(void *self, double seconds) {
    TitleScreen *screen = self;
    follow_names(screen);
    playback_advance(&screen->demo, seconds, (AfterTick){0}, screen->context->budget);
    return action_of(ACTION_REDRAW);
}

static void draw(void *self, Canvas *canvas) {
    TitleScreen *screen = self;
    Person *people = screen->demo.scene.people; /* so that the demo shows their colours */
    const Rect logo = lay_out(canvas).logo;
    const double size =
        round(real_min(rect_height(logo) * 0.95, real_min(rect_width(logo) / 3.3, 104)));
    roster_line_up(screen->context->roster, screen->who, SIDES, people);
    kits_wear(canvas, people);
    panel_draw_wallpaper(canvas);
    text_draw_headline(canvas, "PONG", rect_center(logo),
                       (TextStyle){size, canvas->theme->ball, ALIGN_CENTER, size / 7});
}

static void draw_thumbnail(TitleScreen *screen, Canvas *canvas, int entry, Rect place) {
    if (!screen->context->picker->modes[entry]) {
        shape_round_rect(canvas, place, TILE_RIM, canvas->theme->background);
        label_draw(canvas, tr("Broken"), place,
                   (TextStyle){SMALL_TEXT, canvas->theme->highlight, ALIGN_CENTER, 0});
        return;
    }
    const Thumbnail *thumbnail = picker_thumbnail(screen->context->picker, entry);
    scene_init_with_flicker(&screen->thumbnail, &thumbnail->arena, thumbnail->flicker);
    screen->thumbnail.picture = thumbnail->picture;
    hud_draw_court(canvas, &screen->thumbnail, canvas_court_view(canvas, place, false));
}

/* If the error does not fit, it is cut short. Choosing Play shows all of it in a notice. */
static void draw_error(Canvas *canvas, const char *text, Rect place) {
    Rect room = rect_inset(place, GAP);
    const TextStyle style = {rect_height(room) > 150 ? 17 : SMALL_TEXT, canvas->theme->highlight,
                             ALIGN_CENTER, 0};
    shape_round_rect(canvas, place, TILE_RIM, canvas->theme->background);
    room = rect_limit_size(
        room, vec2(HUGE_VAL, label_height(canvas, text, style.size, rect_width(room)) + 1));
    label_draw_paragraph(canvas, text, &room, style);
}

static void draw_card(const TitleScreen *screen, Canvas *canvas, Rect place) {
    if (picker_broken(screen->context->picker))
        draw_error(canvas, error_translate(&screen->context->picker->error).text, place);
    else
        hud_draw_court(canvas, &screen->demo.scene, canvas_court_view(canvas, place, false));
}

static void draw_demo(void *self, Canvas *canvas) {
    const TitleScreen *screen = self;
    const Widget card = {WIDGET_CARD, lay_out(canvas).card, .label = ""};
    if (!picker_broken(screen->context->picker))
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

const Screen TITLE_SCREEN = {sizeof(TitleScreen),   .enter = enter, .update = update,
                             .list = list,          .draw = draw,   .draw_tiles = draw_tiles,
                             .draw_demo = draw_demo};

/* The "More" screen: the links for which the title had no room --------------------------------- */

static void list_more_links(void *self, Menu *menu) {
    const bool has_cup = cup_is_unfinished(&((Context *)self)->cup->saved.cup);
    for (int i = menu->state->opened_by.value; i < LINK_COUNT; i++) {
        MenuItem link = link_at(i);
        link.chosen = link.is_default = has_cup && link.id == SCREEN_NIGHT;
        menu_add(menu, MENU_FLOW, link);
    }
    menu_flow(menu, tr("More"));
}

const Screen LINKS_SCREEN = {.on_back = ACTION_BACK, .list = list_more_links};
