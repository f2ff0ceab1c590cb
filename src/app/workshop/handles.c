#include "app/workshop/handles.h"

#include "app/workshop/geometry.h"

#include <string.h>

/* In window units. */
static const double FRAME_MARGIN = 6;            /* between a shape and its frame */
static const double ROTATION_HANDLE_OFFSET = 26; /* from the frame */
static const double INSET = 6;                   /* handles stay this far inside the court */
static const double MIN_SEGMENT = 44; /* a shorter segment has no handle for a new point */

static const double MIN_SIZE = 8;       /* dragging makes no side shorter than this */
static const double PUSH_PER_UNIT = 10; /* wind strength per court unit of its arrow */
static const double ROTATION_STEP = 15; /* degrees */
static const Vec2 CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

Box handles_frame(Box box, double unit) {
    return geometry_frame(box, FRAME_MARGIN * unit);
}

static void add(Handles *handles, HandleKind kind, int index, Vec2 at, Vec2 root) {
    handles->all[handles->count++] = (Handle){kind, index, at, root};
}

static void list_points(const Ground *chain, double unit, Handles *handles) {
    for (int i = 0; i < chain->count; i++) {
        const Vec2 point = chain->points[i];
        const Vec2 segment = vec2_sub(chain->points[i + 1 < chain->count ? i + 1 : i], point);
        const Vec2 middle = vec2_step(point, segment, 0.5);
        add(handles, HANDLE_POINT, i, point, point);
        if (vec2_length(segment) > MIN_SEGMENT * unit && chain->count < GROUND_POINT_LIMIT)
            add(handles, HANDLE_NEW_POINT, i + 1, middle, middle);
    }
}

static Vec2 on_frame(const Box *frame, Vec2 corner, double beyond) {
    const Vec2 local = {corner.x * frame->half.x, corner.y * (frame->half.y + beyond)};
    return vec2_add(frame->center, vec2_rotate(local, frame->axis));
}

/* The handle goes above the shape, or below it if above would be off the court. */
static void add_rotation_handle(const Box *frame, double unit, Handles *handles) {
    const Vec2 above = on_frame(frame, vec2(0, -1), ROTATION_HANDLE_OFFSET * unit);
    const Vec2 side = {0, vec2_length(vec2_sub(geometry_within_court(above), above)) > 0 ? 1 : -1};
    add(handles, HANDLE_ROTATE, 0, on_frame(frame, side, ROTATION_HANDLE_OFFSET * unit),
        on_frame(frame, side, 0));
}

void handles_list(const ArenaShape *shape, double unit, Handles *handles) {
    const Box frame = handles_frame(geometry_box(shape), unit);
    const Vec2 *of = shape->values.of;
    handles->count = 0;
    list_points(&shape->chain, unit, handles);
    for (int i = 0; i < 4 && shape->chain.count == 0; i++)
        add(handles, HANDLE_CORNER, i, on_frame(&frame, CORNERS[i], 0), frame.center);
    if (shape->kind != SHAPE_CIRCLE && shape->kind != SHAPE_GROUND)
        add_rotation_handle(&frame, unit, handles);
    if (of[PROPERTY_EVERY].x > 0)
        add(handles, HANDLE_SLIDE, 0, vec2_add(frame.center, of[PROPERTY_SLIDE]), frame.center);
    if (vec2_length(of[PROPERTY_PUSH]) > 0)
        add(handles, HANDLE_PUSH, 0, vec2_step(frame.center, of[PROPERTY_PUSH], 1 / PUSH_PER_UNIT),
            frame.center);
    for (Handle *handle = handles->all; handle < handles->all + handles->count; handle++)
        handle->at = vec2(real_clamp(handle->at.x, INSET * unit, COURT_WIDTH - INSET * unit),
                          real_clamp(handle->at.y, INSET * unit, COURT_HEIGHT - INSET * unit));
}

int handles_find(const Handles *handles, Handle handle) {
    for (int i = 0; i < handles->count; i++) {
        if (handles->all[i].kind == handle.kind && handles->all[i].index == handle.index)
            return i;
    }
    return -1;
}

/* A drag of less than half a step leaves the value alone, even if it is off the grid. */
static double dragged(double value, double by, double step) {
    return fabs(by) < step / 2 ? value : geometry_snap(value + by, step);
}

static Vec2 dragged_point(Vec2 point, Vec2 by, double step) {
    return vec2(dragged(point.x, by.x, step), dragged(point.y, by.y, step));
}

static double dragged_size(double size, double by, double step) {
    return real_max(dragged(size, by, step), real_min(size, MIN_SIZE));
}

