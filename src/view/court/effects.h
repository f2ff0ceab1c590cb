/* Visual effects: sparks, flashes, shockwaves, shake, brick shards, and the squash of a player.
   None of them affects the match. All but the squash are computed from the time since they began,
   so they need no updating. Times are by the viewer's clock: see scene.h. */
#ifndef PONG_VIEW_COURT_EFFECTS_H
#define PONG_VIEW_COURT_EFFECTS_H

#include "game/arena.h"
#include "game/court.h"
#include "game/event.h"
#include "view/draw/canvas.h"

enum { BURST_LIMIT = 12 };

typedef struct {
    Vec2 position, heading;
    double time;
    double power; /* 1 for a paddle hit; 0 is no burst */
    int side;
} SparkBurst;

typedef enum { SHOCKWAVE_CATCH, SHOCKWAVE_SMASH, SHOCKWAVE_GOAL } ShockwaveKind;
enum { SHOCKWAVE_KINDS = SHOCKWAVE_GOAL + 1 };

/* Expanding rings, with rays that fan out around `heading`. A smash's or a goal's also shakes the
   court. */
typedef struct {
    Vec2 position, heading;
    double time;
    double power; /* about 1 for a goal; 0 is no shockwave */
    int side;
    int player; /* who made a catch */
} Shockwave;

typedef struct {
    Shockwave shockwaves[SHOCKWAVE_KINDS]; /* the latest of each kind */
    SparkBurst bursts[BURST_LIMIT];
    uint64_t burst_count;
    double hit_at[PLAYER_LIMIT];
} Effects;

void effects_init(Effects *effects);

/* Each of these starts an effect, unless the previous one began too recently. */
void effects_sparks(Effects *effects, SparkBurst burst);
void effects_hit(Effects *effects, int player, double time);
void effects_shockwave(Effects *effects, ShockwaveKind kind, Shockwave shockwave);

/* How bright a player's flash is after a hit, and a side's score's glow after a goal, from 0 to 1.
 */
double effects_flash(const Effects *effects, const Canvas *canvas, int player, double now);
double effects_score_glow(const Effects *effects, const Canvas *canvas, int side, double now);

/* How far a catch has knocked a paddle back. */
double effects_recoil(const Effects *effects, const Canvas *canvas, int player, double now);

/* How far the shake moves the court. */
Vec2 effects_shake(const Effects *effects, const Canvas *canvas, double now);
void effects_draw(const Effects *effects, Canvas *canvas, double now);

enum { BROKEN_BRICK_LIMIT = 6 };

typedef struct {
    int piece;
    double time;
} BrokenBrick;

/* The bricks whose shards are flying. All zeros is none. */
typedef struct {
    BrokenBrick bricks[BROKEN_BRICK_LIMIT];
    uint64_t count; /* bricks added so far */
} Shards;

/* Ignores a brick if BROKEN_BRICK_LIMIT broke in the last second, as more shards would flash. */
void effects_add_shards(Shards *shards, BrokenBrick broken);
void effects_draw_shards(const Shards *shards, Canvas *canvas, const Arena *arena, double now);

/* How far a player is squashed or stretched: a spring that the player's movement pulls on. All
   zeros is at rest. */
typedef struct {
    double stretch; /* extra height, as a share of the true height; negative when squashed */
    double rate;    /* the change of `stretch` per second */
    double fall;    /* the player's downward speed in the last tick */
} Squash;

/* Call it with every event of a whole tick. */
void effects_update_squash(Squash squashes[PLAYER_LIMIT], const Event *event);

#endif
