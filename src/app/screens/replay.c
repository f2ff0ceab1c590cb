#include "app/app.h"
#include "view/court/court.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

/* A key pressed this soon was meant for the rally, not for skipping. */
static const double DEAF_SECONDS = 0.2;

static const double BAR_HEIGHT = 6;

void replay_open(App *app) {
    CurrentMatch *current = &app->current;
    current->replay_in = 0;
    if (!current->has_point)
        return;
    replay_start(&app->replay, &current->last_point, &current->playback.arena, &app->sound);
    replay_advance(&app->replay, 0, &app->budget);
    app_open_screen(app, &REPLAY_SCREEN);
}

static void finish(App *app) {
    app_close_screen(app);
    if (app_screen(app) == &PLAY_SCREEN)
        current_resume(app);
}

static bool command(App *app, Command command) {
    if (command.type != COMMAND_POINT && !command.repeat && app->screen_age > DEAF_SECONDS)
        finish(app);
    return true;
}

static bool update(App *app, double seconds) {
    if (!replay_advance(&app->replay, seconds, &app->budget))
        finish(app);
    return true;
}

static void draw(App *app) {
    Canvas *canvas = &app->canvas;
    const Replay *replay = &app->replay;
    const double slower = 1 / replay->playback.scene.rate;
    char number[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    (void)snprintf(number, sizeof number, "%.1f", slower);
    (void)snprintf(text, sizeof text, "%s times slower" TEXT_DOT "any key skips",
                   slower < 10 ? number : hud_speed_text(slower, number));
    court_draw_floor(canvas, &replay->playback.scene);
    shape_box(canvas, shape_panel(canvas, vec2(COURT_WIDTH / 2, 76), vec2(540, 104), 14),
              (Paint){.color = canvas->theme->border});
    text_draw_spaced(canvas, "REPLAY", vec2(COURT_WIDTH / 2, 58),
                     (TextStyle){32, canvas->theme->highlight, ALIGN_CENTER, 0}, 5);
    text_draw(canvas, text, vec2(COURT_WIDTH / 2, 100),
              (TextStyle){24, canvas->theme->quiet, ALIGN_CENTER, 0});
    court_draw_play(canvas, &replay->playback.scene);
    shape_fill(canvas,
               (Bounds){{0, COURT_HEIGHT - BAR_HEIGHT},
                        {COURT_WIDTH * replay->watched / replay->length, COURT_HEIGHT}},
               canvas->theme->highlight);
}

const Screen REPLAY_SCREEN = {NULL, command, update, draw};
