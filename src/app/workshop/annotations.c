#include "app/workshop/annotations.h"

#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"

static const double DASH = 5;
static const double CHORD = 5; /* the length of each segment of an arc */

/* The most segments in a dashed line or an arc. A solid may be far larger than the court. */
enum { SEGMENT_LIMIT = 400 };

double pen_unit(const Canvas *canvas) {
    return canvas->window_view.scale / canvas->view.scale;
}

Color pen_error_color(const Theme *theme) {
    return theme->arcade ? theme->muted : theme_ink(theme, color_from_rgb(0xFF5C7A));
}

/* A diagram is still and gets a close look, so its lines are anti-aliased: three faint bands, a
   third of a pixel apart, lie under a narrower solid band. */
static void draw_smooth(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const double pixel = 1 / canvas->view.scale;
    const Vec2 span = vec2_sub(to, from);
    const Vec2 third = vec2_scale(vec2_perp(vec2_unit(span)), pixel / 3);
    const bool is_soft = !canvas->theme->plain;
    for (int i = -1; i <= 1 && is_soft; i++)
        shape_band(canvas, vec2_step(from, third, i), vec2_step(to, third, i), width,
                   color_fade(color, 0.35));
    if (!is_soft || width > 1.5 * pixel)
        shape_band(canvas, from, to, width - is_soft * pixel, color);
}

void pen_line(Canvas *canvas, Vec2 from, Vec2 to, Pen pen) {
    const double unit = pen_unit(canvas);
    pen.color = theme_ink(canvas->theme, pen.color);
    if (!pen.dashed) {
        draw_smooth(canvas, from, to, pen.width * unit, pen.color);
        return;
    }
    const Vec2 span = vec2_sub(to, from);
    const int count =
        (int)real_clamp(round(vec2_length(span) / (2 * DASH * unit)), 1, SEGMENT_LIMIT);
    for (int i = 0; i < count; i++)
        shape_band(canvas, vec2_step(from, span, (i + 0.27) / count),
                   vec2_step(from, span, (i + 0.73) / count), pen.width * unit, pen.color);
}

void pen_arrowhead(Canvas *canvas, Vec2 tip, Vec2 back, Pen pen) {
    for (int direction = -1; direction <= 1; direction += 2)
        shape_stroke(canvas, vec2_step(vec2_add(tip, back), vec2_perp(back), 0.75 * direction), tip,
                     pen.width * pen_unit(canvas), pen.color);
}

/* The point of the surface that is `fraction` of the way round a rounded corner. */
static Vec2 on_corner(const Box *box, int corner, double fraction) {
    const Vec2 outward = vec2_rotate(trig_direction(PI + (corner + fraction) * PI / 2), box->axis);
    return vec2_step(box_corner(box, corner), outward, box->radius);
}

void pen_corner(Canvas *canvas, const Box *box, int corner, Pen pen) {
    const double length = box->radius * PI / 2 / pen_unit(canvas);
    const int count = 2 * (int)real_min(ceil(length / (2 * CHORD)), SEGMENT_LIMIT);
    const int stride = pen.dashed ? 2 : 1;
    pen.dashed = false;
    for (int i = 0; i < count; i += stride)
        pen_line(canvas, on_corner(box, corner, (double)i / count),
                 on_corner(box, corner, (i + 1.0) / count), pen);
}

void pen_face_ends(const Box *box, int corner, Vec2 ends[2]) {
    ends[0] = on_corner(box, corner, 1);
    ends[1] = on_corner(box, (corner + 1) % 4, 0);
}

void pen_outline(Canvas *canvas, const Box *box, Pen pen) {
    for (int corner = 0; corner < 4; corner++) {
        Vec2 ends[2];
        pen_face_ends(box, corner, ends);
        pen_corner(canvas, box, corner, pen);
        pen_line(canvas, ends[0], ends[1], pen);
    }
}

void pen_dot(Canvas *canvas, Vec2 center, double radius, Pen pen) {
    const double unit = pen_unit(canvas);
    shape_box(canvas, shape_dot(canvas, center, radius * unit),
              (Paint){theme_ink(canvas->theme, pen.color), .stroke = pen.width * unit});
}

static const double LARGE_COURT = 640; /* in window units; a court this long has larger labels */
static const double FIRST_RING = 9, RING_SPACING = 17;
static const double MARGIN = 4;
static const double CAPTION_WIDTH = 760, CAPTION_SIZE = 15;

enum { DIRECTIONS = 16, RINGS = 5, LEADER_RING = 2 };

/* A label goes in the cheapest of RINGS * DIRECTIONS places round its anchor. From LEADER_RING
   outwards, a line joins it to the anchor. These are the costs. */
static const double COVERING_COST = 5, SOLID_COST = 2, RING_COST = 1.2, TURNING_COST = 1;

static Vec2 in_window(const Canvas *canvas, Vec2 position) {
    return viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&canvas->view, position));
}

static double text_size(const Canvas *canvas) {
    const double length = COURT_WIDTH * canvas->view.scale / canvas->window_view.scale;
    return (length >= LARGE_COURT ? 15 : SMALL_TEXT) * canvas->text_scale;
}

void annotations_avoid(Annotations *annotations, Box box) {
    const Canvas *canvas = annotations->canvas;
    const double scale = canvas->view.scale / canvas->window_view.scale;
    if (annotations->obstacle_count < OBSTACLE_LIMIT)
        annotations->obstacles[annotations->obstacle_count++] =
            (Box){in_window(canvas, box.center), vec2_scale(box.half, scale),
                  viewport_direction(&canvas->view, box.axis), box.radius * scale};
}

