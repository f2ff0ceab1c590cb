/* The controls of the workshop's screen that edit the arena: the palette of tools, the panel of
   properties, the keys, and the pointer on the court. They turn commands into calls to the Editor.
 */
#ifndef PONG_APP_WORKSHOP_EDIT_CONTROLS_H
#define PONG_APP_WORKSHOP_EDIT_CONTROLS_H

#include "app/common/screen.h"
#include "app/workshop/camera.h"
#include "app/workshop/editor.h"
#include "app/workshop/layout.h"

/* Set the three pointers, which it borrows, and leave the rest zero. */
typedef struct {
    const Context *context;
    Editor *editor;
    Camera *camera;

    Device device;           /* the device that gave the last command */
    bool is_key_repeat;      /* the last command came from a key being held down */
    bool has_undo_step;      /* this key press has made an undo step, which its repeats extend */
    bool arrows_move_shape;  /* otherwise they move the menu's focus */
    bool shows_arena_fields; /* in a small window, the panel shows either these or the palette */
    bool has_just_deleted;   /* the last click was on Delete */
    Vec2 click_place;        /* of the last click, in window units */
    double click_age;        /* the screen's age at the last click */
    int first_panel_item;    /* an index into the menu */
    int line_with_twin;      /* the selected line, if it had a twin when it was selected; else 0 */
    Mirror twin_mirror;      /* the symmetry in which it had that twin */
    const char *message;     /* shown in the status area until the next command; may be NULL */
} EditControls;

/* The length of one window unit, in court units. */
double edit_controls_unit(const EditControls *edit);

static inline bool edit_controls_use_pointer(const EditControls *edit) {
    return edit->device == DEVICE_MOUSE || edit->device == DEVICE_TOUCH;
}

/* The place that the keys work on: the held handle, the selected shape, or the view's middle. */
Vec2 edit_controls_subject(const EditControls *edit);

/* Call it first for every command. Returns true if the command belongs to a drag in progress. Any
   other command ends the drag. */
bool edit_controls_follow_drag(EditControls *edit, Command command);

/* Returns true if it has handled the command. */
bool edit_controls_command(EditControls *edit, Command command);

/* Adds the buttons outside the panel: Undo, Redo, and as room allows the palette, Grid and Mirror.
 */
void edit_controls_list_tools(EditControls *edit, Menu *menu, const WorkshopLayout *layout);

/* Adds the properties of the selected shape, or else of the arena. Call it last: the number of
   these items varies, and the other items must keep their indexes. */
void edit_controls_list_panel(EditControls *edit, Menu *menu, const WorkshopLayout *layout);

#endif
