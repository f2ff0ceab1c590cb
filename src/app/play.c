#include "app/play.h"

#include "app/app.h"
#include "config/arena/file.h"
#include "game/score.h"

static const double REPLAY_DELAY = 0.7; /* lets the goal sink in, and hands come off the keys */
enum { LONG_RALLY = 15 };

static void notify(void *context, const Event *event);

static void begin(App *app, Setup setup) {
    Play *play = &app->play;
    live_start(&play->live, setup, &app->sound);
    session_watch(&play->live.session, (Observer){notify, app});
    trace_watch(&play->trace, &play->live.session);
    play->hold = play->replay_in = 0;
    play->has_point = false;
    for (int side = 0; side < SIDES; side++) {
        play->moved[side] = play->acted[side] = false;
        play->hints[side] = (KeyHint){.opacity = session_is_person(&play->live.session, side)};
    }
}

bool play_init(App *app, Error *error) {
    app->play.ticks_left = invocation_tick_limit(app->invocation);
    if (!trace_open(&app->play.trace, app->options->run.trace, error))
        return false;
    begin(app, invocation_setup(app->invocation));
    return true;
}

void play_start(App *app, Who left, Who right) {
    Setup setup = invocation_setup(app->invocation);
    setup.who[0] = left;
    setup.who[1] = right;
    setup.seed += (uint64_t)app->play.started;
    setup.has_ball &= app->play.started++ == 0;
    begin(app, setup);
    controls_leave_menu(&app->controls);
    app_show(app, &PLAY_SCREEN);
}

void play_rematch(App *app) {
    const Setup *setup = &app->play.live.session.setup;
    play_start(app, setup->who[0], setup->who[1]);
}

void play_reload_arena(App *app) {
    if (words_find(app->options->rules.arena, arena_names()) >= 0 ||
        !app_load_arena(app, app->options->rules.arena))
        return;
    app_notice(app, "Reloaded the arena");
    const Match old = app->play.live.session.match;
    if (app->screens[0].screen == &TITLE_SCREEN || old.phase == PHASE_OVER)
        return;
    Setup setup = app->play.live.session.setup;
    setup.arena = &app->invocation->arena;
    setup.has_ball = false;
    begin(app, setup);
    Match *match = &app->play.live.session.match;
    SDL_memcpy(match->score, old.score, sizeof old.score);
    match->receiver = old.receiver;
    match->tally = old.tally;
    play_advance(app, 0);
    if (app_screen(app) == &REPLAY_SCREEN)
        app_close_screen(app);
}

static bool play_has_person(const Play *play) {
    return session_is_person(&play->live.session, 0) || session_is_person(&play->live.session, 1);
}

static void press(void *context, Input inputs[SIDES]) {
    App *app = context;
    Play *play = &app->play;
    controls_read(&app->controls, app->options, &play->live.session, inputs);
    for (int side = 0; side < SIDES; side++) {
        play->moved[side] |= inputs[side].y != 0 ||
                             (inputs[side].x != 0 && play->live.arena.mode->id == MODE_VOLLEY);
        play->acted[side] |=
            inputs[side].action &&
            play->live.session.match.players[side].effects[PICKUP_BLASTER].uses > 0;
    }
}

static void notify(void *context, const Event *event) {
    App *app = context;
    Live *live = &app->play.live;
    history_note(&app->play.history, &live->session.match, event);
    const Hit *hit = event->type == EVENT_LEG ? event->leg->hit : NULL;
    for (int seat = 0; hit && hit->group == GROUP_PLAYER && seat < SIDES; seat++) {
        if (controls_reach(&live->session, seat, hit->id - ID_PLAYER))
            pads_rumble(&app->controls.pads, seat);
    }
}

static bool play_tick(void *context) {
    App *app = context;
    Play *play = &app->play;
    Live *live = &play->live;
    const Match *match = &live->session.match;
    const int points = match->score[0] + match->score[1];
    const bool match_point = score_is_match_point(match, 0) || score_is_match_point(match, 1);

    history_record(&play->history, match, live->session.inputs);
    session_step(&live->session);
    if (!trace_is_fine(&play->trace, &app->error))
        app->quit = app->failed = true;
    if (match->score[0] + match->score[1] != points) {
        play->last_point = play->history;
        play->has_point = true;
        if (match->phase != PHASE_RALLY && app->options->prefs.replays && play_has_person(play) &&
            (match_point || match->phase == PHASE_OVER || match->tally.rally >= LONG_RALLY))
            play->replay_in = REPLAY_DELAY;
    }
    /* With nobody there to ask for a rematch, --seconds also ends with the match. */
    const bool deserted = match->phase == PHASE_OVER && !play_has_person(play);
    if (--play->ticks_left <= 0 || (deserted && options_given(app->options, OPTION_SECONDS)))
        app->quit = true;
    return !app->quit;
}

static void advance(App *app, double seconds, Budget *budget) {
    Play *play = &app->play;
    if (play->ticks_left > 0)
        live_advance(&play->live, seconds, (Ticker){press, play_tick, app}, budget);
    /* Waiting for a rematch uses up --seconds too, so that such a run always ends. */
    app->quit |= play->live.stage.overtime * TICK_RATE >= (double)play->ticks_left;
}

void play_advance(App *app, double seconds) {
    advance(app, seconds, &app->budget);
}

void play_step(App *app) {
    Budget unlimited = {0};
    app->play.live.remainder = 0;
    advance(app, TICK, &unlimited);
}

void play_resume(App *app) {
    Play *play = &app->play;
    const Match *match = &play->live.session.match;
    /* A serve's own countdown is part of it. */
    play->hold = real_max(RESUME_SECONDS - match->countdown, 0);
    controls_leave_menu(&app->controls);
    app_show(app, match->phase == PHASE_OVER ? &RESULT_SCREEN : &PLAY_SCREEN);
}

void play_interrupt(App *app) {
    if (app->screens[0].screen == &PLAY_SCREEN && play_has_person(&app->play) &&
        app->play.live.session.match.phase != PHASE_OVER)
        app_show(app, &PAUSE_SCREEN);
}

void play_draw(App *app) {
    const Stage *stage = &app->play.live.stage;
    hud_draw_match(&app->canvas, stage);
    if (app->options->prefs.debug)
        inspector_draw(&stage->inspector, &app->canvas, &stage->shown, stage->arena,
                       app->frame_seconds);
}
