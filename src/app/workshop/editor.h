/* What can be done to a draft, whichever device asks: each deed is one step to undo. With a mirror
   on, whatever is done to a shape is done to its twin.

   All zeros is an editor with nothing open. It is too large for the stack. */
#ifndef PONG_APP_WORKSHOP_EDITOR_H
#define PONG_APP_WORKSHOP_EDITOR_H

#include "app/workshop/draft.h"
#include "app/workshop/geometry.h"
#include "app/workshop/handles.h"

#define GRID_STEP 25.0

/* A press on the court, until it is let go. gesture.h works it. */
typedef struct {
    bool is_active;
    bool adds_shape;     /* a new shape, where others pull `handle` of the one on `line` */
    bool has_moved;      /* far enough to be a drag */
    bool needs_applying; /* the draft does not show `to` yet */
    int line;
    Handle handle;
    Vec2 from, to;
} EditorDrag;

typedef struct {
    Draft draft;
    int selected;  /* a line, or 0 */
    Handle handle; /* of that shape: the one that was last held, which keys move */
    int twin;      /* the line that the mirror last changed, or 0 */
    bool has_tool; /* the next press places a `tool` */
    ShapeKind tool;
    bool ignores_grid; /* of the grid */
    Mirror mirror;
    EditorDrag drag;
    bool has_clipboard;
    ArenaShape clipboard;
} Editor;

/* As draft_open, and it lets go of all that was selected. */
bool editor_open(Editor *editor, const void *bytes, size_t size, Error *error);

/* The selected shape. A line that cannot be read can be selected too, and then this is false. */
bool editor_selected_shape(const Editor *editor, ArenaShape *shape);

void editor_select(Editor *editor, int line);

/* The next shape or faulty line, or with a `direction` of -1 the one before. They go round. */
void editor_select_next(Editor *editor, int direction);

/* These two only change the source, for draft_rebuild or draft_commit to follow. The first puts a
   shape in place of the selected one, and the second adds one and selects it. */
void editor_replace_selected(Editor *editor, const ArenaShape *shape);

/* Adds a shape of the usual size, where there is room. */
void editor_place(Editor *editor, ShapeKind kind);

/* Deletes the point that is held, or else the selected line. The ground is made level instead. */
void editor_delete(Editor *editor);

/* A copy is pasted a little way from the last. One of the ground is a wall. */
void editor_copy(Editor *editor);
void editor_paste(Editor *editor);
void editor_duplicate(Editor *editor);

/* Gives a twin to each shape that lacks one, turning the mirror on if it is off. */
void editor_mirror_all(Editor *editor);

/* How many of the mirrors suit the arena's mode. After a change of mode, fit the mirror to it. */
int editor_mirror_count(const Editor *editor);
void editor_fit_mirror(Editor *editor);

/* Undoes with a `direction` of -1, and redoes with 1. False if there was no such step. */
bool editor_undo_or_redo(Editor *editor, int direction);

/* A mouse or a finger on the court. Places are in court units, and `unit` is a window unit in
   those. A whole drag is one step to undo. */

/* Places the tool's shape, or takes hold of a handle or a shape within `reach`, or else lets go of
   the selection. */
void editor_begin_drag(Editor *editor, Vec2 at, double unit, double reach);

/* A mouse may move a thousand times a second, so this only takes note. */
void editor_move_drag(Editor *editor, Vec2 to, double unit);

/* Brings the draft up to the pointer. Call it once a frame. True if there was a move to show. */
bool editor_apply_drag(Editor *editor);

/* Each does nothing if there is no gesture. */
void editor_finish_drag(Editor *editor);
void editor_cancel_drag(Editor *editor);

#endif
