/* What happens during a step, told as it happens: a tick can hold too many bounces to list. */
#ifndef PONG_GAME_EVENT_H
#define PONG_GAME_EVENT_H

#include "game/court.h"
#include "game/input.h"
#include "physics/flight.h"

/* A tick tells its EVENT_INPUT, its EVENT_WORLD, each ball's legs in turn, everything else, and
   last its EVENT_END. */
typedef enum {
    EVENT_INPUT,   /* `inputs`: what the players hold in the tick that is about to be played */
    EVENT_WORLD,   /* `world`: how every body moves in this step; and its `count` `breaks` */
    EVENT_LEG,     /* `ball`, `serial`, `leg`, `side`: a straight flight that ended at `time` */
    EVENT_BREAK,   /* `ball`, `serial` broke the brick `piece`, whose middle is at `position` */
    EVENT_CONTACT, /* `contact`; `ball` and `serial` if it is a ball's, or else NOBODY */
    EVENT_GOAL,    /* `ball`, `serial`, `position`, `speed`; `side` scored, unless it was `late` */
    EVENT_STALL,   /* `ball`, `serial` */
    EVENT_RESET,   /* the remaining balls leave the court */
    EVENT_LET,     /* the point is played again */
    EVENT_COUNTDOWN, /* the countdown shows a new number */
    EVENT_SERVE,     /* towards `side`, from `position` */
    EVENT_PICKUP,    /* `side` caught one at `position` */
    EVENT_FIRE,      /* `side` fired from `position` */
    EVENT_STUN,      /* `side` was hit at `position` */
    EVENT_SWING,     /* `side` opened one at `position` */
    EVENT_CATCH,     /* `side` caught `ball` at `position` */
    EVENT_LOCK,      /* its aim is fixed */
    EVENT_SMASH,     /* it leaves at `speed`, as the rally's smash number `count` */
    EVENT_WIN,       /* `side` won */
    EVENT_END        /* the step is over, and `match` is whole again */
} EventType;
enum { EVENT_TYPES = EVENT_END + 1 };

typedef struct {
    Ball start, end; /* `end` has the velocity after the bounce */
    double duration;
    const Hit *hit; /* the bounce that ended it, or NULL */
    bool aimed;     /* it was a player's, who gave the ball a whole new velocity */
} Leg;

typedef struct {
    int piece;   /* its place in the arena */
    int ball;    /* its slot in the match */
    double time; /* seconds into the step */
} BrickBreak;

/* An event, and all that it points to, is good only until the observer returns. */
typedef struct {
    EventType type;
    double time; /* seconds into the step */
    int side;    /* for a leg, who had last returned the ball as it began, or NOBODY */
    int ball;    /* its slot in the match */
    int serial;  /* the ball's, which no other in the match has */
    Vec2 position;
    double speed;
    int64_t count;
    bool late;           /* the goal came after the winning one, and does not count */
    bool fault;          /* it was given for one touch too many */
    const Input *inputs; /* by side */
    const World *world;
    const BrickBreak *breaks; /* in order of time */
    int piece;
    const Leg *leg;
    const Contact *contact;

    /* Every event has these. */
    int64_t tick;       /* the step's number */
    double dt;          /* its length */
    double match_time;  /* the match's time */
    int64_t rally;      /* returns since the serve */
    const Match *match; /* as the step found it, up to the last leg; after that, part-way changed */
} Event;

/* Watches a match, and cannot change it: with or without observers, it is played the same. `notify`
   may read the event and do anything with its own context, but must not step that match. */
typedef struct {
    void (*notify)(void *context, const Event *event);
    void *context;
} Observer;

static inline void observer_notify_pair(void *context, const Event *event) {
    const Observer *pair = context;
    for (int i = 0; i < 2; i++)
        pair[i].notify(pair[i].context, event);
}

/* One that tells two others, which it borrows. */
static inline Observer observer_of_pair(Observer pair[2]) {
    return (Observer){observer_notify_pair, pair};
}

#endif
