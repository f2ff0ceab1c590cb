#include "view/court/beam.h"

#include "view/smash_intensity.h"
#include "view/draw/lines.h"
#include "view/draw/shapes.h"

/* A ball that rattles on for longer would only paint the court over. */
static const double BEAM_LENGTH_LIMIT = 3 * COURT_WIDTH;

/* A path that wind or gravity bends gets a point after every so many units. */
static const double CURVE_SPACING = 60;

static const double BLAZE_SECONDS = 0.55; /* it narrows to a thread in this time */
static const double THREAD_SECONDS = 1.8;
static const double THREAD_WIDTH = 3;
static const double THREAD_OPACITY = 0.6;

/* The glow round its core, from the outside in. */
static const struct {
    double width, opacity;
} BEAM_LAYERS[] = {{0.9, 0.13}, {0.54, 0.28}, {0.3, 0.7}};

static const double CORE_WIDTH = 0.13;
static const double FLARE_RADIUS = 7;
static const double FLARE_REACH = 80; /* of the glow that hides each cut end */
static const double FLARE_SIZES = 6;  /* that it shrinks through: each is a sprite */

void beam_start(Beam *beam, const Event *smash, double time) {
    *beam = (Beam){.count = 1,
                   .points = {smash->position},
                   .serial = smash->serial,
                   .side = smash->side,
                   .intensity = smash_intensity(smash->count),
                   .time = time,
                   .flying = true};
}

static bool goes_straight_on(const Beam *beam, const Ball *ball) {
    return beam->may_extend &&
           ((beam->velocity.x == ball->velocity.x && beam->velocity.y == ball->velocity.y) ||
            vec2_length(vec2_sub(ball->position, beam->points[beam->count - 2])) < CURVE_SPACING);
}

void beam_follow(Beam *beam, const Event *event, double time) {
    const Leg *leg = event->leg;
    if (!beam->flying || event->serial != beam->serial)
        return;
    if (goes_straight_on(beam, &leg->start))
        beam->count--;
    else
        beam->velocity = leg->start.velocity;
    beam->points[beam->count++] = leg->end.position;
    beam->length += vec2_length(vec2_sub(leg->end.position, leg->start.position));
    beam->time = time;
    beam->may_extend = !leg->hit;
    beam->flying = !(leg->hit && leg->hit->group == GROUP_PLAYER) && beam->count < BEAM_POINTS &&
                   beam->length < BEAM_LENGTH_LIMIT;
}

static void draw_beam_path(const Beam *beam, Canvas *canvas, double width, Color color, bool soft) {
    for (int i = 1; i < beam->count; i++)
        (soft ? shape_line : shape_band)(canvas, beam->points[i - 1], beam->points[i], width,
                                         color);
}

static void draw_blaze(const Beam *beam, Canvas *canvas, double left) {
    const Theme *theme = canvas->theme;
    const double width = (6 + 130 * beam->intensity) * left;
    for (size_t i = 0; i < SDL_arraysize(BEAM_LAYERS) && !theme->arcade; i++)
        draw_beam_path(beam, canvas, width * BEAM_LAYERS[i].width,
                       color_fade(theme->sides[beam->side], BEAM_LAYERS[i].opacity * sqrt(left)),
                       false);
    draw_beam_path(beam, canvas, width * CORE_WIDTH, color_fade(theme->ball, 2 * left), true);
    const double flare =
        ceil(FLARE_SIZES * left * real_min(0.3 + beam->intensity, 1)) / FLARE_SIZES;
    for (int end = 0; end < beam->count && !theme->arcade; end += beam->count - 1)
        shape_box(canvas, shape_dot(canvas, beam->points[end], FLARE_RADIUS * flare),
                  (Paint){theme->ball, .glow = FLARE_REACH * flare});
}

void beam_draw(const Beam *beam, Canvas *canvas, double now) {
    const double age = real_max(now - beam->time, 0);
    if (beam->count < 2 || age >= THREAD_SECONDS)
        return;
    draw_beam_path(
        beam, canvas, THREAD_WIDTH,
        color_fade(canvas->theme->sides[beam->side], THREAD_OPACITY * (1 - age / THREAD_SECONDS)),
        true);
    if (age < BLAZE_SECONDS && !canvas->reduced_motion)
        draw_blaze(beam, canvas, 1 - age / BLAZE_SECONDS);
}
