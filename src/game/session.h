/* A match, a source of input for each player, and whoever watches. session_step is the only place
   where a tick is played.

   A session owns its match, its bots and its places in the script, and needs no freeing. It borrows
   the arena, the script, and the contexts of its sources and observers: they must outlive it. */
#ifndef PONG_GAME_SESSION_H
#define PONG_GAME_SESSION_H

#include "game/bots/bot.h"

/* Timed input. */

/* From `tick` on, a side holds `input`. */
typedef struct {
    int64_t tick;
    int line; /* orders cues of the same tick */
    int side;
    Input input;
} ScriptCue;

typedef struct {
    ScriptCue *cues; /* in order of time */
    int count;
    bool has_side[SIDES]; /* the sides that have a cue */
} Script;

/* How far one side has got through a script. */
typedef struct {
    const Script *script;
    int side;
    int next_cue;
    Input held;
} ScriptCursor;

enum { OBSERVER_LIMIT = 16 };

/* A ball that is in play from the start. */
typedef struct {
    Vec2 position, direction;
} BallLaunch;

/* A list of them ends at the first that has no direction. */
static inline int launch_count(const BallLaunch balls[BALL_LIMIT]) {
    int count = 0;
    while (count < BALL_LIMIT && (balls[count].direction.x != 0 || balls[count].direction.y != 0))
        count++;
    return count;
}

/* All that decides a match, but for what people press. */
typedef struct {
    const Arena *arena;
    const Script *script; /* may be NULL */
    Rules rules;
    PlayerKind who[SIDES];
    const BotSkill *skills[SIDES]; /* optional: a bot's own, in place of its level's */
    bool is_remote[SIDES];         /* it is played at the other end of an online match */
    uint64_t seed;
    bool has_ball; /* the first rally starts with `balls`, not with a serve */
    BallLaunch balls[BALL_LIMIT];
} MatchSetup;

/* A player outside the game, such as a person's devices. `read` is called once for each tick, p1
   before p2. It may look at the match, and must not step it. */
typedef struct {
    Input (*read)(void *context, const Match *match, int side);
    void *context;
} Controller;

typedef struct {
    enum { SOURCE_NOBODY, SOURCE_BOT, SOURCE_SCRIPT, SOURCE_CONTROLLER } kind;
    union {
        Bot bot;
        ScriptCursor script;
        Controller controller;
    };
} InputSource;

typedef struct {
    MatchSetup setup;
    Match match;
    InputSource sources[SIDES];
    bool begun; /* the coming tick's inputs have been read */
    Input inputs[SIDES];
    int observer_count;
    Observer observers[OBSERVER_LIMIT];
} Session;

/* Starts a match with no observers. A side with neither a bot nor a script stands still until it is
   given a controller. False if one of the setup's balls is inside a solid; the match then starts
   without that one, or if none is left with a serve. */
bool session_init(Session *session, const MatchSetup *setup);

/* Goes on from a snapshot, with nobody playing or watching yet. */
void session_resume(Session *session, const Match *snapshot, const Arena *arena);

/* Is this side left to a person here, by neither a bot nor the script? */
bool session_is_local_human(const Session *session, int side);

/* Replaces a side's source. */
void session_set_controller(Session *session, int side, Controller controller);

/* Adds an observer of every later tick. False if there are OBSERVER_LIMIT already. */
bool session_add_observer(Session *session, Observer observer);

/* Reads the coming tick's inputs, unless they have been read. Stepping does this itself: it is for
   a caller that spreads a tick's work over frames, as a bot's thinking can take as long as the
   tick. */
void session_read_inputs(Session *session);

/* Plays one tick. */
void session_step(Session *session);

/* Plays the first `seconds` of the coming tick on a copy, for drawing the present. Only `observer`
   sees it, which may be NULL. Any time above 0 reads that tick's inputs now, so that what was drawn
   is never taken back. */
void session_preview(Session *session, double seconds, const Observer *observer, Match *copy);

#endif
