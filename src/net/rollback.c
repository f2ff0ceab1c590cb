#include "net/rollback.h"

#include "game/match.h"

#include <assert.h>
#include <string.h>

_Static_assert((int)PREDICTION_WINDOW <= (int)DEDUP_SLACK,
               "effects are remembered for the longest rollback");
_Static_assert(UNACKED_LIMIT < INPUT_HISTORY, "an input is kept until both ends have used it");

/* The end that is ahead slows down by this fraction for each tick of lead beyond the first. That is
   a percent or two in ordinary play, and reaches the limit only after one end has been held up. */
static const double STRETCH_PER_TICK = 0.005;
static const double STRETCH_LIMIT = 0.1;
static const double LEAD_SMOOTHING = 0.1;

/* A spectator plays at full speed with between so many seconds in hand. With fewer it slows to a
   stop, and with more it is faster by one for each further second. */
static const double LEAST_IN_HAND = 0.2, MOST_IN_HAND = 0.6;

static SyncHash sync_latest(const SyncCheck *sync) {
    return sync->own[(sync->count + SYNC_HISTORY - 1) % SYNC_HISTORY];
}

static void compare_hashes(SyncCheck *sync) {
    const SyncHash *theirs = &sync->theirs;
    if (!sync->has_theirs || sync->ticks < theirs->ticks)
        return;
    for (int i = 0; i < SYNC_HISTORY && i < sync->count; i++) {
        const SyncHash *own = &sync->own[i];
        if (own->ticks == theirs->ticks) {
            sync->is_desynced |= own->hash != theirs->hash || own->is_last != theirs->is_last;
            sync->is_agreed = own->is_last && !sync->is_desynced;
            return;
        }
    }
    sync->is_desynced |= theirs->is_last; /* their match ended at a tick where ours did not */
}

/* Call when the match begins, and after each confirmed tick. */
static void sync_record(SyncCheck *sync, const Match *match, bool is_last) {
    sync->ticks = match->ticks;
    if (is_last || match->ticks % TICK_RATE == 0 || sync->count == 0)
        sync->own[sync->count++ % SYNC_HISTORY] =
            (SyncHash){match->ticks, match_hash(match), is_last};
    compare_hashes(sync);
}

static void sync_receive(SyncCheck *sync, SyncHash theirs) {
    sync->theirs = theirs;
    sync->has_theirs = true;
    compare_hashes(sync);
}

static bool is_same(Input a, Input b) {
    return a.x == b.x && a.y == b.y && a.action == b.action;
}

/* The controller of every session: the next tick's input if known, or else the latest known
   input. */
static Input read_history(void *context, const Match *match, int side) {
    Rollback *rollback = context;
    const int64_t known = rollback->known[side];
    const int64_t tick = match->ticks < known ? match->ticks : known - 1;
    const Input input = tick < 0 ? (Input){0} : rollback->inputs[side][tick % INPUT_HISTORY];
    if (side != rollback->side)
        rollback->guesses[match->ticks % INPUT_HISTORY] = input;
    return input;
}

static void note_confirmed(Rollback *rollback) {
    const Match *match = &rollback->confirmed->match;
    rollback->is_finished = match->phase == PHASE_OVER || match->ticks >= rollback->limit;
    sync_record(&rollback->sync, match, rollback->is_finished);
}

void rollback_begin(Rollback *rollback, Session *confirmed, int side, int64_t limit,
                    Observer effects) {
    const Controller history = {read_history, rollback};
    memset(rollback, 0, sizeof *rollback);
    rollback->confirmed = confirmed;
    rollback->side = side;
    rollback->limit = limit;
    rollback->dedup.listener = effects;
    rollback->known[0] = rollback->known[1] = rollback->acknowledged = confirmed->match.ticks;

    session_resume(&rollback->resimulated, &confirmed->match, confirmed->setup.arena);
    session_resume(&rollback->predicted, &confirmed->match, confirmed->setup.arena);
    rollback->predicted.setup = confirmed->setup;
    rollback->predicted.sources[side] = confirmed->sources[side];
    for (int each = 0; each < SIDES; each++) {
        session_set_controller(confirmed, each, history);
        session_set_controller(&rollback->resimulated, each, history);
    }
    if (effects.notify) {
        assert(confirmed->observer_count < OBSERVER_LIMIT);
        session_add_observer(confirmed, dedup_confirmed(&rollback->dedup));
        session_add_observer(&rollback->resimulated, dedup_replayed(&rollback->dedup));
        session_add_observer(&rollback->predicted, dedup_predicted(&rollback->dedup));
    }
    note_confirmed(rollback);
}

static void resimulate_tick(Rollback *rollback) {
    session_step(&rollback->resimulated);
    rollback->is_resimulating = rollback->resimulated.match.ticks < rollback->predicted.match.ticks;
    if (!rollback->is_resimulating)
        rollback->predicted.match = rollback->resimulated.match;
}

