#include "app/screens/play.h"

#include "app/screens/flow.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"

static const double RESULT_DELAY = 0.8; /* seconds to watch the winning goal */

/* For players with no keyboard. */
static const Vec2 PAUSE_BUTTON = {COURT_WIDTH / 2, 48};
static const double BUTTON_RADIUS = 30;

static bool command(void *self, Command command) {
    const PlayScreen *screen = self;
    const bool on_button = command.type == COMMAND_CLICK &&
                           vec2_length(vec2_sub(command.at, PAUSE_BUTTON)) < 2 * BUTTON_RADIUS;
    if (command.repeat)
        return true;
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_PAUSE || on_button) {
        screen->current->replay_in = 0;
        navigation_show(screen->navigation,
                        current_is_over(screen->current) ? SCREEN_RESULT : SCREEN_PAUSE);
    } else if (command.type == COMMAND_REPLAY) {
        flow_replay(screen->navigation, screen->current);
    }
    return true;
}

static int resume_number(const CurrentMatch *current) {
    return (int)real_min(
        ceil(3 * (current->resume_in + current->playback.session.match.countdown) / RESUME_SECONDS),
        3);
}

static void count_down(const PlayScreen *screen, double seconds) {
    const int before = resume_number(screen->current);
    screen->current->resume_in = real_max(screen->current->resume_in - seconds, 0);
    if (resume_number(screen->current) != before)
        sound_play(screen->sound, screen->current->resume_in > 0 ? SOUND_COUNT : SOUND_SERVE,
                   COURT_WIDTH / 2, 0);
    controls_forget_taps(screen->controls);
}

static bool update(void *self, double seconds) {
    const PlayScreen *screen = self;
    CurrentMatch *current = screen->current;
    key_hints_update(&current->hints, &current->playback.session.match, seconds);
    if (current->resume_in > 0) {
        count_down(screen, seconds);
        return true;
    }
    const bool replay_due = current->replay_in > 0 && current->replay_in <= seconds;
    current->replay_in = real_max(current->replay_in - seconds, 0);
    current_advance(current, seconds, screen->budget);
    if (replay_due)
        flow_replay(screen->navigation, screen->current);
    else if (current_is_over(current) && current->replay_in == 0 &&
             (current->playback.scene.since_end > RESULT_DELAY || current->run_is_over))
        navigation_show(screen->navigation, SCREEN_RESULT);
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

static void draw(void *self, Canvas *canvas) {
    const PlayScreen *screen = self;
    const CurrentMatch *current = screen->current;
    const Scene *scene = &current->playback.scene;
    current_draw(current, canvas);
    hud_draw_calls(canvas, scene);
    key_hints_draw(&current->hints, canvas, screen->controls->prefs);
    if (current->resume_in > 0)
        hud_draw_countdown(canvas, &scene->picture, resume_number(current));
    else if (current->has_point && scene->picture.phase == PHASE_COUNTDOWN &&
             !keyboard_is_bound(screen->controls->prefs, (int)SDL_GetScancodeFromKey(SDLK_r)))
        text_draw(canvas, "R  replay", vec2(COURT_WIDTH / 2 + 30, 545),
                  (TextStyle){24, canvas->theme->quiet, ALIGN_LEFT, 0});
    if (screen->controls->pointers.used)
        draw_pause_button(canvas);
}

const Screen PLAY_SCREEN = {.update = update, .draw = draw, .command = command};
