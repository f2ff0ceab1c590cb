#include "app/recordings/watch_screen.h"

#include "app/common/column.h"
#include "app/match/current.h"
#include "app/match/library.h"
#include "view/ui/floor_text.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/legend.h"
#include "view/ui/names.h"
#include "view/ui/timeline.h"

enum { TRANSPORT_BUTTONS = 5 };

/* Where the parts of the screen go, in window units. */
typedef struct {
    Rect match;     /* the picture, above the controls */
    Rect timeline;  /* all of it takes presses, but the bar is drawn in its lower half */
    Rect legend;    /* the upper half of `timeline` */
    Rect transport; /* a row of TRANSPORT_BUTTONS */
    Rect back, clock, speed;
    Rect replay; /* empty where there is no room for it */
    Rect pane;   /* with large text: the match and the timeline */
} WatchLayout;

static const double WIDTH = 960; /* at the most */
static const double BACK_WIDTH = 60;
static const double SPEED_WIDTH = 124;
static const double REPLAY_WIDTH = 68;
static const double CLOCK_WIDTH = 68;  /* at the least */
static const double BUTTON_WIDTH = 72; /* at the most */

/* Centres the transport buttons in the row, unless the clock needs more room. */
static void place_clock_and_transport(WatchLayout *layout, Rect row) {
    const double width =
        real_min(rect_width(row) - CLOCK_WIDTH - GAP, rect_span(TRANSPORT_BUTTONS, BUTTON_WIDTH));
    const double beside = (rect_width(layout->timeline) - width) / 2 - BACK_WIDTH - 2 * GAP;
    layout->clock =
        rect_cut_left(&row, real_clamp(beside, CLOCK_WIDTH, rect_width(row) - width - GAP));
    layout->transport = rect_cut_left(&row, width);
}

static WatchLayout watch_layout(const Canvas *canvas) {
    WatchLayout layout = {.match = canvas->safe};
    Rect room = rect_limit_size(rect_inset(column_backstage(canvas), GAP), vec2(WIDTH, HUGE_VAL));
    const bool is_portrait = rect_is_portrait(canvas->safe);
    Rect row = rect_cut_bottom(&room, TOUCH_SIZE);
    if (is_portrait)
        layout.transport = rect_cut_bottom(&room, TOUCH_SIZE);
    room.max.y += GAP / 2;
    layout.timeline = rect_cut_bottom(&room, HINT_HEIGHT + TIMELINE_HEIGHT);
    layout.legend = layout.timeline;
    layout.legend.max.y -= TIMELINE_HEIGHT;
    layout.match.max.y = layout.timeline.min.y - 2;
    layout.back = rect_cut_left(&row, BACK_WIDTH);
    layout.speed = rect_cut_right(&row, SPEED_WIDTH);
    const double needed =
        CLOCK_WIDTH + (is_portrait ? 0 : rect_span(TRANSPORT_BUTTONS, TOUCH_SIZE + 4));
    if (rect_width(row) >= needed + GAP + REPLAY_WIDTH)
        layout.replay = rect_cut_right(&row, REPLAY_WIDTH);
    layout.clock = row;
    if (!is_portrait)
        place_clock_and_transport(&layout, row);
    if (canvas_has_large_text(canvas)) {
        layout.match = layout.pane =
            column_pane(canvas, 2 * floor_text_line(canvas) + TOUCH_SIZE + GAP);
        layout.timeline = rect_cut_bottom(&layout.match, TOUCH_SIZE);
        layout.legend.max.x = layout.legend.min.x + WIDTH; /* so that it drops no hint */
    }
    return layout;
}

static const double CLOCK_PITCH = 7.5; /* an upper bound on a character's mean width */

/* Indexed by device, and then by whether playback is paused. Hints that do not fit are dropped from
   the end. */
