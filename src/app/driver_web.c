/* The driver for a browser, which owns the loop and calls us for each frame that it shows. */
#include "app/driver.h"

#include "app/common/sharing.h"
#include "app/common/typing_screen.h"
#include "app/frame.h"
#include "app/incoming.h"
#include "app/system/language.h"
#include "app/system/page_web.h"
#include "app/system/platform.h"
#include "config/arena/link.h"
#include "config/languages.h"
#include "record/backup/backup.h"
#include "record/json.h"
#include "view/ui/play_layout.h"

#include <stdlib.h>

/* A graphics driver that has just failed is given this long before it is asked again. */
static const double RECOVERY_MS = 500;

static App app;
static Narrator narrator;
static double next_frame; /* in the browser's milliseconds */
static bool graphics_lost;
/* The arena from the page's link: a path, a built-in name, or "". */
static char linked_arena[PATH_SIZE];
static Error link_message;

const char *driver_settings_path(void) {
    static char path[PATH_SIZE];
    return os_data_path("pong/settings.txt", path, sizeof path) ? path : NULL;
}

int game_option_traits(const char *name) {
    const char *nearest = NULL;
    const int id = option_find(name, &nearest);
    if (id < 0)
        return 0;
    return TRAIT_KNOWN | (option_at(id)->kind == VALUE_SWITCH ? TRAIT_SWITCH : 0) |
           (option_at(id)->flag_only ? TRAIT_FOR_ONE_RUN : 0);
}

void game_use_language(const char *code) {
    language_use(language_from_list(code));
}

void driver_report(const Error *error) {
    page_note_failure(error->text, error_translate(error).text);
}

const char *game_unpack_link(void) {
    static const ArenaFolder scratch = {"/tmp/links"};
    static char value[LINK_VALUE_LIMIT + 2]; /* with room to see that one is too long */
    page_arena_link(value, sizeof value);
    char *text = arena_link_read(value, &link_message);
    const char *built_in = text ? arena_link_built_in(text) : NULL;
    AddOutcome outcome = built_in ? ARENA_ALREADY_THERE : ARENA_REFUSED;
    if (built_in)
        SDL_strlcpy(linked_arena, built_in, sizeof linked_arena);
    else if (text)
        outcome = arena_add_text(&scratch, LINK_ARENA_NAME, text, linked_arena, &link_message);
    free(text);
    return outcome == ARENA_ADDED || outcome == ARENA_ALREADY_THERE ? linked_arena : "";
}

const char *game_link_error(void) {
    static Phrase error;
    error = error_translate(&link_message);
    return error.text;
}

