#include "view/snapshot.h"

#include "headless/headless.h"
#include "view/hud.h"
#include "view/scene.h"
#include "view/shapes.h"

static void draw(Canvas *canvas, const Options *options, const Session *session, Stage *stage) {
    static const Input still[SIDES];
    stage_look(stage, still, 0);
    canvas_begin(canvas, options);
    canvas->under_menu = session->match.phase == PHASE_OVER;
    if (canvas->under_menu) {
        scene_draw_court(canvas, stage);
        scene_draw_play(canvas, stage);
        shape_veil(canvas, 0.8);
        hud_draw_result(canvas, session);
    } else {
        hud_draw_match(canvas, stage);
        hud_draw_calls(canvas, stage);
    }
    if (options->prefs.debug)
        inspector_draw(&stage->inspector, canvas, &stage->shown, stage->arena, 0);
}

static bool save(const Options *options, const Session *session, Stage *stage, Error *error) {
    SDL_Surface *surface =
        raster_surface((int)options->prefs.window[0], (int)options->prefs.window[1]);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    Canvas canvas;
    bool saved = false;
    if (!renderer) {
        error_set(error, "pong: cannot draw the screenshot: %s", SDL_GetError());
    } else if (canvas_init(&canvas, NULL, renderer, error)) {
        draw(&canvas, options, session, stage);
        saved = canvas_save(&canvas, options->run.screenshot, error);
        canvas_deinit(&canvas);
    }
    if (renderer)
        SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return saved;
}

bool snapshot_run(const Invocation *invocation, Session *session, Error *error) {
    Stage stage;
    const Setup setup = invocation_setup(invocation);
    session_init(session, &setup);
    stage_init(&stage, &session->match, &invocation->arena, NULL);
    session_watch(session, stage_observer(&stage));
    return headless_run(invocation, session, error) &&
           save(&invocation->options, session, &stage, error);
}
