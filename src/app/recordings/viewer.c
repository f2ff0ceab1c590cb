#include "app/recordings/viewer.h"

/* No trail, effect or announcement stays on the court for longer than this, in real time. */
static const double EFFECT_SECONDS = 2;

double viewer_time(const Viewer *viewer) {
    return (double)viewer->head.picture.tick * TICK + viewer->remainder;
}

double viewer_first_time(const Viewer *viewer) {
    return (double)viewer->head.recording->first_tick * TICK;
}

double viewer_last_time(const Viewer *viewer) {
    return (double)viewer->head.recording->info.standing.ticks * TICK;
}

bool viewer_is_at_end(const Viewer *viewer) {
    return playhead_is_at_end(&viewer->head);
}

static void update_picture(Viewer *viewer) {
    Observer pair[] = {scene_begin_preview(&viewer->scene),
                       match_sounds_preview_observer(&viewer->sounds)};
    const Observer both = observer_of_pair(pair);
    playhead_preview(&viewer->head, viewer->remainder, &both, &viewer->scene.picture);
}

static bool play_tick(Viewer *viewer) {
    Observer pair[] = {scene_observer(&viewer->scene), match_sounds_observer(&viewer->sounds)};
    const Observer both = observer_of_pair(pair);
    scene_record_targets(&viewer->scene, &viewer->head.picture);
    return playhead_step(&viewer->head, &both);
}

/* Seeks to `lead_in` real seconds before `tick`, and plays silently from there to rebuild the
   trails and effects. */
static void go_to(Viewer *viewer, int64_t tick, double remainder, double lead_in) {
    const Recording *recording = viewer->head.recording;
    const Picture *picture = &viewer->head.picture;
    const double rate = viewer->scene.rate;
    Sound *sound = viewer->sounds.sound;
    playhead_seek(&viewer->head, recording, tick - (int64_t)ceil(lead_in * rate * TICK_RATE));
    scene_init(&viewer->scene, &recording->arena);
    scene_set_people(&viewer->scene, recording->info.people);
    scene_set_rate(&viewer->scene, rate);
    /* The last smash's numbers stay on show for the whole rally, which may be longer than that. */
    viewer->scene.last_smash = (LastSmash){picture->phase == PHASE_RALLY ? picture->smashes : 0,
                                           picture->smash_speed, -HUGE_VAL};
    viewer->sounds = (MatchSounds){NULL, .heard = -HUGE_VAL};
    while (picture->tick < tick && play_tick(viewer))
        continue;
    viewer->remainder = viewer_is_at_end(viewer) ? 0 : remainder;
    update_picture(viewer);
    viewer->sounds.sound = sound;
}

void viewer_start(Viewer *viewer, const Recording *recording, Sound *sound) {
    viewer->head.recording = recording;
    viewer->sounds.sound = sound;
    viewer->scene.rate = 1;
    go_to(viewer, recording->first_tick, 0, 0);
}

static void go_to_time(Viewer *viewer, double time, double lead_in) {
    time = real_clamp(time, viewer_first_time(viewer), viewer_last_time(viewer));
    int64_t tick = llround(time * TICK_RATE);
    tick -= (double)tick * TICK > time;
    go_to(viewer, tick, time - (double)tick * TICK, lead_in);
}

void viewer_seek(Viewer *viewer, double time) {
    go_to_time(viewer, time, EFFECT_SECONDS);
}

void viewer_cut_to(Viewer *viewer, double time) {
    go_to_time(viewer, time, 0);
}

void viewer_step(Viewer *viewer, int ticks) {
    const bool is_between = viewer->remainder > 0;
    go_to(viewer, viewer->head.picture.tick + ticks + (ticks < 0 && is_between), 0, EFFECT_SECONDS);
}

/* Trails and effects are timed by the rate, so they must be rebuilt. */
void viewer_set_rate(Viewer *viewer, double rate) {
    const double since_end = viewer->scene.since_end;
    viewer->scene.rate = rate;
    go_to(viewer, viewer->head.picture.tick, viewer->remainder, EFFECT_SECONDS);
    viewer->scene.since_end = since_end;
}

void viewer_advance(Viewer *viewer, double seconds) {
    viewer->remainder += seconds * viewer->scene.rate;
    while (viewer->remainder >= TICK && play_tick(viewer))
        viewer->remainder -= TICK;
    if (viewer_is_at_end(viewer)) {
        viewer->scene.since_end += viewer->remainder / viewer->scene.rate;
        viewer->remainder = 0;
    }
    update_picture(viewer);
}

static const double BEFORE_SERVE = 0.5; /* seconds before the serve */

/* A seek to a chapter's start may land a rounding error to either side of it. */
static const double TOLERANCE = TICK / 2;

double chapter_start(const Recording *recording, int point) {
    return real_max(recording->points[point].serve_time - BEFORE_SERVE,
                    (double)recording->first_tick * TICK);
}

/* The first chapter counts as current from the very beginning, so it is never the next. */
double chapter_after(const Recording *recording, double time) {
    const int next = chapter_at(recording, time) + 1;
    return next < recording->point_count ? chapter_start(recording, next) : HUGE_VAL;
}

double chapter_before(const Recording *recording, double time) {
    for (int point = recording->point_count - 1; point >= 0; point--) {
        if (chapter_start(recording, point) < time - TOLERANCE)
            return chapter_start(recording, point);
    }
    return 0;
}

int chapter_at(const Recording *recording, double time) {
    int point = 0;
    while (point + 1 < recording->point_count &&
           chapter_start(recording, point + 1) < time + TOLERANCE)
        point++;
    return point;
}
