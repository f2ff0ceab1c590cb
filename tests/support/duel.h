/* Two peers that play each other on a simulated link, each with frames of its own, and a record of
   what each pressed and was told. It is large, and must not be moved. */
#ifndef PONG_TESTS_DUEL_H
#define PONG_TESTS_DUEL_H

#include "net/peer.h"
#include "support/game.h"
#include "support/sim_link.h"

enum { DUEL_TICKS = 120 * TICK_RATE, RECENT = 64 };

extern const Weather FAIR, FOUL;

/* What an observer has been told. */
typedef struct {
    uint64_t digest; /* of every event, in order */
    int64_t counts[EVENT_TYPES], bounces;
    int64_t repeats; /* of a bounce or other effect at the very same moment */
    int64_t echoes;  /* of a paddle's hit, within the window, with no hit by the other between */
    int64_t hit_tick;
    int hitter;
    uint64_t recent[RECENT];
} Log;

typedef struct {
    Peer peer;
    Arena arena;
    Session session;
    Match shown;
    double period, due;   /* of its frames */
    bool is_hidden;       /* it polls, and has no frames */
    bool is_gone;         /* it does neither */
    bool has_come_back;   /* so it has not been told all of its match */
    int work_limit, work; /* pieces in a frame, or 0 for any number; and in the last */
    Controller person;    /* optional: in place of its bot or script */
    Input pressed[DUEL_TICKS];
    Log confirmed, effects;
    int64_t points_shown; /* times that the picture's rally has ended */
} DuelEnd;

typedef struct {
    Game *game; /* has the host's options and arena, and both ends' players and script */
    SimNet net;
    DuelEnd ends[SIDES];
    DuelEnd spectator; /* gone until duel_watch */
    double now;
    uint32_t last_id;
} Duel;

/* `duel` is zeroed, or was used before. The host offers the game's terms. */
void duel_open(Duel *duel, Game *game, Weather weather, uint64_t seed);
void duel_close(Duel *duel);

/* The link that an end has at first. */
Link duel_link(Duel *duel, int side);

/* Kills an end without a goodbye, and starts it again on `link`. */
void duel_restart(Duel *duel, int side, Link link);

/* Starts the spectator, or starts it again. */
void duel_watch(Duel *duel);

/* One frame, of the end whose turn it is. */
void duel_frame(Duel *duel);
void duel_run(Duel *duel, double seconds);

/* Runs until both ends are in this state, which must come within `seconds`. */
void duel_run_until(Duel *duel, PeerState state, double seconds);

/* Requires that the peer has ended, with `advice` in its message. */
void expect_end(const Peer *peer, EndReason reason, const char *advice);

/* Takes both from the lobby or a result into a match. */
void duel_start(Duel *duel);

/* Plays what was pressed again, offline, and requires that both ends of a finished match were told
   and shown the same. Returns what that match told. */
Log duel_check(Duel *duel);

#endif
