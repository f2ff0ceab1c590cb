#include "app/workshop/diagram.h"

#include "app/workshop/annotations.h"
#include "game/collider.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

static const double NORMAL_LENGTH = 46; /* in window units */

/* The solid grown by the ball's radius. The sweep treats the ball as a point that hits this. */
static Box grown(const PathBounce *bounce, const Experiment *experiment) {
    Box box = bounce->solid;
    box.radius += experiment->ball_radius;
    return box;
}

static Vec2 point_at(const Experiment *experiment, int point) {
    return experiment->paths.exact.points[point].position;
}

static Vec2 normal_tip(const Canvas *canvas, const PathBounce *bounce, Vec2 at) {
    return vec2_step(at, bounce->normal, NORMAL_LENGTH * pen_unit(canvas));
}

static Color spot_color(const Theme *theme) {
    return theme->arcade ? theme->text : color_from_rgb(0x6CF5B0);
}

/* The bold parts show the sweep's two results: p is how far along the leg the hit is, and q is how
   far along the face. */
static void draw_bounce(const PathBounce *bounce, const Experiment *experiment,
                        Annotations *annotations) {
    Canvas *canvas = annotations->canvas;
    const Theme *theme = canvas->theme;
    const Box solid = grown(bounce, experiment);
    const Vec2 at = point_at(experiment, bounce->point);
    const Vec2 tip = normal_tip(canvas, bounce, at);
    const Pen white = {theme->text, .width = 2};
    const Pen bold = {spot_color(theme), .width = 3.5};
    pen_outline(canvas, &solid, (Pen){color_fade(theme->text, 0.75), 1, true});
    pen_line(canvas, point_at(experiment, bounce->point - 1), at,
             (Pen){theme->highlight, .width = 4});
    pen_dot(canvas, at, experiment->ball_radius / pen_unit(canvas),
            (Pen){color_fade(theme->ball, 0.45), .width = 1});
    if (bounce->spot.on_face) {
        Vec2 ends[2];
        pen_face_ends(&solid, bounce->spot.corner, ends);
        pen_line(canvas, at, ends[1], (Pen){bold.color, .width = 1.5});
        pen_line(canvas, ends[0], at, bold);
    } else {
        const bool is_circle = solid.half.x == 0 && solid.half.y == 0;
        for (int i = 0; i < (is_circle ? 4 : 1); i++)
            pen_corner(canvas, &solid, (bounce->spot.corner + i) % 4, bold);
        pen_line(canvas, box_corner(&solid, bounce->spot.corner), at, (Pen){bold.color, 1, true});
        pen_dot(canvas, box_corner(&solid, bounce->spot.corner), 2.5, (Pen){.color = bold.color});
    }
    pen_line(canvas, at, tip, white);
    pen_arrowhead(canvas, tip, vec2_scale(vec2_sub(at, tip), 0.15), white);
    pen_dot(canvas, at, 3, (Pen){.color = theme->text});
    annotations_avoid(annotations, solid);
    annotations_avoid(annotations, box_segment(at, tip));
}

/* How many decimals to show in a bounce's times, so that bounces close together read
   differently. */
static int bounce_digits(const PathBounce *bounce) {
    return (int)real_clamp(1 - floor(log10(bounce->p / TICK + 1e-9)), 2, 6);
}

static void label_bounce(const PathBounce *bounce, const Experiment *experiment,
                         Annotations *annotations) {
    const Theme *theme = annotations->canvas->theme;
    const Box solid = grown(bounce, experiment);
    const Vec2 at = point_at(experiment, bounce->point);
    const Vec2 from = point_at(experiment, bounce->point - 1);
    const Vec2 middle = vec2_scale(vec2_add(from, at), 0.5);
    const Vec2 across = vec2_perp(vec2_unit(vec2_sub(at, from)));
    annotations_draw(
        annotations, tr_format("p = %.*f", bounce_digits(bounce), bounce->p / TICK).text, middle,
        vec2_scale(across, vec2_dot(across, bounce->normal) > 0 ? -1 : 1), theme->highlight);
    annotations_draw(annotations, tr_in("geometry", "normal"),
                     normal_tip(annotations->canvas, bounce, at), bounce->normal, theme->text);
    if (bounce->spot.on_face) {
        Vec2 ends[2];
        pen_face_ends(&solid, bounce->spot.corner, ends);
        annotations_draw(annotations, tr_format("q = %.2f", bounce->spot.q).text,
                         vec2_step(at, vec2_sub(ends[0], at), 0.7), bounce->normal,
                         spot_color(theme));
    } else {
        annotations_draw(annotations, tr_in("geometry", "corner"), at, vec2_perp(bounce->normal),
                         spot_color(theme));
    }
    Vec2 far[2];
    pen_face_ends(&solid, (bounce->spot.corner + 2) % 4, far);
    if (bounce->id >= ID_PIECE)
        /* TRANSLATORS: an obstacle, made larger by the ball's radius. */
        annotations_draw(annotations, tr("grown solid"), far[0], vec2_scale(bounce->normal, -1),
                         theme->muted);
}

