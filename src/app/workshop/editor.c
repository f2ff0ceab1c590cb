#include "app/workshop/editor.h"

#include "app/workshop/fields.h"

#include <SDL.h>

static const double PASTE_OFFSET = 50;
static const double DEFAULT_GROUND_Y = 825;
static const double CLEARANCE = 90; /* from other shapes, for one that editor_place adds */

bool editor_open(Editor *editor, const void *bytes, size_t size, Error *error) {
    if (!draft_open(&editor->draft, bytes, size, error))
        return false;
    editor_select(editor, 0);
    editor->drag = (EditorDrag){0};
    editor->has_tool = false;
    editor->mirror = MIRROR_OFF;
    return true;
}

/* Dragged positions and sizes are rounded to a multiple of this. */
static double grid_size(const Editor *editor) {
    return editor->ignores_grid ? 1 : GRID_STEP;
}

bool editor_selected_shape(const Editor *editor, ArenaShape *shape) {
    return source_shape(&editor->draft.source, editor->selected, shape);
}

/* The line of the shape at `point`, or else of the nearest shape within `reach`, or else 0. Where
   shapes overlap, the later line wins, and any solid wins over a wind zone. */
static int line_at(const Editor *editor, Vec2 point, double reach) {
    const ArenaSource *source = &editor->draft.source;
    ArenaShape shape;
    double least = reach;
    int found = 0;
    for (int line = 1; line <= source->line_count; line++) {
        if (!source_shape(source, line, &shape))
            continue;
        const double distance =
            real_max(geometry_distance(&shape, point), shape.kind == SHAPE_ZONE ? reach : 0);
        if (distance <= least) {
            least = distance;
            found = line;
        }
    }
    return found;
}

void editor_select(Editor *editor, int line) {
    editor->selected = line;
    editor->handle = (Handle){.kind = HANDLE_BODY};
    editor->twin = 0;
}

void editor_select_next(Editor *editor, int direction) {
    const Draft *draft = &editor->draft;
    const int line_slots = draft->source.line_count + 1;
    ArenaShape shape;
    for (int i = 1; i <= line_slots; i++) {
        const int line = (editor->selected + direction * i + line_slots) % line_slots;
        if (source_shape(&draft->source, line, &shape) ||
            line_errors_reason(&draft->errors, line)) {
            editor_select(editor, line);
            return;
        }
    }
}

static void remove_line(Editor *editor, int line) {
    ArenaSource *source = &editor->draft.source;
    const int before = source->line_count;
    source_remove(source, line);
    if (editor->selected > line)
        editor->selected -= before - source->line_count;
}

/* Writes the selected shape's mirror image on the line `twin`, or on a new line if `twin` is 0. A
   shape that is its own image needs no twin, so its twin is removed. */
static void update_twin(Editor *editor, const ArenaShape *shape, int twin) {
    ArenaSource *source = &editor->draft.source;
    ArenaShape image = *shape;
    mirror_shape(&image, editor->mirror);
    editor->twin = 0;
    if (mirror_is_alike(shape, &image)) {
        if (twin)
            remove_line(editor, twin);
    } else if (twin ? source_replace_shape(source, twin, &image)
                    : source_insert_shape(source, editor->selected, &image)) {
        editor->twin = twin ? twin : editor->selected + 1;
    }
}

/* Making the ground symmetric adds and removes points, so this finds the held point again by its
   position. */
static void follow_held_point(Editor *editor, const Ground *before, const Ground *after) {
    const Handle held = editor->handle;
    if (held.kind != HANDLE_POINT || held.index >= before->count)
        return;
    editor->handle = (Handle){.kind = HANDLE_BODY};
    for (int i = 0; i < after->count; i++) {
        if (vec2_length(vec2_sub(after->points[i], before->points[held.index])) == 0)
            editor->handle = (Handle){HANDLE_POINT, i, held.at, held.root};
    }
}

/* Keeps the half of the ground that was edited, and mirrors it to the other half. */
static void replace_ground_symmetrically(Editor *editor, const ArenaShape *shape) {
    ArenaShape symmetric;
    int same = 0;
    if (!editor_selected_shape(editor, &symmetric))
        return;
    const Ground *longer =
        symmetric.chain.count > shape->chain.count ? &symmetric.chain : &shape->chain;
    while (same < SDL_min(symmetric.chain.count, shape->chain.count) - 1 &&
           vec2_length(vec2_sub(symmetric.chain.points[same], shape->chain.points[same])) == 0)
        same++;
    const int side = side_at(longer->points[same].x);
    symmetric = *shape;
    mirror_ground(&symmetric.chain, side);
    if (source_replace_shape(&editor->draft.source, editor->selected, &symmetric))
        follow_held_point(editor, &shape->chain, &symmetric.chain);
}

