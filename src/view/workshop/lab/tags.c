#include "view/workshop/lab/tags.h"

#include "view/draw/shapes.h"
#include "view/ui/label.h"

static const double ROOMY_COURT = 640; /* window units of length, from which words are larger */
static const double NEAREST = 9, FURTHER = 17; /* from an anchor, and with each ring of tries */
static const double MARGIN = 4;
static const double CAPTION_WIDTH = 760, CAPTION_SIZE = 15;

enum { GAME_TYPES = 16, RINGS = 5, LEADER_RING = 2 };

/* What counts against a place. */
static const double COVERING_COST = 5, SOLID_COST = 2, RING_COST = 1.2, TURNING_COST = 1;

static Vec2 in_window(const Canvas *canvas, Vec2 position) {
    return viewport_from_pixel(&canvas->whole, viewport_to_pixel(&canvas->view, position));
}

static Rect court_place(const Canvas *canvas) {
    const SDL_Rect area = canvas->view.area;
    return (Rect){viewport_from_pixel(&canvas->whole, vec2(area.x, area.y)),
                  viewport_from_pixel(&canvas->whole, vec2(area.x + area.w, area.y + area.h))};
}

static double text_size(const Canvas *canvas) {
    const double length = COURT_WIDTH * canvas->view.scale / canvas->whole.scale;
    return length >= ROOMY_COURT ? 15 : SMALL_TEXT;
}

void annotations_avoid(Annotations *labels, Box box) {
    const Canvas *canvas = labels->canvas;
    const double scale = canvas->view.scale / canvas->whole.scale;
    if (labels->obstacle_count < OBSTACLE_LIMIT)
        labels->obstacles[labels->obstacle_count++] =
            (Box){in_window(canvas, box.center), vec2_scale(box.half, scale),
                  viewport_direction(&canvas->view, box.axis), box.radius * scale};
}

static bool covers_a_solid(const Annotations *labels, Box box) {
    const Canvas *canvas = labels->canvas;
    const World world = {.scenery = labels->scenery};
    box.center = viewport_from_pixel(&canvas->view, viewport_to_pixel(&canvas->whole, box.center));
    box.half = vec2_scale(box.half, canvas->whole.scale / canvas->view.scale);
    const IdSet covered = contacts_find(&world, &box, group_bit(GROUP_SOLID), 0);
    return !idset_is_empty(&covered);
}

static double cost_of(const Annotations *labels, Rect place) {
    const Rect court = court_place(labels->canvas);
    if (!rect_contains(court, place.min) || !rect_contains(court, place.max))
        return HUGE_VAL;
    for (int i = 0; i < labels->taken_count; i++) {
        if (rect_intersects(rect_inset(place, -MARGIN / 2), labels->taken[i]))
            return HUGE_VAL;
    }
    const Box box =
        box_upright(rect_center(place), vec2_scale(vec2_sub(place.max, place.min), 0.5), 1);
    double cost = covers_a_solid(labels, box) ? SOLID_COST : 0;
    Overlap overlap;
    for (int i = 0; i < labels->obstacle_count; i++)
        cost += box_overlap(&box, &labels->obstacles[i], &overlap) ? COVERING_COST : 0;
    return cost;
}

/* A place whose near side or corner is about `distance` from `at`, in the direction `way`. */
static Rect place_beside(Vec2 at, Vec2 way, double distance, Vec2 size) {
    const double longer = real_max(fabs(way.x), fabs(way.y));
    const Vec2 to_middle = {way.x / longer * size.x / 2, way.y / longer * size.y / 2};
    return rect_centered(vec2_add(vec2_step(at, way, distance), to_middle), size);
}

/* Returns the ring that the place is in, or -1 if there is none. */
static int find_place(const Annotations *labels, Vec2 at, Vec2 side, Vec2 size, Rect *best) {
    double least = HUGE_VAL;
    int best_ring = -1;
    for (int ring = 0; ring < RINGS && ring * RING_COST < least; ring++) {
        for (int i = 0; i < GAME_TYPES; i++) {
            const Vec2 way = trig_direction(2 * PI * i / GAME_TYPES);
            const Rect place = place_beside(at, way, NEAREST + ring * FURTHER, size);
            const double cost = cost_of(labels, place) + ring * RING_COST +
                                (1 - vec2_dot(way, side)) * TURNING_COST;
            if (cost < least) {
                least = cost;
                best_ring = ring;
                *best = place;
            }
        }
    }
    return best_ring;
}

static void draw_plate(Annotations *labels, Rect place) {
    labels->taken[labels->taken_count++] = place;
    shape_round_rect(labels->canvas, place, 5, labels->canvas->theme->edge);
}

void annotations_draw(Annotations *labels, const char *text, Vec2 anchor, Vec2 side, Color color) {
    Canvas *canvas = labels->canvas;
    const Viewport court = canvas->view;
    const TextStyle style = {text_size(canvas), color, ALIGN_CENTER, 0};
    const Vec2 at = in_window(canvas, anchor);
    Rect place;
    canvas_set_view(canvas, canvas->whole);
    const Vec2 size = {text_width(canvas, text, style.size) + 2 * MARGIN, style.size + MARGIN};
    canvas_set_view(canvas, court);
    const int ring = find_place(labels, at, viewport_direction(&court, side), size, &place);
    if (ring < 0 || labels->taken_count == ANNOTATION_LIMIT)
        return;
    const Vec2 nearest = {real_clamp(at.x, place.min.x, place.max.x),
                          real_clamp(at.y, place.min.y, place.max.y)};
    if (ring >= LEADER_RING)
        shape_hairline(canvas, anchor,
                       viewport_from_pixel(&court, viewport_to_pixel(&canvas->whole, nearest)),
                       color_fade(color, 0.55));
    canvas_set_view(canvas, canvas->whole);
    draw_plate(labels, place);
    text_draw(canvas, text, rect_center(place), style);
    canvas_set_view(canvas, court);
}

bool annotations_draw_caption(Annotations *labels, const char *text) {
    Canvas *canvas = labels->canvas;
    const Viewport court = canvas->view;
    const TextStyle style = {CAPTION_SIZE, canvas->theme->text, ALIGN_CENTER, 0};
    Rect room =
        rect_limit_size(rect_inset(court_place(canvas), GAP), vec2(CAPTION_WIDTH, HUGE_VAL));
    canvas_set_view(canvas, canvas->whole);
    const Vec2 size = label_card_size(canvas, text, style.size, rect_width(room));
    canvas_set_view(canvas, court);
    room = rect_limit_size(room, vec2(size.x, HUGE_VAL));
    if (size.y > rect_height(room) / 5) /* it would hide what it tells of */
        return false;
    const Rect bottom = rect_cut_bottom(&room, size.y);
    const Rect top = rect_cut_top(&room, size.y);
    const Rect place = cost_of(labels, top) < cost_of(labels, bottom) ? top : bottom;
    canvas_set_view(canvas, canvas->whole);
    draw_plate(labels, place);
    label_draw_lines(canvas, text, rect_inset(place, GAP), style);
    canvas_set_view(canvas, court);
    return true;
}
