#include "app/match/current.h"

#include "config/arena/folder.h"
#include "game/score.h"

#include <string.h>

static const double REPLAY_DELAY = 0.7; /* lets the goal sink in, and hands come off the keys */
enum { LONG_RALLY = 15 };
enum { LAST_POINT_TICKS = 3 * TICK_RATE }; /* what a replay shows, plus a lead-in for the trails */

static void note_score(CurrentMatch *current) {
    const Match *match = &current->playback.session.match;
    current->points = match->score[0] + match->score[1];
    current->match_point = score_is_match_point(match, 0) || score_is_match_point(match, 1);
}

/* Online, what is seen and felt runs ahead of the session, which has only the confirmed ticks. */
static void attach_present_observers(CurrentMatch *current) {
    Playback *playback = &current->playback;
    current->observers = (PresentObservers){
        {scene_observer(&playback->scene), match_sounds_observer(&playback->sounds),
         controls_rumble_observer(current->controls), controls_observer(current->controls)}};
    if (current->peer)
        playback_begin_online(playback, current->peer, &current->observers);
    for (int i = 0; i < PRESENT_OBSERVER_COUNT && !current->peer; i++)
        session_add_observer(&playback->session, current->observers.all[i]);
}

/* Only an empty court has hints on its floor, where they hide nothing. */
static void start_lessons(CurrentMatch *current) {
    Session *session = &current->playback.session;
    const Arena *arena = &current->playback.arena;
    const bool has_lessons = lessons_start(&current->lessons, &session->match, arena);
    current->margins = MARGINS_NONE;
    if (!current_has_person(current))
        return;
    session_add_observer(session, lessons_observer(&current->lessons));
    if (has_lessons || current->progress.stage != NO_STAGE)
        current->margins = MARGINS_FOR_HINTS_AND_LESSONS;
    else if (arena->piece_count > 0)
        current->margins = MARGINS_FOR_HINTS;
}

static void begin(CurrentMatch *current, MatchSetup setup) {
    Session *session = &current->playback.session;
    const Arena *arena = &current->playback.arena;
    playback_set_up(&current->playback, setup, current->sound);
    if (current->peer) {
        peer_catch_up(current->peer, &session->match);
        playback_show(&current->playback, 0);
    }
    current->debug_overlay = (DebugOverlay){.arena = arena};
    controls_attach(current->controls, session);
    harness_attach(current->harness, session);
    current->harness->awaits_rematch =
        current_has_person(current) ||
        !options_given(&current->invocation->options, OPTION_SECONDS);
    tape_start(&current->tape, session);
    current->tape.lacks_start = session->match.ticks > 0;
    session_add_observer(session, hints_start(&current->hints, current->controls));
    session_add_observer(session, debug_overlay_observer(&current->debug_overlay));
    session_add_observer(session, scorecard_observer(&current->progress.card));
    start_lessons(current);
    attach_present_observers(current);
    current->resume_in = current->replay_in = 0;
    current->has_point = current->skipped_briefing = false;
    note_score(current);
}

void current_init(CurrentMatch *current, const Invocation *invocation, Harness *harness,
                  Controls *controls, Sound *sound, Notice *notice) {
    current->invocation = invocation;
    current->harness = harness;
    current->controls = controls;
    current->sound = sound;
    current->notice = notice;
    progress_init(&current->progress, invocation->options.run.config, notice);
    begin(current, invocation_setup(invocation));
}

void current_deinit(CurrentMatch *current) {
    tape_free(&current->tape);
    recording_close(&current->last_point);
}

/* Online, a guest has only the text to go by, as any arena can borrow a built-in one's name. */
static bool is_own_arena(const CurrentMatch *current, const Arena *arena, int stage) {
    if (!current->peer)
        return current->workshop_arena ||
               (stage == NO_STAGE &&
                !arena_name_is_built_in(current->invocation->options.rules.arena));
    Arena *built_in = SDL_malloc(sizeof *built_in);
    Error ignored;
    bool is_same = false;
    for (const char *const *name = arena_names(); built_in && *name && !is_same; name++)
        is_same = arena_load(*name, built_in, &ignored) && strcmp(built_in->text, arena->text) == 0;
    SDL_free(built_in);
    return !is_same;
}

static void start(CurrentMatch *current, MatchSetup setup, int stage) {
    progress_begin(&current->progress, &setup, stage, is_own_arena(current, setup.arena, stage));
    current->match_count++;
    begin(current, setup);
    controls_leave_menu(current->controls);
}

