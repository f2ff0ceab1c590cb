/* What happens during a step, for sound, sparks, trails and traces. They cannot write back. */
#ifndef PONG_GAME_EVENT_H
#define PONG_GAME_EVENT_H

#include "physics/contacts.h"
#include "physics/flight.h"

/* A step reports its EVENT_WORLD, then each ball's legs, then all the rest. */
typedef enum {
    EVENT_WORLD,   /* `world`: how every body moves in this step */
    EVENT_LEG,     /* `ball`, `leg`, `side`: a straight flight that ended at `time` */
    EVENT_CONTACT, /* `contact` */
    EVENT_GOAL,    /* `ball`, `position`; `side` scored, unless it was `late` */
    EVENT_STALL,   /* `ball` */
    EVENT_RESET,   /* the remaining balls leave the court */
    EVENT_LET,     /* the point is played again */
    EVENT_COUNT,   /* the countdown shows a new number */
    EVENT_SERVE,
    EVENT_PICKUP, /* `side` caught one at `position` */
    EVENT_FIRE,   /* `side` fired from `position` */
    EVENT_STUN,   /* `side` was hit at `position` */
    EVENT_WIN     /* `side` won */
} EventType;

typedef struct {
    int serial;      /* the ball's */
    Ball start, end; /* `end` has the velocity after the bounce */
    double duration;
    const Hit *hit; /* the bounce that ended it, or NULL */
} Leg;

/* Its pointers are good only until the observer returns. */
typedef struct {
    EventType type;
    double time; /* seconds into the step */
    int side;    /* for a leg, who had last returned the ball as it began, or NOBODY */
    int ball;    /* index into the match's balls */
    Vec2 position;
    const World *world;
    const Leg *leg;
    const Contact *contact;
    bool late; /* the goal came after the winning one, and does not count */
} Event;

typedef struct {
    void (*notify)(void *context, const Event *event);
    void *context;
} Observer;

#endif
