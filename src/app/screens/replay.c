#include "app/screens/replay.h"

#include "app/screens/flow.h"
#include "view/court/court.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"

/* A key pressed this soon was meant for the rally, not for skipping. */
static const double DEAF_SECONDS = 0.2;

static const double BAR_HEIGHT = 6;

static void enter(void *self) {
    ReplayScreen *screen = self;
    CurrentMatch *current = screen->current;
    replay_start(&screen->replay, &current->last_point, &current->playback.arena, screen->sound);
    replay_advance(&screen->replay, 0, screen->budget);
}

static void finish(const ReplayScreen *screen) {
    navigation_close(screen->navigation);
    if (navigation_top(screen->navigation) == SCREEN_PLAY)
        flow_resume(screen->navigation, screen->current);
}

static bool command(void *self, Command command) {
    const ReplayScreen *screen = self;
    if (command.type != COMMAND_POINT && !command.repeat && screen->navigation->age > DEAF_SECONDS)
        finish(screen);
    return true;
}

static bool update(void *self, double seconds) {
    ReplayScreen *screen = self;
    if (!replay_advance(&screen->replay, seconds, screen->budget))
        finish(screen);
    return true;
}

static void draw(void *self, Canvas *canvas) {
    const ReplayScreen *screen = self;
    const Replay *replay = &screen->replay;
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

const Screen REPLAY_SCREEN = {.update = update, .draw = draw, .enter = enter, .command = command};
