#include "view/ui/confetti.h"

#include "game/random.h"
#include "view/draw/shapes.h"

static const double AREA_PER_PARTICLE = 3600; /* in square window units */
static const double LONGEST_FALL = 3.2;       /* seconds */
static const double SWAY = 14;
static const double FADE_DISTANCE = 24;

typedef struct {
    Rect place;
    double opacity;
} Particle;

/* A particle has no state: its position follows from its random numbers and the time. */
static Particle particle_at(const Canvas *canvas, Random *random, double age) {
    const double x = random_between(random, 0, canvas->size.x);
    const double start = random_between(random, -0.6, CONFETTI_SECONDS - LONGEST_FALL);
    const double fall = random_between(random, 2, LONGEST_FALL);
    const double turn = random_between(random, 3, 8) * (age - start);
    const double size = random_between(random, 5, 10);
    const double share = (age - start) / fall;
    if (share < 0 || share > 1)
        return (Particle){0};
    const Vec2 at = {x + SWAY * sin(turn / 2), share * canvas->size.y - size};
    return (Particle){rect_centered(at, vec2(1 + 0.7 * size * fabs(cos(turn)), size)),
                      1 - share * share};
}

/* The gap between two rectangles; negative if they overlap. */
static double gap_between(Rect a, Rect b) {
    return real_max(real_max(a.min.x - b.max.x, b.min.x - a.max.x),
                    real_max(a.min.y - b.max.y, b.min.y - a.max.y));
}

void confetti_draw(Canvas *canvas, Color color, double age, const Rect *clear, int count) {
    const Color colors[] = {color, canvas->theme->highlight, color, canvas->theme->text};
    const int particles =
        canvas->reduced_motion ? 0 : (int)(canvas->size.x * canvas->size.y / AREA_PER_PARTICLE);
    Random random = random_stream(0, 0);
    for (int i = 0; i < particles; i++) {
        Particle particle = particle_at(canvas, &random, age);
        for (const Rect *place = clear; place < clear + count; place++)
            particle.opacity =
                real_min(particle.opacity, gap_between(particle.place, *place) / FADE_DISTANCE);
        if (particle.opacity > 0)
            shape_fill(canvas, particle.place,
                       color_fade(colors[(size_t)i % SDL_arraysize(colors)], particle.opacity));
    }
}
