#include "rig.h"

#include "headless/test_runner/runner.h"
#include "os/files.h"
#include "rig_network.h"
#include "support/game.h"
#include "support/scratch.h"

#include <string.h>

static Invocation invocation;
static Harness harness;
static App app;
static bool is_open, by_touch, skips_pixels;

const char *rig_file(const char *extension) {
    static char name[128];
    (void)snprintf(name, sizeof name, "app_%s.%s", RIG_NAME, extension);
    return name;
}

void rig_write(const char *extension, const char *text) {
    FILE *file = fopen(rig_file(extension), "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

const char *rig_read(const char *extension) {
    static char text[4096];
    FILE *file = fopen(rig_file(extension), "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        assert_int_equal(fclose(file), 0);
    return text;
}

static bool open_watched(Error *error) {
    static Recording recording;
    harness.watched = options_given(&invocation.options, OPTION_WATCH) ? &recording : NULL;
    return !harness.watched || harness_open_watched(&invocation.options, &recording, error);
}

App *rig_open(const char *flags) {
    static Options options;
    char line[512];
    Error error;
    rig_close();
    rig_network_reset();
    memset(&app, 0, sizeof app);
    memset(&harness, 0, sizeof harness);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    SDL_setenv("LANGUAGE", "en", 1);
    SDL_setenv("USERPROFILE", ".", 1); /* keeps the file picker out of the real Downloads */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    /* A frame cap turns vsync off, which SDL would imitate by sleeping. */
    (void)snprintf(line, sizeof line, "--window 320x180 --fps 60 --seed 1 --config %s %s",
                   rig_file("txt"), flags);
    if (!game_parse_flags(line, &options, &error) ||
        !invocation_init(&invocation, &options, NULL, &error) ||
        !test_runner_open_case(&invocation, &error) ||
        !harness_open(&harness, &invocation.options, &error) || !open_watched(&error))
        fail_msg("%s", error.text);
    if (!invocation.options.run.listen[0]) /* phones have a real server */
        SDL_strlcpy(invocation.options.run.listen, "127.0.0.1", sizeof options.run.listen);
    if (!app_init(&app, &invocation, &harness, &error))
        fail_msg("%s", error.text);
    if (!strstr(flags, "--config")) /* other tests share the current folder */
        SDL_strlcpy(app.library.folder, rig_file("matches"), PATH_SIZE);
    is_open = true;
    by_touch = false;
    app.canvas.skips_pixels = skips_pixels;
    frame_run(&app); /* the first, which takes no time and starts the devices */
    app_draw(&app);  /* a busy machine may have left part of the court unpainted */
    return &app;
}

void rig_close(void) {
    if (is_open)
        autosave_remove(&app.workshop.document.autosave);
    rig_kill();
}

void rig_kill(void) {
    Error error;
    if (!is_open)
        return;
    is_open = false;
    if (harness_close(&harness, NULL, app_deinit(&app, &error), &error) != STATUS_OK)
        fail_msg("%s", error.text);
    invocation_deinit(&invocation);
}

static void remove_file(void *folder, const char *name) {
    TextBuffer path;
    text_set(&path, "%s/%s", (const char *)folder, name);
    if (os_file_kind(path.text) != FILE_IS_SPECIAL)
        scratch_remove(path.text);
}

void rig_empty_folder(const char *folder) {
    TextBuffer deleted;
    text_set(&deleted, "%s/deleted", folder);
    (void)os_list_folder(deleted.text, remove_file, deleted.text);
    scratch_remove(deleted.text);
    (void)os_list_folder(folder, remove_file, (void *)folder);
}

int rig_teardown(void **state) {
    static const char *const extensions[] = {
        "txt",         "arena",      "script",  "raw",
        "txt.records", "txt.people", "txt.cup", "txt.records.damaged-1"};
    (void)state;
    rig_close();
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        (void)remove(rig_file(extensions[i]));
    rig_empty_folder(rig_file("matches"));
    return 0;
}

void rig_run(double seconds) {
    for (long frame = 0; frame < lround(seconds / FRAME); frame++) {
        frame_advance(&app, FRAME);
        sound_next_frame(&app.sound, FRAME);
    }
}

void rig_run_until(ScreenId screen, double seconds) {
    for (int frame = 0; frame * FRAME < seconds && rig_screen() != screen; frame++)
        rig_run(FRAME);
    assert_int_equal(rig_screen(), screen);
}

void rig_wait_out(ScreenId screen, double seconds, ScreenId next) {
    const double frame_seconds = 0.4;
    assert_int_equal(rig_screen(), screen);
    for (int frame = 0; frame * frame_seconds < seconds && rig_screen() == screen; frame++)
        frame_advance(&app, frame_seconds);
    assert_int_equal(rig_screen(), next);
}

void rig_wait_out_briefing(void) {
    const int screenfuls = SDL_max(app.context.top->scroll.screenfuls, 1);
    rig_wait_out(SCREEN_BRIEFING, screenfuls * BRIEFING_SECONDS + 1, SCREEN_PLAY);
}

void rig_wait_out_replay(ScreenId next) {
    rig_wait_out(SCREEN_REPLAY, 20, next);
}

App *rig_app(void) {
    return &app;
}

PlayLayout rig_layout(void) {
    return play_layout(&app.canvas, app.current.playback.arena.mode);
}

static Vec2 pixel_of(Vec2 position) {
    const Viewport court = rig_layout().court;
    return viewport_to_pixel(&court, position);
}

TitleScreen *rig_title(void) {
    return app.navigator.stack.states[SCREEN_TITLE];
}

WatchScreen *rig_watch(void) {
    return app.navigator.stack.states[SCREEN_WATCH];
}

ReplayScreen *rig_replay(void) {
    return app.navigator.stack.states[SCREEN_REPLAY];
}

ScreenId rig_screen(void) {
    return stack_top(&app.navigator.stack);
}

const Match *rig_match(void) {
    return &app.current.playback.session.match;
}

static Input read_stand_in(void *context, const Match *match, int side) {
    (void)side;
    return bot_input(context, match, &app.current.playback.arena);
}

void rig_stand_in(PlayerKind level) {
    static Bot bot;
    Session *session = &app.current.playback.session;
    bot_init(&bot, level, bot_skill(level), 0, &session->match, session->setup.arena, 1);
    session_set_controller(session, 0, (Controller){read_stand_in, &bot});
}

void rig_finish(void) {
    if (rig_screen() == SCREEN_BRIEFING)
        rig_wait_out_briefing();
    current_advance(&app.current, 900, &(FrameBudget){0});
    assert_true(current_is_over(&app.current));
    app.current.replay_in = 0;
    rig_wait_out(SCREEN_PLAY, 2, SCREEN_RESULT);
}

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void rig_key(SDL_Scancode key, bool down) {
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void rig_window_event(SDL_WindowEventID what) {
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void rig_mouse_move(Vec2 from, Vec2 to) {
    const Vec2 a = pixel_of(from);
    const Vec2 b = pixel_of(to);
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                .x = (int)b.x,
                                .y = (int)b.y,
                                .xrel = (int)(b.x - a.x),
                                .yrel = (int)(b.y - a.y)}});
}

void rig_mouse_button(Vec2 at, int button, bool down) {
    const Vec2 pixel = pixel_of(at);
    push((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)button,
                                .x = (int)pixel.x,
                                .y = (int)pixel.y}});
}

