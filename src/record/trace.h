/* --trace: writes each tick as a line of JSON while it is played, so memory does not grow with the
   run. Call trace_open, trace_attach for each match, and trace_close. */
#ifndef PONG_RECORD_TRACE_H
#define PONG_RECORD_TRACE_H

#include "config/safe_write.h"
#include "game/session.h"

typedef struct {
    double time;
    int solid; /* its id */
    bool is_player;
    Vec2 place, normal;
} TracedHit;

/* A ball's bounces arrive with its legs, before the "events" list is open. They are kept here,
   and then merged into that list in order of time. */
typedef struct {
    TracedHit *hits; /* owned */
    size_t count, capacity, written;
    int serial;
} HitList;

typedef struct {
    OutputFile output; /* with no path when nothing is traced */
    const Arena *arena;
    int64_t first_tick;         /* above 0 for a player who has come back to an online match */
    int failure;                /* the errno of the first write that failed, or 0 */
    bool in_events;             /* the line's "events" list is open */
    int items;                  /* written so far in the current list */
    int serial;                 /* of the ball whose path is open, or -1 */
    bool is_open[PLAYER_LIMIT]; /* as the last line left each player */
    Box last[ID_COUNT];         /* by id: where the last line left each solid that can move */
    IdSet gone;                 /* the bricks that the last line left broken */
    HitList hit_lists[BALL_LIMIT];
} Trace;

/* An empty `path` traces nothing, and "-" is standard output. `path` is borrowed. The file is not
   changed before the first tick. */
bool trace_open(Trace *trace, const char *path, Error *error);

/* Traces a session from its first tick. Later sessions are appended to the same file. */
void trace_attach(Trace *trace, Session *session);

/* False, with the reason, once a write has failed. */
bool trace_check(const Trace *trace, Error *error);

bool trace_close(Trace *trace, Error *error);

#endif
