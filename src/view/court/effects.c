#include "view/court/effects.h"

#include "game/random.h"
#include "view/draw/lines.h"
#include "view/draw/shapes.h"

/* Nothing flashes more than three times a second, however fast the ball is. */
static const double FLASH_GAP = 0.4;

static const double FLASH_SECONDS = 0.22;
static const double CHEER_SECONDS = 0.7;
static const double SHAKE_SECONDS = 0.3;
static const double SHAKE_UNITS = 11;
static const double RECOIL_SECONDS = 0.3;
static const double RECOIL_UNITS = 40;
static const double BLAST_SECONDS = 0.75;
static const double BLAST_REACH = 520;
static const double BLAST_WIDTH = 22;
enum { BLAST_WAVES = 3, BLAST_RAYS = 22 };
static const double BURST_GAP = 0.05;
static const double SPARK_SECONDS = 0.5;

void effects_init(Effects *effects) {
    *effects = (Effects){.hit_at = {-HUGE_VAL, -HUGE_VAL}};
}

void effects_burst(Effects *effects, Burst burst) {
    const Burst *last = &effects->bursts[effects->burst_count % BURST_LIMIT];
    if (burst.time - last->time < BURST_GAP && burst.power <= last->power)
        return;
    effects->bursts[++effects->burst_count % BURST_LIMIT] = burst;
}

void effects_hit(Effects *effects, int side, double time) {
    if (time - effects->hit_at[side] >= FLASH_GAP)
        effects->hit_at[side] = time;
}

void effects_blast(Effects *effects, BlastKind kind, Blast blast) {
    Blast *last = &effects->blasts[kind];
    if (last->power == 0 || blast.time - last->time >= FLASH_GAP)
        *last = blast;
}

/* 1 as an effect begins, falling to 0 over `seconds`. */
static double strength(const Canvas *canvas, double age, double seconds) {
    return canvas->reduced_motion ? 0 : real_clamp(1 - age / seconds, 0, 1);
}

double effects_flash(const Effects *effects, const Canvas *canvas, int side, double now) {
    return strength(canvas, now - effects->hit_at[side], FLASH_SECONDS);
}

static double blast_strength(const Blast *blast, const Canvas *canvas, double now, double seconds) {
    return blast->power > 0 ? strength(canvas, now - blast->time, seconds) : 0;
}

double effects_cheer(const Effects *effects, const Canvas *canvas, int side, double now) {
    const Blast *goal = &effects->blasts[BLAST_GOAL];
    return side == goal->side ? blast_strength(goal, canvas, now, CHEER_SECONDS) : 0;
}

double effects_recoil(const Effects *effects, const Canvas *canvas, int side, double now) {
    const Blast *caught = &effects->blasts[BLAST_CATCH];
    const double left = blast_strength(caught, canvas, now, RECOIL_SECONDS);
    return side == caught->side ? RECOIL_UNITS * caught->power * left * left : 0;
}

/* A swing and a half, since each swing is a flash at every edge. A catch has its recoil instead. */
Vec2 effects_shake(const Effects *effects, const Canvas *canvas, double now) {
    Vec2 shake = {0, 0};
    for (const Blast *blast = &effects->blasts[BLAST_SMASH]; blast < effects->blasts + BLAST_KINDS;
         blast++) {
        const double left = blast_strength(blast, canvas, now, SHAKE_SECONDS);
        shake =
            vec2_step(shake, vec2(1, 0.6),
                      SHAKE_UNITS * real_min(blast->power, 1) * left * cos(3 * PI * (1 - left)));
    }
    return shake;
}

/* Each wave is slower and thinner than the one before it. Only the first is bright enough to be a
   flash. */
static void draw_waves(const Blast *blast, Canvas *canvas, double left) {
    const double radius = BLAST_REACH * blast->power * (1 - left * left * left);
    for (int i = 0; i < BLAST_WAVES; i++)
        line_circle(
            canvas, blast->position, radius * (1 - 0.22 * i),
            BLAST_WIDTH * blast->power * left / (1 + i),
            color_fade(theme_side(canvas->theme, blast->side), (i == 0 ? 0.6 : 0.25) * left));
}

static void draw_rays(const Blast *blast, Canvas *canvas, double left) {
    const Color color =
        color_mix(theme_side(canvas->theme, blast->side), canvas->theme->ball, left * left * left);
    Random random = random_stream((uint64_t)fabs(blast->position.y), 0);
    for (int i = 0; i < (int)(BLAST_RAYS * blast->power); i++) {
        const double reach = BLAST_REACH * blast->power * random_between(&random, 0.4, 1.3);
        const Vec2 way =
            vec2_rotate(blast->heading, trig_direction(random_between(&random, -1.4, 1.4)));
        line_draw(canvas, vec2_step(blast->position, way, reach * (1 - left * left)),
                  vec2_step(blast->position, way, reach * (1 - pow(left, 5))), 1 + 4 * left,
                  color_fade(color, left));
    }
}

static void draw_blast(const Blast *blast, Canvas *canvas, double now) {
    const double left = blast_strength(blast, canvas, now, BLAST_SECONDS * sqrt(blast->power));
    if (left > 0) {
        draw_waves(blast, canvas, left);
        draw_rays(blast, canvas, left);
    }
}

static void draw_burst(const Burst *burst, Canvas *canvas, double age) {
    /* Its place decides its shape, so that it is the same however a recording comes to it. */
    Random random = random_stream((uint64_t)fabs(burst->position.x + burst->position.y), 0);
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
    for (int kind = 0; kind < BLAST_KINDS; kind++)
        draw_blast(&effects->blasts[kind], canvas, now);
    for (const Burst *burst = effects->bursts; burst < effects->bursts + BURST_LIMIT; burst++) {
        if (now - burst->time < SPARK_SECONDS * sqrt(burst->power))
            draw_burst(burst, canvas, now - burst->time);
    }
}
