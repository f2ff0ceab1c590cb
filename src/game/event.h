/* The events of a step, and the observers that receive them. Each event is passed on as it happens
   and is never stored, because one tick can hold thousands of bounces. */
#ifndef PONG_GAME_EVENT_H
#define PONG_GAME_EVENT_H

#include "game/court.h"
#include "game/input.h"
#include "physics/flight.h"

/* A tick emits EVENT_INPUT, EVENT_WORLD, each ball's legs in turn, all other events, and last
   EVENT_END. The comments name the fields of Event that each type sets. One that sets `player` also
   sets `side`, to that player's. */
typedef enum {
    EVENT_INPUT,   /* `inputs`: what the players hold in the tick that is about to be played */
    EVENT_WORLD,   /* `world`: how every body moves in this step; `count` `breaks` of bricks */
    EVENT_LEG,     /* `ball`, `serial`, `leg`, `side`: a straight flight that ended at `time` */
    EVENT_BREAK,   /* `ball`, `serial` broke the brick `piece`, whose middle is at `position` */
    EVENT_CONTACT, /* `contact`; `ball` and `serial` if it is a ball's, or else NOBODY */
    EVENT_GOAL,    /* `ball`, `serial`, `position`, `speed`; `side` scored, unless it was `late` */
    EVENT_STALL,   /* `ball`, `serial` */
    EVENT_RESET,   /* the remaining balls leave the court */
    EVENT_LET,     /* the point is played again */
    EVENT_COUNTDOWN, /* the countdown shows a new number */
    EVENT_SERVE,     /* towards `side`, from `position` */
    EVENT_PICKUP,    /* `player` caught a pickup at `position` */
    EVENT_FIRE,      /* `player` fired from `position` */
    EVENT_STUN,      /* `player` was hit by a bolt at `position` */
    EVENT_SWING,     /* `player` began a swing at `position` */
    EVENT_CATCH,     /* `player` caught `ball` at `position` */
    EVENT_LOCK,      /* the aim of the held `ball` is fixed, away from `side` */
    EVENT_LAUNCH,    /* the waiting `ball` leaves `side` at `speed`, after `count` returns */
    EVENT_SMASH,     /* `ball` leaves `player` at `speed`, as smash number `count` of the rally */
    EVENT_WIN,       /* `side` won */
    EVENT_END        /* the step is over, and `match` is consistent again */
} EventType;
enum { EVENT_TYPES = EVENT_END + 1 };

/* A set of types of event, one bit each. */
typedef uint32_t EventSet;
#define ALL_EVENTS (~(EventSet)0)
_Static_assert(EVENT_TYPES <= 32, "an EventSet has bits enough");

static inline EventSet event_bit(EventType type) {
    return (EventSet)1 << type;
}

static inline bool event_has_player(EventType type) {
    return type == EVENT_PICKUP || type == EVENT_FIRE || type == EVENT_STUN ||
           type == EVENT_SWING || type == EVENT_CATCH || type == EVENT_SMASH;
}

typedef struct {
    Ball start, end; /* `end` has the velocity after the bounce */
    double duration;
    const Hit *hit; /* the bounce that ended it, or NULL */
    bool aimed;     /* that bounce was off a player, who chose the ball's new velocity */
    bool padded;    /* that bounce was padded: see warning_pad */
} Leg;

typedef struct {
    int piece;   /* an index into the arena's pieces */
    int ball;    /* the slot of the ball that broke it */
    double time; /* seconds into the step */
} BrickBreak;

/* An event, and all that it points to, is valid only until the observer returns. */
typedef struct {
    EventType type;
    double time; /* seconds into the step */
    int side;    /* for a leg, who had last returned the ball as it began, or NOBODY */
    int ball;    /* a slot in the match's balls */
    int serial;  /* identifies the ball within the whole match */
    Vec2 position;
    double speed;
    int64_t count;
    int player;
    bool late;           /* the goal came after the winning one, and does not count */
    bool fault;          /* the goal was given for one touch too many */
    const Input *inputs; /* by player */
    const World *world;
    /* With a `world` that has forward paddles: for each side's, the time from which balls pass
       through it (doubles.h), which may be before the step or after it. Otherwise NULL. */
    const double *opens_at;
    const BrickBreak *breaks; /* in order of time */
    int piece;
    const Leg *leg;
    const Contact *contact;

    /* Every event has these. */
    int64_t tick;       /* the step's number */
    double dt;          /* the step's length in seconds */
    double match_time;  /* seconds from the start of the match to this event */
    int64_t rally;      /* returns since the serve */
    const Match *match; /* unchanged until the last leg, then partly updated until EVENT_END */
} Event;

/* Receives a match's events. A match plays the same with or without observers: `notify` may change
   its own context, but must not change or step the match. */
typedef struct {
    void (*notify)(void *context, const Event *event);
    void *context;
} Observer;

static inline void observer_notify_pair(void *context, const Event *event) {
    const Observer *pair = context;
    for (int i = 0; i < 2; i++)
        pair[i].notify(pair[i].context, event);
}

/* An observer that forwards each event to two others. It borrows the array. */
static inline Observer observer_of_pair(Observer pair[2]) {
    return (Observer){observer_notify_pair, pair};
}

#endif
