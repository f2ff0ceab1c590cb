#include "app/driver.h"

#include "app/app.h"

const char *driver_settings_path(void) {
    static char path[PATH_SIZE];
    char *folder = SDL_GetPrefPath("", "pong");
    if (!folder)
        return NULL;
    (void)snprintf(path, sizeof path, "%ssettings.txt", folder);
    SDL_free(folder);
    return path;
}

bool driver_run(Launch *launch, Session *session, Error *error) {
    static App app; /* the session that is handed back points into it */
    const bool opened = app_init(&app, launch, error);
    while (opened && !app.quit)
        SDL_Delay((Uint32)lround(app_frame(&app) * 1000));
    if (opened)
        *session = app.play.live.session;
    return app_deinit(&app, error) && opened;
}