static const Hint HINTS[][2][5] = {
    [DEVICE_KEYS] = {{{TR_MARK("Space"), .action = TR_MARK("pause")},
                      {TR_MARK("Left  Right"), .action = TR_MARK("point")},
                      {TR_MARK("Up  Down"), .action = TR_MARK("speed")},
                      {"R", .action = TR_MARK("slow replay")},
                      {TR_MARK("Esc"), .action = TR_MARK("back")}},
                     {{TR_MARK("Space"), .action = TR_MARK("play")},
                      {TR_MARK("Left  Right"), .action = TR_MARK("step")},
                      {TR_MARK("Up  Down"), .action = TR_MARK("speed")},
                      {TR_MARK("PgUp  PgDn"), .action = TR_MARK("point")},
                      {TR_MARK("Esc"), .action = TR_MARK("back")}}},
    [DEVICE_PAD] = {{{"A", .action = TR_MARK("pause")},
                     {TR_MARK("Left  Right"), .action = TR_MARK("point")},
                     {TR_MARK("Up  Down"), .action = TR_MARK("speed")},
                     {"Y", .action = TR_MARK("slow replay")},
                     {"B", .action = TR_MARK("back")}},
                    {{"A", .action = TR_MARK("play")},
                     {TR_MARK("Left  Right"), .action = TR_MARK("step")},
                     {TR_MARK("Up  Down"), .action = TR_MARK("speed")},
                     {UNTRANSLATED("LB  RB"), .action = TR_MARK("point")},
                     {"B", .action = TR_MARK("back")}}},
    [DEVICE_MOUSE] = {{{"", .action = TR_MARK("click or drag the bar to seek")}},
                      {{"", .action = TR_MARK("click or drag the bar to seek")}}},
    [DEVICE_TOUCH] = {{{"", .action = TR_MARK("drag the bar to seek")}},
                      {{"", .action = TR_MARK("drag the bar to seek")}}},
};

static void draw_ending(Canvas *canvas, const Scene *scene) {
    const int winner = scene->picture.winner;
    const Phrase words =
        winner == NOBODY ? tr_format("The recording ends here") : names_say_who_wins(canvas, scene);
    hud_announce_text(canvas, scene, words.text, theme_side(canvas->theme, winner));
}

/* Draws the match as in play, as if the window ended where the controls begin. */
static void draw_match(Canvas *canvas, const Viewer *viewer, Rect room) {
    const Rect safe = canvas->safe;
    canvas->safe = room;
    canvas->under_menu = false;
    hud_draw_match(canvas, &viewer->scene, NULL);
    if (viewer_is_at_end(viewer))
        draw_ending(canvas, &viewer->scene);
    else
        hud_announce(canvas, &viewer->scene);
    canvas->safe = safe;
}

static double fraction_at(const Viewer *viewer, double time) {
    const double first = viewer_first_time(viewer);
    return real_clamp((time - first) / real_max(viewer_last_time(viewer) - first, TICK), 0, 1);
}

static void draw_timeline(Canvas *canvas, const Viewer *viewer, Rect place) {
    const Recording *recording = viewer->head.recording;
    for (int i = 0; i < recording->point_count; i++)
        timeline_draw_mark(canvas, place, fraction_at(viewer, recording->points[i].time),
                           recording->points[i].scorer);
    timeline_draw(canvas, place, fraction_at(viewer, viewer_time(viewer)));
}

static void draw_legend(Canvas *canvas, const Viewer *viewer, const Hint *hints,
                        const Controls *controls, Rect place) {
    const Recording *recording = viewer->head.recording;
    Legend legend = {.side = NOBODY};
    for (size_t i = 0; i < SDL_arraysize(HINTS[0][0]) && hints[i].action; i++) {
        if (SDL_strcmp(hints[i].key_label, "R") != 0 ||
            keyboard_has_shortcut(&controls->keyboard, controls->prefs, 'r'))
            legend.hints[legend.count++] =
                hints_for_key(tr(hints[i].key_label), tr(hints[i].action)).hints[0];
    }
    if (viewer_is_at_end(viewer) && hints[0].key_label[0] != '\0')
        legend.hints[0].action = tr("again");
    place.min.x = legend_draw_line(canvas, &legend, place, false).max.x + GAP;
    const int number = chapter_at(recording, viewer_time(viewer)) + 1;
    Phrase point = tr_format("Point %d of %d", number, recording->point_count);
    if (text_width(canvas, point.text, SMALL_TEXT) > rect_width(place))
        point = tr_format("%d/%d", number, recording->point_count);
    if (recording->point_count > 0 &&
        text_width(canvas, point.text, SMALL_TEXT) <= rect_width(place))
        label_draw(canvas, point.text, place,
                   (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_RIGHT, 0});
}