void game_file_dropped(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

/* Adds the link's arena to the user's folder, and sets `path` to the copy. The link is then removed
   from the address bar, unless the copy failed. True if link_message should be shown. */
static bool import_linked_arena(const ArenaFolder *folder, char path[PATH_SIZE]) {
    const AddOutcome outcome = arena_name_is_built_in(linked_arena)
                                   ? ARENA_ALREADY_THERE
                                   : sharing_import(folder, linked_arena, path, &link_message);
    if (outcome == ARENA_ADDED || outcome == ARENA_ALREADY_THERE)
        page_link_taken(path);
    return outcome != ARENA_ALREADY_THERE;
}

bool game_take_link(void) {
    char path[PATH_SIZE];
    const bool is_good = *game_unpack_link() != '\0';
    if (is_good && !game_has_anything_at_stake() && !app.online.connection)
        return false;
    SDL_strlcpy(path, linked_arena, sizeof path);
    if (is_good && !import_linked_arena(app.user_options.folder, path))
        error_set(&link_message, "You already have this arena");
    notice_warn(&app.notice, &link_message);
    app.needs_drawing = true;
    return true;
}

FileNeed game_file_need(const char *path, double size) {
    Error error;
    if (!backup_is_one(path))
        return library_is_recording(path) ? NEED_WHOLE : NEED_START;
    if (zip_check_size(size, &error))
        return NEED_WHOLE;
    error_prefix(&error, "Nothing was put back from %s: ", excerpt(os_file_name(path)).text);
    notice_warn(&app.notice, &error);
    return NEED_NOTHING;
}

bool game_takes_links(void) {
    return navigator_takes_links(&app.navigator);
}

void game_text_dropped(const char *text) {
    incoming_link(&app.navigator, text);
    app.needs_drawing = true;
}

static const char *match_failure(StorageStatus status) {
    return status == STORAGE_FINE ? NULL : tr(page_storage_reason(status));
}

void game_matches_stored(StorageStatus status) {
    incoming_finish_restore(&app.navigator, match_failure(status));
    app.needs_drawing = true;
}

void game_match_stored(StorageStatus status) {
    const bool can_download = stack_top(&app.navigator.stack) == SCREEN_RESULT;
    const char *reason = match_failure(status);
    /* TRANSLATORS: %s is why a match was not saved. */
    const Phrase advice = tr_format("%s. Download it to keep it", reason ? reason : "");
    library_match_stored(&app.library, reason && can_download ? advice.text : reason, &app.notice);
    app.needs_drawing = true;
}

bool game_has_anything_at_stake(void) {
    /* An online match outlasts the page. */
    return (navigator_has_score_at_stake(&app.navigator) && !app.current.peer) ||
           workshop_has_unsaved(&app.workshop);
}

bool game_awaits_text(void) {
    return SDL_IsTextInputActive();
}

bool game_awaits_key(void) {
    return stack_wants_every_key(&app.navigator.stack);
}

bool game_has_shortcuts(void) {
    return stack_has_shortcuts(&app.navigator.stack);
}

bool game_binds(int code) {
    return keyboard_is_bound(&app.controls.keyboard, &app.options->prefs, code);
}

/* The size of a window unit, in CSS pixels. */
static double css_scale(void) {
    return app.canvas.window_view.scale / emscripten_get_device_pixel_ratio();
}

static TypingScreen *typing_screen(void) {
    const ScreenStack *stack = &app.navigator.stack;
    return stack_top(stack) == SCREEN_TYPING ? stack->states[SCREEN_TYPING] : NULL;
}

/* The page's text field is read before the game takes input, and written after it. */
static void read_field(void) {
    char text[2 * TYPING_SIZE]; /* with room for what must be cut */
    int selection[2];
    if (typing_screen() && page_read_field(text, sizeof text, selection))
        text_field_set(&typing_screen()->field, text, (size_t)selection[0], (size_t)selection[1]);
}

static void write_field(void) {
    const TypingScreen *screen = typing_screen();
    if (!screen) {
        page_hide_field();
        return;
    }
    const Rect place = typing_field_place(screen);
    const double scale = css_scale();
    page_place_field(place.min.x * scale, place.min.y * scale, rect_width(place) * scale,
                     rect_height(place) * scale);
    page_show_field(screen->prompt.heading, screen->prompt.is_link, screen->field.text,
                    (int)text_field_selection_start(&screen->field),
                    (int)text_field_selection_end(&screen->field));
}

void game_text_pasted(const char *text) {
    read_field();
    app.needs_drawing |= stack_type(&app.navigator.stack, text);
    write_field();
}

void game_press_item(int index, int step) {
    read_field();
    app.needs_drawing |= narrator_press(&narrator, &app.navigator, index, step);
    write_field();
}

void game_focus_item(int index) {
    app.needs_drawing |= narrator_focus(&narrator, &app.navigator, index);
}

static void narrate(void) {
    const char *json = narrator_update(&narrator, &app.context, css_scale());
    if (json)
        page_narrate(json);
}

static void follow_system(void) {
    const int wishes = page_system_wishes();
    UserOptions *options = &app.user_options;
    app.needs_drawing |=
        user_options_suggest(options, OPTION_REDUCED_MOTION, wishes & WISH_LESS_MOTION);
    app.needs_drawing |=
        user_options_suggest(options, OPTION_HIGH_CONTRAST, wishes & WISH_MORE_CONTRAST);
}

#define SCREEN_NAME(id, definition) #id,
static const char *const SCREEN_NAMES[] = {SCREEN_TABLE(SCREEN_NAME)};

static void describe_button(Json *json, const Widget *widget, bool has_focus) {
    static char escaped[ESCAPE_GROWTH * PATH_SIZE];
    const double scale = css_scale();
    const Rect place = widget->place;
    json_put(json, "%s{\"label\":\"%s\"", json->bytes[json->length - 1] == '[' ? "" : ",",
             escape_for_json(widget->label, escaped));
    json_put(json, ",\"value\":\"%s\",\"focus\":%s,\"x\":%g,\"y\":%g,\"width\":%g,\"height\":%g}",
             escape_for_json(widget->value, escaped), has_focus ? "true" : "false",
             place.min.x * scale, place.min.y * scale, rect_width(place) * scale,
             rect_height(place) * scale);
}

const char *game_describe_screen(void) {
    static char text[ITEM_LIMIT * 512];
    char notice[ESCAPE_GROWTH * NOTICE_SIZE];
    Json json = {text, sizeof text, 0};
    Menu menu;
    const ScreenId top = stack_top(&app.navigator.stack);
    const Playback *playback = &app.current.playback;
    json_put(&json, "{\"name\":\"%s\",\"age\":%g,\"ticks\":%lld,\"notice\":\"%s\",\"buttons\":[",
             SCREEN_NAMES[top], app.context.top->age, (long long)playback->session.match.ticks,
             escape_for_json(app.notice.seconds_left > 0 ? app.notice.text : "", notice));
    stack_list_shown(&app.navigator.stack, &menu);
    for (int i = 0; i < menu.count; i++) {
        if (menu_shows(&menu, i))
            describe_button(&json, &menu.widgets[i], i == menu.state->focus);
    }
    if (top == SCREEN_PLAY) {
        const Widget pause = {.place = play_layout(&app.canvas, playback->arena.mode).pause,
                              .label = app.current.workshop_arena ? tr("Edit") : tr("Pause")};
        describe_button(&json, &pause, false);
    }
    json_put(&json, "]}");
    return text;
}

static void push_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void game_interrupt(void) {
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
}

void game_window_changed(void) {
    push_window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
}

void game_keymap_changed(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_KEYMAPCHANGED});
}

