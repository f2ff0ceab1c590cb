#include "app/app.h"
#include "app/prefs.h"
#include "config/arena/file.h"
#include "view/court/court.h"
#include "view/ui/headline.h"

/* The bots behind the menu play no faster than this, so that they have something to show. */
static const double DEMO_SPEED_LIMIT = 1600;

void title_restart_demo(App *app) {
    Setup setup = invocation_setup(app->invocation);
    setup.script = NULL;
    setup.has_ball = false;
    setup.who[0] = setup.who[1] = WHO_HARD;
    setup.rules.points = 0;
    setup.rules.serve_speed = real_min(setup.rules.serve_speed, DEMO_SPEED_LIMIT);
    setup.rules.max_speed = real_min(setup.rules.max_speed, DEMO_SPEED_LIMIT);
    playback_start(&app->demo, setup, NULL);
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

void title_open(App *app) {
    const Options *options = app->options;
    title_restart_demo(app);
    app_show(app, &TITLE_SCREEN);
    app->screens[0].selected = bots_asked_for(options) == 1 && !unusual_players(options);
}

static void start_as_asked(App *app) {
    current_start(app, (Who)app->options->rules.who[0], (Who)app->options->rules.who[1]);
}

static void start_two(App *app) {
    current_start(app, WHO_HUMAN, WHO_HUMAN);
}

static void start_computer(App *app) {
    const int side = computer_side(app->options);
    const Who who = options_level(app->options->prefs.level);
    current_start(app, side == 0 ? who : WHO_HUMAN, side == 1 ? who : WHO_HUMAN);
}

/* Steps through the built-in arenas, and then the file that the run began with. */
static void adjust_arena(App *app, int id, int step) {
    const char *const *names = arena_names();
    int built_in = 1;
    while (names[built_in])
        built_in++;
    const int count = built_in + (app->own_arena[0] != '\0');
    const int now = words_find(app->options->rules.arena, names);
    const int next = ((now < 0 ? built_in : now) + step + count) % count;
    if (next == built_in && app_load_arena(app, app->own_arena))
        return;
    const int fallback = step > 0 ? 0 : built_in - 1; /* the file is broken: go past it */
    if (app_load_arena(app, names[next == built_in ? fallback : next]))
        prefs_save(app, option_bit(id));
}

static void adjust_speed(App *app, int id, int step) {
    prefs_adjust(app, id, step);
    title_restart_demo(app);
}

static void quit(App *app) {
    app->quit = true;
}

/* The arena's name; or, if the font cannot show that, its file's name. */
static const char *arena_label(App *app, char file[PATH_SIZE]) {
    const char *start = app->options->rules.arena;
    if (text_is_legible(&app->canvas, app->invocation->arena.name))
        return app->invocation->arena.name;
    for (const char *c = start; *c; c++) {
        if (*c == '/' || *c == '\\')
            start = c + 1;
    }
    SDL_strlcpy(file, start, PATH_SIZE);
    char *extension = SDL_strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    return text_is_legible(&app->canvas, file) ? file : "Your arena";
}

static const char *arena_help(App *app) {
    const char *about = app->invocation->arena.about;
    return text_is_legible(&app->canvas, about)
               ? about
               : "Its description is in letters that the game's font does not have";
}

static void list(App *app, Menu *menu) {
    char file[PATH_SIZE];
    menu->panel.top = 372;
    menu->panel.footer = "Enter choose" TEXT_DOT "Left and Right change" TEXT_DOT "F11 full screen";
    if (unusual_players(app->options))
        menu_add(menu, (Item){bots_asked_for(app->options) == SIDES ? "Watch the computer"
                                                                    : "Play the patrol",
                              .choose = start_as_asked});
    menu_add(menu, (Item){"Two players", .choose = start_two});
    prefs_add(menu, app,
              (Item){"Play the computer", .choose = start_computer, .option = OPTION_LEVEL});
    menu_add(menu, (Item){"Arena", arena_label(app, file), arena_help(app), .adjust = adjust_arena,
                          .option = OPTION_ARENA});
    prefs_add(menu, app,
              (Item){"Ball speed",
                     .help = "At the serve, in units per second. The court is 1600 long",
                     .adjust = adjust_speed, .option = OPTION_BALL_SPEED});
    prefs_add(
        menu, app,
        (Item){"Points", .help = "To win the match, with a lead of two", .option = OPTION_POINTS});
    menu_add(menu, (Item){"Settings", .choose = settings_open});
    if (app->can_quit)
        menu_add(menu, (Item){"Quit", .choose = quit});
}

/* Going back from here only points at Quit, so that one Esc too many closes nothing. */
static bool command(App *app, Command command) {
    if (command.type == COMMAND_ESCAPE && app->can_quit)
        app->screens[0].selected = ROW_LIMIT;
    return false;
}

static bool update(App *app, double seconds) {
    playback_advance(&app->demo, seconds, (AfterTick){0}, &app->budget);
    return true;
}

static void draw(App *app) {
    Canvas *canvas = &app->canvas;
    Menu menu;
    app_menu(app, &menu);
    const bool browsing = menu.items[menu.panel.selected].option == OPTION_ARENA;
    court_draw_floor(canvas, &app->demo.scene);
    court_draw_play(canvas, &app->demo.scene);
    app_veil(app, app->depth > 1 ? 0.9 : (browsing ? 0.6 : 0.76));
    if (app->depth == 1)
        headline_draw(canvas, "PONG", vec2(COURT_WIDTH / 2, 200),
                      (TextStyle){200, canvas->theme->text, ALIGN_CENTER, 30}, 22);
}

const Screen TITLE_SCREEN = {list, command, update, draw};
