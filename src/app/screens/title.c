#include "app/screens/title.h"

#include "app/screens/flow.h"
#include "view/court/court.h"
#include "view/ui/headline.h"

/* The bots behind the menu play no faster than this, so that they have something to show. */
static const double DEMO_SPEED_LIMIT = 1600;

void title_restart_demo(TitleScreen *screen) {
    Setup setup = invocation_setup(screen->current->invocation);
    setup.script = NULL;
    setup.has_ball = false;
    setup.who[0] = setup.who[1] = WHO_HARD;
    setup.rules.points = 0;
    setup.rules.serve_speed = real_min(setup.rules.serve_speed, DEMO_SPEED_LIMIT);
    setup.rules.max_speed = real_min(setup.rules.max_speed, DEMO_SPEED_LIMIT);
    playback_start(&screen->demo, setup, NULL);
}

static int bots_asked_for(const Options *options) {
    return (options->rules.who[0] != WHO_HUMAN) + (options->rules.who[1] != WHO_HUMAN);
}

/* Have the flags asked for players that the usual two items do not offer? */
static bool unusual_players(const Options *options) {
    return bots_asked_for(options) == SIDES || options->rules.who[0] == WHO_PATROL ||
           options->rules.who[1] == WHO_PATROL;
}

/* The computer plays on the right, unless the flags put it on the left. */
static int computer_side(const Options *options) {
    return options->rules.who[0] != WHO_HUMAN && options->rules.who[1] == WHO_HUMAN ? 0 : 1;
}

static void enter(void *self) {
    title_restart_demo(self);
}

static void start_as_asked(void *self) {
    const TitleScreen *screen = self;
    const int *who = screen->options->values->rules.who;
    flow_start(screen->navigation, screen->current, (Who)who[0], (Who)who[1]);
}

static void start_two(void *self) {
    const TitleScreen *screen = self;
    flow_start(screen->navigation, screen->current, WHO_HUMAN, WHO_HUMAN);
}

static void start_computer(void *self) {
    const TitleScreen *screen = self;
    const int side = computer_side(screen->options->values);
    const Who who = options_level(screen->options->values->prefs.level);
    flow_start(screen->navigation, screen->current, side == 0 ? who : WHO_HUMAN,
               side == 1 ? who : WHO_HUMAN);
}

static void adjust_arena(void *self, int step) {
    TitleScreen *screen = self;
    user_options_step_arena(screen->options, step);
    title_restart_demo(screen);
}

static void show_new_speed(void *self, int step) {
    (void)step;
    title_restart_demo(self);
}

static void open_settings(void *self) {
    const TitleScreen *screen = self;
    navigation_open(screen->navigation, SCREEN_SETTINGS);
}

static void quit(void *self) {
    const TitleScreen *screen = self;
    *screen->quit = true;
}

/* The arena's name; or, if the font cannot show that, its file's name. */
static const char *arena_label(const TitleScreen *screen, char file[PATH_SIZE]) {
    const char *start = screen->options->values->rules.arena;
    if (text_is_legible(screen->canvas, screen->options->arena->name))
        return screen->options->arena->name;
    for (const char *c = start; *c; c++) {
        if (*c == '/' || *c == '\\')
            start = c + 1;
    }
    SDL_strlcpy(file, start, PATH_SIZE);
    char *extension = SDL_strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    return text_is_legible(screen->canvas, file) ? file : "Your arena";
}

static const char *arena_help(const TitleScreen *screen) {
    const char *about = screen->options->arena->about;
    return text_is_legible(screen->canvas, about)
               ? about
               : "Its description is in letters that the game's font does not have";
}

static void list(void *self, Menu *menu) {
    const TitleScreen *screen = self;
    const int bots = bots_asked_for(screen->options->values);
    const bool unusual = unusual_players(screen->options->values);
    char file[PATH_SIZE];
    menu->panel.top = 372;
    menu->panel.footer = "Enter choose" TEXT_DOT "Left and Right change" TEXT_DOT "F11 full screen";
    if (unusual)
        menu_add(menu, (Item){bots == SIDES ? "Watch the computer" : "Play the patrol",
                              .choose = start_as_asked});
    menu_add(menu, (Item){"Two players", .choose = start_two});
    menu_add_option(menu, screen->options,
                    (Item){"Play the computer", .option = OPTION_LEVEL,
                           .is_default = bots == 1 && !unusual, .choose = start_computer});
    menu_add(menu, (Item){"Arena", arena_label(screen, file), arena_help(screen), OPTION_ARENA,
                          .adjust = adjust_arena});
    menu_add_option(menu, screen->options,
                    (Item){"Ball speed",
                           .help = "At the serve, in units per second. The court is 1600 long",
                           .option = OPTION_BALL_SPEED, .adjust = show_new_speed});
    menu_add_option(
        menu, screen->options,
        (Item){"Points", .help = "To win the match, with a lead of two", .option = OPTION_POINTS});
    menu_add(menu, (Item){"Settings", .choose = open_settings});
    if (screen->quit) /* Esc only points at it, so that one press too many closes nothing */
        menu_add(menu, (Item){"Quit", .on_escape = true, .choose = quit});
}

static bool update(void *self, double seconds) {
    TitleScreen *screen = self;
    playback_advance(&screen->demo, seconds, (AfterTick){0}, screen->budget);
    return true;
}

static bool is_picking_arena(TitleScreen *screen) {
    Menu menu = {0};
    list(screen, &menu);
    return menu.items[navigation_selected(screen->navigation)].option == OPTION_ARENA;
}

static void draw(void *self, Canvas *canvas) {
    TitleScreen *screen = self;
    court_draw_floor(canvas, &screen->demo.scene);
    court_draw_play(canvas, &screen->demo.scene);
    if (navigation_top(screen->navigation) != SCREEN_TITLE) {
        menu_veil(canvas, screen->navigation, 0.9);
        return;
    }
    menu_veil(canvas, screen->navigation, is_picking_arena(screen) ? 0.6 : 0.76);
    headline_draw(canvas, "PONG", vec2(COURT_WIDTH / 2, 200),
                  (TextStyle){200, canvas->theme->text, ALIGN_CENTER, 30}, 22);
}

const Screen TITLE_SCREEN = {.update = update, .draw = draw, .enter = enter, .list = list};
