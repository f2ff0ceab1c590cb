#include "app/prefs.h"

#include "app/app.h"
#include "app/style.h"
#include "config/settings.h"
#include "view/ui/hud.h"

/* The values that a menu offers for a number, in rising order, ended by -1. */
static const double *ladder(int id) {
    static const double speeds[] = {200,  300,  400,  500,  600, 700, 800, 900, 1000, 1200, 1400,
                                    1600, 2000, 3000, 5000, 1e4, 1e5, 1e6, 1e7, 1e8,  1e9,  -1};
    static const double points[] = {0, 1, 3, 5, 7, 11, 15, 21, -1};
    static const double sizes[] = {40,  60,  80,  100, 120, 140, 160,
                                   200, 240, 300, 400, 600, 900, -1};
    static const double speedups[] = {0, 2, 4, 6, 8, 10, 15, 20, 50, 100, -1};
    static const double percents[] = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, -1};
    switch (id) {
    case OPTION_BALL_SPEED:
        return speeds;
    case OPTION_POINTS:
        return points;
    case OPTION_SPEEDUP:
        return speedups;
    case OPTION_VOLUME:
        return percents;
    default:
        return sizes;
    }
}

static double current(const Options *options, int id) {
    if (id == OPTION_P1_PADDLE_SIZE || id == OPTION_P2_PADDLE_SIZE)
        return options_paddle_size(options, id - OPTION_P1_PADDLE_SIZE);
    return options_number(options, id);
}

static double stepped(int id, double value, int step) {
    const Option *option = option_at(id);
    if (option->kind == VALUE_SWITCH)
        return value == 0;
    if (option->kind == VALUE_CHOICE) {
        int count = 1;
        while (option->choices[count])
            count++;
        return ((int)value + step + count) % count;
    }
    double next = value;
    for (const double *rung = ladder(id); *rung >= 0; rung++) {
        if (step < 0 ? *rung < value : (*rung > value && next == value))
            next = *rung;
    }
    return real_clamp(next, option->range.low, option->range.high);
}

void prefs_save(App *app, OptionSet changed) {
    const Options *options = app->options;
    Error error;
    app->unsaved |= changed;
    if (options->run.config[0] == '\0')
        error_set(&error, "there is no folder for them");
    else if (settings_save(options->run.config, options, app->unsaved, &error))
        app->unsaved = 0;
    if (app->unsaved) {
        error_prefix(&error, "Settings last only for now; they could not be saved: ");
        app_notice(app, error.text);
    }
}

void prefs_adjust(App *app, int id, int step) {
    const double value = current(app->options, id);
    if (stepped(id, value, step) == value)
        return;
    options_set_number(app->options, id, stepped(id, value, step));
    app->sound.settings = style_sound(&app->options->prefs);
    if (id == OPTION_FULLSCREEN)
        window_set_fullscreen(&app->window, app->options->prefs.fullscreen);
    prefs_save(app, option_bit(id));
}

void prefs_add(Menu *menu, const App *app, Item item) {
    const int id = item.option;
    const Option *option = option_at(id);
    const double value = current(app->options, id);
    char text[NUMBER_SIZE];
    if (option->kind == VALUE_SWITCH)
        SDL_strlcpy(text, value != 0 ? "On" : "Off", sizeof text);
    else if (option->kind == VALUE_CHOICE)
        SDL_strlcpy(text, option->choices[(int)value], sizeof text);
    else if (id == OPTION_POINTS && value == 0)
        SDL_strlcpy(text, "Endless", sizeof text);
    else if (id == OPTION_VOLUME || id == OPTION_SPEEDUP)
        (void)snprintf(text, sizeof text, "%g%%", value);
    else
        hud_speed_text(value, text);
    text[0] = (char)SDL_toupper(text[0]);
    item.value = text;
    item.adjust = item.adjust ? item.adjust : prefs_adjust;
    menu_add(menu, item);
}
