/* Sparks, flashes, blasts and shake. Each is a function of the time since it began, so none needs
   updating, and none can touch the match. Times are by the viewer's clock. */
#ifndef PONG_VIEW_COURT_EFFECTS_H
#define PONG_VIEW_COURT_EFFECTS_H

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

#endif
