/* A hand-built world, and flights through it that the oracle checks leg by leg. */
#ifndef PONG_TESTS_STAGE_H
#define PONG_TESTS_STAGE_H

#include "game/random.h"
#include "physics/flight.h"
#include "support/oracle.h"

enum { STAGE_GROUP = 0 };

typedef struct {
    Scenery scenery;
    World world;
    int count;
    Shape shapes[ID_LIMIT]; /* by id */
} Stage;

/* Each of these replaces the one stage. The room has walls round 0,0 to 1600,900. */
Stage *stage_empty(void);
Stage *stage_room(void);

void stage_add(Stage *stage, Box box);
void stage_add_body(Stage *stage, Box box, Vec2 velocity, double spin);

/* Is this straight leg clear of every solid? */
bool stage_is_clear(const Stage *stage, const Ball *start, double time, double duration);

/* Fails the test on an overlap, or on a bounce that touches nothing. */
Flight stage_fly(Stage *stage, Ball ball, double dt);

/* A ball of radius 10 in the room, clear of every solid, heading anywhere. */
Ball stage_random_ball(const Stage *stage, Random *random, double speed);

Box turned_box(Vec2 center, Vec2 half, double radius, double angle);

#endif
