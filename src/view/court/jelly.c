#include "view/court/jelly.h"

static const double STIFFNESS = 620; /* per second squared: about four wobbles a second */
static const double DAMPING = 11;    /* per second */
static const double STRETCH_LIMIT = 0.2;
static const double FULL_STRETCH_SPEED = 1100;
static const double WALK_BOB = 0.035;
static const double STRIDE = 200;
static const double LANDING_SQUASH = 0.007;
static const double HIT_SQUASH = -4.5; /* the rate that a ball's blow sets */

/* It is drawn out by flying, and squashed by the speed that it loses as it lands. */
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

void effects_update_squash(Squash squashes[SIDES], const Event *event) {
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
