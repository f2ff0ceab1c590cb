#include "app/driver.h"

#include "app/frame.h"

const char *driver_settings_path(void) {
    static char path[PATH_SIZE];
    char *folder = SDL_GetPrefPath("", "pong");
    if (!folder)
        return NULL;
    const int length = snprintf(path, sizeof path, "%ssettings.txt", folder);
    SDL_free(folder);
    return length < PATH_SIZE ? path : NULL;
}

void driver_report(const Error *error) {
    error_print(error->text);
}

bool driver_run(Invocation *invocation, Harness *harness, Session *session, Error *error) {
    static App app; /* the session that is handed back points into it */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* they are no help while a write waits */
    const bool opened = app_init(&app, invocation, harness, error);
    while (opened && !navigator_run_is_over(&app.navigator) && !os_interrupted())
        SDL_Delay((Uint32)lround(frame_run(&app) * 1000));
    if (opened) {
        *session = app.current.playback.session;
        document_rescue(&app.workshop.document);
    }
    return app_deinit(&app, error) && opened;
}
