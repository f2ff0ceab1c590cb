#include "view/ui/confetti.h"

#include "game/random.h"
#include "view/draw/shapes.h"
#include "view/ui/rect.h"

static const double AREA_EACH = 3600;   /* of the window, for one piece */
static const double LONGEST_FALL = 3.2; /* seconds */
static const double SWAY = 14;

/* All that a piece does follows from its random numbers and the time. */
static void draw_piece(Canvas *canvas, Random *random, Color color, double age) {
    const double x = random_between(random, 0, canvas->size.x);
    const double start = random_between(random, -0.6, CONFETTI_SECONDS - LONGEST_FALL);
    const double fall = random_between(random, 2, LONGEST_FALL);
    const double turn = random_between(random, 3, 8) * (age - start);
    const double size = random_between(random, 5, 10);
    const double share = (age - start) / fall;
    if (share < 0 || share > 1)
        return;
    const Vec2 at = {x + SWAY * sin(turn / 2), share * canvas->size.y - size};
    shape_fill(canvas, rect_around(at, vec2(1 + 0.7 * size * fabs(cos(turn)), size)),
               color_fade(color, 1 - share * share));
}

void confetti_draw(Canvas *canvas, Color color, double age) {
    const Color colors[] = {color, canvas->theme->highlight, color, canvas->theme->text};
    const int count =
        canvas->reduced_motion ? 0 : (int)(canvas->size.x * canvas->size.y / AREA_EACH);
    Random random = random_stream(0, 0);
    for (int i = 0; i < count; i++)
        draw_piece(canvas, &random, colors[(size_t)i % SDL_arraysize(colors)], age);
}
