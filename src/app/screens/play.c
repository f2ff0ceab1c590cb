#include "app/app.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

static const double RESULT_DELAY = 0.8; /* seconds to watch the winning goal */

/* For players with no keyboard. */
static const Vec2 PAUSE_BUTTON = {COURT_WIDTH / 2, 48};
static const double BUTTON_RADIUS = 30;

static bool command(App *app, Command command) {
    const bool over = app->current.playback.session.match.phase == PHASE_OVER;
    const bool on_button = command.type == COMMAND_CLICK &&
                           vec2_length(vec2_sub(command.at, PAUSE_BUTTON)) < 2 * BUTTON_RADIUS;
    if (command.repeat)
        return true;
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_PAUSE || on_button) {
        app->current.replay_in = 0;
        app_show(app, over ? &RESULT_SCREEN : &PAUSE_SCREEN);
    } else if (command.type == COMMAND_REPLAY) {
        replay_open(app);
    }
    return true;
}

static int resume_number(const CurrentMatch *current) {
    return (int)real_min(
        ceil(3 * (current->resume_in + current->playback.session.match.countdown) / RESUME_SECONDS),
        3);
}

static void count_down(App *app, double seconds) {
    const int before = resume_number(&app->current);
    app->current.resume_in = real_max(app->current.resume_in - seconds, 0);
    if (resume_number(&app->current) != before)
        sound_play(&app->sound, app->current.resume_in > 0 ? SOUND_COUNT : SOUND_SERVE,
                   COURT_WIDTH / 2, 0);
    controls_forget_taps(&app->controls);
}

static bool update(App *app, double seconds) {
    CurrentMatch *current = &app->current;
    key_hints_update(&current->hints, &current->playback.session.match, seconds);
    if (current->resume_in > 0) {
        count_down(app, seconds);
        return true;
    }
    const bool replay_due = current->replay_in > 0 && current->replay_in <= seconds;
    current->replay_in = real_max(current->replay_in - seconds, 0);
    current_advance(app, seconds);
    if (replay_due)
        replay_open(app);
    else if (current->playback.session.match.phase == PHASE_OVER && current->replay_in == 0 &&
             (current->playback.scene.since_end > RESULT_DELAY || app->quit))
        app_show(app, &RESULT_SCREEN);
    return true;
}

static void draw_pause_button(Canvas *canvas) {
    const Vec2 size = {2 * BUTTON_RADIUS, 2 * BUTTON_RADIUS};
    const Box plate = shape_panel(canvas, PAUSE_BUTTON, size, BUTTON_RADIUS);
    shape_box(canvas, plate, (Paint){.color = color_fade(canvas->theme->edge, 0.7)});
    shape_box(canvas, plate, (Paint){.color = color_fade(canvas->theme->quiet, 0.6), .stroke = 2});
    for (int x = -7; x <= 7; x += 14)
        shape_box(canvas, shape_panel(canvas, vec2_add(PAUSE_BUTTON, vec2(x, 0)), vec2(6, 22), 2),
                  (Paint){.color = canvas->theme->quiet});
}

static void draw(App *app) {
    CurrentMatch *current = &app->current;
    Canvas *canvas = &app->canvas;
    const Scene *scene = &current->playback.scene;
    current_draw(app);
    hud_draw_calls(canvas, scene);
    key_hints_draw(&current->hints, canvas, &app->options->prefs);
    if (current->resume_in > 0)
        hud_draw_countdown(canvas, &scene->picture, resume_number(current));
    else if (current->has_point && scene->picture.phase == PHASE_COUNTDOWN &&
             !keyboard_is_bound(&app->options->prefs, (int)SDL_GetScancodeFromKey(SDLK_r)))
        text_draw(canvas, "R  replay", vec2(COURT_WIDTH / 2 + 30, 545),
                  (TextStyle){24, canvas->theme->quiet, ALIGN_LEFT, 0});
    if (app->controls.pointers.used)
        draw_pause_button(canvas);
}

const Screen PLAY_SCREEN = {NULL, command, update, draw};
