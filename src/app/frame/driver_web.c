/* The driver for a browser, which owns the loop and calls us for each frame that it shows. */
#include "app/frame/driver.h"

#include "app/frame/frame.h"

#include <emscripten.h>

static App app;
static double next_frame; /* in the browser's milliseconds */

const char *driver_settings_path(void) {
    return "/settings.txt"; /* page.js keeps it in localStorage */
}

/* Nothing returns to main, so its last steps are taken here. */
static void finish(void) {
    Error error;
    emscripten_cancel_main_loop();
    const bool fine = app_deinit(&app, &error);
    const Status status =
        harness_close(app.current.harness, &app.current.playback.session, fine, &error);
    if (status != STATUS_OK)
        error_print(error.text);
    emscripten_force_exit((int)status);
}

/* The browser already keeps to the display's rate, so only --fps is a reason to skip a frame. */
static void frame(void) {
    if (options_given(app.options, OPTION_FPS) && emscripten_get_now() < next_frame)
        return;
    const double wait = frame_run(&app);
    next_frame = emscripten_get_now() + wait * 1000;
    if (app.quit)
        finish();
}

bool driver_run(Invocation *invocation, Harness *harness, Session *session, Error *error) {
    (void)session;
    if (app_init(&app, invocation, harness, error)) {
        app.screens.title.quit = NULL;            /* a page has nothing to quit to */
        emscripten_set_main_loop(frame, 0, true); /* it does not return */
    }
    (void)app_deinit(&app, error);
    return false;
}
