/* Each move starts again from the draft as it was at the press. So errors do not add up, and a
   shape that is brought back to its place has its line back byte for byte. */
#include "app/workshop/gesture.h"

#include "app/workshop/geometry.h"

static const double TREMOR = 5; /* window units of movement that are still a click */

/* On the shape itself a handle must be hit more exactly, or a small shape could not be moved. */
static Handle handle_at(const ArenaShape *shape, Vec2 at, double unit, double reach) {
    static Handles handles;
    Handle found = {.kind = HANDLE_BODY};
    if (geometry_distance(shape, at) <= 0)
        reach /= 2;
    handles_list(shape, unit, &handles);
    for (const Handle *handle = handles.all; handle < handles.all + handles.count; handle++) {
        const double distance = vec2_length(vec2_sub(handle->at, at));
        if (distance < (handle->kind == HANDLE_NEW_POINT ? real_min(reach, 12 * unit) : reach)) {
            reach = distance;
            found = *handle;
        }
    }
    return found;
}

/* What is selected stays so where it lies under another shape. */
static void take_hold(Editor *editor, Vec2 at, double unit, double reach) {
    ArenaShape shape;
    const bool has_shape = editor_shape(editor, &shape);
    editor->handle = has_shape ? handle_at(&shape, at, unit, reach) : (Handle){.kind = HANDLE_BODY};
    if (editor->handle.kind == HANDLE_BODY &&
        !(has_shape && shape.kind != SHAPE_ZONE && geometry_distance(&shape, at) <= 0))
        editor_select(editor, editor_line_at(editor, at, reach));
}

void gesture_begin(Editor *editor, Vec2 at, double unit, double reach) {
    if (!editor->has_tool)
        take_hold(editor, at, unit, reach);
    editor->gesture = (Gesture){.is_on = editor->has_tool || editor->selected,
                                .places = editor->has_tool,
                                .is_behind = editor->has_tool,
                                .line = editor->selected,
                                .handle = editor->handle,
                                .from = at,
                                .to = at};
}

void gesture_move(Editor *editor, Vec2 to, double unit) {
    Gesture *gesture = &editor->gesture;
    gesture->to = to;
    gesture->has_moved |= vec2_length(vec2_sub(to, gesture->from)) > TREMOR * unit;
    gesture->is_behind |= gesture->has_moved;
}

static void place(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    const Vec2 from =
        geometry_snap_point(geometry_within_court(gesture->from), editor_grid_size(editor));
    const Vec2 to =
        geometry_snap_point(geometry_within_court(gesture->to), editor_grid_size(editor));
    ArenaShape shape;
    if (gesture->has_moved && vec2_length(vec2_sub(to, from)) > 0)
        geometry_shape_between(&shape, editor->tool, from, to);
    else
        geometry_default_shape(&shape, editor->tool, from);
    editor_add(editor, &shape);
}

static void pull(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    ArenaShape shape;
    editor_select(editor, gesture->line);
    if (!editor_shape(editor, &shape))
        return;
    editor->handle = handle_pull(&shape, gesture->handle, vec2_sub(gesture->to, gesture->from),
                                 editor_grid_size(editor));
    editor_replace_selected(editor, &shape);
}

bool gesture_catch_up(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (!gesture->is_on || !gesture->is_behind)
        return false;
    gesture->is_behind = false;
    draft_rewind(&editor->draft);
    if (gesture->places)
        place(editor);
    else
        pull(editor);
    draft_rebuild(&editor->draft);
    return true;
}

static void end(Editor *editor) {
    editor->gesture = (Gesture){0};
    editor->has_tool = false;
}

void gesture_finish(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (!gesture->is_on)
        return;
    gesture->is_behind |= gesture->handle.kind == HANDLE_NEW_POINT; /* a click adds it too */
    if (gesture_catch_up(editor) || gesture->has_moved || gesture->places)
        draft_commit(&editor->draft, false);
    if (editor->handle.kind != HANDLE_POINT) /* a point stays held, for Delete */
        editor->handle.kind = HANDLE_BODY;
    end(editor);
}

void gesture_cancel(Editor *editor) {
    if (!editor->gesture.is_on)
        return;
    draft_rewind(&editor->draft);
    draft_rebuild(&editor->draft);
    editor_select(editor, editor->gesture.line);
    end(editor);
}
