#include "view/court/effects.h"

#include "game/random.h"
#include "view/draw/lines.h"
#include "view/draw/shapes.h"

/* Nothing flashes more than three times a second, however fast the ball is. */
static const double FLASH_GAP = 0.4;

static const double FLASH_SECONDS = 0.22;
static const double SCORE_GLOW_SECONDS = 0.7;
static const double SHAKE_SECONDS = 0.3;
static const double SHAKE_UNITS = 11;
static const double RECOIL_SECONDS = 0.3;
static const double RECOIL_UNITS = 40;
static const double SHOCKWAVE_SECONDS = 0.75;
static const double SHOCKWAVE_REACH = 520;
static const double SHOCKWAVE_WIDTH = 22;
enum { SHOCKWAVE_WAVES = 3, SHOCKWAVE_RAYS = 22 };
static const double BURST_GAP = 0.05;
static const double SPARK_SECONDS = 0.5;

void effects_init(Effects *effects) {
    *effects = (Effects){.hit_at = {-HUGE_VAL, -HUGE_VAL}};
}

void effects_sparks(Effects *effects, SparkBurst burst) {
    const SparkBurst *last = &effects->bursts[effects->burst_count % BURST_LIMIT];
    if (burst.time - last->time < BURST_GAP && burst.power <= last->power)
        return;
    effects->bursts[++effects->burst_count % BURST_LIMIT] = burst;
}

void effects_hit(Effects *effects, int side, double time) {
    if (time - effects->hit_at[side] >= FLASH_GAP)
        effects->hit_at[side] = time;
}

void effects_shockwave(Effects *effects, ShockwaveKind kind, Shockwave shockwave) {
    Shockwave *last = &effects->shockwaves[kind];
    if (last->power == 0 || shockwave.time - last->time >= FLASH_GAP)
        *last = shockwave;
}

/* 1 as an effect begins, falling to 0 over `seconds`. */
static double strength(const Canvas *canvas, double age, double seconds) {
    return canvas->reduced_motion ? 0 : real_clamp(1 - age / seconds, 0, 1);
}

double effects_flash(const Effects *effects, const Canvas *canvas, int side, double now) {
    return strength(canvas, now - effects->hit_at[side], FLASH_SECONDS);
}

static double shockwave_strength(const Shockwave *shockwave, const Canvas *canvas, double now,
                                 double seconds) {
    return shockwave->power > 0 ? strength(canvas, now - shockwave->time, seconds) : 0;
}

double effects_score_glow(const Effects *effects, const Canvas *canvas, int side, double now) {
    const Shockwave *goal = &effects->shockwaves[SHOCKWAVE_GOAL];
    return side == goal->side ? shockwave_strength(goal, canvas, now, SCORE_GLOW_SECONDS) : 0;
}

double effects_recoil(const Effects *effects, const Canvas *canvas, int side, double now) {
    const Shockwave *caught = &effects->shockwaves[SHOCKWAVE_CATCH];
    const double left = shockwave_strength(caught, canvas, now, RECOIL_SECONDS);
    return side == caught->side ? RECOIL_UNITS * caught->power * left * left : 0;
}

/* A swing and a half, since each swing is a flash at every edge. A catch has its recoil instead. */
Vec2 effects_shake(const Effects *effects, const Canvas *canvas, double now) {
    Vec2 shake = {0, 0};
    for (const Shockwave *shockwave = &effects->shockwaves[SHOCKWAVE_SMASH];
         shockwave < effects->shockwaves + SHOCKWAVE_KINDS; shockwave++) {
        const double left = shockwave_strength(shockwave, canvas, now, SHAKE_SECONDS);
        shake = vec2_step(shake, vec2(1, 0.6),
                          SHAKE_UNITS * real_min(shockwave->power, 1) * left *
                              cos(3 * PI * (1 - left)));
    }
    return shake;
}

/* Each wave is slower and thinner than the one before it. Only the first is bright enough to be a
   flash. */
static void draw_waves(const Shockwave *shockwave, Canvas *canvas, double left) {
    const double radius = SHOCKWAVE_REACH * shockwave->power * (1 - left * left * left);
    for (int i = 0; i < SHOCKWAVE_WAVES; i++)
        shape_circle(
            canvas, shockwave->position, radius * (1 - 0.22 * i),
            SHOCKWAVE_WIDTH * shockwave->power * left / (1 + i),
            color_fade(theme_side(canvas->theme, shockwave->side), (i == 0 ? 0.6 : 0.25) * left));
}

static void draw_rays(const Shockwave *shockwave, Canvas *canvas, double left) {
    const Color color = color_mix(theme_side(canvas->theme, shockwave->side), canvas->theme->ball,
                                  left * left * left);
    Random random = random_stream((uint64_t)fabs(shockwave->position.y), 0);
    for (int i = 0; i < (int)(SHOCKWAVE_RAYS * shockwave->power); i++) {
        const double reach = SHOCKWAVE_REACH * shockwave->power * random_between(&random, 0.4, 1.3);
        const Vec2 way =
            vec2_rotate(shockwave->heading, trig_direction(random_between(&random, -1.4, 1.4)));
        shape_line(canvas, vec2_step(shockwave->position, way, reach * (1 - left * left)),
                   vec2_step(shockwave->position, way, reach * (1 - pow(left, 5))), 1 + 4 * left,
                   color_fade(color, left));
    }
}

static void draw_shockwave(const Shockwave *shockwave, Canvas *canvas, double now) {
    const double left =
        shockwave_strength(shockwave, canvas, now, SHOCKWAVE_SECONDS * sqrt(shockwave->power));
    if (left > 0) {
        draw_waves(shockwave, canvas, left);
        draw_rays(shockwave, canvas, left);
    }
}

static void draw_burst(const SparkBurst *burst, Canvas *canvas, double age) {
    /* Its place decides its shape, so that it is the same however a recording comes to it. */
    Random random = random_stream((uint64_t)fabs(burst->position.x + burst->position.y), 0);
    for (int i = 0; i < (int)(16 * burst->power); i++) {
        const double life = SPARK_SECONDS * random_between(&random, 0.5, 1) * sqrt(burst->power);
        const double reach = random_between(&random, 25, 130) * burst->power;
        const Vec2 heading =
            vec2_rotate(burst->heading, trig_direction(random_between(&random, -1.3, 1.3)));
        const double left = strength(canvas, age, life);
        if (left > 0)
            shape_light(canvas,
                        vec2_step(burst->position, heading, reach * (1 - left * left * left)),
                        2 + 1.5 * left, color_fade(theme_side(canvas->theme, burst->side), left));
    }
}

void effects_draw(const Effects *effects, Canvas *canvas, double now) {
    for (int kind = 0; kind < SHOCKWAVE_KINDS; kind++)
        draw_shockwave(&effects->shockwaves[kind], canvas, now);
    for (const SparkBurst *burst = effects->bursts; burst < effects->bursts + BURST_LIMIT;
         burst++) {
        if (now - burst->time < SPARK_SECONDS * sqrt(burst->power))
            draw_burst(burst, canvas, now - burst->time);
    }
}
