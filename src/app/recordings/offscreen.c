#include "app/recordings/offscreen.h"

#include "app/common/user_options.h"
#include "app/input/pointers.h"
#include "app/recordings/viewer.h"
#include "app/system/language.h"
#include "config/safe_write.h"
#include "run/simulation.h"
#include "view/court/debug_overlay.h"
#include "view/ui/hud.h"
#include "view/ui/outcome.h"
#include "view/ui/panel.h"

#include <errno.h>
#include <string.h>

bool offscreen_open(Offscreen *offscreen, const double size[2], Error *error) {
    offscreen->surface = raster_surface((int)size[0], (int)size[1]);
    offscreen->renderer =
        offscreen->surface ? SDL_CreateSoftwareRenderer(offscreen->surface) : NULL;
    offscreen->canvas.renderer = NULL;
    if (!offscreen->renderer)
        return error_set(error, "pong: cannot draw at that size: %s", SDL_GetError());
    const bool started = canvas_init(&offscreen->canvas, NULL, offscreen->renderer, error);
    offscreen->canvas.framebuffer.surface = offscreen->surface;
    return started;
}

void offscreen_close(Offscreen *offscreen) {
    canvas_deinit(&offscreen->canvas);
    if (offscreen->renderer)
        SDL_DestroyRenderer(offscreen->renderer);
    SDL_FreeSurface(offscreen->surface);
}

/* Videos are YUV4MPEG2, which every encoder reads: a line of text, then each frame's pixels. The
   file is not touched before the first frame. After a failure, adding a frame does nothing, and
   video_file_close reports the failure. */

enum { VIDEO_RATE = 60 }; /* frames a second */

typedef struct {
    OutputFile output;
    unsigned char *frame;
    size_t frame_size;
    bool failed;
    Error error; /* the first failure */
} VideoFile;

static void fail(VideoFile *video, const char *cause) {
    if (!video->failed)
        error_set(&video->error, "pong: cannot write the video to %s: %s",
                  video->output.file == stdout ? UNTRANSLATED("standard output")
                                               : video->output.path,
                  cause);
    video->failed = true;
}

static void video_file_open(VideoFile *video, const char *path, int width, int height) {
    /* 4:2:0 sampling: a luma byte for each pixel, and two chroma bytes for each 2x2 block. */
    const size_t squares = (size_t)((width + 1) / 2) * (size_t)((height + 1) / 2);
    video->failed = false;
    video->frame_size = (size_t)width * (size_t)height + 2 * squares;
    video->frame = SDL_malloc(video->frame_size);
    if (!output_file_open(&video->output, path))
        fail(video, output_file_cause(errno));
    else if (!video->frame)
        fail(video, UNTRANSLATED("out of memory"));
    /* The format cannot state its colour matrix, and readers assume BT.601 at every size. */
    SDL_SetYUVConversionMode(SDL_YUV_CONVERSION_BT601);
}

static bool write_frame(VideoFile *video, int width, int height) {
    const bool is_first = !video->output.has_begun;
    FILE *file = output_file_begin(&video->output);
    if (!file ||
        (is_first && fprintf(file, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n",
                             width, height, VIDEO_RATE) < 0))
        return false;
    return fputs("FRAME\n", file) >= 0 &&
           fwrite(video->frame, 1, video->frame_size, file) == video->frame_size;
}

static void video_file_add(VideoFile *video, const SDL_Surface *surface) {
    if (video->failed)
        return;
    if (SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_IYUV, video->frame, surface->w) != 0)
        fail(video, SDL_GetError());
    else if (!write_frame(video, surface->w, surface->h))
        fail(video, output_file_cause(errno));
}

static bool video_file_close(VideoFile *video, Error *error) {
    if (!output_file_close(&video->output))
        fail(video, strerror(errno));
    SDL_free(video->frame);
    if (video->failed)
        *error = video->error;
    return !video->failed;
}

enum { FRAME_TICKS = TICK_RATE / VIDEO_RATE };
_Static_assert(TICK_RATE % VIDEO_RATE == 0, "each frame falls on a whole tick");

/* --seconds may run this long past the end of a won match, to show the last goal's effects. */
static const double TIME_AFTER_WIN = 1.5;

typedef struct {
    const Options *options;
    Offscreen offscreen;
    VideoFile file;
    Viewer viewer;    /* for a live match, only its scene is used */
    Harness *harness; /* this and the rest are only for a live match */
    DebugOverlay debug_overlay;
    Scorecard card;
} Capture;

static void draw_frame(Capture *capture) {
    const Preferences *prefs = &capture->options->prefs;
    Canvas *canvas = &capture->offscreen.canvas;
    canvas_begin(canvas, preferences_theme(prefs), prefs->reduced_motion);
    hud_draw_match(canvas, &capture->viewer.scene, NULL);
    hud_announce(canvas, &capture->viewer.scene);
    SDL_RenderFlush(canvas->renderer);
}

static void add_frame(Capture *capture) {
    draw_frame(capture);
    video_file_add(&capture->file, capture->offscreen.surface);
}

static bool close_capture(Capture *capture, Error *error) {
    const bool written = video_file_close(&capture->file, error);
    offscreen_close(&capture->offscreen);
    SDL_free(capture);
    SDL_Quit();
    return written;
}

