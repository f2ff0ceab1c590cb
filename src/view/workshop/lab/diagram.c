#include "view/workshop/lab/diagram.h"

#include "game/collider.h"
#include "view/draw/text.h"
#include "view/workshop/lab/balls.h"
#include "view/workshop/lab/bounce.h"
#include "view/workshop/lab/boxes.h"
#include "view/workshop/lab/pen.h"

#include <stdio.h>

static const double QUIET_OPACITY = 0.4;

/* In window units. */
static const double KNOB_DISTANCE = 56, KNOB_RADIUS = 8, LEAST_BALL = 6, HALO = 7;

Vec2 diagram_knob(const Toss *toss, double unit) {
    const Vec2 at = vec2_step(toss->position, toss->heading, KNOB_DISTANCE * unit);
    const double margin = KNOB_RADIUS * unit;
    return vec2(real_clamp(at.x, margin, COURT_WIDTH - margin),
                real_clamp(at.y, margin, COURT_HEIGHT - margin));
}

static void draw_grips(const Experiment *experiment, TossPart held, Tags *tags) {
    Canvas *canvas = tags->canvas;
    const Theme *theme = canvas->theme;
    const Toss *toss = &experiment->toss;
    const double unit = pen_unit(canvas);
    const double radius = real_max(experiment->ball_radius / unit, LEAST_BALL);
    const bool blocked = !experiment->sends_box && experiment->paths.exact.end == PATH_BLOCKED;
    const Vec2 knob = diagram_knob(toss, unit);
    const Vec2 reach = vec2_scale(toss->heading, 0.55 * KNOB_RADIUS * unit);
    pen_line(canvas, toss->position, knob, (Pen){theme->text, .width = 2});
    pen_dot(canvas, toss->position, radius, (Pen){.color = blocked ? pen_red(theme) : theme->ball});
    pen_dot(canvas, toss->position, radius + HALO,
            (Pen){color_fade(theme->text, held == PART_BALL ? 1 : 0.35), .width = 2});
    pen_dot(canvas, knob, KNOB_RADIUS + 2 * (held == PART_HEADING), (Pen){.color = theme->text});
    pen_arrowhead(canvas, vec2_step(knob, reach, 0.7), vec2_scale(reach, -1),
                  (Pen){theme->edge, .width = 2});
    tags_avoid(tags, box_disc(toss->position, (radius + HALO) * unit));
    tags_avoid(tags, box_disc(knob, KNOB_RADIUS * unit));
}

bool diagram_draw(Canvas *canvas, const Experiment *experiment, const Arena *arena,
                  const char *caption, TossPart held) {
    Tags tags = {canvas, .scenery = &arena->scenery};
    (experiment->sends_box ? boxes_draw : balls_draw)(experiment, &tags);
    if (!experiment->sends_box && experiment->paths.bounce_count > 0)
        bounce_draw(&experiment->paths.bounces[experiment->step], experiment, &tags);
    draw_grips(experiment, held, &tags);
    const bool is_told = caption && tags_draw_caption(&tags, caption);
    (experiment->sends_box ? boxes_draw_words : balls_draw_words)(experiment, &tags);
    return is_told;
}

void diagram_draw_quietly(Canvas *canvas, const Experiment *experiment) {
    Tags unused = {.canvas = canvas};
    canvas->opacity = QUIET_OPACITY;
    (experiment->sends_box ? boxes_draw : balls_draw)(experiment, &unused);
    canvas->opacity = 1;
    draw_grips(experiment, PART_NONE, &unused);
}

static void tell_bounce(const Bounce *bounce, char out[DIAGRAM_TEXT_SIZE]) {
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

static void tell_contact(const CrossingTick *tick, int number, char out[DIAGRAM_TEXT_SIZE]) {
    const char *phase = tick->is_reported ? contact_phase_name(tick->phase) : "no contact";
    if (tick->has_other)
        (void)snprintf(out, DIAGRAM_TEXT_SIZE, "Tick %d" TEXT_DOT "%s" TEXT_DOT "shadows %s %.0f",
                       number, phase, tick->cores.depth < 0 ? "apart by" : "overlap by at least",
                       fabs(tick->cores.depth));
    else
        (void)snprintf(out, DIAGRAM_TEXT_SIZE, "There is no fixed solid for the box to meet");
}

const char *diagram_figures(const Experiment *experiment, char out[DIAGRAM_TEXT_SIZE]) {
    static const char *const NO_BOUNCE[] = {[PATH_BLOCKED] = "Drag the ball clear of the solid",
                                            [PATH_SCORED] = "The ball scores without a bounce",
                                            [PATH_STALLED] = "The ball stalls without a bounce",
                                            [PATH_GOES_ON] =
                                                "The ball meets nothing in its first two seconds"};
    if (experiment->sends_box)
        tell_contact(&experiment->crossing.ticks[experiment->step], experiment->step, out);
    else if (experiment->paths.bounce_count > 0)
        tell_bounce(&experiment->paths.bounces[experiment->step], out);
    else
        (void)snprintf(out, DIAGRAM_TEXT_SIZE, "%s", NO_BOUNCE[experiment->paths.exact.end]);
    return out;
}