void game_file_fetched(void) {
    user_options_apply_language(&app.user_options);
    canvas_clear_caches(&app.canvas);
    app.needs_drawing = true;
}

void game_graphics_lost(void) {
    graphics_lost = true;
    next_frame = emscripten_get_now() + RECOVERY_MS;
}

/* SDL reports a touch that the system cancels as a lifted finger, which would count as a tap. */
static int mark_cancelled_touch(void *unused, SDL_Event *event) {
    (void)unused;
    if (event->type == SDL_FINGERUP && page_is_cancelling_touch())
        event->tfinger.pressure = -1;
    return 1;
}

/* SDL's renderer cannot outlive its WebGL context, so the window is made again on a new canvas. */
static bool recreate_graphics(Error *error) {
    const bool was_typing = SDL_IsTextInputActive();
    graphics_lost = false;
    canvas_deinit(&app.canvas);
    window_destroy(&app.window);
    page_replace_canvas();
    if (!window_create(&app.window, app.options, error) ||
        !canvas_init(&app.canvas, app.window.handle, app.window.renderer, error))
        return false;
    if (was_typing)
        SDL_StartTextInput();
    /* A new renderer without vsync takes the loop off the display's frames. */
    emscripten_set_main_loop_timing(EM_TIMING_RAF, 1);
    game_interrupt();
    return true;
}

