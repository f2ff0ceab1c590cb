#include "app/screens/match/replay.h"

#include "app/screens/flow.h"
#include "view/draw/shapes.h"
#include "view/ui/calls.h"
#include "view/ui/label.h"
#include "view/ui/surface.h"

static const double BAR_HEIGHT = 4;
static const Vec2 CARD_SIZE = {270, 44};

static void enter(void *self) {
    ReplayScreen *screen = self;
    const int subject = navigation_open_top(screen->navigation)->subject;
    const Recording *recording = subject > 0 ? screen->watched : &screen->current->last_point;
    const int point = subject > 0 ? subject : recording->point_count;
    replay_start(&screen->replay, recording, &recording->points[point - 1], screen->sound);
}

static void finish(const ReplayScreen *screen) {
    navigation_close(screen->navigation);
    if (navigation_top(screen->navigation) == SCREEN_PLAY)
        flow_resume(screen->navigation, screen->current);
}

static bool command(void *self, Command command) {
    const ReplayScreen *screen = self;
    const bool is_pointer = command.type == COMMAND_POINT || command.type == COMMAND_PRESS ||
                            command.type == COMMAND_CANCEL;
    if (!is_pointer && !command.repeat)
        finish(screen);
    return true;
}

static bool update(void *self, double seconds) {
    ReplayScreen *screen = self;
    if (!replay_advance(&screen->replay, seconds))
        finish(screen);
    return true;
}

static void draw(void *self, Canvas *canvas) {
    const ReplayScreen *screen = self;
    const Replay *replay = &screen->replay;
    const double slower = 1 / replay->viewer.scene.rate;
    char number[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    (void)snprintf(number, sizeof number, "%.1f", slower);
    (void)snprintf(text, sizeof text, "%s times slower" TEXT_DOT "%s skips",
                   slower < 10 ? number : text_number(slower, number),
                   screen->current->controls->last_device == DEVICE_TOUCH ? "a tap" : "Esc");
    const Scene *scene = &replay->viewer.scene;
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    Rect card =
        rect_centered(vec2(rect_center(layout.area).x, rect_center(layout.pause).y), CARD_SIZE);
    Rect bar = layout.area;
    bar = rect_cut_bottom(&bar, BAR_HEIGHT);
    hud_draw_court(canvas, scene, layout.court);
    announcement_draw_ruling(canvas, scene);
    panel_draw_card(canvas, card, canvas->theme->line);
    card = rect_inset(card, 5);
    label_draw(canvas, "REPLAY", rect_cell(card, 1, 2, 0),
               (TextStyle){17, canvas->theme->highlight, ALIGN_CENTER, 0});
    label_draw(canvas, text, rect_cell(card, 1, 2, 1),
               (TextStyle){SMALL_TEXT, canvas->theme->quiet, ALIGN_CENTER, 0});
    shape_fill(canvas, rect_cut_left(&bar, rect_width(bar) * replay->watched / replay->length),
               canvas->theme->highlight);
}

const Screen REPLAY_SCREEN = {.update = update, .draw = draw, .enter = enter, .command = command};
