/* A hand-built world, and flights through it that the oracle checks leg by leg. */
#ifndef PONG_TESTS_CHECKED_WORLD_H
#define PONG_TESTS_CHECKED_WORLD_H

#include "game/random.h"
#include "physics/flight.h"
#include "verify/oracle.h"

enum { CHECKED_GROUP = 0 };

typedef struct {
    Scenery scenery;
    World world;
    int count;
    OracleShape shapes[ID_LIMIT]; /* by id */
} CheckedWorld;

/* Each of these resets the single shared world. The room has walls from 0,0 to 1600,900. */
CheckedWorld *checked_empty(void);
CheckedWorld *checked_room(void);

void checked_add(CheckedWorld *checked, Box box);
void checked_add_body(CheckedWorld *checked, Box box, Vec2 velocity, double spin);

/* Is this straight leg clear of every solid? */
bool checked_is_clear(const CheckedWorld *checked, const Ball *start, double time, double duration);

/* Fails the test on an overlap, or on a bounce that touches nothing. */
Flight checked_fly(CheckedWorld *checked, Ball ball, double dt);

/* A ball of radius 10 in the room, clear of every solid, heading anywhere. */
Ball checked_random_ball(const CheckedWorld *checked, Random *random, double speed);

Box turned_box(Vec2 center, Vec2 half, double radius, double angle);

#endif
