/* What every run has, with or without a window: the outputs and observers that flags ask for (the
   trace, the recording, the verifier, a stdin player and the summary), and the rule for when the
   run is over.

   Call harness_open, harness_attach for each match, and harness_close. A Harness is large, and must
   not be moved while open. */
#ifndef PONG_RUN_HARNESS_H
#define PONG_RUN_HARNESS_H

#include "game/cup.h"
#include "net/peer.h"
#include "record/recording/record_file.h"
#include "record/recording/recording.h"
#include "record/series.h"
#include "record/trace.h"
#include "record/verifier.h"
#include "run/stdin_player.h"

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
    MatchSetup first;    /* of the series */
    bool is_stopped;     /* set by a caller to stop the run, as when a video write fails */
    bool awaits_rematch; /* set by a window: offline, the run goes on after a win */
    Recording *watched;  /* opened for --watch, for a window to take over; or NULL */
    const Cup *cup;      /* for --cup: the summary is of this. It must last until harness_close */
    OnlineStats online;  /* for the summary */
} Harness;

/* Opens the recording that --watch names, and prints its warning if it has one. False, with nothing
   to close, if it cannot be opened or --from is past its end. */
bool harness_open_watched(const Options *options, Recording *recording, Error *error);

/* `harness` must be all zeros. Call harness_close if it succeeds. */
bool harness_open(Harness *harness, const Options *options, Error *error);

/* Call it for each match before its first tick, once the options describe that match. */
void harness_attach(Harness *harness, Session *session);

/* Keeps the statistics of the peer's latest match, if any, for the summary. */
void harness_record_online_stats(Harness *harness, const Peer *peer);

/* True after Ctrl-C, a failed write, or the end of the stdin player. */
bool harness_must_stop(const Harness *harness);

/* Is the run over? It is if it must stop. Otherwise:

   Offline (`peer` is NULL), it is over when `match` is won or has played `tick_limit` ticks. With
   --matches, that ends only the match. A win does not end a run that `awaits_rematch`.

   Online, `match` is the confirmed match, and the run is over once both ends agree on its result.
   A window instead goes on to rematches, unless online_flags_limit_run says otherwise. */
bool harness_run_is_over(const Harness *harness, int64_t tick_limit, const Peer *peer,
                         const Match *match);

/* Prints the summary of `last`, if that is not NULL and the options ask for one, and returns the
   run's exit status. If `played` is false, the run has already failed for the reason in `error`. */
Status harness_close(Harness *harness, const Session *last, bool played, Error *error);

#endif
