/* A session is a match, a source of input for each player, and the match's observers. Call
   session_init, and then session_step for each tick: nothing else plays a real tick.

   A session owns its match and its bots, and needs no freeing. It borrows the arena, the script,
   and the contexts of its controllers and observers, which must outlive it. */
#ifndef PONG_GAME_SESSION_H
#define PONG_GAME_SESSION_H

#include "game/bots/bot.h"
#include "game/person.h"

/* One line of a script: from `tick` on, `player` holds `input`. */
typedef struct {
    int64_t tick;
    int line; /* orders cues of the same tick */
    int player;
    Input input;
} ScriptCue;

typedef struct {
    ScriptCue *cues; /* in order of time */
    int count;
    bool has_player[PLAYER_LIMIT]; /* the players that have a cue */
} Script;

/* How far one player has got through a script. */
typedef struct {
    const Script *script;
    int player;
    int next_cue;
    Input held;
} ScriptCursor;

enum { OBSERVER_LIMIT = 16 };

/* A ball that is in play from the start. With a direction of 0,0 it is at rest. */
typedef struct {
    Vec2 position, direction;
} BallLaunch;

/* The length of a list of launches, which ends at the first that is all zeros. */
static inline int launch_count(const BallLaunch balls[BALL_LIMIT]) {
    int count = 0;
    while (count < BALL_LIMIT && (balls[count].position.x != 0 || balls[count].position.y != 0 ||
                                  balls[count].direction.x != 0 || balls[count].direction.y != 0))
        count++;
    return count;
}

/* Everything that determines a match, except what people press. */
typedef struct {
    const Arena *arena;
    const Script *script; /* may be NULL */
    Rules rules;
    PlayerKind who[PLAYER_LIMIT];         /* only the first rules_player_count matter */
    const BotSkill *skills[PLAYER_LIMIT]; /* optional: overrides the skill of a bot's level */
    bool is_remote[PLAYER_LIMIT];         /* played at the other end of an online match */
    Person people[PLAYER_LIMIT];          /* optional, and only for show */
    uint64_t seed;
    bool has_ball; /* the first rally starts with `balls`, not with a serve */
    BallLaunch balls[BALL_LIMIT];
} MatchSetup;

/* A player outside the game, such as a person's devices. `read` is called once for each tick, in
 * the players' order. It may look at the match, and must not step it. */
typedef struct {
    Input (*read)(void *context, const Match *match, int player);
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
    InputSource sources[PLAYER_LIMIT];
    bool begun; /* the coming tick's inputs have been read */
    Input inputs[PLAYER_LIMIT];
    EventSet wanted; /* by any observer */
    int observer_count;
    Observer observers[OBSERVER_LIMIT];
} Session;

/* Starts a match with no observers. A player with neither a bot nor a script stands still until it
   is given a controller. Returns false if one of the setup's balls is inside a solid. The match
   then starts without that ball, or with a serve if no ball is left. */
bool session_init(Session *session, const MatchSetup *setup);

/* Continues from a snapshot, with no input sources and no observers yet. */
void session_resume(Session *session, const Match *snapshot, const Arena *arena);

/* Is this player a person at this machine, and not a bot, a script or a peer? */
bool session_is_local_human(const Session *session, int player);

/* Replaces a player's source. */
void session_set_controller(Session *session, int player, Controller controller);

/* Adds an observer of every later tick. False if there are OBSERVER_LIMIT already. */
bool session_add_observer(Session *session, Observer observer);

/* The same, for one that needs only these events, which makes a tick cheaper. It is still sent any
   that another observer wants. */
bool session_add_observer_of(Session *session, Observer observer, EventSet wanted);

/* Reads the coming tick's inputs, unless they have been read. session_step calls this itself. A
   bot's thinking can cost as much as the tick, so a caller may do it in an earlier frame. */
void session_read_inputs(Session *session);

/* Plays one tick. */
void session_step(Session *session);

/* Plays the first `seconds` of the coming tick on `copy`, so that a frame can show the exact
   present. Only `observer`, which may be NULL, gets the events. If `seconds` is above 0, the tick's
   inputs are read now, so that the real tick matches what was drawn. */
void session_preview(Session *session, double seconds, const Observer *observer, Match *copy);

#endif
