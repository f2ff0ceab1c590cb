/* Draws the arena that is being built. */
#ifndef PONG_APP_WORKSHOP_EDIT_CONTROLS_H
#define PONG_APP_WORKSHOP_EDIT_CONTROLS_H

#include "app/common/screen.h"
#include "app/input/command.h"
#include "app/workshop/editor.h"
#include "app/workshop/layout.h"

/* What the parts of the workshop's screen that build the arena have in common. */

typedef struct {
    const Context *context;
    Canvas *canvas;

    Editor editor;
    Device device;           /* that gave the last command */
    bool is_key_repeat;      /* that was a key being held down, */
    bool has_undo_step;      /* and its press has made a step, which the repeats continue */
    bool arrows_move_shape;  /* the arrows move the selected shape, and not the menu's focus */
    bool shows_arena_fields; /* in a panel that is shared, and not the tools */
    bool has_just_deleted;   /* by the last click, which was at this place and time: */
    Vec2 click_place;
    double click_age;
    int first_panel_item; /* the first of the panel's in the menu */
    int line_with_twin;   /* it had a twin when it was selected, */
    Mirror twin_mirror;   /* in this mirror */
    const char *message;  /* for the status, until the next command; or NULL */
} EditControls;

/* A window unit, in court units. */
static inline double edit_controls_unit(const EditControls *bench) {
    return bench->canvas->window_view.scale / workshop_layout(bench->canvas).view.scale;
}

static inline void commit(EditControls *bench) {
    bench->has_undo_step |=
        draft_commit(&bench->editor.draft, bench->is_key_repeat && bench->has_undo_step);
}

static inline bool edit_controls_use_pointer(const EditControls *bench) {
    return bench->device == DEVICE_MOUSE || bench->device == DEVICE_TOUCH;
}

static inline void undo_or_redo(EditControls *bench, int direction) {
    if (!editor_undo_or_redo(&bench->editor, direction))
        bench->message = direction < 0 ? "There is nothing to undo" : "There is nothing to redo";
}

/* What keys, a controller, the mouse and fingers do to the arena in the workshop. */

/* Call it first for every command. It goes on with a drag, and returns true if the command was part
   of one; any other command ends the drag. */
bool edit_controls_follow_drag(EditControls *bench, Command command);

/* True if it has dealt with the command. */
bool edit_controls_command(EditControls *bench, Command command);

/* The court, with the shapes that break a rule in red. It leaves the canvas looking at that. */
void workshop_draw_court(const EditControls *bench, const WorkshopLayout *layout);

/* The selected shape's frame and handles, over all else on the court. */
void workshop_draw_selection(const EditControls *bench);

/* Is there something to say besides a hint: a fault, a message, a tool or a selected line? */
bool workshop_has_status(const EditControls *bench);

/* In window units. */
void workshop_draw_status(const EditControls *bench, Rect place);

#endif
