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
static void follow(Jelly *jelly, const Body *body, double dt) {
    const double flying = real_min(fabs(body->velocity.y) / FULL_STRETCH_SPEED, 1);
    const double bob = body->velocity.x != 0 ? sin(2 * PI * body->box.center.x / STRIDE) : 0;
    const double pull = STRETCH_LIMIT * flying * flying + WALK_BOB * bob - jelly->stretch;
    jelly->rate -= LANDING_SQUASH * real_max(jelly->fall - real_max(body->velocity.y, 0), 0);
    jelly->fall = body->velocity.y;
    jelly->rate += (STIFFNESS * pull - DAMPING * jelly->rate) * dt;
    jelly->stretch = real_clamp(jelly->stretch + jelly->rate * dt, -STRETCH_LIMIT, STRETCH_LIMIT);
}

void jelly_watch(Jelly jellies[SIDES], const Event *event) {
    if (event->type == EVENT_WORLD) {
        const World *world = event->world;
        for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
            if (body->group == GROUP_PLAYER)
                follow(&jellies[body->id - ID_PLAYER], body, event->dt);
        }
    } else if (event->type == EVENT_LEG && event->leg->hit &&
               event->leg->hit->group == GROUP_PLAYER) {
        jellies[event->leg->hit->id - ID_PLAYER].rate = HIT_SQUASH;
    }
}
