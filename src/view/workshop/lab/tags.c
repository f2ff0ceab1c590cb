#include "view/workshop/lab/tags.h"

#include "view/draw/shapes.h"
#include "view/ui/label.h"

static const double ROOMY_COURT = 640; /* window units of length, from which words are larger */
static const double NEAREST = 9, FURTHER = 17; /* from an anchor, and with each ring of tries */
static const double MARGIN = 4;
static const double CAPTION_WIDTH = 760, CAPTION_SIZE = 15;

enum { WAYS = 16, RINGS = 5, LEADER_RING = 2 };

/* What counts against a place. */
static const double COVERING_COST = 5, SOLID_COST = 2, RING_COST = 1.2, TURNING_COST = 1;

static Vec2 in_window(const Canvas *canvas, Vec2 position) {
    return view_locate(&canvas->whole, view_pixel(&canvas->view, position));
}

static Rect court_place(const Canvas *canvas) {
    const SDL_Rect area = canvas->view.area;
    return (Rect){view_locate(&canvas->whole, vec2(area.x, area.y)),
                  view_locate(&canvas->whole, vec2(area.x + area.w, area.y + area.h))};
}

static double text_size(const Canvas *canvas) {
    const double length = COURT_WIDTH * canvas->view.scale / canvas->whole.scale;
    return length >= ROOMY_COURT ? 15 : SMALL_TEXT;
}

void tags_avoid(Tags *tags, Box box) {
    const Canvas *canvas = tags->canvas;
    const double scale = canvas->view.scale / canvas->whole.scale;
    if (tags->obstacle_count < TAG_OBSTACLE_LIMIT)
        tags->obstacles[tags->obstacle_count++] =
            (Box){in_window(canvas, box.center), vec2_scale(box.half, scale),
                  view_heading(&canvas->view, box.axis), box.radius * scale};
}

static bool covers_a_solid(const Tags *tags, Box box) {
    const Canvas *canvas = tags->canvas;
    const World world = {.scenery = tags->scenery};
    box.center = view_locate(&canvas->view, view_pixel(&canvas->whole, box.center));
    box.half = vec2_scale(box.half, canvas->whole.scale / canvas->view.scale);
    const IdSet covered = contacts_find(&world, &box, group_bit(GROUP_SOLID), 0);
    return !idset_is_empty(&covered);
}

static double cost_of(const Tags *tags, Rect place) {
    const Rect court = court_place(tags->canvas);
    if (!rect_holds(court, place.min) || !rect_holds(court, place.max))
        return HUGE_VAL;
    for (int i = 0; i < tags->taken_count; i++) {
        if (rect_meets(rect_inset(place, -MARGIN / 2), tags->taken[i]))
            return HUGE_VAL;
    }
    const Box box =
        box_upright(rect_middle(place), vec2_scale(vec2_sub(place.max, place.min), 0.5), 1);
    double cost = covers_a_solid(tags, box) ? SOLID_COST : 0;
    Overlap overlap;
    for (int i = 0; i < tags->obstacle_count; i++)
        cost += overlap_boxes(&box, &tags->obstacles[i], &overlap) ? COVERING_COST : 0;
    return cost;
}

/* A place whose near side or corner is about `distance` from `at`, in the direction `way`. */
static Rect place_beside(Vec2 at, Vec2 way, double distance, Vec2 size) {
    const double longer = real_max(fabs(way.x), fabs(way.y));
    const Vec2 to_middle = {way.x / longer * size.x / 2, way.y / longer * size.y / 2};
    return rect_around(vec2_add(vec2_step(at, way, distance), to_middle), size);
}

/* Returns the ring that the place is in, or -1 if there is none. */
static int find_place(const Tags *tags, Vec2 at, Vec2 side, Vec2 size, Rect *best) {
    double least = HUGE_VAL;
    int best_ring = -1;
    for (int ring = 0; ring < RINGS && ring * RING_COST < least; ring++) {
        for (int i = 0; i < WAYS; i++) {
            const Vec2 way = trig_direction(2 * PI * i / WAYS);
            const Rect place = place_beside(at, way, NEAREST + ring * FURTHER, size);
            const double cost =
                cost_of(tags, place) + ring * RING_COST + (1 - vec2_dot(way, side)) * TURNING_COST;
            if (cost < least) {
                least = cost;
                best_ring = ring;
                *best = place;
            }
        }
    }
    return best_ring;
}

static void draw_plate(Tags *tags, Rect place) {
    tags->taken[tags->taken_count++] = place;
    shape_plate(tags->canvas, place, 5, tags->canvas->theme->edge);
}

void tags_draw(Tags *tags, const char *text, Vec2 anchor, Vec2 side, Color color) {
    Canvas *canvas = tags->canvas;
    const View court = canvas->view;
    const TextStyle style = {text_size(canvas), color, ALIGN_CENTER, 0};
    const Vec2 at = in_window(canvas, anchor);
    Rect place;
    canvas_look(canvas, canvas->whole);
    const Vec2 size = {text_width(canvas, text, style.size) + 2 * MARGIN, style.size + MARGIN};
    canvas_look(canvas, court);
    const int ring = find_place(tags, at, view_heading(&court, side), size, &place);
    if (ring < 0 || tags->taken_count == TAG_LIMIT)
        return;
    const Vec2 nearest = {real_clamp(at.x, place.min.x, place.max.x),
                          real_clamp(at.y, place.min.y, place.max.y)};
    if (ring >= LEADER_RING)
        shape_hairline(canvas, anchor, view_locate(&court, view_pixel(&canvas->whole, nearest)),
                       color_fade(color, 0.55));
    canvas_look(canvas, canvas->whole);
    draw_plate(tags, place);
    text_draw(canvas, text, rect_middle(place), style);
    canvas_look(canvas, court);
}

bool tags_draw_caption(Tags *tags, const char *text) {
    Canvas *canvas = tags->canvas;
    const View court = canvas->view;
    const TextStyle style = {CAPTION_SIZE, canvas->theme->text, ALIGN_CENTER, 0};
    Rect room = rect_at_most(rect_inset(court_place(canvas), GAP), vec2(CAPTION_WIDTH, HUGE_VAL));
    canvas_look(canvas, canvas->whole);
    const Vec2 size = label_card_size(canvas, text, style.size, rect_width(room));
    canvas_look(canvas, court);
    room = rect_at_most(room, vec2(size.x, HUGE_VAL));
    if (size.y > rect_height(room) / 5) /* it would hide what it tells of */
        return false;
    const Rect bottom = rect_cut_bottom(&room, size.y);
    const Rect top = rect_cut_top(&room, size.y);
    const Rect place = cost_of(tags, top) < cost_of(tags, bottom) ? top : bottom;
    canvas_look(canvas, canvas->whole);
    draw_plate(tags, place);
    label_draw_lines(canvas, text, rect_inset(place, GAP), style);
    canvas_look(canvas, court);
    return true;
}
