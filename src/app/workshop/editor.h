/* The selection, and the edits that can be made to a draft, whichever device asks for them. Each
   edit is one undo step. While a mirror is on, an edit to a shape is also made to its twin (see
   geometry.h). A shape is identified by its line in the source, counting from 1.

   An Editor that is all zeros has nothing open. It is too large for the stack. Free it with
   draft_close. */
#ifndef PONG_APP_WORKSHOP_EDITOR_H
#define PONG_APP_WORKSHOP_EDITOR_H

#include "app/workshop/draft.h"
#include "app/workshop/geometry.h"
#include "app/workshop/handles.h"

#define GRID_STEP 25.0

/* A pointer's press on the court, from the press to the release. */
typedef struct {
    bool is_active;
    bool adds_shape;     /* otherwise it drags `handle` of the shape on `line` */
    bool has_moved;      /* far enough not to be a click */
    bool needs_applying; /* the draft does not reflect `to` yet */
    int line;
    Handle handle;
    Vec2 from, to;
} EditorDrag;

typedef struct {
    Draft draft;
    int selected;  /* a line, or 0 */
    Handle handle; /* the selected shape's last held handle, which the arrows move */
    int twin;      /* the line that the mirror last changed, or 0 */
    bool has_tool; /* the next press adds a shape of the kind `tool` */
    ShapeKind tool;
    bool ignores_grid;
    Mirror mirror;
    EditorDrag drag;
    bool has_clipboard;
    ArenaShape clipboard;
} Editor;

/* Calls draft_open, clears the selection and the tool, and turns the mirror off. */
bool editor_open(Editor *editor, const void *bytes, size_t size, Error *error);

/* Reads the selected shape. Returns false if nothing is selected, or if the selected line cannot be
   parsed. */
bool editor_selected_shape(const Editor *editor, ArenaShape *shape);

void editor_select(Editor *editor, int line);

/* Selects the next shape or invalid line, or the previous one if `direction` is -1. It wraps
   round. */
void editor_select_next(Editor *editor, int direction);

/* Replaces the selected shape. This changes only the source, so call draft_rebuild or draft_commit
   afterwards. */
void editor_replace_selected(Editor *editor, const ArenaShape *shape);

/* Adds a shape of the default size, in a free place. */
void editor_place(Editor *editor, ShapeKind kind);

/* Deletes the held point, or else the selected line. If the mode needs ground, deleting the ground
   flattens it instead. */
void editor_delete(Editor *editor);

/* Each copy is pasted a little away from the previous one. A copy of the ground is a wall. */
void editor_copy(Editor *editor);
void editor_paste(Editor *editor);
void editor_duplicate(Editor *editor);

/* Gives a twin to each shape that lacks one, turning the mirror on if it is off. */
void editor_mirror_all(Editor *editor);

/* How many Mirror values the arena's mode allows. A mode with ground has no MIRROR_TURN. */
int editor_mirror_count(const Editor *editor);
/* Call it after the mode changes. It replaces a mirror that the mode does not allow. */
void editor_fit_mirror(Editor *editor);

/* Undoes if `direction` is -1, and redoes if it is 1. Returns false if there was no such step. */
bool editor_undo_or_redo(Editor *editor, int direction);

/* Dragging on the court. Positions are in court units, and `unit` is one window unit in court
   units. A whole drag is one undo step. */

/* Starts adding the tool's shape, if there is a tool. Otherwise it grabs a handle or a shape within
   `reach`, or clears the selection if there is none. */
void editor_begin_drag(Editor *editor, Vec2 at, double unit, double reach);

/* Only records the position, because a mouse may move a thousand times a second. */
void editor_move_drag(Editor *editor, Vec2 to, double unit);

/* Updates the draft to the recorded position. Call it once a frame. Returns true if the pointer had
   moved. */
bool editor_apply_drag(Editor *editor);

/* These two do nothing if no drag is in progress. */
void editor_finish_drag(Editor *editor);
void editor_cancel_drag(Editor *editor);

#endif