/* While paused, the clock shows milliseconds, so that a single step is visible. */
static void draw_clock(Canvas *canvas, const Viewer *viewer, bool paused, Rect place) {
    const double now = viewer_time(viewer) + 1e-6; /* so that 2 s never shows as 1.999 */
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

static const double SLOWEST = 1.0 / 16;
static const double FASTEST = 4;
static const double LINGER = 1.5; /* seconds for which the last goal's effects play on */

enum { FRAME_TICKS = TICK_RATE / 60 };

static void deinit(void *self) {
    WatchScreen *screen = self;
    recording_close(&screen->recording);
}

void watch_recording(WatchScreen *screen, Recording *recording, const char *path) {
    recording_close(&screen->recording);
    screen->recording = *recording;
    SDL_zerop(recording);
    screen->paused = screen->dragging = false;
    screen->seek_time = -1;
    viewer_start(&screen->viewer, &screen->recording, screen->context->sound);
    notice_hide(screen->context->notice);
    if (!screen->recording.is_whole)
        notice_show(screen->context->notice,
                    library_strip_folder(error_translate(&screen->recording.warning).text, path));
}

bool watch_file(WatchScreen *screen, const char *path) {
    Error error;
    const bool opened = recording_open(&screen->incoming, path, &error);
    if (opened)
        watch_recording(screen, &screen->incoming, path);
    else
        notice_show(screen->context->notice,
                    library_strip_folder(error_translate(&error).text, path));
    return opened;
}

bool watch_point(WatchScreen *screen, int later_points) {
    Error error = error_of_marked(TR_MARK("The recording no longer goes back to that point"));
    if (!tape_open(&screen->context->current->tape, 0, &screen->incoming, &error) ||
        later_points >= screen->incoming.point_count) {
        recording_close(&screen->incoming);
        notice_warn(screen->context->notice, &error);
        return false;
    }
    watch_recording(screen, &screen->incoming, "");
    viewer_cut_to(&screen->viewer, chapter_start(&screen->recording,
                                                 screen->recording.point_count - 1 - later_points));
    return true;
}

bool watch_is_playing(const WatchScreen *screen) {
    return !screen->paused && !viewer_is_at_end(&screen->viewer);
}

static void play_or_pause(void *self) {
    WatchScreen *screen = self;
    screen->paused = watch_is_playing(screen);
    if (viewer_is_at_end(&screen->viewer))
        viewer_seek(&screen->viewer, 0);
}

/* Pauses, and steps one frame at the chosen speed, or at least one tick. */
static void step(void *self, int direction) {
    WatchScreen *screen = self;
    screen->paused = true;
    viewer_step(&screen->viewer, direction * (int)ceil(screen->viewer.scene.rate * FRAME_TICKS));
}

static void skip(void *self, int direction) {
    WatchScreen *screen = self;
    Viewer *viewer = &screen->viewer;
    const double now = viewer_time(viewer);
    /* Within a second of a point's start, going back means the previous point. */
    const double grace = screen->paused ? 0 : viewer->scene.rate;
    viewer_cut_to(viewer, direction > 0 ? chapter_after(&screen->recording, now)
                                        : chapter_before(&screen->recording, now - grace));
}

static void go_to_end(void *self, int direction) {
    WatchScreen *screen = self;
    viewer_seek(&screen->viewer, direction * HUGE_VAL);
}

static void change_speed(void *self, int direction) {
    WatchScreen *screen = self;
    viewer_set_rate(&screen->viewer,
                    real_clamp(ldexp(screen->viewer.scene.rate, direction), SLOWEST, FASTEST));
}

static void step_or_skip(void *self, int direction) {
    const WatchScreen *screen = self;
    (screen->paused ? step : skip)(self, direction);
}

/* A replay slows down as much as the ball's speed needs, which may be far below SLOWEST. */
static Action replay(void *self, int id) {
    const WatchScreen *screen = self;
    (void)id;
    if (screen->recording.point_count == 0)
        return action_of(ACTION_REDRAW);
    return (Action){ACTION_REPLAY_POINT,
                    chapter_at(&screen->recording, viewer_time(&screen->viewer)),
                    .recording = &screen->recording};
}

/* Each row matches a command type, a key or a controller button. */
static const struct {
    void (*act)(void *self, int direction);
    int direction;
    CommandType type;
    int key, button;
} SHORTCUTS[] = {
    {step_or_skip, -1, .type = COMMAND_LEFT},
    {step_or_skip, 1, .type = COMMAND_RIGHT},
    {change_speed, -1, .type = COMMAND_DOWN},
    {change_speed, 1, .type = COMMAND_UP},
    {step, 1, .type = COMMAND_STEP},
    {step, -1, .key = SDL_SCANCODE_COMMA},
    {step, 1, .key = SDL_SCANCODE_PERIOD},
    {skip, -1, .key = SDL_SCANCODE_PAGEUP},
    {skip, 1, .key = SDL_SCANCODE_PAGEDOWN},
    {go_to_end, -1, .key = SDL_SCANCODE_HOME},
    {go_to_end, 1, .key = SDL_SCANCODE_END},
    {skip, -1, .button = SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {skip, 1, .button = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
};

static bool handle_shortcut(WatchScreen *screen, Command command) {
    for (size_t i = 0; i < SDL_arraysize(SHORTCUTS); i++) {
        if (command.type == COMMAND_OTHER
                ? SHORTCUTS[i].type == COMMAND_NONE && SHORTCUTS[i].key == command.key &&
                      SHORTCUTS[i].button == command.button
                : SHORTCUTS[i].type == command.type) {
            SHORTCUTS[i].act(screen, SHORTCUTS[i].direction);
            return true;
        }
    }
    return false;
}

/* A mouse may move many times in a frame, so this only records the time, and `update` seeks. */
static bool handle_pointer(WatchScreen *screen, Command command) {
    const WatchLayout layout = watch_layout(screen->context->canvas);
    const double first = viewer_first_time(&screen->viewer);
    const Vec2 from = command.type == COMMAND_PRESS ? command.at : command.from;
    const bool is_down = command.type == COMMAND_PRESS || command.drags;
    const bool is_held = is_down || command.type == COMMAND_CLICK;
    const bool on_timeline = is_held && rect_contains(layout.timeline, from);
    const bool taps_picture = command.type == COMMAND_CLICK && rect_contains(layout.match, from);
    if (taps_picture)
        play_or_pause(screen);
    if (command.has_later_press) /* the timeline follows only the latest finger */
        return taps_picture;
    screen->dragging = is_down && on_timeline;
    if (on_timeline)
        screen->seek_time = first + timeline_share_at(layout.timeline, command.at) *
                                        (viewer_last_time(&screen->viewer) - first);
    return on_timeline || taps_picture;
}

static Action command(void *self, Command command) {
    if (command.type != COMMAND_PAUSE && command.type != COMMAND_REPLAY)
        return redraw_if(handle_pointer(self, command) || handle_shortcut(self, command));
    if (command.repeat)
        return action_of(ACTION_REDRAW);
    if (command.type == COMMAND_REPLAY)
        return replay(self, 0);
    play_or_pause(self);
    return action_of(ACTION_REDRAW);
}

static Action update(void *self, double seconds) {
    WatchScreen *screen = self;
    const bool seeks = screen->seek_time >= 0;
    const bool moves =
        !screen->paused && !screen->dragging && screen->viewer.scene.since_end < LINGER;
    screen->context->current->watched_seconds += seconds;
    if (seeks)
        viewer_seek(&screen->viewer, screen->seek_time);
    else if (moves)
        viewer_advance(&screen->viewer, seconds);
    screen->seek_time = -1;
    return redraw_if(seeks || moves);
}

static void list(void *self, Menu *menu) {
    const MenuItem others[] = {
        {tr("Previous point"), tr("Point"), .icon = ICON_PREVIOUS, .id = -1, .choose_id = skip},
        {tr("Step back"), tr_in("a recording", "Step"), .icon = ICON_STEP_BACK, .id = -1,
         .choose_id = step},
        {tr("Step on"), tr_in("a recording", "Step"), .icon = ICON_STEP_FORWARD, .id = 1,
         .choose_id = step},
        {tr("Next point"), tr("Point"), .icon = ICON_NEXT, .id = 1, .choose_id = skip}};
    const WatchScreen *screen = self;
    const WatchLayout layout = watch_layout(menu->canvas);
    const int middle = TRANSPORT_BUTTONS / 2;
    const double rate = screen->viewer.scene.rate;
    const char *verb = watch_is_playing(screen) ? tr("Pause") : tr_in("a recording", "Play");
    const Device device = screen->context->controls->last_device;
    menu->pane = layout.pane;
    menu->texts_go = device == DEVICE_MOUSE || device == DEVICE_TOUCH ? TEXTS_LAST : TEXTS_FIRST;
    menu_add(menu, rect_cell(layout.transport, TRANSPORT_BUTTONS, 1, middle),
             (MenuItem){verb, verb, .kind = WIDGET_ICON, .accent = ACCENT_MAIN,
                        .icon = watch_is_playing(screen) ? ICON_PAUSE : ICON_PLAY,
                        .choose = play_or_pause});
    for (int i = 0; i < TRANSPORT_BUTTONS - 1; i++) {
        MenuItem item = others[i];
        item.kind = WIDGET_ICON;
        item.pointer_only = true;
        menu_add(menu, rect_cell(layout.transport, TRANSPORT_BUTTONS, 1, i + (i >= middle)), item);
    }
    const Phrase speed =
        tr_format(rate < 1 ? TR_MARK("Speed 1/%g\xC3\x97") : TR_MARK("Speed %g\xC3\x97"),
                  real_max(rate, 1 / rate));
    menu_add(menu, layout.speed,
             (MenuItem){tr("Speed"), speed.text, .kind = WIDGET_STEPPER, .pointer_only = true,
                        .adjust = change_speed});
    if (rect_width(layout.replay) > 0 && screen->recording.point_count > 0)
        menu_add(menu, layout.replay,
                 (MenuItem){tr("Replay"), .pointer_only = true, .decide = replay});
    menu_add(menu, layout.timeline,
             (MenuItem){tr("Timeline"), .kind = WIDGET_BARE, .pointer_only = true});
    menu_add(menu, layout.back,
             (MenuItem){tr("Back"), .pointer_only = true, .action = ACTION_BACK});
}

static void draw(void *self, Canvas *canvas) {
    const WatchScreen *screen = self;
    const Controls *controls = screen->context->controls;
    const Viewer *viewer = &screen->viewer;
    const WatchLayout layout = watch_layout(canvas);
    /* As in play, a notice goes at the bottom of the court, where it does not hide the score. */
    notice_reserve(screen->context->notice, layout.match, true);
    draw_match(canvas, viewer, layout.match);
    draw_legend(canvas, viewer, HINTS[controls->last_device][screen->paused], controls,
                layout.legend);
    draw_timeline(canvas, viewer, layout.timeline);
    draw_clock(canvas, viewer, screen->paused, layout.clock);
}

const Screen WATCH_SCREEN = {sizeof(WatchScreen), .on_back = ACTION_BACK, .deinit = deinit,
                             .update = update,    .list = list,           .draw = draw,
                             .command = command};
