#include "app/screenshot.h"

#include "app/input/seating.h"
#include "app/offscreen.h"
#include "app/style.h"
#include "headless/headless.h"
#include "view/court/inspector.h"
#include "view/ui/calls.h"
#include "view/ui/hud.h"
#include "view/ui/outcome.h"
#include "view/ui/surface.h"

/* The observers of the run. */
typedef struct {
    Scene scene;
    Inspector inspector;
    Scorecard card;
} Observers;

static void draw(Canvas *canvas, const Preferences *prefs, const Session *session,
                 const Observers *seen) {
    const Scene *scene = &seen->scene;
    canvas_begin(canvas, style_theme(prefs), prefs->reduced_motion);
    if (scene->picture.phase == PHASE_OVER) {
        const Seating seating = seating_of(session);
        surface_draw_wallpaper(canvas);
        outcome_draw(
            canvas,
            &(Outcome){scene, &seen->card, .is_bot = {seating.is_bot[0], seating.is_bot[1]}},
            surface_room(canvas));
    } else {
        hud_draw_match(canvas, scene, NULL);
        calls_draw(canvas, scene);
    }
    if (prefs->debug) {
        Colliders colliders;
        picture_take_colliders(&colliders, &session->match, scene->arena);
        canvas_look(canvas, play_layout(canvas, scene->arena->mode).court);
        inspector_draw(&seen->inspector, canvas, &scene->picture, &colliders, 0);
    }
}

static bool save(const Options *options, const Session *session, const Observers *seen,
                 Error *error) {
    Offscreen offscreen;
    bool saved = offscreen_open(&offscreen, options->prefs.window, error);
    if (saved) {
        draw(&offscreen.canvas, &options->prefs, session, seen);
        saved = canvas_save(&offscreen.canvas, options->run.screenshot, error);
    }
    offscreen_close(&offscreen);
    return saved;
}

bool screenshot_run(const Invocation *invocation, Harness *harness, Session *session,
                    Error *error) {
    const Setup setup = invocation_setup(invocation);
    Observers seen = {.inspector = {.arena = setup.arena}};
    scene_init(&seen.scene, setup.arena);
    session_init(session, &setup);
    session_watch(session, scene_observer(&seen.scene));
    session_watch(session, inspector_observer(&seen.inspector));
    session_watch(session, scorecard_observer(&seen.card));
    headless_run(invocation, harness, session);
    (void)scene_begin_preview(&seen.scene); /* the run ends on a whole tick, with none to preview */
    picture_take(&seen.scene.picture, &session->match, setup.arena);
    return save(&invocation->options, session, &seen, error);
}