void editor_replace_selected(Editor *editor, const ArenaShape *shape) {
    ArenaSource *source = &editor->draft.source;
    const int twin = mirror_twin(source, editor->selected, editor->mirror);
    if (editor->mirror != MIRROR_OFF && shape->kind == SHAPE_GROUND)
        replace_ground_symmetrically(editor, shape);
    else if (source_replace_shape(source, editor->selected, shape) && editor->mirror != MIRROR_OFF)
        update_twin(editor, shape, twin == editor->selected ? 0 : twin);
}

static void add_shape(Editor *editor, const ArenaShape *shape) {
    ArenaSource *source = &editor->draft.source;
    if (!source_insert_shape(source, source->line_count, shape))
        return;
    editor_select(editor, source->line_count);
    if (editor->mirror != MIRROR_OFF)
        update_twin(editor, shape, 0);
}

/* The first free one of twelve places that are clear of the serve and the players, or else the last
   of them. */
static Vec2 free_place(const Editor *editor) {
    Vec2 at = {0, 0};
    for (int i = 0; i < 12; i++) {
        const int row = i % 3;
        const int column = i / 3;
        at = vec2(side_x(column / 2, 575 - 275 * (column % 2)), 200 + 200 * row);
        if (!line_at(editor, at, CLEARANCE))
            break;
    }
    return at;
}

void editor_place(Editor *editor, ShapeKind kind) {
    ArenaShape shape;
    geometry_default_shape(&shape, kind, free_place(editor));
    add_shape(editor, &shape);
    draft_commit(&editor->draft, false);
}

static void remove_selected(Editor *editor) {
    const int twin = mirror_twin(&editor->draft.source, editor->selected, editor->mirror);
    if (twin && twin != editor->selected)
        remove_line(editor, twin);
    remove_line(editor, editor->selected);
    editor_select(editor, 0);
}

static bool is_needed_ground(const Editor *editor) {
    const ArenaSource *source = &editor->draft.source;
    return editor->selected == source_find(source, "ground") &&
           arena_field_mode(source)->needs_ground;
}

void editor_delete(Editor *editor) {
    ArenaShape shape;
    const bool is_shape = editor_selected_shape(editor, &shape);
    if (is_shape && handle_remove(&shape, editor->handle)) {
        editor_replace_selected(editor, &shape);
    } else if (is_shape && is_needed_ground(editor)) {
        const bool is_invalid = line_errors_reason(&editor->draft.errors, editor->selected);
        geometry_default_shape(&shape, SHAPE_GROUND,
                               is_invalid ? vec2(0, DEFAULT_GROUND_Y) : shape.chain.points[0]);
        editor_replace_selected(editor, &shape);
    } else if (editor->selected) {
        remove_selected(editor);
    }
    editor_select(editor, editor->selected);
    draft_commit(&editor->draft, false);
}

void editor_copy(Editor *editor) {
    ArenaShape shape;
    if (!editor_selected_shape(editor, &shape))
        return;
    editor->has_clipboard = true;
    editor->clipboard = shape;
}

/* Offsets `shape` and adds it. The offset is down and right, except near those edges of the
   court. */
static void add_copy(Editor *editor, ArenaShape *shape) {
    const Vec2 at = geometry_box(shape).center;
    if (shape->kind == SHAPE_GROUND)
        shape->kind = SHAPE_WALL;
    geometry_move(shape, vec2_scale(vec2(at.x < COURT_WIDTH - 4 * PASTE_OFFSET ? 1 : -4,
                                         at.y < COURT_HEIGHT - 3 * PASTE_OFFSET ? 1 : -4),
                                    PASTE_OFFSET));
    add_shape(editor, shape);
    draft_commit(&editor->draft, false);
}

void editor_paste(Editor *editor) {
    if (editor->has_clipboard)
        add_copy(editor, &editor->clipboard);
}

void editor_duplicate(Editor *editor) {
    ArenaShape shape;
    if (editor_selected_shape(editor, &shape))
        add_copy(editor, &shape);
}

void editor_mirror_all(Editor *editor) {
    const ArenaSource *source = &editor->draft.source;
    ArenaShape shape;
    if (editor->mirror == MIRROR_OFF)
        editor->mirror = MIRROR_FLIP;
    for (int line = source->line_count; line >= 1; line--) {
        editor_select(editor, line);
        if (editor_selected_shape(editor, &shape) && !mirror_twin(source, line, editor->mirror))
            editor_replace_selected(editor, &shape);
    }
    editor_select(editor, 0);
    draft_commit(&editor->draft, false);
}

int editor_mirror_count(const Editor *editor) {
    return arena_field_mode(&editor->draft.source)->needs_ground ? MIRROR_TURN : MIRROR_COUNT;
}

