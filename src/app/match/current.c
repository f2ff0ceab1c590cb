#include "app/match/current.h"

#include "app/app.h"
#include "config/arena/file.h"
#include "game/score.h"

static const double REPLAY_DELAY = 0.7; /* lets the goal sink in, and hands come off the keys */
enum { LONG_RALLY = 15 };

static void note_score(CurrentMatch *current) {
    const Match *match = &current->playback.session.match;
    current->points = match->score[0] + match->score[1];
    current->match_point = score_is_match_point(match, 0) || score_is_match_point(match, 1);
}

static void begin(App *app, Setup setup) {
    CurrentMatch *current = &app->current;
    Session *session = &current->playback.session;
    const Arena *arena = &current->playback.arena;
    playback_start(&current->playback, setup, &app->sound);
    const Seating seating = seating_of(session);
    current->rumble = (Rumble){&app->controls.pads, arena, seating};
    current->inspector = (Inspector){.arena = arena};
    controls_attach(&app->controls, session);
    trace_watch(&current->trace, session);
    session_watch(session, history_start(&current->history));
    session_watch(session, key_hints_start(&current->hints, &seating, arena->mode));
    session_watch(session, rumble_observer(&current->rumble));
    session_watch(session, inspector_observer(&current->inspector));
    current->resume_in = current->replay_in = 0;
    current->has_point = false;
    note_score(current);
}

bool current_init(App *app, Error *error) {
    app->current.ticks_left = invocation_tick_limit(app->invocation);
    if (!trace_open(&app->current.trace, app->options->run.trace, error))
        return false;
    begin(app, invocation_setup(app->invocation));
    return true;
}

void current_start(App *app, Who left, Who right) {
    Setup setup = invocation_setup(app->invocation);
    setup.who[0] = left;
    setup.who[1] = right;
    setup.seed += (uint64_t)app->current.started;
    setup.has_ball &= app->current.started++ == 0;
    begin(app, setup);
    controls_leave_menu(&app->controls);
    app_show(app, &PLAY_SCREEN);
}

void current_rematch(App *app) {
    const Setup *setup = &app->current.playback.session.setup;
    current_start(app, setup->who[0], setup->who[1]);
}

void current_reload_arena(App *app) {
    if (words_find(app->options->rules.arena, arena_names()) >= 0 ||
        !app_load_arena(app, app->options->rules.arena))
        return;
    app_notice(app, "Reloaded the arena");
    const Match old = app->current.playback.session.match;
    if (app->screens[0].screen == &TITLE_SCREEN || old.phase == PHASE_OVER)
        return;
    Setup setup = app->current.playback.session.setup;
    setup.arena = &app->invocation->arena;
    setup.has_ball = false;
    begin(app, setup);
    Match *match = &app->current.playback.session.match;
    SDL_memcpy(match->score, old.score, sizeof old.score);
    match->receiver = old.receiver;
    match->tally = old.tally;
    note_score(&app->current);
    current_advance(app, 0);
    if (app_screen(app) == &REPLAY_SCREEN)
        app_close_screen(app);
}

static bool current_has_person(const CurrentMatch *current) {
    return session_is_person(&current->playback.session, 0) ||
           session_is_person(&current->playback.session, 1);
}

static bool after_tick(void *context) {
    App *app = context;
    CurrentMatch *current = &app->current;
    const Match *match = &current->playback.session.match;
    const int points = current->points;
    const bool match_point = current->match_point;
    note_score(current);
    if (!trace_is_fine(&current->trace, &app->error))
        app->quit = app->failed = true;
    if (match->score[0] + match->score[1] != points) {
        current->last_point = current->history;
        current->has_point = true;
        if (match->phase != PHASE_RALLY && app->options->prefs.replays &&
            current_has_person(current) &&
            (match_point || match->phase == PHASE_OVER || match->tally.rally >= LONG_RALLY))
            current->replay_in = REPLAY_DELAY;
    }
    /* With nobody there to ask for a rematch, --seconds also ends with the match. */
    const bool deserted = match->phase == PHASE_OVER && !current_has_person(current);
    if (--current->ticks_left <= 0 || (deserted && options_given(app->options, OPTION_SECONDS)))
        app->quit = true;
    return !app->quit;
}

static void advance(App *app, double seconds, Budget *budget) {
    CurrentMatch *current = &app->current;
    if (current->ticks_left > 0)
        playback_advance(&current->playback, seconds, (AfterTick){after_tick, app}, budget);
    /* Waiting for a rematch uses up --seconds too, so that such a run always ends. */
    app->quit |= current->playback.scene.since_end * TICK_RATE >= (double)current->ticks_left;
}

void current_advance(App *app, double seconds) {
    advance(app, seconds, &app->budget);
}

void current_step(App *app) {
    Budget unlimited = {0};
    app->current.playback.remainder = 0;
    advance(app, TICK, &unlimited);
}

void current_resume(App *app) {
    CurrentMatch *current = &app->current;
    const Match *match = &current->playback.session.match;
    /* A serve's own countdown is part of it. */
    current->resume_in = real_max(RESUME_SECONDS - match->countdown, 0);
    controls_leave_menu(&app->controls);
    app_show(app, match->phase == PHASE_OVER ? &RESULT_SCREEN : &PLAY_SCREEN);
}

void current_interrupt(App *app) {
    if (app->screens[0].screen == &PLAY_SCREEN && current_has_person(&app->current) &&
        app->current.playback.session.match.phase != PHASE_OVER)
        app_show(app, &PAUSE_SCREEN);
}

void current_draw(App *app) {
    const Scene *scene = &app->current.playback.scene;
    hud_draw_match(&app->canvas, scene);
    if (app->options->prefs.debug) {
        Colliders colliders;
        picture_take_colliders(&colliders, &app->current.playback.present, scene->arena);
        inspector_draw(&app->current.inspector, &app->canvas, &scene->picture, &colliders,
                       app->frame_seconds);
    }
}
