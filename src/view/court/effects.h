/* Sparks, flashes, blasts and shake. Each is a function of the time since it began, so none needs
   updating, and none can touch the match. Times are by the viewer's clock. */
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

/* A shock wave, with rays about its heading. That of a smash or a goal shakes the court. */
typedef struct {
    Vec2 position, heading;
    double time;
    double power; /* about 1 for a goal; 0 is no blast */
    int side;
} Shockwave;

typedef struct {
    Shockwave shockwaves[SHOCKWAVE_KINDS]; /* the last of each */
    SparkBurst bursts[BURST_LIMIT];
    uint64_t burst_count;
    double hit_at[SIDES];
} Effects;

void effects_init(Effects *effects);

/* Each of these ignores a call that comes too soon after the last. */
void effects_sparks(Effects *effects, SparkBurst burst);
void effects_hit(Effects *effects, int side, double time);
void effects_shockwave(Effects *effects, ShockwaveKind kind, Shockwave shockwave);

/* How bright a player's flash is, and how much its score glows: 0 to 1. */
double effects_flash(const Effects *effects, const Canvas *canvas, int side, double now);
double effects_score_glow(const Effects *effects, const Canvas *canvas, int side, double now);

/* How far a catch has knocked a paddle back. */
double effects_recoil(const Effects *effects, const Canvas *canvas, int side, double now);

Vec2 effects_shake(const Effects *effects, const Canvas *canvas, double now);
void effects_draw(const Effects *effects, Canvas *canvas, double now);

/* What flies from a broken brick. Only a few bricks in any second have shards, or they would flash.
   Times are by the viewer's clock. */

enum { BROKEN_BRICK_LIMIT = 6 };

typedef struct {
    int piece;
    double time;
} BrokenBrick;

/* Empty when zero. */
typedef struct {
    BrokenBrick bricks[BROKEN_BRICK_LIMIT];
    uint64_t count; /* of all that have had shards */
} Shards;

void effects_add_shards(Shards *shards, BrokenBrick broken);
void effects_draw_shards(const Shards *shards, Canvas *canvas, const Arena *arena, double now);

/* How far each player is squashed or stretched: a spring that its movement pulls on. */

/* At rest when zero. */
typedef struct {
    double stretch; /* the share by which it is taller than it really is; negative when squashed */
    double rate;    /* of that, per second */
    double fall;    /* the player's downward speed in the last tick */
} Squash;

/* For the events of whole ticks. */
void effects_update_squash(Squash squashes[SIDES], const Event *event);

#endif
