/* What the flags for tests hang on a run's matches, with or without a window: the trace, the
   recording, the judge, a stdin player and the summary. It is large, and must stay where it is
   while it is open. */
#ifndef PONG_RUN_HARNESS_H
#define PONG_RUN_HARNESS_H

#include "run/stdin_player.h"
#include "net/peer.h"
#include "record/recording/record_file.h"
#include "record/recording/recording.h"
#include "record/series.h"
#include "record/trace.h"
#include "record/verifier.h"

typedef struct {
    bool is_online;
    int64_t rollbacks;
    double round_trip, longest_wait; /* seconds */
} OnlineStats;

typedef struct {
    const Options *options; /* borrowed */
    Trace trace;
    RecordFile record;
    Verifier verifier;
    StdinPlayer stdin_player;
    Series series;
    MatchSetup first;   /* of the series */
    bool is_stopped;    /* by an observer from outside it, such as a video that cannot be written */
    Recording *watched; /* opened for --watch, for a window to take over; or NULL */
    OnlineStats online; /* for the summary */
} Harness;

/* Call harness_close if it succeeds. */
bool harness_open(Harness *harness, const Options *options, Error *error);

/* Call it for each match before its first tick, once the options describe that match. */
void harness_attach(Harness *harness, Session *session);

/* Keeps the figures of its latest match for the summary, if it has played one. */
void harness_record_online_stats(Harness *harness, const Peer *peer);

/* False once the run should stop: a write has failed, or the stdin player has ended. */
bool harness_should_continue(const Harness *harness);

/* Prints the summary, if the options ask for one and `last` is not NULL, and says how the run went.
   Unless `played`, it has already failed for the reason in `error`. */
Status harness_close(Harness *harness, const Session *last, bool played, Error *error);

#endif
