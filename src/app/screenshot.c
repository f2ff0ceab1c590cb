#include "app/screenshot.h"

#include "headless/headless.h"
#include "view/court/court.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"

static void draw(Canvas *canvas, const Options *options, const Session *session, Scene *scene) {
    static const Input still[SIDES];
    scene_look(scene, still, 0);
    canvas_begin(canvas, options);
    canvas->under_menu = session->match.phase == PHASE_OVER;
    if (canvas->under_menu) {
        court_draw_floor(canvas, scene);
        court_draw_play(canvas, scene);
        shape_veil(canvas, 0.8);
        hud_draw_result(canvas, session);
    } else {
        hud_draw_match(canvas, scene);
        hud_draw_calls(canvas, scene);
    }
    if (options->prefs.debug)
        inspector_draw(&scene->inspector, canvas, &scene->shown, scene->arena, 0);
}

static bool save(const Options *options, const Session *session, Scene *scene, Error *error) {
    SDL_Surface *surface =
        raster_surface((int)options->prefs.window[0], (int)options->prefs.window[1]);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    Canvas canvas;
    bool saved = false;
    if (!renderer) {
        error_set(error, "pong: cannot draw the screenshot: %s", SDL_GetError());
    } else if (canvas_init(&canvas, NULL, renderer, error)) {
        draw(&canvas, options, session, scene);
        saved = canvas_save(&canvas, options->run.screenshot, error);
        canvas_deinit(&canvas);
    }
    if (renderer)
        SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return saved;
}

bool screenshot_run(const Invocation *invocation, Session *session, Error *error) {
    Scene scene;
    const Setup setup = invocation_setup(invocation);
    session_init(session, &setup);
    scene_init(&scene, &session->match, &invocation->arena, NULL);
    session_watch(session, scene_observer(&scene));
    return headless_run(invocation, session, error) &&
           save(&invocation->options, session, &scene, error);
}
