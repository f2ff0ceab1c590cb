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
} LegRange;

static double leg_length(const BallPath *path, int point) {
    return vec2_length(vec2_sub(path->points[point].position, path->points[point - 1].position));
}

static double length_of(const BallPath *path, LegRange range) {
    double length = 0;
    for (int i = range.first; i <= range.last; i++)
        length += leg_length(path, i);
    return length;
}

static LegRange bold_range(const Experiment *experiment) {
    const BallPaths *paths = &experiment->paths;
    LegRange bold = {1, paths->exact.count - 1};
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
    const double apart = experiment->launch.speed * TICK / pen_unit(canvas);
    return round(4 * real_clamp(apart / CROWDED, 0.4, 1)) / 4;
}

/* Legs in one line are one obstacle. */
static void avoid_path(Annotations *labels, const BallPath *path, LegRange range) {
    Vec2 from = path->points[range.first - 1].position;
    for (int i = range.first; i <= range.last; i++) {
        const Vec2 to = path->points[i].position;
        const Vec2 on = i < range.last ? vec2_sub(path->points[i + 1].position, to) : vec2(0, 0);
        if (i == range.last || vec2_dot(vec2_unit(on), vec2_unit(vec2_sub(to, from))) < 0.99) {
            annotations_avoid(labels, box_segment(from, to));
            from = to;
        }
    }
}

static void draw_exact(Canvas *canvas, const BallPath *path, LegRange bold) {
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

static void draw_marks(Canvas *canvas, const BallPath *path, LegRange bold, double radius,
                       Color color) {
    for (int i = 1; i < path->count; i++) {
        const bool is_bold = i >= bold.first && i <= bold.last;
        if (path->points[i].ends_tick)
            pen_dot(canvas, path->points[i].position, is_bold ? radius : radius * 0.6,
                    (Pen){.color = color_fade(color, is_bold ? 1 : 0.5)});
    }
}

void draw_ball_paths(const Experiment *experiment, Annotations *labels) {
    Canvas *canvas = labels->canvas;
    const BallPaths *paths = &experiment->paths;
    if (paths->exact.count < 2 || paths->naive.count < 2)
        return;
    const LegRange bold = bold_range(experiment);
    const double scale = mark_scale(experiment, canvas);
    for (int i = 1; i < paths->naive.count; i++)
        pen_line(canvas, paths->naive.points[i - 1].position, paths->naive.points[i].position,
                 (Pen){color_fade(pen_error_color(canvas->theme), 0.8), 1.5, true});
    draw_marks(canvas, &paths->naive, (LegRange){1, paths->naive.count - 1}, NAIVE_MARK * scale,
               pen_error_color(canvas->theme));
    draw_exact(canvas, &paths->exact, bold);
    draw_marks(canvas, &paths->exact, bold, MARK * scale, canvas->theme->highlight);
    if (paths->tunnel_point > 0)
        pen_dot(canvas, paths->tunnel, 12, (Pen){pen_error_color(canvas->theme), .width = 2});
    avoid_path(labels, &paths->exact, bold);
    avoid_path(labels, &paths->naive, (LegRange){1, paths->naive.count - 1});
}

/* Names a path at a share of the length of a stretch of it. */
static void label_path(Annotations *labels, const char *name, const BallPath *path, LegRange range,
                       double share, Color color) {
    double left = share * length_of(path, range);
    int i = range.first;
    for (; i < range.last && left > leg_length(path, i); i++)
        left -= leg_length(path, i);
    const Vec2 from = path->points[i - 1].position;
    const Vec2 way = vec2_unit(vec2_sub(path->points[i].position, from));
    annotations_draw(labels, name, vec2_step(from, way, left), vec2_perp(way), color);
}

/* The words go beyond the solid, which leaves the near side to the bounce. */
static void label_tunnel(const BallPaths *paths, Annotations *labels) {
    const Vec2 on = vec2_sub(paths->naive.points[paths->tunnel_point].position, paths->tunnel);
    const Vec2 way = vec2_unit(on);
    annotations_draw(labels, "naive ball: goes through",
                     vec2_step(paths->tunnel, way, real_min(vec2_length(on), BEYOND)), way,
                     pen_error_color(labels->canvas->theme));
}

void label_ball_paths(const Experiment *experiment, Annotations *labels) {
    const Theme *theme = labels->canvas->theme;
    const BallPaths *paths = &experiment->paths;
    if (paths->exact.end == PATH_BLOCKED)
        annotations_draw(labels, "the ball is inside a solid", experiment->launch.position,
                         vec2(0, 1), pen_error_color(theme));
    if (paths->exact.count < 2 || paths->naive.count < 2)
        return;
    if (paths->tunnel_point > 0)
        label_tunnel(paths, labels);
    if (paths->bounce_count > 0)
        label_bounce(&paths->bounces[experiment->step], experiment, labels);
    label_path(labels, "exact ball", &paths->exact, bold_range(experiment), 0.7, theme->highlight);
    if (paths->tunnel_point == 0)
        label_path(labels, "naive ball", &paths->naive, (LegRange){1, paths->naive.count - 1}, 0.9,
                   pen_error_color(theme));
    if (paths->exact.end == PATH_STALLED)
        annotations_draw(labels, "no room: it stalls",
                         paths->exact.points[paths->exact.count - 1].position, vec2(0, 1),
                         theme->highlight);
}
