#include "view/workshop/lab/diagram.h"

#include "game/collider.h"
#include "view/draw/text.h"
#include "view/workshop/lab/balls.h"
#include "view/workshop/lab/bounce.h"
#include "view/workshop/lab/boxes.h"
#include "view/workshop/lab/pen.h"

#include <stdio.h>

static const double FAINT_OPACITY = 0.4;

/* In window units. */
static const double KNOB_DISTANCE = 56, KNOB_RADIUS = 8, LEAST_BALL = 6, HALO = 7;

Vec2 diagram_knob(const LabLaunch *launch, double unit) {
    const Vec2 at = vec2_step(launch->position, launch->heading, KNOB_DISTANCE * unit);
    const double margin = KNOB_RADIUS * unit;
    return vec2(real_clamp(at.x, margin, COURT_WIDTH - margin),
                real_clamp(at.y, margin, COURT_HEIGHT - margin));
}

static void draw_launch_handles(const Experiment *experiment, LaunchPart held,
                                Annotations *labels) {
    Canvas *canvas = labels->canvas;
    const Theme *theme = canvas->theme;
    const LabLaunch *launch = &experiment->launch;
    const double unit = pen_unit(canvas);
    const double radius = real_max(experiment->ball_radius / unit, LEAST_BALL);
    const bool blocked = !experiment->uses_box && experiment->paths.exact.end == PATH_BLOCKED;
    const Vec2 knob = diagram_knob(launch, unit);
    const Vec2 reach = vec2_scale(launch->heading, 0.55 * KNOB_RADIUS * unit);
    pen_line(canvas, launch->position, knob, (Pen){theme->text, .width = 2});
    pen_dot(canvas, launch->position, radius,
            (Pen){.color = blocked ? pen_error_color(theme) : theme->ball});
    pen_dot(canvas, launch->position, radius + HALO,
            (Pen){color_fade(theme->text, held == PART_BALL ? 1 : 0.35), .width = 2});
    pen_dot(canvas, knob, KNOB_RADIUS + 2 * (held == PART_HEADING), (Pen){.color = theme->text});
    pen_arrowhead(canvas, vec2_step(knob, reach, 0.7), vec2_scale(reach, -1),
                  (Pen){theme->edge, .width = 2});
    annotations_avoid(labels, box_disc(launch->position, (radius + HALO) * unit));
    annotations_avoid(labels, box_disc(knob, KNOB_RADIUS * unit));
}

bool diagram_draw(Canvas *canvas, const Experiment *experiment, const Arena *arena,
                  const char *caption, LaunchPart held) {
    Annotations labels = {canvas, .scenery = &arena->scenery};
    (experiment->uses_box ? draw_box_run : draw_ball_paths)(experiment, &labels);
    if (!experiment->uses_box && experiment->paths.bounce_count > 0)
        draw_bounce(&experiment->paths.bounces[experiment->step], experiment, &labels);
    draw_launch_handles(experiment, held, &labels);
    const bool has_caption = caption && annotations_draw_caption(&labels, caption);
    (experiment->uses_box ? label_box_run : label_ball_paths)(experiment, &labels);
    return has_caption;
}

void diagram_draw_faint(Canvas *canvas, const Experiment *experiment) {
    Annotations unused = {.canvas = canvas};
    canvas->opacity = FAINT_OPACITY;
    (experiment->uses_box ? draw_box_run : draw_ball_paths)(experiment, &unused);
    canvas->opacity = 1;
    draw_launch_handles(experiment, PART_NONE, &unused);
}

static void describe_bounce(const PathBounce *bounce, char out[DIAGRAM_TEXT_SIZE]) {
    char spot[32] = "on a corner";
    if (bounce->spot.on_face)
        (void)snprintf(spot, sizeof spot, "q = %.2f along a face", bounce->spot.q);
    const int digits = bounce_digits(bounce);
    (void)snprintf(out, DIAGRAM_TEXT_SIZE,
                   "Tick %d: a hit after p = %.*f of it, %.*f left" TEXT_DOT "%s" TEXT_DOT
                   "depth %d",
                   bounce->tick + 1, digits, bounce->p / TICK, digits, bounce->left / TICK, spot,
                   bounce->depth);
}

static void describe_contact(const BoxRunTick *tick, int number, char out[DIAGRAM_TEXT_SIZE]) {
    const char *phase = tick->is_reported ? contact_phase_name(tick->phase) : "no contact";
    if (tick->has_other)
        (void)snprintf(out, DIAGRAM_TEXT_SIZE, "Tick %d" TEXT_DOT "%s" TEXT_DOT "shadows %s %.0f",
                       number, phase, tick->cores.depth < 0 ? "apart by" : "overlap by at least",
                       fabs(tick->cores.depth));
    else
        (void)snprintf(out, DIAGRAM_TEXT_SIZE, "There is no fixed solid for the box to meet");
}

const char *diagram_describe_step(const Experiment *experiment, char out[DIAGRAM_TEXT_SIZE]) {
    static const char *const NO_BOUNCE[] = {[PATH_BLOCKED] = "Drag the ball clear of the solid",
                                            [PATH_SCORED] = "The ball scores without a bounce",
                                            [PATH_STALLED] = "The ball stalls without a bounce",
                                            [PATH_TRUNCATED] =
                                                "The ball meets nothing in its first two seconds"};
    if (experiment->uses_box)
        describe_contact(&experiment->crossing.ticks[experiment->step], experiment->step, out);
    else if (experiment->paths.bounce_count > 0)
        describe_bounce(&experiment->paths.bounces[experiment->step], out);
    else
        (void)snprintf(out, DIAGRAM_TEXT_SIZE, "%s", NO_BOUNCE[experiment->paths.exact.end]);
    return out;
}
