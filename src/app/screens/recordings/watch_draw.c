#include "app/screens/recordings/watch_draw.h"

#include "app/match/chapters.h"
#include "view/ui/announcement.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/timeline.h"

static const double CLOCK_PITCH = 7.5; /* the mean width of its characters, at the most */

/* By device, and then playing or paused. Those that do not fit are left off the end. */
static const Hint HINTS[][2][5] = {
    [DEVICE_KEYS] = {{{"Space", "pause"},
                      {"Left  Right", "point"},
                      {"Up  Down", "speed"},
                      {"R", "slow replay"},
                      {"Esc", "back"}},
                     {{"Space", "play"},
                      {"Left  Right", "step"},
                      {"Up  Down", "speed"},
                      {"PgUp  PgDn", "point"},
                      {"Esc", "back"}}},
    [DEVICE_PAD] = {{{"A", "pause"},
                     {"Left  Right", "point"},
                     {"Up  Down", "speed"},
                     {"Y", "slow replay"},
                     {"B", "back"}},
                    {{"A", "play"},
                     {"Left  Right", "step"},
                     {"Up  Down", "speed"},
                     {"LB  RB", "point"},
                     {"B", "back"}}},
    [DEVICE_MOUSE] = {{{"", "click or drag the bar to seek"}},
                      {{"", "click or drag the bar to seek"}}},
    [DEVICE_TOUCH] = {{{"", "drag the bar to seek"}}, {{"", "drag the bar to seek"}}},
};

static void draw_ending(Canvas *canvas, const Scene *scene) {
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    const int winner = scene->picture.winner;
    char words[32] = "The recording ends here";
    if (winner != NOBODY)
        (void)snprintf(words, sizeof words, "%s wins", play_layout_side_name(&layout, winner));
    announcement_draw_text(canvas, scene, words, theme_side(canvas->theme, winner));
}

/* It is drawn as in play, in a window that ends where the controls begin. */
static void draw_match(Canvas *canvas, const Viewer *viewer, Rect room) {
    const Rect safe = canvas->safe;
    canvas->safe = room;
    canvas->under_menu = false;
    hud_draw_match(canvas, &viewer->scene, NULL);
    if (viewer_is_at_end(viewer))
        draw_ending(canvas, &viewer->scene);
    else
        announcement_draw(canvas, &viewer->scene);
    canvas->safe = safe;
}

static double share_of(const Viewer *viewer, double time) {
    const double first = viewer_first_time(viewer);
    return real_clamp((time - first) / real_max(viewer_last_time(viewer) - first, TICK), 0, 1);
}

static void draw_timeline(Canvas *canvas, const Viewer *viewer, Rect place) {
    const Recording *recording = viewer->head.recording;
    for (int i = 0; i < recording->point_count; i++)
        timeline_draw_mark(canvas, place, share_of(viewer, recording->points[i].time),
                           recording->points[i].scorer);
    timeline_draw(canvas, place, share_of(viewer, viewer_time(viewer)));
}

static void draw_legend(Canvas *canvas, const Viewer *viewer, const Hint *hints,
                        const Preferences *prefs, Rect place) {
    const Recording *recording = viewer->head.recording;
    Legend legend = {.side = NOBODY};
    char text[2 * NUMBER_SIZE];
    for (size_t i = 0; i < SDL_arraysize(HINTS[0][0]) && hints[i].words; i++) {
        if (SDL_strcmp(hints[i].cap, "R") != 0 || keyboard_has_shortcut(prefs, 'r'))
            legend.hints[legend.count++] = hints[i];
    }
    if (viewer_is_at_end(viewer) && hints[0].cap[0] != '\0')
        legend.hints[0].words = "again";
    place.min.x = legend_draw_line(canvas, &legend, place, false).max.x + GAP;
    (void)snprintf(text, sizeof text, "Point %d of %d",
                   chapters_at(recording, viewer_time(viewer)) + 1, recording->point_count);
    if (recording->point_count > 0 && text_width(canvas, text, SMALL_TEXT) <= rect_width(place))
        label_draw(canvas, text, place,
                   (TextStyle){SMALL_TEXT, canvas->theme->quiet, ALIGN_RIGHT, 0});
}

/* Paused, it is fine enough to show a step. */
static void draw_clock(Canvas *canvas, const Viewer *viewer, bool paused, Rect place) {
    const double now = viewer_time(viewer) + 1e-6; /* so that a whole second is never shown short */
    char whole[NUMBER_SIZE];
    char part[NUMBER_SIZE] = "";
    char length[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    if (paused)
        (void)snprintf(part, sizeof part, ".%03d", (int)(fmod(now, 1) * 1000));
    const int size = snprintf(text, sizeof text, "%s%s / %s", timeline_time_text(now, whole), part,
                              timeline_time_text(viewer_last_time(viewer), length));
    if (size * CLOCK_PITCH > rect_width(place))
        text[SDL_strlen(whole) + SDL_strlen(part)] = '\0';
    text_draw_spaced(canvas, text, rect_center(place),
                     (TextStyle){SMALL_TEXT, canvas->theme->text, ALIGN_CENTER, 0}, 0);
}

void watch_draw(Canvas *canvas, const Viewer *viewer, bool paused, const Controls *controls) {
    const WatchLayout layout = watch_layout(canvas);
    draw_match(canvas, viewer, layout.match);
    draw_legend(canvas, viewer, HINTS[controls->last_device][paused], controls->prefs,
                layout.legend);
    draw_timeline(canvas, viewer, layout.timeline);
    draw_clock(canvas, viewer, paused, layout.clock);
}
