#include "view/court/trail.h"

#include "view/draw/shapes.h"
#include "view/smash_intensity.h"

static const double TRAIL_SECONDS = 0.32;
static const double POINT_PERIOD = 1.0 / 60; /* seconds between points, apart from bounces */
static const double BLUR_SPEED = 30000;
enum { BLUR_LEGS = 48 };

/* The trail is at most this long, plus what the ball flies in a few frames. */
static const double TRAIL_LENGTH = 380;
static const double LENGTH_SECONDS = 0.045;

static const double SPOT_SPACING = 0.3; /* between the spots of light in a trail, in their radii */
static const double SLIM_RADIUS = 10;   /* above this ball radius, the trail widens half as fast */
static const double BRIGHTNESS = 0.85;

static const double BAND_PIECE = 120; /* a dim band fades in steps of at most this length */
static const double BAND_OPACITY = 0.8;

static void push_point(Trail *trail, TrailPoint point) {
    trail->newest = (trail->newest + 1) % TRAIL_POINTS;
    trail->points[trail->newest] = point;
    trail->count += trail->count < TRAIL_POINTS;
}

/* The point that is `age` places before the newest. */
static const TrailPoint *trail_point(const Trail *trail, int age) {
    return &trail->points[(trail->newest + TRAIL_POINTS - age) % TRAIL_POINTS];
}

void trail_add(Trail *trail, const Leg *leg, int serial, int side, double time, double rate) {
    const TrailPoint point = {leg->end.position, time, side, leg->hit != NULL};
    if (trail->count == 0 || trail->serial != serial) {
        trail->serial = serial;
        trail->count = 0;
        push_point(trail,
                   (TrailPoint){leg->start.position, time - leg->duration / rate, side, true});
    }
    if (leg->hit)
        turns_add(&trail->bounces, time);
    if (!leg->hit || trail->speed == 0)
        trail->speed = vec2_length(leg->start.velocity) * rate;
    if (!trail_point(trail, 0)->bounce && time - trail_point(trail, 1)->time < POINT_PERIOD)
        trail->points[trail->newest] = point;
    else
        push_point(trail, point);
}

bool trail_is_blur(const Trail *trail) {
    return trail->speed > BLUR_SPEED;
}

/* Several balls seldom share a path, so their number counts only by its square root. */
bool trail_would_flash(const Trail *trail, double ball_radius, int balls, double now) {
    return turns_are_frequent(&trail->bounces, now) &&
           2 * ball_radius * trail->speed * sqrt(balls) > FLICKER_SWEEP_LIMIT;
}

static Color dim_color(const Canvas *canvas, int side) {
    return color_dim(theme_side(canvas->theme, side), DIM_LUMINANCE);
}

static double trail_length(const Trail *trail, double linger) {
    return TRAIL_LENGTH * linger + trail->speed * LENGTH_SECONDS;
}

/* For a ball too fast to follow: faint lines along its last legs, with about the same total light
   in every frame. */
static void draw_blur(const Trail *trail, Canvas *canvas, double now) {
    const double fresh = 1 - (now - trail_point(trail, 0)->time) / TRAIL_SECONDS;
    for (int age = 0; age < BLUR_LEGS && age + 1 < trail->count; age++) {
        const TrailPoint *point = trail_point(trail, age);
        const double opacity =
            fresh * (canvas->reduced_motion ? 0.5 : 1) * (1 - (double)age / BLUR_LEGS);
        shape_hairline(canvas, point->position, trail_point(trail, age + 1)->position,
                       color_fade(dim_color(canvas, point->side), opacity));
    }
}

void trail_draw(const Trail *trail, Canvas *canvas, double ball_radius, double now, double linger) {
    const double life = TRAIL_SECONDS * linger;
    if (trail->count == 0 || now - trail_point(trail, 0)->time > life)
        return;
    if (trail_is_blur(trail)) {
        draw_blur(trail, canvas, now);
        return;
    }
    const double length = trail_length(trail, linger);
    const double brightness = BRIGHTNESS * (canvas->theme->plain ? 0.3 : 1);
    const double half_width = real_min(ball_radius, (ball_radius + SLIM_RADIUS) / 2);
    const double spacing = SPOT_SPACING * half_width;
    double walked = 0; /* the distance back along the path to the start of this segment */
    int spot = 1;
    for (int age = 0; age + 1 < trail->count; age++) {
        const TrailPoint *to = trail_point(trail, age);
        const TrailPoint *from = trail_point(trail, age + 1);
        const Vec2 back = vec2_sub(from->position, to->position);
        const double segment = vec2_length(back);
        for (; spot * spacing < walked + segment; spot++) {
            const double share = (spot * spacing - walked) / segment;
            const double time = to->time + (from->time - to->time) * share;
            const double left = 1 - real_max(spot * spacing / length, (now - time) / life);
            if (left <= 0)
                return;
            const double radius = half_width * (0.5 + 0.55 * left);
            const double overlaps = 2 * radius / spacing;
            shape_light(
                canvas, vec2_step(to->position, back, share), radius,
                color_fade(theme_side(canvas->theme, to->side), brightness * left / overlaps));
        }
        walked += segment;
    }
}