/* A path up to this long is drawn bold. Of a longer one, only the legs near the selected bounce
   are; the rest are hairlines, which are cheap and do not hide the court. */
static const double BOLD_LENGTH = 3 * COURT_WIDTH;
enum { BOLD_BEFORE = 2, BOLD_AFTER = 4 }; /* in bounces */

/* In window units. A dot marks the end of each tick. The naive ball's dots are larger, so both show
   where the paths agree. Dots that are closer together than CROWDED shrink. */
static const double CROWDED = 20, MARK = 3.5, NAIVE_MARK = 5.5;

static const double TUNNEL_LABEL_DISTANCE = 150; /* at most, in court units */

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

/* The scale of the dots that mark ticks, up to 1. */
static double mark_scale(const Experiment *experiment, const Canvas *canvas) {
    const double apart = experiment->launch.speed * TICK / pen_unit(canvas);
    return round(4 * real_clamp(apart / CROWDED, 0.4, 1)) / 4;
}

/* Makes labels avoid a path. Legs in a straight line count as one obstacle. */
static void avoid_path(Annotations *annotations, const BallPath *path, LegRange range) {
    Vec2 from = path->points[range.first - 1].position;
    for (int i = range.first; i <= range.last; i++) {
        const Vec2 to = path->points[i].position;
        const Vec2 on = i < range.last ? vec2_sub(path->points[i + 1].position, to) : vec2(0, 0);
        if (i == range.last || vec2_dot(vec2_unit(on), vec2_unit(vec2_sub(to, from))) < 0.99) {
            annotations_avoid(annotations, box_segment(from, to));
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

static void draw_ball_paths(const Experiment *experiment, Annotations *annotations) {
    Canvas *canvas = annotations->canvas;
    const BallPaths *paths = &experiment->paths;
    if (paths->exact.count < 2)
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
    avoid_path(annotations, &paths->exact, bold);
    if (paths->naive.count > 1)
        avoid_path(annotations, &paths->naive, (LegRange){1, paths->naive.count - 1});
}

/* Labels a path, `fraction` of the way along the legs in `range`. */
static void label_path(Annotations *annotations, const char *name, const BallPath *path,
                       LegRange range, double fraction, Color color) {
    double remaining = fraction * length_of(path, range);
    int i = range.first;
    for (; i < range.last && remaining > leg_length(path, i); i++)
        remaining -= leg_length(path, i);
    const Vec2 from = path->points[i - 1].position;
    const Vec2 direction = vec2_unit(vec2_sub(path->points[i].position, from));
    annotations_draw(annotations, name, vec2_step(from, direction, remaining), vec2_perp(direction),
                     color);
}

/* The label goes beyond the solid, leaving the near side for the bounce's labels. */
static void label_tunnel(const BallPaths *paths, Annotations *annotations) {
    const Vec2 on = vec2_sub(paths->naive.points[paths->tunnel_point].position, paths->tunnel);
    const Vec2 direction = vec2_unit(on);
    annotations_draw(
        annotations, tr("naive ball: goes through"),
        vec2_step(paths->tunnel, direction, real_min(vec2_length(on), TUNNEL_LABEL_DISTANCE)),
        direction, pen_error_color(annotations->canvas->theme));
}

/* Call it after the lines are drawn, so that the labels can avoid them. */
static void label_ball_paths(const Experiment *experiment, Annotations *annotations) {
    const Theme *theme = annotations->canvas->theme;
    const BallPaths *paths = &experiment->paths;
    if (paths->exact.end == PATH_BLOCKED)
        annotations_draw(annotations, tr("the ball is inside a solid"), experiment->launch.position,
                         vec2(0, 1), pen_error_color(theme));
    if (paths->exact.count < 2)
        return;
    if (paths->tunnel_point > 0)
        label_tunnel(paths, annotations);
    if (paths->bounce_count > 0)
        label_bounce(&paths->bounces[experiment->step], experiment, annotations);
    const Phrase name = experiment->ball > 0 ? tr_format("exact ball %d", experiment->ball)
                                             : tr_format("exact ball");
    label_path(annotations, name.text, &paths->exact, bold_range(experiment), 0.7,
               theme->highlight);
    if (paths->tunnel_point == 0 && paths->naive.count > 1)
        label_path(annotations, tr("naive ball"), &paths->naive,
                   (LegRange){1, paths->naive.count - 1}, 0.9, pen_error_color(theme));
    if (paths->exact.end == PATH_STALLED)
        annotations_draw(annotations, tr("no room: it stalls"),
                         paths->exact.points[paths->exact.count - 1].position, vec2(0, 1),
                         theme->highlight);
}

static const double AXIS_CLEARANCE = 50; /* court units from the boxes to the axis */
static const double AXIS_OVERHANG = 70;
static const double PROJECTION_WIDTH = 5;

/* The separating axis, drawn beside the boxes. Distances along it are from `origin`. */
typedef struct {
    Vec2 origin, along, aside;
    double middles[2], halves[2]; /* of the projections: the moving box's, then the solid's */
} Axis;

static Axis axis_of(const BoxRunTick *tick) {
    const Box *boxes[2] = {&tick->box, &tick->solid};
    const Vec2 along = tick->overlap.normal;
    const Vec2 inward = vec2_sub(vec2(COURT_WIDTH / 2, COURT_HEIGHT / 2), tick->solid.center);
    Axis axis = {.along = along, .aside = vec2_perp(along)};
    double reach = 0;
    if (vec2_dot(axis.aside, vec2_add(inward, vec2(0, 1))) < 0)
        axis.aside = vec2_scale(axis.aside, -1);
    for (int i = 0; i < 2; i++) {
        const Vec2 offset = vec2_sub(boxes[i]->center, tick->solid.center);
        axis.middles[i] = vec2_dot(offset, along);
        axis.halves[i] = box_half_projection(boxes[i], along);
        reach = real_max(reach,
                         vec2_dot(offset, axis.aside) + box_half_projection(boxes[i], axis.aside));
    }
    axis.origin = vec2_step(tick->solid.center, axis.aside, reach + AXIS_CLEARANCE);
    return axis;
}

static Vec2 on_axis(const Axis *axis, double distance) {
    return vec2_step(axis->origin, axis->along, distance);
}

/* The corner of a box that is furthest in a direction. */
static Vec2 furthest_corner(const Box *box, Vec2 direction) {
    Vec2 best = box_corner(box, 0);
    for (int i = 1; i < 4; i++) {
        if (vec2_dot(vec2_sub(box_corner(box, i), best), direction) > 0)
            best = box_corner(box, i);
    }
    return best;
}

static void draw_projection(Canvas *canvas, const Axis *axis, int index, const Box *box,
                            Color color) {
    const double beside = (index == 0 ? -0.8 : 0.8) * PROJECTION_WIDTH * pen_unit(canvas);
    Vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        const double direction = 2 * i - 1;
        ends[i] = vec2_step(on_axis(axis, axis->middles[index] + direction * axis->halves[index]),
                            axis->aside, beside);
        pen_line(canvas, furthest_corner(box, vec2_scale(axis->along, direction)), ends[i],
                 (Pen){color_fade(color, 0.6), 1, true});
    }
    pen_line(canvas, ends[0], ends[1], (Pen){color, .width = PROJECTION_WIDTH});
}

/* The axis points from the solid to the moving box. */
static void draw_axis(const BoxRunTick *tick, Annotations *annotations) {
    Canvas *canvas = annotations->canvas;
    const Axis axis = axis_of(tick);
    const Vec2 from = on_axis(&axis, -axis.halves[1] - AXIS_OVERHANG);
    const Vec2 to =
        on_axis(&axis, real_max(axis.middles[0] + axis.halves[0], axis.halves[1]) + AXIS_OVERHANG);
    pen_line(canvas, from, to, (Pen){canvas->theme->text, .width = 1});
    draw_projection(canvas, &axis, 0, &tick->box, canvas->theme->highlight);
    draw_projection(canvas, &axis, 1, &tick->solid, canvas->theme->accent);
    annotations_avoid(annotations, box_segment(from, to));
}

static Color color_at(const Theme *theme, const BoxRunTick *tick) {
    return tick->has_contact && tick->phase != CONTACT_EXIT ? pen_error_color(theme)
                                                            : theme->highlight;
}

static const char *phase_label(const BoxRunTick *tick) {
    return !tick->has_contact             ? tr("no contact")
           : tick->phase == CONTACT_ENTER ? tr_in("phase of a contact", "enter")
           : tick->phase == CONTACT_STAY  ? tr_in("phase of a contact", "stay")
                                          : tr_in("phase of a contact", "exit");
}

static void draw_box_run(const Experiment *experiment, Annotations *annotations) {
    Canvas *canvas = annotations->canvas;
    const BoxRun *box_run = &experiment->box_run;
    const BoxRunTick *now = &box_run->ticks[experiment->step];
    const Box track =
        box_segment(experiment->launch.position, box_run->ticks[box_run->count - 1].box.center);
    const Color color = color_at(canvas->theme, now);
    pen_outline(canvas, &box_run->ticks[0].box, (Pen){canvas->theme->muted, 1, true});
    pen_line(canvas, box_corner(&track, 0), box_corner(&track, 1),
             (Pen){canvas->theme->muted, 1, true});
    shape_fill_box(canvas, now->box, color_fade(color, 0.22));
    pen_outline(canvas, &now->box, (Pen){color, .width = 2});
    for (const BoxRunTick *tick = box_run->ticks; tick < box_run->ticks + box_run->count; tick++)
        pen_dot(canvas, tick->box.center, tick == now ? 6 : 4,
                (Pen){.color = color_at(canvas->theme, tick)});
    if (now->has_solid)
        draw_axis(now, annotations);
    annotations_avoid(annotations, track);
}

/* Call it after the lines are drawn, so that the labels can avoid them. */
static void label_box_run(const Experiment *experiment, Annotations *annotations) {
    const Theme *theme = annotations->canvas->theme;
    const BoxRun *box_run = &experiment->box_run;
    const BoxRunTick *now = &box_run->ticks[experiment->step];
    const Vec2 side = vec2_scale(vec2_perp(experiment->launch.heading), -1);
    if (now->has_solid) {
        const Axis axis = axis_of(now);
        annotations_draw(
            annotations,
            now->overlap.depth < 0 ? tr("separating axis") : tr("no axis separates them"),
            on_axis(&axis, axis.halves[1] - now->overlap.depth / 2), axis.aside, theme->text);
    }
    for (const BoxRunTick *tick = box_run->ticks; tick < box_run->ticks + box_run->count; tick++) {
        /* Label only the first of consecutive stays. tick[-1] is safe, because a contact never
           begins with a stay. */
        if (tick->has_contact && (tick->phase != CONTACT_STAY || tick[-1].phase != CONTACT_STAY))
            annotations_draw(annotations, phase_label(tick), tick->box.center, side,
                             color_at(theme, tick));
    }
}

static const double FAINT_OPACITY = 0.4;

/* In window units. */
static const double KNOB_DISTANCE = 56, KNOB_RADIUS = 8, MIN_BALL_RADIUS = 6, HALO = 7;

Vec2 diagram_aim_handle(const TestLaunch *launch, double unit) {
    const Vec2 at = vec2_step(launch->position, launch->heading, KNOB_DISTANCE * unit);
    const double margin = KNOB_RADIUS * unit;
    return vec2(real_clamp(at.x, margin, COURT_WIDTH - margin),
                real_clamp(at.y, margin, COURT_HEIGHT - margin));
}

static void draw_launch_handles(const Experiment *experiment, LaunchPart held,
                                Annotations *annotations) {
    Canvas *canvas = annotations->canvas;
    const Theme *theme = canvas->theme;
    const TestLaunch *launch = &experiment->launch;
    const double unit = pen_unit(canvas);
    const double radius = real_max(experiment->ball_radius / unit, MIN_BALL_RADIUS);
    const bool blocked = !experiment->uses_box && experiment->paths.exact.end == PATH_BLOCKED;
    const Vec2 knob = diagram_aim_handle(launch, unit);
    const Vec2 reach = vec2_scale(launch->heading, 0.55 * KNOB_RADIUS * unit);
    pen_line(canvas, launch->position, knob, (Pen){theme->text, .width = 2});
    pen_dot(canvas, launch->position, radius,
            (Pen){.color = blocked ? pen_error_color(theme) : theme->ball});
    pen_dot(canvas, launch->position, radius + HALO,
            (Pen){color_fade(theme->text, held == PART_BALL ? 1 : 0.35), .width = 2});
    pen_dot(canvas, knob, KNOB_RADIUS + 2 * (held == PART_HEADING), (Pen){.color = theme->text});
    pen_arrowhead(canvas, vec2_step(knob, reach, 0.7), vec2_scale(reach, -1),
                  (Pen){theme->background, .width = 2});
    annotations_avoid(annotations, box_disc(launch->position, (radius + HALO) * unit));
    annotations_avoid(annotations, box_disc(knob, KNOB_RADIUS * unit));
}

bool diagram_draw(Canvas *canvas, const Experiment *experiment, const Arena *arena,
                  const char *caption, LaunchPart held) {
    Annotations annotations = {canvas, .scenery = &arena->scenery};
    (experiment->uses_box ? draw_box_run : draw_ball_paths)(experiment, &annotations);
    if (!experiment->uses_box && experiment->paths.bounce_count > 0)
        draw_bounce(&experiment->paths.bounces[experiment->step], experiment, &annotations);
    draw_launch_handles(experiment, held, &annotations);
    const bool has_caption = caption && annotations_draw_caption(&annotations, caption);
    (experiment->uses_box ? label_box_run : label_ball_paths)(experiment, &annotations);
    return has_caption;
}

void diagram_draw_faint(Canvas *canvas, const Experiment *experiment) {
    Annotations unused = {.canvas = canvas};
    canvas->opacity = FAINT_OPACITY;
    (experiment->uses_box ? draw_box_run : draw_ball_paths)(experiment, &unused);
    canvas->opacity = 1;
    draw_launch_handles(experiment, PART_NONE, &unused);
}

static Phrase join_clauses(const char *first, const char *second, const char *third) {
    return tr_format("%s" TEXT_DOT "%s" TEXT_DOT "%s", first, second, third);
}

static Phrase describe_bounce(const PathBounce *bounce) {
    const int digits = bounce_digits(bounce);
    /* TRANSLATORS: both fractions are parts of the tick: before the hit, and after it. */
    const Phrase when =
        tr_format("Tick %d: a hit after p = %.*f of it, %.*f left", bounce->tick + 1, digits,
                  bounce->p / TICK, digits, bounce->left / TICK);
    const Phrase where = bounce->spot.on_face ? tr_format("q = %.2f along a face", bounce->spot.q)
                                              : tr_format("on a corner");
    /* TRANSLATORS: the depth of the recursion. */
    return join_clauses(when.text, where.text, tr_format("depth %d", bounce->depth).text);
}

static Phrase describe_contact(const BoxRunTick *tick, int number) {
    const double depth = tick->overlap.depth;
    if (!tick->has_solid)
        return tr_format("There is no fixed solid for the box to meet");
    /* TRANSLATORS: the shadows are two boxes' projections on an axis. */
    const Phrase shadows = tr_format(depth < 0 ? TR_MARK("shadows apart by %.0f")
                                               : TR_MARK("shadows overlap by at least %.0f"),
                                     fabs(depth));
    return join_clauses(tr_format("Tick %d", number).text, phase_label(tick), shadows.text);
}

Phrase diagram_describe_step(const Experiment *experiment) {
    static const char *const NO_BOUNCE[] = {
        [PATH_BLOCKED] = TR_MARK("Drag the ball clear of the solid"),
        [PATH_SCORED] = TR_MARK("The ball scores without a bounce"),
        [PATH_STALLED] = TR_MARK("The ball stalls without a bounce"),
        [PATH_TRUNCATED] = TR_MARK("The ball meets nothing in its first two seconds")};
    if (experiment->uses_box)
        return describe_contact(&experiment->box_run.ticks[experiment->step], experiment->step);
    if (experiment->paths.bounce_count > 0)
        return describe_bounce(&experiment->paths.bounces[experiment->step]);
    if (experiment->test_case && experiment->paths.exact.end == PATH_TRUNCATED)
        return tr_format("The case ends before this ball bounces");
    return phrase_of(tr(NO_BOUNCE[experiment->paths.exact.end]));
}