void current_start_with(CurrentMatch *current, const PlayerKind who[PLAYER_LIMIT], bool doubles) {
    MatchSetup setup = invocation_setup(current->invocation);
    setup.arena = current->workshop_arena ? current->workshop_arena : setup.arena;
    setup.rules.doubles = doubles;
    memcpy(setup.who, who, sizeof setup.who);
    roster_line_up(current->roster, setup.who, rules_player_count(&setup.rules), setup.people);
    setup.seed += (uint64_t)current->match_count;
    setup.has_ball &= current->match_count == 0;
    start(current, setup, NO_STAGE);
}

void current_start(CurrentMatch *current, PlayerKind left, PlayerKind right) {
    current_start_with(current, (PlayerKind[PLAYER_LIMIT]){left, right}, false);
}

void current_start_in_cup(CurrentMatch *current, CurrentCup *cup) {
    current->cup = cup;
    cup->is_playing = true;
    start(current, current_cup_next_setup(cup, invocation_setup(current->invocation)), NO_STAGE);
}

bool current_start_stage(CurrentMatch *current, int stage) {
    Arena *arena = SDL_malloc(sizeof *arena);
    Error error = error_of_marked(TR_MARK("Out of memory"));
    const uint64_t seed = (uint64_t)current->invocation->options.rules.seed;
    const bool loaded = arena && arena_load(tour_stage(stage)->arena, arena, &error);
    if (loaded) {
        MatchSetup setup = tour_setup(stage, arena, seed + (uint64_t)current->match_count);
        options_add_assists(&current->invocation->options, &setup.rules);
        setup.people[TOUR_HUMAN] = roster_player(current->roster, 0, PLAYER_HUMAN);
        SDL_strlcpy(setup.people[TOUR_OPPONENT].name, tour_stage(stage)->opponent,
                    PERSON_NAME_SIZE);
        start(current, setup, stage);
        /* In play, a stage keeps the name off the court. */
        current->playback.scene.opponent = tour_stage(stage)->opponent;
        current->playback.scene.people[TOUR_OPPONENT].name[0] = '\0';
    } else {
        notice_warn(current->notice, &error);
    }
    SDL_free(arena);
    return loaded;
}

void current_start_online(CurrentMatch *current, Peer *peer) {
    MatchSetup setup = peer_setup(peer, &current->invocation->script);
    if (peer->played == 0)
        progress_reset_online_wins(&current->progress);
    current->peer = peer;
    start(current, setup, NO_STAGE);
}

bool current_restart(CurrentMatch *current) {
    const MatchSetup *last = &current->playback.session.setup;
    if (current->progress.stage != NO_STAGE)
        return current_start_stage(current, current->progress.stage);
    if (current->cup) {
        current_start_in_cup(current, current->cup);
        return true;
    }
    current_start_with(current, last->who, last->rules.doubles);
    return true;
}

bool current_is_in_chosen_arena(const CurrentMatch *current) {
    return current->progress.stage == NO_STAGE && !current->workshop_arena;
}

void current_change_arena(CurrentMatch *current) {
    if (!current_is_in_chosen_arena(current))
        return;
    Match *match = &current->playback.session.match;
    const Match old = *match;
    MatchSetup setup = current->playback.session.setup;
    setup.arena = &current->invocation->arena;
    setup.has_ball = false;
    begin(current, setup);
    current->tape.lacks_start = old.ticks > 0;
    memcpy(match->score, old.score, sizeof old.score);
    match->receiver = old.receiver;
    match->stats = old.stats;
    note_score(current);
    playback_show(&current->playback, 0);
}

bool current_is_over(const CurrentMatch *current) {
    return current->playback.session.match.phase == PHASE_OVER;
}

bool current_has_person(const CurrentMatch *current) {
    return seating_has_person(&current->controls->seating);
}

bool current_is_at_stake(const CurrentMatch *current) {
    return !current->workshop_arena &&
           (current->points > 0 || current_endless_returns(current) > 0) &&
           current_has_person(current) && !current_is_over(current);
}

bool current_has_tally(const CurrentMatch *current) {
    const Session *session = &current->playback.session;
    const Person *people = session->setup.people;
    for (int side = 0; side < SIDES; side++) {
        if (!session_is_local_human(session, side) || people[side].name[0] == '\0')
            return false;
    }
    return match_player_count(&session->match) == SIDES && !current->workshop_arena &&
           !roster_is_one_person(current->roster, people[0].name, people[1].name);
}

int current_endless_returns(const CurrentMatch *current) {
    const Progress *progress = &current->progress;
    return progress->stage == STAGE_ENDLESS ? (int)progress->card.returns[TOUR_HUMAN] : -1;
}

