#include "app/workshop/handles.h"

#include "app/workshop/geometry.h"

#include <string.h>

/* In window units. */
static const double STALK = 26;         /* of the handle that turns */
static const double INSET = 6;          /* from the court's edge, which no handle passes */
static const double SHORTEST_LINK = 44; /* that has a handle in its middle */

static const double SMALLEST = 8;       /* to which pulling shrinks a side */
static const double PUSH_PER_UNIT = 10; /* of its arrow's length */
static const double TURN_STEP = 15;     /* degrees */
static const Vec2 CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

static void add(Handles *handles, HandleKind kind, int index, Vec2 at, Vec2 root) {
    handles->all[handles->count++] = (Handle){kind, index, at, root};
}

static void list_points(const Ground *chain, double unit, Handles *handles) {
    for (int i = 0; i < chain->count; i++) {
        const Vec2 point = chain->points[i];
        const Vec2 link = vec2_sub(chain->points[i + 1 < chain->count ? i + 1 : i], point);
        const Vec2 middle = vec2_step(point, link, 0.5);
        add(handles, HANDLE_POINT, i, point, point);
        if (vec2_length(link) > SHORTEST_LINK * unit && chain->count < GROUND_POINT_LIMIT)
            add(handles, HANDLE_NEW_POINT, i + 1, middle, middle);
    }
}

static Vec2 on_frame(const Box *frame, Vec2 corner, double beyond) {
    const Vec2 local = {corner.x * frame->half.x, corner.y * (frame->half.y + beyond)};
    return vec2_add(frame->center, vec2_rotate(local, frame->axis));
}

/* It is above the shape, unless that is off the court. */
static void list_turn(const Box *frame, double unit, Handles *handles) {
    const Vec2 above = on_frame(frame, vec2(0, -1), STALK * unit);
    const Vec2 side = {0, vec2_length(vec2_sub(geometry_within_court(above), above)) > 0 ? 1 : -1};
    add(handles, HANDLE_TURN, 0, on_frame(frame, side, STALK * unit), on_frame(frame, side, 0));
}

void handles_list(const ArenaShape *shape, double unit, Handles *handles) {
    const Box frame = selection_box(geometry_box(shape), unit);
    const Vec2 *of = shape->values.of;
    handles->count = 0;
    list_points(&shape->chain, unit, handles);
    for (int i = 0; i < 4 && shape->chain.count == 0; i++)
        add(handles, HANDLE_CORNER, i, on_frame(&frame, CORNERS[i], 0), frame.center);
    if (shape->kind != SHAPE_CIRCLE && shape->kind != SHAPE_GROUND)
        list_turn(&frame, unit, handles);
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

/* A number that is hardly pulled stays as it is, though it be no multiple of `step`. */
static double pulled(double value, double by, double step) {
    return fabs(by) < step / 2 ? value : geometry_snap(value + by, step);
}

static Vec2 pulled_point(Vec2 point, Vec2 by, double step) {
    return vec2(pulled(point.x, by.x, step), pulled(point.y, by.y, step));
}

static double pulled_size(double size, double by, double step) {
    return real_max(pulled(size, by, step), real_min(size, SMALLEST));
}

static void pull_body(ArenaShape *shape, Vec2 by, double step) {
    const Vec2 anchor =
        shape->chain.count > 0 ? shape->chain.points[0] : shape->values.of[PROPERTY_AT];
    geometry_move(shape, vec2_sub(pulled_point(anchor, by, step), anchor));
}

/* The opposite corner stays where it is; a circle keeps its centre. */
static void pull_corner(ArenaShape *shape, Vec2 corner, Vec2 by, double step) {
    Vec2 *of = shape->values.of;
    const Vec2 axis = geometry_box(shape).axis;
    const Vec2 local = vec2_unrotate(by, axis);
    const Vec2 out = {local.x * corner.x, local.y * corner.y};
    if (shape->kind == SHAPE_CIRCLE) {
        of[PROPERTY_RADIUS].x = pulled_size(
            of[PROPERTY_RADIUS].x, fabs(out.x) > fabs(out.y) ? out.x : out.y, real_min(step, 5));
        return;
    }
    const Vec2 old = of[PROPERTY_SIZE];
    const Vec2 size = {pulled_size(old.x, out.x, step), pulled_size(old.y, out.y, step)};
    const Vec2 shift = {corner.x * (size.x - old.x) / 2, corner.y * (size.y - old.y) / 2};
    geometry_resize(shape, size);
    geometry_move(shape, geometry_snap_point(vec2_rotate(shift, axis), 0.1));
}

static void pull_round(ArenaShape *shape, Handle handle, Vec2 by, double step) {
    const Vec2 from = vec2_sub(handle.at, geometry_box(shape).center);
    const Vec2 to = vec2_add(from, by);
    const double angle = shape->values.of[PROPERTY_ANGLE].x;
    const double turn = atan2(vec2_cross(from, to), vec2_dot(from, to)) / DEGREE;
    geometry_turn(shape, pulled(angle, turn, step > 1 ? TURN_STEP : 1) - angle);
}

/* The ground must go from left to right, and its ends must stay at the ends of the court. */
static void pull_point(ArenaShape *shape, int index, Vec2 by, double step) {
    Vec2 *point = &shape->chain.points[index];
    Vec2 to = geometry_within_court(pulled_point(*point, by, step));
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

/* An arrow that was pulled to nothing would take its own handle away. */
static void pull_arrow(Vec2 *arrow, Vec2 by, double step) {
    const Vec2 to = pulled_point(*arrow, by, step);
    if (vec2_length(to) > 0)
        *arrow = to;
}

Handle handle_pull(ArenaShape *shape, Handle handle, Vec2 by, double step) {
    switch (handle.kind) {
    case HANDLE_BODY:
        pull_body(shape, by, step);
        break;
    case HANDLE_CORNER:
        pull_corner(shape, CORNERS[handle.index], by, step);
        break;
    case HANDLE_TURN:
        pull_round(shape, handle, by, step);
        break;
    case HANDLE_NEW_POINT:
        add_point(&shape->chain, handle.index);
        pull_point(shape, handle.index, by, step);
        handle.kind = HANDLE_POINT;
        break;
    case HANDLE_POINT:
        pull_point(shape, handle.index, by, step);
        break;
    case HANDLE_SLIDE:
        pull_arrow(&shape->values.of[PROPERTY_SLIDE], by, step);
        break;
    case HANDLE_PUSH:
        pull_arrow(&shape->values.of[PROPERTY_PUSH], vec2_scale(by, PUSH_PER_UNIT),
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

double handle_turn_step(const ArenaShape *shape) {
    return shape->kind == SHAPE_BRICKS ? 90 : TURN_STEP;
}
