#include "app/screenshot.h"

#include "app/input/seating.h"
#include "app/offscreen.h"
#include "app/style.h"
#include "run/simulation.h"
#include "view/court/debug_overlay.h"
#include "view/ui/announcement.h"
#include "view/ui/hud.h"
#include "view/ui/outcome.h"
#include "view/ui/panel.h"

/* The observers of the run. */
typedef struct {
    Scene scene;
    DebugOverlay inspector;
    Scorecard card;
} Observers;

static void draw(Canvas *canvas, const Preferences *prefs, const Session *session,
                 const Observers *seen) {
    const Scene *scene = &seen->scene;
    canvas_begin(canvas, preferences_theme(prefs), prefs->reduced_motion);
    if (scene->picture.phase == PHASE_OVER) {
        const Seating seating = seating_of(session);
        panel_draw_wallpaper(canvas);
        outcome_draw(
            canvas,
            &(Outcome){scene, &seen->card, .is_bot = {seating.is_bot[0], seating.is_bot[1]}},
            panel_content_area(canvas));
    } else {
        hud_draw_match(canvas, scene, NULL);
        announcement_draw(canvas, scene);
    }
    if (prefs->debug) {
        ColliderSnapshot colliders;
        picture_take_colliders(&colliders, &session->match, scene->arena);
        canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
        debug_overlay_draw(&seen->inspector, canvas, &scene->picture, &colliders, 0);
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
    const MatchSetup setup = invocation_setup(invocation);
    Observers seen = {.inspector = {.arena = setup.arena}};
    scene_init(&seen.scene, setup.arena);
    session_init(session, &setup);
    session_add_observer(session, scene_observer(&seen.scene));
    session_add_observer(session, debug_overlay_observer(&seen.inspector));
    session_add_observer(session, scorecard_observer(&seen.card));
    simulation_run(invocation, harness, session);
    (void)scene_begin_preview(&seen.scene); /* the run ends on a whole tick, with none to preview */
    picture_take(&seen.scene.picture, &session->match, setup.arena);
    return save(&invocation->options, session, &seen, error);
}
