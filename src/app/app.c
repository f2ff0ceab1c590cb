#include "app/app.h"

#include "app/common/user_options.h"
#include "app/match/current.h"
#include "app/system/platform.h"
#include "view/draw/kits.h"

static void show_warnings(App *app) {
    Invocation *invocation = app->invocation;
    if (invocation->warning_count > 1)
        error_append(&invocation->first_warning, " (and %d more)", invocation->warning_count - 1);
    if (invocation->warning_count > 0)
        notice_show(&app->notice, error_translate(&invocation->first_warning).text);
}

/* Only a notice, so that Enter on the title still plays. */
static void announce_unfinished(App *app) {
    if (stack_top(&app->navigator.stack) != SCREEN_TITLE || app->notice.seconds_left > 0)
        return;
    if (cup_is_unfinished(&app->cup.saved.cup))
        notice_show(&app->notice, tr("Your cup is unfinished: go on with it in Games night"));
    else if (document_has_autosaves(&app->workshop.document))
        notice_show(&app->notice, tr("An arena that you did not save is waiting in the Workshop"));
}

bool app_init(App *app, Invocation *invocation, Harness *harness, Error *error) {
    app->invocation = invocation;
    app->options = &invocation->options;
    app->controls.prefs = &app->options->prefs;
    app->controls.canvas = &app->canvas;
    app->online.invocation = invocation;
    app->online.roster = &app->roster;
    app->online.notice = &app->notice;
    app->picker.options = &app->user_options;
    app->notice.canvas = &app->canvas;
    user_options_init(&app->user_options, invocation, &app->window, &app->sound, &app->notice);
    if (!window_open(&app->window, app->options, error) ||
        !canvas_init(&app->canvas, app->window.handle, app->window.renderer, error))
        return false;
    app->controls.has_pointer = platform_is_touch_first();
    app->controls.last_device = app->controls.has_pointer ? DEVICE_TOUCH : DEVICE_KEYS;
    app->safe_insets = platform_safe_insets();
    roster_init(&app->roster, app->options, &app->notice);
    current_cup_init(&app->cup, &app->user_options, &app->roster);
    app->current.roster = &app->roster;
    current_init(&app->current, invocation, harness, &app->controls, &app->sound, &app->notice);
    app->context = (Context){&app->canvas,           &app->sound,
                             &app->controls,         &app->gate,
                             &app->notice,           &app->user_options,
                             &app->budget,           &app->picker,
                             &app->current,          &app->library,
                             &app->online,           .workshop = &app->workshop,
                             .things = &app->things, .roster = &app->roster,
                             .cup = &app->cup};
    app->things.context = &app->context;
    app->phones.context = &app->context;
    app->context.phones = &app->phones;
    (void)path_beside(invocation->folder.path, "matches", app->library.folder);
    workshop_init(&app->workshop, &app->context);
    if (invocation->edited_case) {
        document_open_case(&app->workshop.document, invocation->edited_case);
        app->options->run.edit[0] = '\0'; /* or the test file would be opened as an arena */
    }
    if (!navigator_init(&app->navigator, &app->context))
        return error_set(error, "pong: out of memory");
    announce_unfinished(app);
    show_warnings(app);
    if (options_given(app->options, OPTION_CUP))
        harness->cup = &app->cup.saved.cup;
    if (harness->watched)
        navigator_watch(&app->navigator, harness->watched);
    return true;
}

bool app_deinit(App *app, Error *error) {
    bool ok = true;
    if (app->navigator.stack.depth > 0 && app->options->run.screenshot[0] != '\0') {
        app_draw(app);
        ok = canvas_save(&app->canvas, app->options->run.screenshot, error);
    }
    if (ok && app->online.has_failed)
        ok = error_set(error, UNTRANSLATED("pong: ")) ||
             error_append_error(error, &app->online.error);
    online_disconnect(&app->online);
    phones_stop(&app->phones);
    progress_save(&app->current.progress);
    current_cup_flush(&app->cup);
    current_deinit(&app->current);
    roster_deinit(&app->roster);
    navigator_deinit(&app->navigator);
    workshop_deinit(&app->workshop);
    things_free(&app->things);
    path_list_free(&app->picker.arenas);
    sound_close(&app->sound);
    pads_close(&app->controls.pads);
    canvas_deinit(&app->canvas);
    window_close(&app->window);
    return ok;
}

static CourtMargins court_margins(const App *app) {
    const ScreenId top = stack_top(&app->navigator.stack);
    return app->context.is_in_match && top != SCREEN_WATCH ? app->current.margins : MARGINS_NONE;
}

/* The side at the bottom of an upright court. Online and in a cup, players do not choose their
   side, so the court turns round for one who would otherwise play alone from the top. */
static int near_side(const App *app) {
    const CurrentMatch *current = &app->current;
    const Cup *cup = &app->cup.saved.cup;
    if (current->peer)
        return current_is_spectating(current) ? 0 : current->peer->side;
    if (current->cup) {
        const PlayerKind *who = current->playback.session.setup.who;
        return who[0] != PLAYER_HUMAN && who[1] == PLAYER_HUMAN;
    }
    if (stack_top(&app->navigator.stack) != SCREEN_CUP || cup->state.is_over)
        return 0;
    return cup->entrants.all[cup->state.next[0]].who != PLAYER_HUMAN &&
           cup->entrants.all[cup->state.next[1]].who == PLAYER_HUMAN;
}

void app_draw(App *app) {
    const Preferences *prefs = &app->options->prefs;
    app->canvas.safe_insets = app->safe_insets;
    app->canvas.near_side = near_side(app);
    app->canvas.margins = court_margins(app);
    app->canvas.text_size = prefs->text_size / 100;
    canvas_begin(&app->canvas, preferences_theme(prefs), prefs->reduced_motion);
    if (app->context.is_in_match)
        kits_wear(&app->canvas, app->current.playback.scene.people);
    app->canvas.budget = &app->budget;
    notice_reserve(&app->notice, app->canvas.safe, !stack_has_menu(&app->navigator.stack));
    if (app->narrator) {
        describe_screen(&app->navigator.stack, &app->canvas, &app->narrator->description);
        app->narrator->is_new = true;
    } else {
        stack_draw(&app->navigator.stack, &app->canvas);
    }
    notice_draw(&app->notice);
}