static bool can_confirm(const Rollback *rollback) {
    const int64_t tick = rollback->confirmed->match.ticks;
    return tick < rollback->predicted.match.ticks && tick < rollback->known[1 - rollback->side];
}

/* A tick is confirmed only after it was predicted with the right inputs, so that `effects` has seen
   all of its effects. */
static void confirm_or_roll_back(Rollback *rollback, Pace pace) {
    const int64_t tick = rollback->confirmed->match.ticks;
    if (is_same(rollback->guesses[tick % INPUT_HISTORY],
                rollback->inputs[1 - rollback->side][tick % INPUT_HISTORY])) {
        session_step(rollback->confirmed);
        note_confirmed(rollback);
        if (pace.after_tick)
            pace.after_tick(pace.context);
    } else {
        rollback->rollbacks++;
        rollback->resimulated.match = rollback->confirmed->match;
        dedup_undo(&rollback->dedup, tick);
        resimulate_tick(rollback);
    }
}

static bool may_predict_further(const Rollback *rollback) {
    const int64_t tick = rollback->predicted.match.ticks;
    if (rollback->is_watching)
        return tick < rollback->limit && tick < rollback->known[0];
    return tick < rollback->limit &&
           tick - rollback->known[1 - rollback->side] < PREDICTION_WINDOW &&
           tick - rollback->acknowledged < UNACKED_LIMIT;
}

static double watching_speed(const Rollback *rollback) {
    const double in_hand = (double)(rollback->known[0] - rollback->predicted.match.ticks) * TICK;
    if (in_hand < LEAST_IN_HAND && rollback->expects_more)
        return in_hand / LEAST_IN_HAND;
    return 1 + real_max(in_hand - MOST_IN_HAND, 0);
}

/* Seconds of play per second of real time. */
static double play_speed(const Rollback *rollback) {
    if (rollback->is_watching)
        return watching_speed(rollback);
    return 1 - real_clamp((rollback->lead - 1) * STRETCH_PER_TICK, 0, STRETCH_LIMIT);
}

static void wait_for_other(Rollback *rollback) {
    if (!rollback->is_watching)
        rollback->waited += rollback->remainder / play_speed(rollback);
    rollback->remainder = 0;
    if (rollback->predicted.match.ticks < rollback->limit)
        rollback->longest_wait = real_max(rollback->longest_wait, rollback->waited);
}

static void read_own_input(Rollback *rollback) {
    const int side = rollback->side;
    session_read_inputs(&rollback->predicted);
    if (rollback->is_watching)
        return;
    rollback->inputs[side][rollback->known[side]++ % INPUT_HISTORY] =
        rollback->predicted.inputs[side];
    rollback->waited = 0;
}

/* Guess as late as possible: the local input may have been read a frame ago. */
static void guess_other_input(Rollback *rollback) {
    Session *predicted = &rollback->predicted;
    const int other = 1 - rollback->side;
    predicted->inputs[other] = read_history(rollback, &predicted->match, other);
}

static bool has_work(const Rollback *rollback) {
    if (rollback->is_finished || rollback->sync.is_desynced)
        return false;
    return rollback->is_resimulating || can_confirm(rollback) ||
           (rollback->predicted.begun ? rollback->remainder >= TICK : rollback->remainder > 0);
}

/* Does one step of work. Correcting and confirming come before predicting, so an end that cannot
   keep up falls behind, and the other end slows down for it. */
static void work(Rollback *rollback, Pace pace) {
    if (rollback->is_resimulating) {
        resimulate_tick(rollback);
    } else if (can_confirm(rollback)) {
        confirm_or_roll_back(rollback, pace);
    } else if (rollback->predicted.begun) {
        guess_other_input(rollback);
        session_step(&rollback->predicted);
        rollback->remainder -= TICK;
    } else if (may_predict_further(rollback)) {
        read_own_input(rollback);
    } else {
        wait_for_other(rollback);
    }
}

void rollback_play(Rollback *rollback, double seconds, Pace pace) {
    const double held = real_min(seconds, rollback->hold);
    rollback->hold -= held;
    rollback->remainder += (seconds - held) * play_speed(rollback);
    while (has_work(rollback) && (!pace.allows || pace.allows(pace.context)))
        work(rollback, pace);
    /* Drop the time that could not be played, but keep a partial tick that may have been drawn. */
    rollback->remainder = real_min(rollback->remainder, rollback->predicted.begun ? TICK : 0);
}

void rollback_finish_tick(Rollback *rollback) {
    const Session *predicted = &rollback->predicted;
    if (predicted->begun && predicted->match.ticks < rollback->known[1 - rollback->side])
        rollback->remainder = TICK;
}

