#include "app/recordings/replay_screen.h"

#include "view/court/court.h"
#include "view/draw/shapes.h"
#include "view/ui/floor_text.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

/* A replay covers the ball's last two lengths of the court, but at most SECONDS of the match. */
static const double DISTANCE = 2 * COURT_WIDTH;
static const double SECONDS = 1.6;

/* A replay runs at TOP_RATE times true speed, or slower if the ball would then appear faster than
   WATCHABLE_SPEED. */
static const double TOP_RATE = 0.45;
static const double WATCHABLE_SPEED = 800;

static const double LEAD_IN = 0.5; /* seconds of watching before a waiting ball leaves */
static const double LINGER = 0.6;  /* seconds of watching after the goal */

static const double BAR_HEIGHT = 4;
static const Vec2 CARD_SIZE = {270, 44};

static bool every_ball_waits(const Picture *picture) {
    int waiting = 0;
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++)
        waiting += ball->live && hold_is_locked(ball->hold);
    return waiting > 0 && waiting == picture->ball_count;
}

/* Slowed down, a ball's wait would be a still picture, so only its end is shown. */
static void skip_wait(Viewer *viewer, double rate) {
    const double start = viewer_time(viewer);
    Playhead *head = &viewer->head;
    while (every_ball_waits(&head->picture) && playhead_step(head, NULL))
        continue;
    viewer_seek(viewer, real_max(start, head->picture.time - LEAD_IN * rate));
}

static void enter(void *self) {
    ReplayScreen *screen = self;
    const Action *request = &screen->context->top->opened_by;
    const RecordedPoint *point = &request->recording->points[request->value];
    const double speed = real_max(point->speed, 1);
    const double rate = real_min(TOP_RATE, WATCHABLE_SPEED / speed);
    Viewer *viewer = &screen->viewer;
    viewer_start(viewer, request->recording, screen->context->sound);
    viewer_set_rate(viewer, rate);
    viewer_seek(viewer,
                real_max(point->serve_time, point->time - real_min(SECONDS, DISTANCE / speed)));
    skip_wait(viewer, rate);
    screen->watched = 0;
    screen->length = (point->time - viewer_time(viewer)) / rate + LINGER;
}

static Action command(void *self, Command command) {
    const bool is_pointer = command.type == COMMAND_POINT || command.type == COMMAND_PRESS ||
                            command.type == COMMAND_CANCEL;
    (void)self;
    return action_of(is_pointer || command.repeat ? ACTION_REDRAW : ACTION_BACK);
}

static Action update(void *self, double seconds) {
    ReplayScreen *screen = self;
    viewer_advance(&screen->viewer, seconds);
    screen->watched += seconds;
    return action_of(screen->watched < screen->length ? ACTION_REDRAW : ACTION_BACK);
}

static void draw_caption(Canvas *canvas, const PlayLayout *layout, const char *text) {
    const char *heading = tr("REPLAY");
    Rect card =
        rect_centered(vec2(rect_center(layout->area).x, rect_center(layout->pause).y), CARD_SIZE);
    if (canvas_has_large_text(canvas)) {
        Rect room = rect_inset(canvas->safe, GAP / 2);
        floor_text_draw_fitted(canvas, heading, &room, 17, canvas->theme->highlight);
        floor_text_draw(canvas, text, &room, canvas->theme->muted);
        return;
    }
    panel_draw_card(canvas, card, canvas->theme->line);
    card = rect_inset(card, 5);
    label_draw(canvas, heading, rect_cell(card, 1, 2, 0),
               (TextStyle){17, canvas->theme->highlight, ALIGN_CENTER, 0});
    label_draw(canvas, text, rect_cell(card, 1, 2, 1),
               (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0});
}

static void draw(void *self, Canvas *canvas) {
    const ReplayScreen *screen = self;
    const double slower = 1 / screen->viewer.scene.rate;
    char number[NUMBER_SIZE];
    const bool by_touch = screen->context->controls->last_device == DEVICE_TOUCH;
    TextBuffer text;
    text_set(&text, "%s" TEXT_DOT "%s",
             slower < 10 ? tr_format("%.1f times slower", slower).text
                         : tr_format("%s times slower", text_amount(slower, number)).text,
             by_touch ? tr("a tap skips") : tr("Esc skips"));
    const Scene *scene = &screen->viewer.scene;
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    Rect bar = layout.area;
    bar = rect_cut_bottom(&bar, BAR_HEIGHT);
    canvas_set_view(canvas, layout.court);
    court_draw_floor(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
    draw_caption(canvas, &layout, text.text);
    canvas_set_view(canvas, layout.court);
    court_draw_play(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
    hud_announce_ruling(canvas, scene);
    shape_fill(canvas, rect_cut_left(&bar, rect_width(bar) * screen->watched / screen->length),
               canvas->theme->highlight);
}

const Screen REPLAY_SCREEN = {sizeof(ReplayScreen), .enter = enter, .update = update, .draw = draw,
                              .command = command};
