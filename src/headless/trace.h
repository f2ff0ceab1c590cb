/* Writes each tick as a line of JSON while it happens, so memory stays constant. */
#ifndef PONG_HEADLESS_TRACE_H
#define PONG_HEADLESS_TRACE_H

#include "config/error.h"
#include "game/session.h"

typedef struct {
    FILE *file; /* NULL when nothing is traced */
    const char *path;
    const Session *session;
    const Observer *next;             /* also sees every event; may be NULL */
    bool in_events;                   /* the line has got past its balls */
    int items;                        /* written so far in the current list */
    int serial;                       /* of the ball whose path is open, or -1 */
    Body last[SIDES + SPINNER_LIMIT]; /* as each solid body was last written */
} Trace;

/* An empty `path` traces nothing, and "-" is standard output. The caller keeps it alive. */
bool trace_open(Trace *trace, const char *path, Error *error);

/* Plays one tick of the session, and traces it. `observer` may be NULL. False if a write failed. */
bool trace_step(Trace *trace, Session *session, const Input inputs[SIDES], const Observer *observer,
                Error *error);

bool trace_close(Trace *trace, Error *error);

#endif