void editor_fit_mirror(Editor *editor) {
    if ((int)editor->mirror >= editor_mirror_count(editor))
        editor->mirror = MIRROR_FLIP;
}

/* If the step restores a deleted shape, that shape is selected. */
bool editor_undo_or_redo(Editor *editor, int direction) {
    const ArenaSource *source = &editor->draft.source;
    const int before = source->line_count;
    const int line = draft_undo_or_redo(&editor->draft, direction);
    ArenaShape shape;
    if (line == 0)
        return false;
    const int kept = source->line_count == before ? editor->selected : 0;
    const int chosen = source->line_count > before ? line : kept;
    editor_select(editor, source_shape(source, chosen, &shape) ? chosen : 0);
    editor_fit_mirror(editor);
    return true;
}

/* Every move of a drag starts again from the draft as it was at the press. So rounding errors do
   not add up, and dragging a shape back to where it was restores its line byte for byte. */

static const double DRAG_THRESHOLD = 5; /* in window units; a smaller movement is a click */

/* Inside the shape, a handle's reach is halved. Otherwise the handles would cover all of a small
   shape, and it could not be moved. */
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

/* The selected shape stays selected even where another shape covers it. */
static void grab(Editor *editor, Vec2 at, double unit, double reach) {
    ArenaShape shape;
    const bool has_shape = editor_selected_shape(editor, &shape);
    editor->handle = has_shape ? handle_at(&shape, at, unit, reach) : (Handle){.kind = HANDLE_BODY};
    if (editor->handle.kind == HANDLE_BODY &&
        !(has_shape && shape.kind != SHAPE_ZONE && geometry_distance(&shape, at) <= 0))
        editor_select(editor, line_at(editor, at, reach));
}

void editor_begin_drag(Editor *editor, Vec2 at, double unit, double reach) {
    if (!editor->has_tool)
        grab(editor, at, unit, reach);
    editor->drag = (EditorDrag){.is_active = editor->has_tool || editor->selected,
                                .adds_shape = editor->has_tool,
                                .needs_applying = editor->has_tool,
                                .line = editor->selected,
                                .handle = editor->handle,
                                .from = at,
                                .to = at};
}

void editor_move_drag(Editor *editor, Vec2 to, double unit) {
    EditorDrag *drag = &editor->drag;
    drag->to = to;
    drag->has_moved |= vec2_length(vec2_sub(to, drag->from)) > DRAG_THRESHOLD * unit;
    drag->needs_applying |= drag->has_moved;
}

static void drag_new_shape(Editor *editor) {
    const EditorDrag *drag = &editor->drag;
    const Vec2 from = geometry_snap_point(geometry_within_court(drag->from), grid_size(editor));
    const Vec2 to = geometry_snap_point(geometry_within_court(drag->to), grid_size(editor));
    ArenaShape shape;
    if (drag->has_moved && vec2_length(vec2_sub(to, from)) > 0)
        geometry_shape_between(&shape, editor->tool, from, to);
    else
        geometry_default_shape(&shape, editor->tool, from);
    add_shape(editor, &shape);
}

static void drag_selected(Editor *editor) {
    const EditorDrag *drag = &editor->drag;
    ArenaShape shape;
    editor_select(editor, drag->line);
    if (!editor_selected_shape(editor, &shape))
        return;
    editor->handle =
        handle_drag(&shape, drag->handle, vec2_sub(drag->to, drag->from), grid_size(editor));
    editor_replace_selected(editor, &shape);
}

bool editor_apply_drag(Editor *editor) {
    EditorDrag *drag = &editor->drag;
    if (!drag->is_active || !drag->needs_applying)
        return false;
    drag->needs_applying = false;
    draft_rewind(&editor->draft);
    if (drag->adds_shape)
        drag_new_shape(editor);
    else
        drag_selected(editor);
    draft_rebuild(&editor->draft);
    return true;
}

static void end_drag(Editor *editor) {
    editor->drag = (EditorDrag){0};
    editor->has_tool = false;
}

void editor_finish_drag(Editor *editor) {
    EditorDrag *drag = &editor->drag;
    if (!drag->is_active)
        return;
    drag->needs_applying |= drag->handle.kind == HANDLE_NEW_POINT; /* a click is enough */
    if (editor_apply_drag(editor) || drag->has_moved || drag->adds_shape)
        draft_commit(&editor->draft, false);
    if (editor->handle.kind != HANDLE_POINT) /* a point stays held, so that Delete can remove it */
        editor->handle.kind = HANDLE_BODY;
    end_drag(editor);
}

void editor_cancel_drag(Editor *editor) {
    if (!editor->drag.is_active)
        return;
    draft_rewind(&editor->draft);
    draft_rebuild(&editor->draft);
    editor_select(editor, editor->drag.line);
    end_drag(editor);
}