void trail_draw_dim(const Trail *trail, Canvas *canvas, double ball_radius, double now) {
    const double fresh = 1 - (now - trail_point(trail, 0)->time) / TRAIL_SECONDS;
    if (fresh <= 0)
        return;
    if (trail_is_blur(trail)) {
        draw_blur(trail, canvas, now);
        return;
    }
    const double length = trail_length(trail, 1);
    double left = length;
    Vec2 before = trail_point(trail, 0)->position;
    for (int age = 0; age + 1 < trail->count && left > 0; age++) {
        const TrailPoint *to = trail_point(trail, age);
        const Vec2 back = vec2_sub(trail_point(trail, age + 1)->position, to->position);
        const Color color = dim_color(canvas, to->side);
        const int pieces = (int)ceil(vec2_length(back) / BAND_PIECE);
        for (int i = 0; i < pieces && left > 0; i++) {
            const Vec2 from = vec2_step(to->position, back, (double)i / pieces);
            shape_next_band(canvas, before, from, vec2_step(from, back, 1.0 / pieces),
                            2 * ball_radius,
                            color_fade(color, BAND_OPACITY * fresh * left / length));
            before = from;
            left -= vec2_length(back) / pieces;
        }
    }
}

/* A longer beam, from a ball that keeps bouncing, would only cover the court. */
static const double BEAM_LENGTH_LIMIT = 3 * COURT_WIDTH;

/* A path that wind or gravity bends gets a point after every so many units. */
static const double CURVE_SPACING = 60;

static const double GLOW_SECONDS = 0.55; /* the glow narrows to a thread in this time */
static const double THREAD_SECONDS = 1.8;
static const double THREAD_WIDTH = 3;
static const double THREAD_OPACITY = 0.6;

/* The layers of glow round the beam's core, from the outside in. */
static const struct {
    double width, opacity;
} BEAM_LAYERS[] = {{0.9, 0.13}, {0.54, 0.28}, {0.3, 0.7}};

static const double CORE_WIDTH = 0.13;
static const double FLARE_RADIUS = 7;
static const double FLARE_REACH = 80; /* the radius of the glow that hides each end */
static const double FLARE_SIZES = 6;  /* a flare shrinks in this many steps; each needs a sprite */

void beam_start(Beam *beam, const Event *smash, double time) {
    *beam = (Beam){.count = 1,
                   .points = {smash->position},
                   .serial = smash->serial,
                   .side = smash->side,
                   .intensity = smash_intensity(smash_level(smash)),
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

static double glow_width(const Beam *beam, double left) {
    return (6 + 130 * beam->intensity) * left;
}

static void draw_beam_glow(const Beam *beam, Canvas *canvas, double left) {
    const Theme *theme = canvas->theme;
    const double width = glow_width(beam, left);
    for (size_t i = 0; i < SDL_arraysize(BEAM_LAYERS) && !theme->plain; i++)
        shape_path(canvas, beam->points, beam->count, width * BEAM_LAYERS[i].width,
                   color_fade(theme->sides[beam->side], BEAM_LAYERS[i].opacity * sqrt(left)));
    shape_soft_path(canvas, beam->points, beam->count, width * CORE_WIDTH,
                    color_fade(theme->ball, 2 * left));
    const double flare =
        ceil(FLARE_SIZES * left * real_min(0.3 + beam->intensity, 1)) / FLARE_SIZES;
    for (int end = 0; end < beam->count && !theme->plain; end += beam->count - 1)
        shape_box(canvas, shape_dot(canvas, beam->points[end], FLARE_RADIUS * flare),
                  (Paint){theme->ball, .glow = FLARE_REACH * flare});
}

void beam_draw(const Beam *beam, Canvas *canvas, double now) {
    const double age = real_max(now - beam->time, 0);
    if (beam->count < 2 || age >= THREAD_SECONDS)
        return;
    const double glow = canvas->reduced_motion ? 0 : 1 - age / GLOW_SECONDS;
    if (glow < 0.5 || glow_width(beam, glow) * CORE_WIDTH < THREAD_WIDTH) /* or the core hides it */
        shape_soft_path(canvas, beam->points, beam->count, THREAD_WIDTH,
                        color_fade(canvas->theme->sides[beam->side],
                                   THREAD_OPACITY * (1 - age / THREAD_SECONDS)));
    if (glow > 0)
        draw_beam_glow(beam, canvas, glow);
}
