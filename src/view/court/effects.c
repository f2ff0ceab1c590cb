#include "view/court/effects.h"

#include "game/random.h"
#include "view/draw/shapes.h"

/* Nothing flashes more than three times a second, however fast the ball is. */
static const double FLASH_GAP = 0.4;

static const double FLASH_SECONDS = 0.22;
static const double CHEER_SECONDS = 0.7;
static const double SHAKE_SECONDS = 0.3;
static const double SHAKE_UNITS = 7;
static const double BURST_GAP = 0.05;
static const double SPARK_SECONDS = 0.5;

void effects_init(Effects *effects) {
    *effects = (Effects){.hit_at = {-HUGE_VAL, -HUGE_VAL}, .goal_at = -HUGE_VAL};
}

void effects_burst(Effects *effects, Burst burst) {
    const Burst *last = &effects->bursts[effects->burst_count % BURST_LIMIT];
    if (burst.time - last->time < BURST_GAP && burst.power <= last->power)
        return;
    burst.seed = ++effects->burst_count;
    effects->bursts[effects->burst_count % BURST_LIMIT] = burst;
}

void effects_hit(Effects *effects, int side, double time) {
    if (time - effects->hit_at[side] >= FLASH_GAP)
        effects->hit_at[side] = time;
}

void effects_goal(Effects *effects, int scorer, double time) {
    if (time - effects->goal_at >= FLASH_GAP) {
        effects->goal_at = time;
        effects->scorer = scorer;
    }
}

/* 1 as an effect begins, falling to 0 over `seconds`. */
static double strength(const Canvas *canvas, double age, double seconds) {
    return canvas->reduced_motion ? 0 : real_clamp(1 - age / seconds, 0, 1);
}

double effects_flash(const Effects *effects, const Canvas *canvas, int side, double now) {
    return strength(canvas, now - effects->hit_at[side], FLASH_SECONDS);
}

double effects_cheer(const Effects *effects, const Canvas *canvas, int side, double now) {
    return side == effects->scorer ? strength(canvas, now - effects->goal_at, CHEER_SECONDS) : 0;
}

Vec2 effects_shake(const Effects *effects, const Canvas *canvas, double now) {
    const double age = now - effects->goal_at;
    const double size = SHAKE_UNITS * strength(canvas, age, SHAKE_SECONDS);
    return size > 0 ? vec2(size * sin(age * 70), size * 0.6 * sin(age * 95)) : vec2(0, 0);
}

static void draw_burst(const Burst *burst, Canvas *canvas, double age) {
    Random random = random_stream(burst->seed, 0);
    for (int i = 0; i < (int)(16 * burst->power); i++) {
        const double life = SPARK_SECONDS * random_between(&random, 0.5, 1) * sqrt(burst->power);
        const double reach = random_between(&random, 25, 130) * burst->power;
        const Vec2 heading =
            vec2_rotate(burst->heading, trig_direction(random_between(&random, -1.3, 1.3)));
        const double left = strength(canvas, age, life);
        if (left > 0)
            shape_spot(canvas,
                       vec2_step(burst->position, heading, reach * (1 - left * left * left)),
                       2 + 1.5 * left, color_fade(theme_side(canvas->theme, burst->side), left));
    }
}

void effects_draw(const Effects *effects, Canvas *canvas, double now) {
    for (const Burst *burst = effects->bursts; burst < effects->bursts + BURST_LIMIT; burst++) {
        if (now - burst->time < SPARK_SECONDS * sqrt(burst->power))
            draw_burst(burst, canvas, now - burst->time);
    }
}
