#include "run/harness.h"

#include "config/outputs.h"
#include "os/os.h"
#include "record/cup_summary.h"
#include "record/summary.h"
#include "run/online_setup.h"

#include <inttypes.h>

bool harness_open_watched(const Options *options, Recording *recording, Error *error) {
    if (!recording_open(recording, options->run.watch, error))
        return false;
    if (!recording->is_whole)
        error_print(recording->warning.text);
    const double end = (double)recording->info.standing.ticks / TICK_RATE;
    if (options->run.from <= end)
        return true;
    recording_close(recording);
    return error_set(error, "pong: --from: %g is past the end of the recording; expected 0 to %g",
                     options->run.from, floor(end * 100) / 100);
}

bool harness_open(Harness *harness, const Options *options, Error *error) {
    harness->options = options;
    stdin_player_init(&harness->stdin_player, (int64_t)options->run.ask_every,
                      options->run.headless && !options_are_online(options));
    if (!trace_open(&harness->trace, options->run.trace, error))
        return false;
    if (record_file_open(&harness->record, options->run.record, error))
        return true;
    Error ignored;
    (void)trace_close(&harness->trace, &ignored);
    return false;
}

void harness_attach(Harness *harness, Session *session) {
    const Options *options = harness->options;
    trace_attach(&harness->trace, session);
    record_file_attach(&harness->record, session);
    if (options->run.verify)
        verifier_attach(&harness->verifier, session, options);
    if (stdin_player_is_in(session))
        stdin_player_attach(&harness->stdin_player, session);
    if (options_given(options, OPTION_MATCHES))
        series_attach(&harness->series, session);
    if (harness->series.matches == 0)
        harness->first = session->setup;
}

void harness_record_online_stats(Harness *harness, const Peer *peer) {
    if (peer->played > 0)
        harness->online = (OnlineStats){true, peer->rollback.rollbacks, peer->endpoint.round_trip,
                                        peer->rollback.longest_wait};
}

bool harness_must_stop(const Harness *harness) {
    return harness->is_stopped || harness->trace.failure || harness->stdin_player.ended ||
           os_interrupted();
}

static bool online_run_is_over(const Options *options, int64_t tick_limit, const Peer *peer,
                               const Match *confirmed) {
    const Rollback *rollback = &peer->rollback;
    if (peer->played == 0 || !(options->run.headless || online_flags_limit_run(options, peer)))
        return false;
    if (rollback->is_finished) /* wait for the other end's last hash, unless none can come */
        return rollback->sync.is_agreed ||
               (peer->state == PEER_ENDED && peer->own.end_reason != END_DESYNC);
    /* A guest with fewer --seconds than the host leaves early. */
    return options_given(options, OPTION_SECONDS) && tick_limit < rollback->limit &&
           confirmed->ticks >= tick_limit;
}

bool harness_run_is_over(const Harness *harness, int64_t tick_limit, const Peer *peer,
                         const Match *match) {
    if (harness_must_stop(harness))
        return true;
    if (peer)
        return online_run_is_over(harness->options, tick_limit, peer, match);
    return match->ticks >= tick_limit || (match->phase == PHASE_OVER && !harness->awaits_rematch);
}

static void print_json(FILE *out, const Harness *harness, const Session *last) {
    (void)fputc('{', out);
    if (harness->cup)
        cup_print_json(out, harness->cup);
    else if (harness->series.matches > 0)
        series_print_json(out, &harness->series, &harness->first);
    else
        summary_print_json(out, last);
    if (harness->options->run.verify)
        (void)fprintf(out, ",\"verified\":{\"legs\":%" PRId64 ",\"faults\":%" PRId64 "}",
                      verifier_legs(&harness->verifier), verifier_faults(&harness->verifier));
    const OnlineStats *online = &harness->online;
    if (online->is_online)
        (void)fprintf(out,
                      ",\"online\":{\"rollbacks\":%" PRId64
                      ",\"round_trip\":%.6f,\"longest_wait\":%.6f}",
                      online->rollbacks, online->round_trip, online->longest_wait);
    if (out == stderr)
        record_file_print_json(&harness->record, out);
    (void)fputs("}\n", out);
}

static void print_text(FILE *out, const Harness *harness, const Session *last) {
    const bool many = harness->series.matches > 0;
    if (many)
        series_print_text(out, &harness->series, &harness->first);
    else if (harness->options->run.headless && harness->cup)
        cup_print_text(out, harness->cup);
    else if (harness->options->run.headless)
        summary_print_text(out, last);
    if (harness->online.is_online && harness->options->run.headless)
        (void)fprintf(out, "Online    %" PRId64 " rollbacks, round trip %.0f ms\n",
                      harness->online.rollbacks, harness->online.round_trip * 1e3);
    if (harness->options->run.verify)
        (void)fprintf(out, "%-*s%" PRId64 " legs, %" PRId64 " faults\n", many ? 14 : 10, "Verified",
                      verifier_legs(&harness->verifier), verifier_faults(&harness->verifier));
}

Status harness_close(Harness *harness, const Session *last, bool played, Error *error) {
    const RunOptions *run = &harness->options->run;
    const bool traced = played && trace_check(&harness->trace, error);
    Error closing;
    const bool closed = trace_close(&harness->trace, traced ? error : &closing);
    /* --seconds 0 asks for a recording of the first picture alone. */
    record_file_close(&harness->record, played && run->headless && run->seconds == 0 &&
                                            options_given(harness->options, OPTION_SECONDS));
    if (options_use_stdin(harness->options) && !stdin_player_finish(&harness->stdin_player))
        last = NULL;
    FILE *out = outputs_summary_stream(harness->options);
    if (!(last && run->json && out == stderr)) /* the JSON has the list instead */
        record_file_print_list(&harness->record);
    if (last)
        (run->json ? print_json : print_text)(out, harness, last);
    record_file_free(&harness->record);

    if (played && harness->stdin_player.status != STATUS_OK) {
        *error = harness->stdin_player.error;
        return harness->stdin_player.status;
    }
    if (!traced || !closed)
        return STATUS_FAILED;
    if (harness->record.failed) {
        *error = harness->record.error;
        return STATUS_FAILED;
    }
    if (verifier_faults(&harness->verifier) == 0)
        return STATUS_OK;
    error_set(error, "pong: faults found by --verify: %" PRId64,
              verifier_faults(&harness->verifier));
    return STATUS_FAILED;
}