/* Confirming comes before predicting, so our inputs are still within the window of theirs. */
void rollback_restart_other(Rollback *rollback) {
    rollback->known[1 - rollback->side] = rollback->acknowledged = rollback->confirmed->match.ticks;
    rollback->sync.has_theirs = false;
}

void rollback_hold(Rollback *rollback, double seconds) {
    const int64_t lead = rollback->known[rollback->side] - rollback->known[1 - rollback->side];
    rollback->hold = seconds + real_max((double)lead * TICK, 0);
    rollback->lead = rollback->waited = 0;
}

/* Until the end of a point is confirmed, show the rally as going on, with the ball out of sight. */
static void hide_unconfirmed_point(Match *shown, const Match *confirmed) {
    memcpy(shown->score, confirmed->score, sizeof shown->score);
    shown->winner = confirmed->winner;
    shown->receiver = confirmed->receiver;
    if (shown->phase == PHASE_RALLY ||
        (confirmed->phase != PHASE_RALLY && confirmed->next_serial == shown->next_serial))
        return;
    shown->phase = PHASE_RALLY;
    shown->countdown = 0;
    /* A predicted reset must not bring broken bricks back. */
    for (int i = 0; i < PIECE_LIMIT; i++) {
        if (shown->damage[i] < confirmed->damage[i])
            shown->damage[i] = confirmed->damage[i];
    }
}

void rollback_show(Rollback *rollback, const Observer *trails, Match *shown) {
    Session *predicted = &rollback->predicted;
    Observer listener = trails ? *trails : (Observer){0};
    const Observer paths = dedup_preview(&listener);
    guess_other_input(rollback);
    session_preview(predicted, rollback->remainder, trails ? &paths : NULL, shown);
    hide_unconfirmed_point(shown, &rollback->confirmed->match);
}

void rollback_report(const Rollback *rollback, InputReport *report) {
    const int side = rollback->side;
    report->first = rollback->acknowledged;
    report->count = (int)(rollback->known[side] - report->first);
    for (int i = 0; i < report->count; i++)
        report->inputs[i] = rollback->inputs[side][(report->first + i) % INPUT_HISTORY];
    report->acknowledged = rollback->known[1 - side];
    report->check = sync_latest(&rollback->sync);
}

bool rollback_receive(Rollback *rollback, const InputReport *report) {
    const int other = 1 - rollback->side;
    const int64_t ours = rollback->known[rollback->side];
    const int64_t theirs = report->first + report->count;
    if (report->first > rollback->known[other] || theirs > ours + PREDICTION_WINDOW ||
        report->acknowledged > ours || report->acknowledged < rollback->acknowledged)
        return false;
    for (int64_t *tick = &rollback->known[other]; *tick < theirs; ++*tick)
        rollback->inputs[other][*tick % INPUT_HISTORY] = report->inputs[*tick - report->first];
    rollback->acknowledged = report->acknowledged;

    /* Latency makes each end see itself as ahead. Half the difference of the two views cancels
       that, and leaves the true lead. */
    const double lead = (double)((ours - theirs) - (theirs - report->acknowledged)) / 2;
    rollback->lead += LEAD_SMOOTHING * (lead - rollback->lead);
    sync_receive(&rollback->sync, report->check);
    return true;
}

void rollback_report_confirmed(const Rollback *rollback, int64_t first, ConfirmedInputs *report) {
    const int64_t end = rollback->confirmed->match.ticks;
    const int64_t oldest = end - INPUT_HISTORY / 2; /* the other half is ample for what is ahead */
    report->first = first < oldest ? oldest : first;
    report->count = end - report->first < CAST_TICKS ? (int)(end - report->first) : CAST_TICKS;
    for (int i = 0; i < report->count; i++) {
        for (int side = 0; side < SIDES; side++)
            report->inputs[i][side] = rollback->inputs[side][(report->first + i) % INPUT_HISTORY];
    }
    report->check = sync_latest(&rollback->sync);
}

void rollback_watch(Rollback *rollback) {
    rollback->is_watching = true;
    session_set_controller(&rollback->predicted, rollback->side,
                           (Controller){read_history, rollback});
}

bool rollback_receive_confirmed(Rollback *rollback, const ConfirmedInputs *report) {
    const int64_t end = report->first + report->count;
    if (report->first > rollback->known[0] ||
        end - rollback->confirmed->match.ticks > INPUT_HISTORY)
        return false;
    for (int side = 0; side < SIDES; side++) {
        for (int64_t *tick = &rollback->known[side]; *tick < end; ++*tick)
            rollback->inputs[side][*tick % INPUT_HISTORY] =
                report->inputs[*tick - report->first][side];
    }
    sync_receive(&rollback->sync, report->check);
    return true;
}
