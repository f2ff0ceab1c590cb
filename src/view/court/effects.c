#include "view/court/effects.h"

#include "game/random.h"
#include "view/court/looks.h"
#include "view/court/piece_style.h"
#include "view/draw/shapes.h"

/* Nothing flashes more than three times a second, however fast the ball is. */
static const double FLASH_GAP = 0.4;

static const double FLASH_SECONDS = 0.22;
static const double SCORE_GLOW_SECONDS = 0.7;
static const double SHAKE_SECONDS = 0.3;
static const double SHAKE_UNITS = 11;
static const double SHAKE_RATE = 30; /* moves a second; for each, the whole floor is drawn again */
static const double RECOIL_SECONDS = 0.3;
static const double RECOIL_UNITS = 40;
static const double SHOCKWAVE_SECONDS = 0.75;
static const double SHOCKWAVE_REACH = 520;
static const double SHOCKWAVE_WIDTH = 22;
enum { SHOCKWAVE_WAVES = 3, SHOCKWAVE_RAYS = 22 };
static const double BURST_GAP = 0.05;
static const double SPARK_SECONDS = 0.5;

void effects_init(Effects *effects) {
    *effects = (Effects){.hit_at = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
}

void effects_sparks(Effects *effects, SparkBurst burst) {
    const SparkBurst *last = &effects->bursts[effects->burst_count % BURST_LIMIT];
    if (burst.time - last->time < BURST_GAP && burst.power <= last->power)
        return;
    effects->bursts[++effects->burst_count % BURST_LIMIT] = burst;
}

void effects_hit(Effects *effects, int player, double time) {
    if (time - effects->hit_at[player] >= FLASH_GAP)
        effects->hit_at[player] = time;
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

double effects_flash(const Effects *effects, const Canvas *canvas, int player, double now) {
    return strength(canvas, now - effects->hit_at[player], FLASH_SECONDS);
}

static double shockwave_strength(const Shockwave *shockwave, const Canvas *canvas, double now,
                                 double seconds) {
    return shockwave->power > 0 ? strength(canvas, now - shockwave->time, seconds) : 0;
}

double effects_score_glow(const Effects *effects, const Canvas *canvas, int side, double now) {
    const Shockwave *goal = &effects->shockwaves[SHOCKWAVE_GOAL];
    return side == goal->side ? shockwave_strength(goal, canvas, now, SCORE_GLOW_SECONDS) : 0;
}

double effects_recoil(const Effects *effects, const Canvas *canvas, int player, double now) {
    const Shockwave *caught = &effects->shockwaves[SHOCKWAVE_CATCH];
    const double left = shockwave_strength(caught, canvas, now, RECOIL_SECONDS);
    return player == caught->player ? RECOIL_UNITS * caught->power * left * left : 0;
}

/* The shake is only one and a half swings, because each swing makes every edge flash. A catch does
   not shake the court: the paddle recoils instead. */
Vec2 effects_shake(const Effects *effects, const Canvas *canvas, double now) {
    Vec2 shake = {0, 0};
    now = ceil(now * SHAKE_RATE) / SHAKE_RATE;
    for (const Shockwave *shockwave = &effects->shockwaves[SHOCKWAVE_SMASH];
         shockwave < effects->shockwaves + SHOCKWAVE_KINDS; shockwave++) {
        const double left = shockwave_strength(shockwave, canvas, now, SHAKE_SECONDS);
        shake = vec2_step(shake, vec2(1, 0.6),
                          SHAKE_UNITS * real_min(shockwave->power, 1) * left *
                              cos(3 * PI * (1 - left)));
    }
    return shake;
}

/* Each ring is slower and thinner than the one before. Only the first is bright enough to count as
   a flash. */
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
        const Vec2 direction =
            vec2_rotate(shockwave->heading, trig_direction(random_between(&random, -1.4, 1.4)));
        shape_line(canvas, vec2_step(shockwave->position, direction, reach * (1 - left * left)),
                   vec2_step(shockwave->position, direction, reach * (1 - pow(left, 5))),
                   1 + 4 * left, color_fade(color, left));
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
    /* Seeded by position, so that a burst looks the same after a seek in a recording. */
    Random random = random_stream((uint64_t)fabs(burst->position.x + burst->position.y), 0);
    for (int i = 0; i < (int)(16 * burst->power); i++) {
        const double life = SPARK_SECONDS * random_between(&random, 0.5, 1) * sqrt(burst->power);
        const double reach = random_between(&random, 25, 130) * burst->power;
        const double turn = random_between(&random, -1.3, 1.3);
        const double left = strength(canvas, age, life);
        if (left == 0)
            continue;
        const Vec2 heading = vec2_rotate(burst->heading, trig_direction(turn));
        shape_light(canvas, vec2_step(burst->position, heading, reach * (1 - left * left * left)),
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

enum { SHARDS_PER_BRICK = 18 };
static const double SHARD_SECONDS = 0.7;
static const double SHARD_DISTANCE = 120; /* the furthest that a shard flies */
static const double SHARD_SIZE = 12;      /* half the long side of the largest shard */

void effects_add_shards(Shards *shards, BrokenBrick broken) {
    BrokenBrick *oldest = &shards->bricks[shards->count % BROKEN_BRICK_LIMIT];
    if (shards->count >= BROKEN_BRICK_LIMIT && broken.time - oldest->time < 1)
        return;
    *oldest = broken;
    shards->count++;
}

/* A shard starts inside the brick, flies outwards, slows down and tumbles. */
static void draw_shard(Canvas *canvas, const PieceStyle *brick, Random *random, double age) {
    const Box *box = &brick->box;
    const Vec2 heading = trig_direction(random_between(random, 0, 2 * PI));
    const double depth = random_between(random, 0.2, 1);
    const double flight = SHARD_DISTANCE * random_between(random, 0.15, 1);
    const double size = SHARD_SIZE * random_between(random, 0.4, 1);
    const double left = 1 - age / (SHARD_SECONDS * random_between(random, 0.5, 1));
    if (left <= 0)
        return;
    const Vec2 within = {heading.x * (box->half.x + box->radius),
                         heading.y * (box->half.y + box->radius)};
    const Vec2 start = vec2_step(box->center, vec2_rotate(within, box->axis), depth);
    const Vec2 at =
        vec2_step(start, vec2_rotate(heading, box->axis), flight * (1 - left * left * left));
    const Box shard = {at, vec2_scale(vec2(size, size * 0.55), sqrt(left)),
                       trig_direction(flight * (1 + 0.1 * left)), 0};
    shape_fill_box(canvas, shard, color_mix(brick->color, canvas->theme->ball, 0.4 * left * left));
}

void effects_draw_shards(const Shards *shards, Canvas *canvas, const Arena *arena, double now) {
    const ArenaLook *look = look_at(canvas->theme, arena->look);
    for (uint64_t i = 0; i < SDL_min(shards->count, BROKEN_BRICK_LIMIT); i++) {
        const BrokenBrick *broken = &shards->bricks[i];
        const double age = real_max(now - broken->time, 0);
        if (age >= SHARD_SECONDS || canvas->reduced_motion)
            continue;
        const PieceStyle brick =
            piece_style_of(canvas->theme, look, &arena->pieces[broken->piece], 0);
        Random random = random_stream((uint64_t)broken->piece, 0);
        for (int shard = 0; shard < SHARDS_PER_BRICK; shard++)
            draw_shard(canvas, &brick, &random, age);
    }
}

static const double STIFFNESS = 620; /* per second squared: about four wobbles a second */
static const double DAMPING = 11;    /* per second */
static const double STRETCH_LIMIT = 0.2;
static const double FULL_STRETCH_SPEED = 1100;
static const double WALK_BOB = 0.035;
static const double STRIDE = 200;
static const double LANDING_SQUASH = 0.007;
static const double HIT_SQUASH = -4.5; /* the `rate` after a ball hits the player */

/* A player stretches in flight, and squashes in proportion to the speed lost in landing. */
static void update_spring(Squash *squash, const Body *body, double dt) {
    const double flying = real_min(fabs(body->velocity.y) / FULL_STRETCH_SPEED, 1);
    const double bob = body->velocity.x != 0 ? sin(2 * PI * body->box.center.x / STRIDE) : 0;
    const double pull = STRETCH_LIMIT * flying * flying + WALK_BOB * bob - squash->stretch;
    squash->rate -= LANDING_SQUASH * real_max(squash->fall - real_max(body->velocity.y, 0), 0);
    squash->fall = body->velocity.y;
    squash->rate += (STIFFNESS * pull - DAMPING * squash->rate) * dt;
    squash->stretch =
        real_clamp(squash->stretch + squash->rate * dt, -STRETCH_LIMIT, STRETCH_LIMIT);
}

void effects_update_squash(Squash squashes[PLAYER_LIMIT], const Event *event) {
    if (event->type == EVENT_WORLD) {
        const World *world = event->world;
        for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
            if (body->group == GROUP_PLAYER)
                update_spring(&squashes[body->id - ID_PLAYER], body, event->dt);
        }
    } else if (event->type == EVENT_LEG && event->leg->hit &&
               event->leg->hit->group == GROUP_PLAYER) {
        squashes[event->leg->hit->id - ID_PLAYER].rate = HIT_SQUASH;
    }
}