static bool covers_a_solid(const Annotations *annotations, Box box) {
    const Canvas *canvas = annotations->canvas;
    const World world = {.scenery = annotations->scenery};
    box.center =
        viewport_from_pixel(&canvas->view, viewport_to_pixel(&canvas->window_view, box.center));
    box.half = vec2_scale(box.half, canvas->window_view.scale / canvas->view.scale);
    const IdSet covered = contacts_find(&world, &box, group_bit(GROUP_SOLID), 0);
    return !idset_is_empty(&covered);
}

static double cost_of(const Annotations *annotations, Rect place) {
    const Rect court =
        viewport_place_in(&annotations->canvas->view, &annotations->canvas->window_view);
    if (!rect_contains(court, place.min) || !rect_contains(court, place.max))
        return HUGE_VAL;
    for (int i = 0; i < annotations->taken_count; i++) {
        if (rect_intersects(rect_inset(place, -MARGIN / 2), annotations->taken[i]))
            return HUGE_VAL;
    }
    const Box box =
        box_upright(rect_center(place), vec2_scale(vec2_sub(place.max, place.min), 0.5), 1);
    double cost = covers_a_solid(annotations, box) ? SOLID_COST : 0;
    Overlap overlap;
    for (int i = 0; i < annotations->obstacle_count; i++)
        cost += box_overlap(&box, &annotations->obstacles[i], &overlap) ? COVERING_COST : 0;
    return cost;
}

/* A rectangle whose nearest side or corner is about `distance` from `at`, towards `direction`. */
static Rect place_beside(Vec2 at, Vec2 direction, double distance, Vec2 size) {
    const double longer = real_max(fabs(direction.x), fabs(direction.y));
    const Vec2 to_middle = {direction.x / longer * size.x / 2, direction.y / longer * size.y / 2};
    return rect_centered(vec2_add(vec2_step(at, direction, distance), to_middle), size);
}

/* Finds the cheapest place for a label. Returns its ring, or -1 if the label fits nowhere. */
static int find_place(const Annotations *annotations, Vec2 at, Vec2 side, Vec2 size, Rect *best) {
    double least = HUGE_VAL;
    int best_ring = -1;
    for (int ring = 0; ring < RINGS && ring * RING_COST < least; ring++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            const Vec2 direction = trig_direction(2 * PI * i / DIRECTIONS);
            const Rect place = place_beside(at, direction, FIRST_RING + ring * RING_SPACING, size);
            const double cost = cost_of(annotations, place) + ring * RING_COST +
                                (1 - vec2_dot(direction, side)) * TURNING_COST;
            if (cost < least) {
                least = cost;
                best_ring = ring;
                *best = place;
            }
        }
    }
    return best_ring;
}

static void draw_label_background(Annotations *annotations, Rect place) {
    annotations->taken[annotations->taken_count++] = place;
    shape_round_rect(annotations->canvas, place, 5, annotations->canvas->theme->background);
}

void annotations_draw(Annotations *annotations, const char *text, Vec2 anchor, Vec2 side,
                      Color color) {
    Canvas *canvas = annotations->canvas;
    const Viewport court = canvas->view;
    const TextStyle style = {text_size(canvas), color, ALIGN_CENTER, 0};
    const Vec2 at = in_window(canvas, anchor);
    Rect place;
    canvas_set_view(canvas, canvas->window_view);
    const Vec2 size = {text_width(canvas, text, style.size) + 2 * MARGIN, style.size + MARGIN};
    canvas_set_view(canvas, court);
    const int ring = find_place(annotations, at, viewport_direction(&court, side), size, &place);
    if (ring < 0 || annotations->taken_count == ANNOTATION_LIMIT)
        return;
    const Vec2 nearest = {real_clamp(at.x, place.min.x, place.max.x),
                          real_clamp(at.y, place.min.y, place.max.y)};
    if (ring >= LEADER_RING)
        shape_hairline(
            canvas, anchor,
            viewport_from_pixel(&court, viewport_to_pixel(&canvas->window_view, nearest)),
            color_fade(color, 0.55));
    canvas_set_view(canvas, canvas->window_view);
    draw_label_background(annotations, place);
    transcript_begin(canvas, "");
    text_draw(canvas, text, rect_center(place), style);
    transcript_end(canvas);
    canvas_set_view(canvas, court);
}

bool annotations_draw_caption(Annotations *annotations, const char *text) {
    Canvas *canvas = annotations->canvas;
    const Viewport court = canvas->view;
    const TextStyle style = {CAPTION_SIZE * canvas->text_scale, canvas->theme->text, ALIGN_CENTER,
                             0};
    Rect room = rect_limit_size(rect_inset(viewport_place_in(&court, &canvas->window_view), GAP),
                                vec2(CAPTION_WIDTH, HUGE_VAL));
    canvas_set_view(canvas, canvas->window_view);
    const Vec2 size = label_card_size(canvas, text, style.size, rect_width(room));
    canvas_set_view(canvas, court);
    room = rect_limit_size(room, vec2(size.x, HUGE_VAL));
    if (size.y > rect_height(room) / 5) /* it would hide too much of the diagram */
        return false;
    const Rect bottom = rect_cut_bottom(&room, size.y);
    const Rect top = rect_cut_top(&room, size.y);
    const Rect place = cost_of(annotations, top) < cost_of(annotations, bottom) ? top : bottom;
    canvas_set_view(canvas, canvas->window_view);
    draw_label_background(annotations, place);
    label_draw_lines(canvas, text, rect_inset(place, GAP), style);
    canvas_set_view(canvas, court);
    return true;
}
