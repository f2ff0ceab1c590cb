/* Who touches whom, and what changed since the last step. It reports; reacting is the caller's. */
#ifndef PONG_PHYSICS_CONTACTS_H
#define PONG_PHYSICS_CONTACTS_H

#include "physics/sweep.h"

/* The first of each pair is an actor, which has an id below ACTOR_LIMIT. */
enum { ACTOR_LIMIT = 16, SENSOR_LIMIT = 16 };

/* The pairs of groups that are tested: for each group, the groups that it is tested against. */
typedef struct {
    Groups against[GROUP_LIMIT];
} GroupPairs;

/* What each actor touched at the end of the last step. */
typedef struct {
    IdSet touching[ACTOR_LIMIT];
} ContactSet;

typedef enum { CONTACT_ENTER, CONTACT_STAY, CONTACT_EXIT } ContactPhase;

typedef struct {
    ContactPhase phase;
    int a, b;        /* the actor, and what it touches */
    double time;     /* seconds into the step */
    Overlap overlap; /* all zero on an exit, and for a swept ball */
} Contact;

typedef struct {
    void (*report)(void *context, const Contact *contact);
    void *context;
} ContactListener;

/* A ball's dealings with one sensor, a box that it flies through, over one step. */
typedef struct {
    int id;             /* the sensor */
    bool touched;       /* at any time in the step */
    bool inside;        /* at its end */
    double first, last; /* seconds into the step, if `touched` */
} SensorPass;

static inline void pairs_register(GroupPairs *pairs, int group, int other) {
    pairs->against[group] |= group_bit(other);
}

/* Everything in the groups `against` that overlaps `actor`, `time` seconds into the step. */
IdSet contacts_find(const World *world, const Box *actor, Groups against, double time);

/* The collider `id` as it is `time` seconds into the step. */
Box contacts_box(const World *world, int id, double time);

/* The group of the collider `id`. */
int contacts_group(const World *world, int id);

/* Tests one body against its registered groups, and reports in order of id. False, with nothing
   reported, if it has such groups and its id is not below ACTOR_LIMIT. */
bool contacts_update(ContactSet *set, const World *world, const GroupPairs *pairs,
                     const Body *actor, double time, ContactListener listener);

/* Adds one straight leg, flown from `now` for `duration` seconds, to a passage. Returns the
   seconds of it that the ball spent in the sensor. */
double contacts_sweep(SensorPass *passage, const Box *sensor, const Ball *start, double now,
                      double duration);

/* Reports a ball's passages in order of time: enter and then exit, if it went right through.
   False, with nothing reported, past ACTOR_LIMIT or SENSOR_LIMIT. */
bool contacts_update_swept(ContactSet *set, int actor, const SensorPass *passages, int count,
                           double time, ContactListener listener);

/* Reports an exit for every contact of something that is leaving the world. */
void contacts_remove(ContactSet *set, int id, double time, ContactListener listener);

#endif
