#include "app/video.h"

#include "app/match/viewer.h"
#include "app/offscreen.h"
#include "app/style.h"
#include "app/video_file.h"
#include "run/simulation.h"
#include "view/ui/announcement.h"
#include "view/ui/hud.h"

enum { FRAME_TICKS = TICK_RATE / VIDEO_RATE };
_Static_assert(TICK_RATE % VIDEO_RATE == 0, "each frame falls on a whole tick");

/* --seconds may ask for this much after a match is won, in which its last goal bursts. */
static const double AFTERMATH = 1.5;

typedef struct {
    const Options *options;
    Offscreen offscreen;
    VideoFile file;
    Viewer viewer;    /* of a match that is being played, only its scene is used */
    Harness *harness; /* of such a match */
} Studio;

static void draw_frame(Studio *studio) {
    const Preferences *prefs = &studio->options->prefs;
    Canvas *canvas = &studio->offscreen.canvas;
    canvas_begin(canvas, preferences_theme(prefs), prefs->reduced_motion);
    hud_draw_match(canvas, &studio->viewer.scene, NULL);
    announcement_draw(canvas, &studio->viewer.scene);
    SDL_RenderFlush(canvas->renderer);
}

static void add_frame(Studio *studio) {
    draw_frame(studio);
    video_file_add(&studio->file, studio->offscreen.surface);
}

static bool close_studio(Studio *studio, Error *error) {
    const bool written = video_file_close(&studio->file, error);
    offscreen_close(&studio->offscreen);
    SDL_free(studio);
    return written;
}

/* NULL on failure. */
static Studio *open_studio(const Options *options, Error *error) {
    Studio *studio = SDL_calloc(1, sizeof *studio);
    if (!studio) {
        error_set(error, "pong: out of memory");
        return NULL;
    }
    studio->options = options;
    if (!offscreen_open(&studio->offscreen, options->prefs.window, error)) {
        offscreen_close(&studio->offscreen);
        SDL_free(studio);
        return NULL;
    }
    const SDL_Surface *surface = studio->offscreen.surface;
    if (options_given(options, OPTION_VIDEO))
        video_file_open(&studio->file, options->run.video, surface->w, surface->h);
    if (!studio->file.failed)
        return studio;
    (void)close_studio(studio, error);
    return NULL;
}

static void film_match(void *context, const Event *event) {
    Studio *studio = context;
    Scene *scene = &studio->viewer.scene;
    if (event->type != EVENT_INPUT || event->tick % FRAME_TICKS != 0)
        return;
    (void)scene_begin_preview(scene); /* on a whole tick, there is none to preview */
    picture_take(&scene->picture, event->match, scene->arena);
    add_frame(studio);
    studio->harness->is_stopped |= studio->file.failed;
}

bool video_of_match(const Invocation *invocation, Harness *harness, Session *session,
                    Error *error) {
    const MatchSetup setup = invocation_setup(invocation);
    Studio *studio = open_studio(&invocation->options, error);
    if (!studio)
        return false;
    studio->harness = harness;
    scene_init(&studio->viewer.scene, setup.arena);
    session_init(session, &setup);
    session_add_observer(session, scene_observer(&studio->viewer.scene));
    session_add_observer(session, (Observer){film_match, studio});
    simulation_run(invocation, harness, session);
    return close_studio(studio, error);
}

/* Of the part that is chosen, from where the viewer now is. */
static double length_of(const Options *options, const Viewer *viewer) {
    const double left = viewer_last_time(viewer) - viewer_time(viewer);
    const bool is_won = viewer->head.recording->info.standing.winner != NOBODY;
    return options_given(options, OPTION_SECONDS)
               ? real_min(options->run.seconds, left + (is_won ? AFTERMATH : 0))
               : left;
}

static void film_recording(Studio *studio, double seconds) {
    /* Times that are meant to be whole frames, such as 0.1 s, are a hair out in binary. */
    const int64_t frames = (int64_t)ceil(seconds * VIDEO_RATE - 1e-6);
    for (int64_t frame = 0; frame < frames && !studio->file.failed && !os_interrupted(); frame++) {
        add_frame(studio);
        viewer_advance(&studio->viewer, 1.0 / VIDEO_RATE);
    }
}

static bool save_last_moment(Studio *studio, double seconds, Error *error) {
    Viewer *viewer = &studio->viewer;
    const double time = viewer_time(viewer) + seconds;
    viewer_seek(viewer, time);
    viewer_advance(viewer, real_max(time - viewer_time(viewer), 0));
    draw_frame(studio);
    return canvas_save(&studio->offscreen.canvas, studio->options->run.screenshot, error);
}

bool video_of_recording(const Options *options, const Recording *recording, Error *error) {
    Studio *studio = open_studio(options, error);
    bool saved = true;
    if (!studio)
        return false;
    viewer_start(&studio->viewer, recording, NULL);
    viewer_seek(&studio->viewer, options->run.from);
    if (options_given(options, OPTION_VIDEO))
        film_recording(studio, length_of(options, &studio->viewer));
    else
        saved = save_last_moment(studio, length_of(options, &studio->viewer), error);
    return close_studio(studio, error) && saved;
}
