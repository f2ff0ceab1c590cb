#include "app/match/progress.h"

#include "base/checksum.h"

/* Past these, a lucky touch or standing still would beat anything that skill can do. */
static const double FAIR_SERVE_SPEED = 3000; /* unless shots wait */
static const double FAIR_WARNING = 0.5;
static const double FAIR_PADDLE_SIZE = COURT_HEIGHT / 3;

static void warn_once(Progress *progress, Error *why) {
    error_prefix(why, "New records last only for now: ");
    if (!progress->warned)
        notice_warn_and_print(progress->notice, why);
    progress->warned = true;
}

void progress_init(Progress *progress, const char *settings_path, Notice *notice) {
    Error error;
    *progress = (Progress){.notice = notice, .stage = NO_STAGE};
    if (!records_path(settings_path, progress->path))
        progress->path[0] = '\0';
    else if (!records_load(progress->path, &progress->records,
                           (WarningSink){notice_warn_and_print, progress->notice}, &error))
        warn_once(progress, &error);
}

void progress_save(Progress *progress) {
    Error error;
    if (!progress->unsaved)
        return;
    if (progress->path[0] == '\0')
        error_set(&error, "there is no settings file to keep them beside");
    else if (records_save(progress->path, &progress->records,
                          (WarningSink){notice_warn_and_print, progress->notice}, &error))
        progress->unsaved = false;
    else
        explain_failed_save(&error);
    if (progress->unsaved)
        warn_once(progress, &error);
}

void progress_reset_online_wins(Progress *progress) {
    progress->wins[PAIRING_ONLINE][0] = progress->wins[PAIRING_ONLINE][1] = 0;
}

static void forget_wins_of_others(Progress *progress, const MatchSetup *setup) {
    TextBuffer all = {""};
    for (int player = 0; player < rules_player_count(&setup->rules); player++)
        text_append(&all, "%d %s\n", player < SIDES ? 0 : (int)setup->who[player],
                    setup->people[player].name);
    const uint32_t names = checksum_crc32(all.text, SDL_strlen(all.text));
    if (names != progress->names[progress->pairing])
        SDL_zeroa(progress->wins[progress->pairing]);
    progress->names[progress->pairing] = names;
}

void progress_begin(Progress *progress, const MatchSetup *setup, int stage, bool is_own_arena) {
    progress_save(progress);
    progress->is_practice = is_own_arena || setup->has_ball;
    progress->is_assisted = false;
    progress->stage = stage;
    progress->pairing = stage != NO_STAGE ? stage
                                          : STAGE_COUNT + (int)setup->who[0] * PLAYER_KIND_COUNT +
                                                (int)setup->who[1];
    if (setup->is_remote[0] || setup->is_remote[1])
        progress->pairing = PAIRING_ONLINE;
    forget_wins_of_others(progress, setup);
    progress->card = (Scorecard){0};
    progress->before = progress->records;
    progress->reached = (Records){0};
}

static bool sets_records(const Session *session) {
    const MatchSetup *setup = &session->setup;
    const Rules *rules = &setup->rules;
    bool has_person = false;
    for (int side = 0; side < SIDES; side++) {
        const bool is_human = session_is_local_human(session, side) || setup->is_remote[side];
        if (is_human && rules->paddle_size[side] > FAIR_PADDLE_SIZE)
            return false;
        if (!is_human && !player_kind_is_bot(setup->who[side])) /* a script or a program */
            return false;
        has_person |= session_is_local_human(session, side);
    }
    return has_person && !rules->doubles && !rules->naive && !rules->closed &&
           (rules->serve_speed <= FAIR_SERVE_SPEED || session->match.rules.warning >= FAIR_WARNING);
}

static Records reached_in(const Progress *progress, const Session *session) {
    Records reached = {0};
    double *best = reached.best;
    for (int side = 0; side < SIDES; side++) {
        if (session_is_local_human(session, side))
            best[RECORD_SPEED] =
                real_max(best[RECORD_SPEED], round(progress->card.fastest_return[side]));
    }
    if (progress->stage == STAGE_ENDLESS) {
        best[RECORD_ENDLESS] = (double)progress->card.returns[TOUR_HUMAN];
        return reached;
    }
    best[RECORD_RALLY] = (double)session->match.stats.longest_rally;
    if (progress->stage == NO_STAGE)
        return reached;
    StageRecord *record = &reached.stages[progress->stage];
    record->stars = tour_stars(progress->stage, &session->match, &progress->card);
    if (session->match.winner == TOUR_OPPONENT)
        record->losses =
            SDL_min(progress->before.stages[progress->stage].losses + 1, LOSSES_TO_PASS);
    return reached;
}

void progress_update(Progress *progress, const Session *session, bool is_slowed) {
    const Arena *arena = session->setup.arena;
    const Match *match = &session->match;
    const Records *records = &progress->records;
    const double run_before = records->best[RECORD_ENDLESS];
    const double assisted_before = records->assisted[RECORD_ENDLESS];
    progress->is_assisted |=
        is_slowed || match->rules.wide_swing != 0 || arena->ball_radius > arena->own_ball_radius;
    if (!progress->is_practice && sets_records(session)) {
        progress->reached = reached_in(progress, session);
        if (progress->is_assisted)
            records_mark_assisted(&progress->reached);
        progress->unsaved |= records_merge(&progress->records, &progress->reached);
    }
    if (match->phase == PHASE_OVER)
        progress->wins[progress->pairing][match->winner]++;
    if ((progress->in_rally && match->phase != PHASE_RALLY) ||
        records->best[RECORD_ENDLESS] > run_before ||
        records->assisted[RECORD_ENDLESS] < assisted_before)
        progress_save(progress);
    progress->in_rally = match->phase == PHASE_RALLY;
}

bool progress_is_new(const Progress *progress, RecordId id) {
    const double reached = progress->reached.best[id];
    const double before = progress->before.best[id];
    return before > 0 && reached > before && reached == progress->records.best[id];
}

bool progress_has_gained_unaided(const Progress *progress) {
    const Records *before = &progress->before;
    const Records *reached = &progress->reached;
    bool has_gained = false;
    for (int id = 0; id < RECORD_COUNT; id++)
        has_gained |=
            before->assisted[id] > 0 && reached->best[id] > before->best[id] - before->assisted[id];
    for (int stage = 0; stage < TOUR_STAGES; stage++) {
        const StageRecord old = before->stages[stage];
        has_gained |=
            old.assisted_stars > 0 && reached->stages[stage].stars > old.stars - old.assisted_stars;
    }
    return has_gained && !progress->is_assisted;
}

int progress_stages_beaten(const Progress *progress) {
    int beaten = 0;
    for (int stage = 0; stage < TOUR_STAGES; stage++)
        beaten += progress->records.stages[stage].stars > 0;
    return beaten;
}

static int stars_of_run(double returns) {
    return (int)real_min(returns / RETURNS_PER_STAR, STAGE_STARS);
}

int progress_stars(const Progress *progress, int stage) {
    return stage == STAGE_ENDLESS ? stars_of_run(progress->records.best[RECORD_ENDLESS])
                                  : progress->records.stages[stage].stars;
}

int progress_assisted_stars(const Progress *progress, int stage) {
    const Records *records = &progress->records;
    const double run = records->best[RECORD_ENDLESS];
    return stage == STAGE_ENDLESS
               ? stars_of_run(run) - stars_of_run(run - records->assisted[RECORD_ENDLESS])
               : records->stages[stage].assisted_stars;
}

bool progress_is_passed(const Progress *progress, int stage) {
    return stage != STAGE_ENDLESS && tour_is_passed(progress->records.stages[stage]);
}