/* Returns NULL on failure. */
static Capture *open_capture(const Options *options, Error *error) {
    Capture *capture = SDL_calloc(1, sizeof *capture);
    if (!capture) {
        error_set(error, "pong: out of memory");
        return NULL;
    }
    capture->options = options;
    language_use(options->prefs.language);
    const bool opened = offscreen_open(&capture->offscreen, options->prefs.window, error);
    const SDL_Surface *surface = capture->offscreen.surface;
    if (opened && options_given(options, OPTION_VIDEO))
        video_file_open(&capture->file, options->run.video, surface->w, surface->h);
    if (opened && !capture->file.failed)
        return capture;
    (void)close_capture(capture, error);
    return NULL;
}

static void take_picture(Scene *scene, const Match *match) {
    (void)scene_begin_preview(scene); /* on a whole tick, there is none to preview */
    picture_take(&scene->picture, match, scene->arena);
}

static void capture_tick(void *context, const Event *event) {
    Capture *capture = context;
    if (event->type != EVENT_INPUT || event->tick % FRAME_TICKS != 0)
        return;
    take_picture(&capture->viewer.scene, event->match);
    add_frame(capture);
    capture->harness->is_stopped |= capture->file.failed;
}

static bool save_last_frame(Capture *capture, const Session *session, Error *error) {
    Canvas *canvas = &capture->offscreen.canvas;
    Scene *scene = &capture->viewer.scene;
    const Seating seating = seating_of(session);
    take_picture(scene, &session->match);
    draw_frame(capture);
    if (scene->picture.phase == PHASE_OVER) {
        panel_draw_wallpaper(canvas);
        outcome_draw(canvas,
                     &(Outcome){scene, &capture->card,
                                .is_bot = {seating_side_is_bots(&seating, 0),
                                           seating_side_is_bots(&seating, 1)}},
                     panel_content_area(canvas));
    }
    if (capture->options->prefs.debug) {
        ColliderSnapshot colliders;
        picture_take_colliders(&colliders, &session->match, scene->arena);
        canvas_set_view(canvas, play_layout(canvas, scene->arena->mode).court);
        debug_overlay_draw(&capture->debug_overlay, canvas, scene, &colliders, 0);
    }
    return canvas_save(canvas, capture->options->run.screenshot, error);
}

bool offscreen_play(const Invocation *invocation, Harness *harness, Session *session,
                    Error *error) {
    const MatchSetup setup = invocation_setup(invocation);
    const bool is_video = options_given(&invocation->options, OPTION_VIDEO);
    Capture *capture = open_capture(&invocation->options, error);
    if (!capture)
        return false;
    capture->harness = harness;
    capture->debug_overlay.arena = setup.arena;
    scene_init(&capture->viewer.scene, setup.arena);
    scene_set_people(&capture->viewer.scene, setup.people);
    session_init(session, &setup);
    session_add_observer(session, scene_observer(&capture->viewer.scene));
    session_add_observer(session, scorecard_observer(&capture->card));
    session_add_observer(session, is_video ? (Observer){capture_tick, capture}
                                           : debug_overlay_observer(&capture->debug_overlay));
    simulation_run(invocation, harness, session);
    const bool saved = is_video || save_last_frame(capture, session, error);
    return close_capture(capture, error) && saved;
}

/* The seconds to write, starting from the viewer's current time. */
static double length_of(const Options *options, const Viewer *viewer) {
    const double left = viewer_last_time(viewer) - viewer_time(viewer);
    const bool is_won = viewer->head.recording->info.standing.winner != NOBODY;
    return options_given(options, OPTION_SECONDS)
               ? real_min(options->run.seconds, left + (is_won ? TIME_AFTER_WIN : 0))
               : left;
}

static void write_recording_frames(Capture *capture, double seconds) {
    /* A whole number of frames, such as 0.1 s, is not exact in binary, so allow for rounding. */
    const int64_t frames = (int64_t)ceil(seconds * VIDEO_RATE - 1e-6);
    for (int64_t frame = 0; frame < frames && !capture->file.failed && !os_interrupted(); frame++) {
        add_frame(capture);
        viewer_advance(&capture->viewer, 1.0 / VIDEO_RATE);
    }
}

static bool save_last_moment(Capture *capture, double seconds, Error *error) {
    Viewer *viewer = &capture->viewer;
    const double time = viewer_time(viewer) + seconds;
    viewer_seek(viewer, time);
    viewer_advance(viewer, real_max(time - viewer_time(viewer), 0));
    draw_frame(capture);
    return canvas_save(&capture->offscreen.canvas, capture->options->run.screenshot, error);
}

bool video_of_recording(const Options *options, const Recording *recording, Error *error) {
    Capture *capture = open_capture(options, error);
    bool saved = true;
    if (!capture)
        return false;
    viewer_start(&capture->viewer, recording, NULL);
    viewer_seek(&capture->viewer, options->run.from);
    if (options_given(options, OPTION_VIDEO))
        write_recording_frames(capture, length_of(options, &capture->viewer));
    else
        saved = save_last_moment(capture, length_of(options, &capture->viewer), error);
    return close_capture(capture, error) && saved;
}
