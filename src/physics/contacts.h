/* Tracks which colliders touch, and reports each contact as it enters, stays and exits. Nothing
   here moves a collider: the caller reacts. The caller owns the ContactSet, zeroes it at first, and
   keeps it from one step to the next. */
#ifndef PONG_PHYSICS_CONTACTS_H
#define PONG_PHYSICS_CONTACTS_H

#include "physics/sweep.h"

/* Contacts are tracked only for actors, which are the colliders with an id below ACTOR_LIMIT. */
enum { ACTOR_LIMIT = 18, SENSOR_LIMIT = 16 };

/* For each collision group, the groups that it is tested against. */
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

/* How a ball passed through one sensor during one step. A sensor is a box that detects a ball
   without deflecting it. */
typedef struct {
    int id;             /* the sensor */
    bool touched;       /* at any time in the step */
    bool inside;        /* at the end of the step */
    double first, last; /* when touching began and ended, in seconds into the step */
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

/* Tests `actor` against the groups registered for its own, and reports the contacts in order of id.
   Returns false, and reports nothing, if it needs testing but its id is not below ACTOR_LIMIT. */
bool contacts_update(ContactSet *set, const World *world, const GroupPairs *pairs,
                     const Body *actor, double time, ContactListener listener);

/* Updates `passage` with one straight leg, which starts `now` seconds into the step and lasts
   `duration`. Returns how many seconds of the leg the ball spent in the sensor. */
double contacts_sweep(SensorPass *passage, const Box *sensor, const Ball *start, double now,
                      double duration);

/* Reports a ball's contacts with sensors, in order of time. A ball that went right through one gets
   an enter and then an exit. Returns false, and reports nothing, if ACTOR_LIMIT or SENSOR_LIMIT is
   exceeded. */
bool contacts_update_swept(ContactSet *set, int actor, const SensorPass *passages, int count,
                           double time, ContactListener listener);

/* Ends every contact of a collider that is leaving the world, and reports each as an exit. */
void contacts_remove(ContactSet *set, int id, double time, ContactListener listener);

#endif