bool current_is_running_online(const CurrentMatch *current) {
    return current->peer && current->peer->state == PEER_PLAYING;
}

/* If the last tick scored a point, records when, and decides whether to replay it automatically. */
static void note_point(CurrentMatch *current) {
    const Match *match = &current->playback.session.match;
    const int points_before = current->points;
    const bool worth_seeing =
        current->match_point || current_is_over(current) || match->stats.rally >= LONG_RALLY;
    note_score(current);
    if (current->points == points_before)
        return;
    current->point_tick = match->ticks - 1;
    current->has_point = true;
    if (worth_seeing && match->phase != PHASE_RALLY && current->invocation->options.prefs.replays &&
        current_has_person(current))
        current->replay_in = REPLAY_DELAY;
}

/* Earlier matches, watching a recording and waiting for a rematch all use up --seconds, so that
   such a run always ends. */
bool current_run_is_over(const CurrentMatch *current) {
    const Match *match = &current->playback.session.match;
    const double idle = real_max(current->watched_seconds, current->playback.scene.since_end);
    int64_t limit = invocation_tick_limit(current->invocation);
    if (!current->peer && limit < INT64_MAX)
        limit -= current->ticks_played - match->ticks + (int64_t)(idle * TICK_RATE);
    return harness_run_is_over(current->harness, limit, current->peer, match);
}

static bool after_tick(void *context) {
    CurrentMatch *current = context;
    const Session *session = &current->playback.session;
    note_point(current);
    progress_update(&current->progress, session, current_game_speed(current) < 1);
    if (current_is_over(current) && current->cup)
        current_cup_finish_match(current->cup, &session->match);
    else if (current_is_over(current) && current_has_tally(current))
        roster_count_win(current->roster, session->setup.people[session->match.winner].name,
                         session->setup.people[1 - session->match.winner].name, 1);
    if (current->harness->record.failed && !current->reported_record_error)
        notice_warn(current->notice, &current->harness->record.error);
    current->reported_record_error = current->harness->record.failed;
    current->ticks_played += !current->peer;
    return !current_run_is_over(current);
}

double current_game_speed(const CurrentMatch *current) {
    return current->peer || current_is_over(current)
               ? 1
               : current->invocation->options.prefs.game_speed / 100;
}

void current_advance(CurrentMatch *current, double seconds, FrameBudget *budget) {
    Peer *peer = current->peer;
    const AfterTick after = {after_tick, current};
    if (peer) {
        playback_advance_online(&current->playback, peer, seconds, after, budget);
        current->resume_in = peer->resume_in;
        harness_record_online_stats(current->harness, peer);
    } else if (!current_run_is_over(current)) {
        playback_advance(&current->playback, seconds * current_game_speed(current), after, budget);
    }
}

void current_step(CurrentMatch *current) {
    FrameBudget unlimited = {0};
    current->playback.remainder = 0;
    current->progress.is_assisted = true;
    if (!current_run_is_over(current))
        playback_advance(&current->playback, TICK, (AfterTick){after_tick, current}, &unlimited);
}

bool current_open_last_point(CurrentMatch *current) {
    Recording *last_point = &current->last_point;
    Error error = error_of_marked(TR_MARK("The last point is too long ago to replay"));
    if (!current->has_point)
        return false;
    recording_close(last_point);
    const int64_t first_tick = SDL_max(current->point_tick - LAST_POINT_TICKS, 0);
    if (tape_open(&current->tape, first_tick, last_point, &error) && last_point->point_count > 0)
        return true;
    notice_warn(current->notice, &error);
    return false;
}

void current_resume(CurrentMatch *current) {
    /* A serve's own countdown is part of it. */
    current->resume_in = real_max(RESUME_SECONDS - current->playback.session.match.countdown, 0);
    controls_leave_menu(current->controls);
}

void current_count_down(CurrentMatch *current, double seconds, FrameBudget *budget) {
    if (current->peer)
        current_advance(current, seconds, budget);
    else
        current->resume_in = real_max(current->resume_in - seconds, 0);
}

void current_draw(const CurrentMatch *current, Canvas *canvas, const HudHints *hints) {
    const Playback *playback = &current->playback;
    hud_draw_match(canvas, &playback->scene, hints);
    if (current->invocation->options.prefs.debug) {
        ColliderSnapshot colliders;
        picture_take_colliders(&colliders, &playback->present, &playback->arena);
        canvas_set_view(canvas, play_layout(canvas, playback->arena.mode).court);
        debug_overlay_draw(&current->debug_overlay, canvas, &playback->scene, &colliders,
                           current->frame_seconds);
        canvas_set_view(canvas, canvas->window_view);
    }
}
