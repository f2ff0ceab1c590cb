#include "app/app.h"
#include "view/scene.h"
#include "view/shapes.h"
#include "view/text.h"

/* A key pressed this soon was meant for the rally, not for skipping. */
static const double DEAF_SECONDS = 0.2;

static const double BAR_HEIGHT = 6;

void replay_open(App *app) {
    Play *play = &app->play;
    play->replay_in = 0;
    if (!play->has_point)
        return;
    replay_start(&app->replay, &play->last_point, &play->live.arena, &app->sound);
    replay_advance(&app->replay, 0, &app->budget);
    app_open_screen(app, &REPLAY_SCREEN);
}

static void finish(App *app) {
    app_close_screen(app);
    if (app_screen(app) == &PLAY_SCREEN)
        play_resume(app);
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
    const double slower = 1 / replay->stage.rate;
    char number[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    (void)snprintf(number, sizeof number, "%.1f", slower);
    (void)snprintf(text, sizeof text, "%s times slower" TEXT_DOT "any key skips",
                   slower < 10 ? number : hud_speed_text(slower, number));
    scene_draw_court(canvas, &replay->stage);
    shape_box(canvas, shape_panel(canvas, vec2(COURT_WIDTH / 2, 76), vec2(540, 104), 14),
              (Paint){.color = canvas->theme->border});
    text_draw_spaced(canvas, "REPLAY", vec2(COURT_WIDTH / 2, 58),
                     (Type){32, canvas->theme->highlight, ALIGN_CENTER, 0}, 5);
    text_draw(canvas, text, vec2(COURT_WIDTH / 2, 100),
              (Type){24, canvas->theme->quiet, ALIGN_CENTER, 0});
    scene_draw_play(canvas, &replay->stage);
    shape_fill(canvas,
               (Bounds){{0, COURT_HEIGHT - BAR_HEIGHT},
                        {COURT_WIDTH * replay->watched / replay->length, COURT_HEIGHT}},
               canvas->theme->highlight);
}

const Screen REPLAY_SCREEN = {NULL, command, update, draw};
