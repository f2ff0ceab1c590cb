#include "view/ui/announcement.h"

#include "view/draw/shapes.h"
#include "view/ui/headline.h"
#include "view/ui/label.h"
#include "view/ui/play_layout.h"

static const Vec2 MIDDLE = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
static const double DISC_RADIUS = 64;
static const double SHOWN_SECONDS = 2;
static const double WORDS_SIZE = 17;

void announcement_draw_countdown(Canvas *canvas, const Scene *scene, int number) {
    const BallPicture *balls = scene->picture.balls;
    Vec2 center = MIDDLE;
    for (const BallPicture *ball = balls; ball < balls + BALL_LIMIT; ball++) {
        if (ball->live && vec2_length(vec2_sub(ball->position, center)) < 110)
            center.y = 640;
    }
    canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
    const Box plate = shape_dot(canvas, center, DISC_RADIUS);
    shape_box(canvas, plate, (Paint){.color = canvas->theme->middle});
    shape_box(canvas, plate, (Paint){.color = canvas->theme->line, .stroke = 3});
    headline_draw_number(canvas, number, center,
                         (TextStyle){84, canvas->theme->text, ALIGN_CENTER, 0});
    canvas_set_view(canvas, canvas->whole);
}

void announcement_draw_text(Canvas *canvas, const Scene *scene, const char *words, Color rim) {
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    const Rect area = layout.area;
    canvas_set_view(canvas, canvas->whole);
    const Vec2 size = label_card_size(canvas, words, WORDS_SIZE, rect_width(area) * 0.8);
    const double below = rect_height(area) * (layout.court.turned ? 0.64 : 0.6);
    const double top = layout.needs_landscape ? layout.lines[1].max.y + GAP : area.min.y + below;
    label_draw_card(canvas, words, rect_centered(vec2(rect_center(area).x, top + size.y / 2), size),
                    WORDS_SIZE, rim);
}

void announcement_draw_ruling(Canvas *canvas, const Scene *scene) {
    const double now = scene_now(scene);
    if (now - scene->let_at < SHOWN_SECONDS) {
        announcement_draw_text(canvas, scene, "Let: nobody could reach it", canvas->theme->quiet);
    } else if (now - scene->fault_at < SHOWN_SECONDS) {
        const PlayLayout layout = play_layout(canvas, scene->arena->mode);
        char words[64];
        (void)snprintf(words, sizeof words, "Fourth touch: %s loses the point",
                       play_layout_side_name(&layout, scene->faulted));
        announcement_draw_text(canvas, scene, words, canvas->theme->sides[scene->faulted]);
    }
}

void announcement_draw(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    if (picture->phase == PHASE_COUNTDOWN) {
        const Vec2 toward = {-side_facing(picture->receiver), 0};
        canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
        shape_chevron(canvas, vec2_step(MIDDLE, toward, 1.5 * DISC_RADIUS), toward, 19,
                      canvas->theme->sides[picture->receiver]);
        announcement_draw_countdown(canvas, scene, picture->countdown);
    }
    announcement_draw_ruling(canvas, scene);
}