void rig_finger(SDL_EventType type, SDL_FingerID finger, Vec2 at) {
    const Vec2 pixel = pixel_of(at);
    push((SDL_Event){.tfinger = {.type = type,
                                 .touchId = 1,
                                 .fingerId = finger,
                                 .x = (float)(pixel.x / app.canvas.width),
                                 .y = (float)(pixel.y / app.canvas.height)}});
}

void rig_tap(SDL_Scancode key) {
    rig_key(key, true);
    rig_key(key, false);
    rig_run(FRAME);
}

void rig_use_touch(bool touch) {
    by_touch = touch;
    if (touch)
        controls_note_device(&app.controls,
                             (Command){.type = COMMAND_PRESS, .device = DEVICE_TOUCH});
}

static Vec2 in_court(Vec2 at) {
    const Viewport court = rig_layout().court;
    return viewport_from_pixel(&court, viewport_to_pixel(&app.canvas.window_view, at));
}

void rig_drag(Vec2 from, Vec2 to) {
    from = in_court(from);
    to = in_court(to);
    if (by_touch) {
        rig_finger(SDL_FINGERDOWN, 99, from);
        rig_finger(SDL_FINGERMOTION, 99, to);
    } else {
        rig_mouse_button(from, SDL_BUTTON_LEFT, true);
        rig_mouse_move(from, to);
    }
    frame_advance(&app, 0.1);
    frame_advance(&app, 0.1);
    if (by_touch)
        rig_finger(SDL_FINGERUP, 99, to);
    else
        rig_mouse_button(to, SDL_BUTTON_LEFT, false);
    rig_run(FRAME);
}

void rig_point(Vec2 at) {
    at = in_court(at);
    for (int down = 1; down >= 0; down--) {
        if (by_touch)
            rig_finger(down ? SDL_FINGERDOWN : SDL_FINGERUP, 99, at);
        else
            rig_mouse_button(at, SDL_BUTTON_LEFT, down);
    }
    rig_run(FRAME);
}

void rig_skip_pixels(void) {
    skips_pixels = true;
}

void rig_paint(void) {
    app.canvas.skips_pixels = false;
    canvas_forget_frame(&app.canvas);
    app_draw(&app);
    app.canvas.skips_pixels = skips_pixels;
}

double rig_brightness(Bounds area) {
    assert_false(skips_pixels);
    app_draw(&app);
    const Vec2 min = pixel_of(area.min);
    const Vec2 max = pixel_of(area.max);
    const SDL_Rect rect = {(int)min.x, (int)real_min(min.y, max.y), (int)(max.x - min.x),
                           (int)fabs(max.y - min.y)};
    const size_t size = 3 * (size_t)rect.w * (size_t)rect.h;
    Uint8 *bytes = SDL_malloc(size);
    assert_int_equal(
        SDL_RenderReadPixels(app.window.renderer, &rect, SDL_PIXELFORMAT_RGB24, bytes, 3 * rect.w),
        0);
    double sum = 0;
    for (size_t i = 0; i < size; i++)
        sum += bytes[i];
    SDL_free(bytes);
    return sum / (double)size;
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int SDLCALL count_rumble(void *context, Uint16 low, Uint16 high) {
    VirtualPad *pad = context;
    pad->rumbles += low > 0 || high > 0;
    pad->strength = SDL_max(low, pad->strength);
    return 0;
}

void rig_plug(VirtualPad *pad, Uint16 product) {
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .vendor_id = 1,
        .product_id = product,
        .userdata = pad,
        .Rumble = count_rumble,
    };
    pad->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad->joystick);
    rig_run(FRAME);
}
#else
void rig_plug(VirtualPad *pad, Uint16 product) {
    (void)pad;
    (void)product;
    skip(); /* this SDL cannot make a virtual controller that rumbles */
}
#endif

void rig_unplug(VirtualPad *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad->joystick))
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    }
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
    rig_run(FRAME);
}