/* The browser's loop never returns to main, so this does main's clean-up. `failure` may be NULL. */
static void finish(const Error *failure) {
    Error error;
    emscripten_cancel_main_loop();
    document_rescue(&app.workshop.document);
    const bool ok = app_deinit(&app, &error) && !failure;
    if (failure)
        error = *failure;
    const Status status =
        harness_close(app.current.harness, &app.current.playback.session, ok, &error);
    if (status != STATUS_OK)
        driver_report(&error);
    emscripten_force_exit((int)status);
}

/* The browser calls at the display's rate. A frame is skipped only for --fps or lost graphics. */
static void frame(void) {
    const bool waits = graphics_lost || options_given(app.options, OPTION_FPS);
    if (waits && emscripten_get_now() < next_frame)
        return;
    Error error;
    if (graphics_lost && !recreate_graphics(&error)) {
        finish(&error);
        return;
    }
    read_field();
    follow_system();
    const double wait = frame_run(&app);
    write_field();
    narrate();
    next_frame = emscripten_get_now() + wait * 1000;
    /* In a browser SDL records these two settings but does not apply them, so the page does. */
    page_keep_awake(!SDL_IsScreenSaverEnabled());
    page_confine_mouse(SDL_GetWindowFlags(app.window.handle) & SDL_WINDOW_MOUSE_GRABBED);
    if (stack_has_menu(&app.navigator.stack)) /* the browser may put a question to the user */
        page_ask_to_keep();
    if (navigator_run_is_over(&app.navigator))
        finish(NULL);
}

/* SDL sends no event when a tab that was opened in the background is first shown. But the browser
   gives frames only to a visible tab, so a frame is proof enough. */
static void visible_frame(void) {
    if (app.hidden)
        push_window_event(SDL_WINDOWEVENT_SHOWN);
    frame();
}

/* Restores the default key of each control that is bound to a key which browsers keep for
   themselves. Returns the reason to show, or NULL if there was no such control. */
static const char *unbind_refused_keys(Options *options) {
    const char *reason = NULL;
    Error error;
    for (int id = OPTION_KEYS; id < OPTION_COUNT; id++) {
        const char *refusal = platform_key_refusal((int)options_number(options, id));
        if (refusal && options_set(options, id, option_at(id)->initial, &error)) {
            reason = refusal;
            id = OPTION_KEYS - 1; /* a swap may have handed the key to an earlier control */
        }
    }
    return reason;
}

/* A tab that was opened in the background has had no event to say it is hidden, so this sets
   that. */
void game_poll_while_hidden(void) {
    if (!app.online.connection)
        return;
    app.hidden = true;
    frame();
}

void game_take_input(void) {
    if (!stack_has_menu(&app.navigator.stack) || graphics_lost)
        return;
    read_field();
    frame_poll_events(&app, 0);
    write_field(); /* a phone brings up its keyboard only within a gesture */
}

void game_before_unload(void) {
    Transfer packed = {0};
    document_autosave(&app.workshop.document, HUGE_VAL);
    progress_save(&app.current.progress);
    if (app.online.connection && online_is_host(&app.online)) {
        (void)peer_pack(&app.online.peer, &packed);
        page_keep_game(packed.text, packed.size);
        transfer_free(&packed);
    }
}

bool driver_run(Invocation *invocation, Harness *harness, Session *session, Error *error) {
    (void)session;
    const char *refusal = unbind_refused_keys(&invocation->options);
    Options *options = &invocation->options;
    const bool has_message =
        *linked_arena && import_linked_arena(&invocation->folder, options->rules.arena);
    if (*linked_arena && SDL_strcmp(options->run.edit, linked_arena) == 0)
        SDL_strlcpy(options->run.edit, options->rules.arena, PATH_SIZE); /* the user's own copy */
    if (app_init(&app, invocation, harness, error)) {
        app.narrator = &narrator;
        if (has_message)
            notice_warn(&app.notice, &link_message);
        if (refusal)
            notice_show(&app.notice, tr(refusal));
        SDL_AddEventWatch(mark_cancelled_touch, NULL);
        emscripten_set_main_loop(visible_frame, 0, true); /* it does not return */
    }
    (void)app_deinit(&app, error);
    return false;
}
