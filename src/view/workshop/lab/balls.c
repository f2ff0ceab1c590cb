#include "view/workshop/lab/balls.h"

#include "view/draw/shapes.h"
#include "view/workshop/lab/bounce.h"
#include "view/workshop/lab/pen.h"

/* Only this much of a path is drawn in full, around the bounce that is looked at. The rest is
   hairlines, which cost little and leave the court to be seen. */
static const double BOLD_LENGTH = 3 * COURT_WIDTH;
enum { BOLD_BEFORE = 2, BOLD_AFTER = 4 }; /* bounces, if it is longer */

/* In window units. The naive ball's mark is the larger, so both show where they agree. Marks that
 * are closer than CROWDED shrink. */
static const double CROWDED = 20, MARK = 3.5, NAIVE_MARK = 5.5;

static const double BEYOND = 150; /* court units past a solid, at the most */

/* The legs that end at points `first` to `last`. */
typedef struct {
    int first, last;
} Stretch;

static double leg_length(const Path *path, int point) {
    return vec2_length(vec2_sub(path->points[point].position, path->points[point - 1].position));
}

static double length_of(const Path *path, Stretch stretch) {
    double length = 0;
    for (int i = stretch.first; i <= stretch.last; i++)
        length += leg_length(path, i);
    return length;
}

static Stretch bold_stretch(const Experiment *experiment) {
    const Paths *paths = &experiment->paths;
    Stretch bold = {1, paths->exact.count - 1};
    if (length_of(&paths->exact, bold) <= BOLD_LENGTH)
        return bold;
    if (experiment->step >= BOLD_BEFORE)
        bold.first = paths->bounces[experiment->step - BOLD_BEFORE].point + 1;
    if (experiment->step + BOLD_AFTER < paths->bounce_count)
        bold.last = paths->bounces[experiment->step + BOLD_AFTER].point;
    return bold;
}

/* How large the marks of ticks may be, up to 1. */
static double mark_scale(const Experiment *experiment, const Canvas *canvas) {
    const double apart = experiment->toss.speed * TICK / pen_unit(canvas);
    return round(4 * real_clamp(apart / CROWDED, 0.4, 1)) / 4;
}

/* Legs in one line are one obstacle. */
static void avoid(Tags *tags, const Path *path, Stretch stretch) {
    Vec2 from = path->points[stretch.first - 1].position;
    for (int i = stretch.first; i <= stretch.last; i++) {
        const Vec2 to = path->points[i].position;
        const Vec2 on = i < stretch.last ? vec2_sub(path->points[i + 1].position, to) : vec2(0, 0);
        if (i == stretch.last || vec2_dot(vec2_unit(on), vec2_unit(vec2_sub(to, from))) < 0.99) {
            tags_avoid(tags, box_segment(from, to));
            from = to;
        }
    }
}

static void draw_exact(Canvas *canvas, const Path *path, Stretch bold) {
    const Color color = canvas->theme->highlight;
    for (int i = 1; i < path->count; i++) {
        const Vec2 from = path->points[i - 1].position;
        const Vec2 to = path->points[i].position;
        if (i >= bold.first && i <= bold.last)
            pen_line(canvas, from, to, (Pen){color, .width = 2});
        else
            shape_hairline(canvas, from, to, color_fade(color, 0.3));
    }
}

static void draw_marks(Canvas *canvas, const Path *path, Stretch bold, double radius, Color color) {
    for (int i = 1; i < path->count; i++) {
        const bool is_bold = i >= bold.first && i <= bold.last;
        if (path->points[i].ends_tick)
            pen_dot(canvas, path->points[i].position, is_bold ? radius : radius * 0.6,
                    (Pen){.color = color_fade(color, is_bold ? 1 : 0.5)});
    }
}

void balls_draw(const Experiment *experiment, Tags *tags) {
    Canvas *canvas = tags->canvas;
    const Paths *paths = &experiment->paths;
    if (paths->exact.count < 2 || paths->naive.count < 2)
        return;
    const Stretch bold = bold_stretch(experiment);
    const double scale = mark_scale(experiment, canvas);
    for (int i = 1; i < paths->naive.count; i++)
        pen_line(canvas, paths->naive.points[i - 1].position, paths->naive.points[i].position,
                 (Pen){color_fade(pen_red(canvas->theme), 0.8), 1.5, true});
    draw_marks(canvas, &paths->naive, (Stretch){1, paths->naive.count - 1}, NAIVE_MARK * scale,
               pen_red(canvas->theme));
    draw_exact(canvas, &paths->exact, bold);
    draw_marks(canvas, &paths->exact, bold, MARK * scale, canvas->theme->highlight);
    if (paths->tunnel_point > 0)
        pen_dot(canvas, paths->tunnel, 12, (Pen){pen_red(canvas->theme), .width = 2});
    avoid(tags, &paths->exact, bold);
    avoid(tags, &paths->naive, (Stretch){1, paths->naive.count - 1});
}

/* Names a path at a share of the length of a stretch of it. */
static void name_path(Tags *tags, const char *name, const Path *path, Stretch stretch, double share,
                      Color color) {
    double left = share * length_of(path, stretch);
    int i = stretch.first;
    for (; i < stretch.last && left > leg_length(path, i); i++)
        left -= leg_length(path, i);
    const Vec2 from = path->points[i - 1].position;
    const Vec2 way = vec2_unit(vec2_sub(path->points[i].position, from));
    tags_draw(tags, name, vec2_step(from, way, left), vec2_perp(way), color);
}

/* The words go beyond the solid, which leaves the near side to the bounce. */
static void name_tunnel(const Paths *paths, Tags *tags) {
    const Vec2 on = vec2_sub(paths->naive.points[paths->tunnel_point].position, paths->tunnel);
    const Vec2 way = vec2_unit(on);
    tags_draw(tags, "naive ball: goes through",
              vec2_step(paths->tunnel, way, real_min(vec2_length(on), BEYOND)), way,
              pen_red(tags->canvas->theme));
}

void balls_draw_words(const Experiment *experiment, Tags *tags) {
    const Theme *theme = tags->canvas->theme;
    const Paths *paths = &experiment->paths;
    if (paths->exact.end == PATH_BLOCKED)
        tags_draw(tags, "the ball is inside a solid", experiment->toss.position, vec2(0, 1),
                  pen_red(theme));
    if (paths->exact.count < 2 || paths->naive.count < 2)
        return;
    if (paths->tunnel_point > 0)
        name_tunnel(paths, tags);
    if (paths->bounce_count > 0)
        bounce_draw_words(&paths->bounces[experiment->step], experiment, tags);
    name_path(tags, "exact ball", &paths->exact, bold_stretch(experiment), 0.7, theme->highlight);
    if (paths->tunnel_point == 0)
        name_path(tags, "naive ball", &paths->naive, (Stretch){1, paths->naive.count - 1}, 0.9,
                  pen_red(theme));
    if (paths->exact.end == PATH_STALLED)
        tags_draw(tags, "no room: it stalls", paths->exact.points[paths->exact.count - 1].position,
                  vec2(0, 1), theme->highlight);
}