static void drag_body(ArenaShape *shape, Vec2 by, double step) {
    const Vec2 anchor =
        shape->chain.count > 0 ? shape->chain.points[0] : shape->values.of[PROPERTY_AT];
    geometry_move(shape, vec2_sub(dragged_point(anchor, by, step), anchor));
}

/* The opposite corner stays where it is; a circle keeps its centre. */
static void drag_corner(ArenaShape *shape, Vec2 corner, Vec2 by, double step) {
    Vec2 *of = shape->values.of;
    const Vec2 axis = geometry_box(shape).axis;
    const Vec2 local = vec2_unrotate(by, axis);
    const Vec2 out = {local.x * corner.x, local.y * corner.y};
    if (shape->kind == SHAPE_CIRCLE) {
        of[PROPERTY_RADIUS].x = dragged_size(
            of[PROPERTY_RADIUS].x, fabs(out.x) > fabs(out.y) ? out.x : out.y, real_min(step, 5));
        return;
    }
    const Vec2 old = of[PROPERTY_SIZE];
    const Vec2 size = {dragged_size(old.x, out.x, step), dragged_size(old.y, out.y, step)};
    const Vec2 shift = {corner.x * (size.x - old.x) / 2, corner.y * (size.y - old.y) / 2};
    geometry_resize(shape, size);
    geometry_move(shape, geometry_snap_point(vec2_rotate(shift, axis), 0.1));
}

static void drag_rotation(ArenaShape *shape, Handle handle, Vec2 by, double step) {
    const Vec2 from = vec2_sub(handle.at, geometry_box(shape).center);
    const Vec2 to = vec2_add(from, by);
    const double angle = shape->values.of[PROPERTY_ANGLE].x;
    const double turn = atan2(vec2_cross(from, to), vec2_dot(from, to)) / DEGREE;
    geometry_rotate(shape, dragged(angle, turn, step > 1 ? ROTATION_STEP : 1) - angle);
}

/* The ground must go from left to right, and its ends must stay at the ends of the court. */
static void drag_point(ArenaShape *shape, int index, Vec2 by, double step) {
    Vec2 *point = &shape->chain.points[index];
    Vec2 to = geometry_within_court(dragged_point(*point, by, step));
    if (shape->kind == SHAPE_GROUND)
        to.x = index == 0 || index == shape->chain.count - 1
                   ? point->x
                   : real_clamp(to.x, point[-1].x + 1, point[1].x - 1);
    *point = to;
}

static void add_point(Ground *chain, int index) {
    Vec2 *point = &chain->points[index];
    memmove(point + 1, point, (size_t)(chain->count++ - index) * sizeof *point);
    *point = geometry_snap_point(vec2_scale(vec2_add(point[-1], point[1]), 0.5), 1);
}

/* An arrow cannot be dragged to zero length, because its handle would then disappear. */
static void drag_arrow(Vec2 *arrow, Vec2 by, double step) {
    const Vec2 to = dragged_point(*arrow, by, step);
    if (vec2_length(to) > 0)
        *arrow = to;
}

Handle handle_drag(ArenaShape *shape, Handle handle, Vec2 by, double step) {
    switch (handle.kind) {
    case HANDLE_BODY:
        drag_body(shape, by, step);
        break;
    case HANDLE_CORNER:
        drag_corner(shape, CORNERS[handle.index], by, step);
        break;
    case HANDLE_ROTATE:
        drag_rotation(shape, handle, by, step);
        break;
    case HANDLE_NEW_POINT:
        add_point(&shape->chain, handle.index);
        drag_point(shape, handle.index, by, step);
        handle.kind = HANDLE_POINT;
        break;
    case HANDLE_POINT:
        drag_point(shape, handle.index, by, step);
        break;
    case HANDLE_SLIDE:
        drag_arrow(&shape->values.of[PROPERTY_SLIDE], by, step);
        break;
    case HANDLE_PUSH:
        drag_arrow(&shape->values.of[PROPERTY_PUSH], vec2_scale(by, PUSH_PER_UNIT),
                   step * PUSH_PER_UNIT);
        break;
    }
    return handle;
}

bool handle_remove(ArenaShape *shape, Handle handle) {
    Ground *chain = &shape->chain;
    const bool is_end = handle.index == 0 || handle.index == chain->count - 1;
    if (handle.kind != HANDLE_POINT || chain->count <= 2 || (is_end && shape->kind == SHAPE_GROUND))
        return false;
    Vec2 *point = &chain->points[handle.index];
    memmove(point, point + 1, (size_t)(--chain->count - handle.index) * sizeof *point);
    return true;
}

double handle_rotation_step(const ArenaShape *shape) {
    return shape->kind == SHAPE_BRICKS ? 90 : ROTATION_STEP;
}
